import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ArrowLeftRight } from 'lucide';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { iconButton } from '#components/base/buttons.ts';
import { messages } from '#schemas/message.ts';
import { ItemView } from '../project/item-view.ts';
import { shelfContext } from '../services.ts';
import './item-diff.ts';
import { lookElsewhere, sourceIdOf, sourceOptions, sourcesFor, type Source } from './version-sources.ts';

const text = messages('compareView', {
  /** Label of the choice of the earlier side of a comparison. */
  from: 'From',
  /** Label of the choice of the later side. */
  to: 'To',
  /** Button between those two. */
  swap: 'Swap the two sides',
  /** Shown when an item has no other version. */
  alone: 'There is nothing to compare this with yet. Name a checkpoint in History, or install another version.',
});

/** Any two items of one type, or two versions of one, side by side. The route names them as `from` and `to`. */
@customElement('elc-compare-view')
export class CompareView extends ItemView {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .work {
      overflow: auto;
      padding: 12px 14px;
    }
    select {
      max-inline-size: 20rem;
    }
  `;

  @consume({ context: shelfContext }) private shelf!: ProjectShelf;

  readonly #elsewhere = new Task(this, {
    args: () => [this.library.view()],
    task: () => lookElsewhere(this.library, this.shelf),
    onError: reportError,
  });
  readonly #loaded = new Task(this, {
    args: () => this.#sides.map((side) => side?.id),
    task: () => Promise.all(this.#sides.map(async (side) => side?.open?.())),
    onError: reportError,
  });

  get #sources(): Source[] {
    return this.#elsewhere.value ? sourcesFor(this, this.#elsewhere.value) : [];
  }

  /** At first, the item as it is now against the project's origin, or else the nearest other version. */
  get #sides(): [from: Source | undefined, to: Source | undefined] {
    const sources = this.#sources;
    const own = sourceIdOf(this.item.key);
    const named = (id: string | undefined) => sources.find((source) => source.id === id);
    const likely = sources.find(({ isOrigin }) => isOrigin) ?? named('start') ?? sources.find(({ id }) => id !== own);
    return [named(this.params.from) ?? likely, named(this.params.to) ?? named(own)];
  }

  #renderChoice(side: 'from' | 'to', chosen: Source | undefined) {
    return html`<label class="row">
      ${this.t(text[side])}
      <select @change=${(event: Event) => this.router.setParams({ [side]: (event.target as HTMLSelectElement).value })}>
        ${sourceOptions(this, this.#sources, chosen)}
      </select>
    </label>`;
  }

  override render() {
    const [from, to] = this.#sides;
    const [before, after] = [from, to].map((side, at) => side?.version ?? this.#loaded.value?.[at]);
    if (!to) return nothing;
    if (!from) return html`<p class="empty">${this.t(text.alone)}</p>`;
    return html`<div class="toolbar wrap">
        ${this.#renderChoice('from', from)}
        ${iconButton(ArrowLeftRight, this.t(text.swap), () => this.router.setParams({ from: to.id, to: from.id }))}
        ${this.#renderChoice('to', to)}
      </div>
      <div class="work">
        ${before && after ? html`<elc-item-diff .earlier=${before} .later=${after} .headings=${[this.t(from.label), this.t(to.label)]}></elc-item-diff>` : nothing}
      </div>`;
  }
}
