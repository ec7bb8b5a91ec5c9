import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { ImportRow } from '#authoring/assets/import-files.ts';
import type { KnownKeys } from '#authoring/assets/match-files.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { messages, type Message } from '#schemas/message.ts';

const text = messages('importReview', {
  /** Above the list of files. */
  hint: 'Some names did not match a key that the game asks for. Choose a key for each, keep the one made from its name, or empty the box to leave the file out.',
  /** Name of the list, for screen readers. */
  files: 'Files',
  /** Name of the text box for one file's key. */
  keyOf: 'Key of {path}',
  /** What a file will become. */
  slot: '{slot, select, picture {Picture} mask {Tint mask} sound {Sound} other {Name pool}}',
  /** What a file will become, when no unit, terrain or rule uses its key yet. {slot} is a word such as Picture. */
  unused: '{slot}, which nothing asks for yet',
  /** What becomes of a file whose key is empty. */
  leftOut: 'Left out',
});

declare global {
  interface HTMLElementEventMap {
    'elc-change-key': CustomEvent<{ index: number; key: string }>;
  }
}

/**
 * Dropped files with the key that each will get.
 *
 * @fires elc-change-key
 */
@customElement('elc-import-review')
export class ImportReview extends ElcElement {
  static override styles = css`
    [role='list'] {
      margin-block-start: 10px;
    }
    [role='listitem'] {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 15rem;
      align-items: center;
      gap: 0 10px;
      inline-size: 100%;
      padding: 4px 3px;
      border-block-start: 1px solid var(--elc-line);
    }
    bdi,
    small {
      display: block;
    }
  `;

  @property({ attribute: false }) rows: readonly ImportRow[] = [];
  @property({ attribute: false }) faults: readonly (Message | undefined)[] = [];
  @property({ attribute: false }) known!: KnownKeys;

  #renderRow({ path, match }: ImportRow, index: number) {
    const fault = this.faults[index];
    const slot = match && this.t(text.slot, { slot: match.slot });
    const outcome = fault
      ? this.t(fault)
      : !match?.key
        ? this.t(text.leftOut)
        : match.isKnown
          ? slot
          : this.t(text.unused, { slot: slot! });
    const onInput = (event: Event) =>
      this.emit('elc-change-key', { index, key: (event.target as HTMLInputElement).value.trim() });
    return html`<div role="listitem">
      <span
        ><bdi class="clip" title=${path}>${path}</bdi
        ><small class=${fault ? 'warning' : 'muted'}>${outcome}</small></span
      >
      ${match ? html`<input spellcheck="false" dir="ltr" list=${match.slot === 'sound' ? 'sounds' : 'images'} aria-label=${this.t(text.keyOf, { path })} .value=${live(match.key)} @input=${onInput} />` : nothing}
    </div>`;
  }

  override render() {
    const rows = virtualize({
      scroller: true,
      items: [...this.rows],
      keyFunction: (_row, index) => index,
      renderItem: (row, index) => this.#renderRow(row, index),
    });
    const height = `min-block-size: min(50vh, ${this.rows.length * 48 + 16}px)`;
    return html`<p>${this.t(text.hint)}</p>
      <div role="list" tabindex="0" aria-label=${this.t(text.files)} style=${height}>${rows}</div>
      ${(['images', 'sounds'] as const).map((kind) => html`<datalist id=${kind}>${this.known[kind].map((key) => html`<option value=${key}></option>`)}</datalist>`)}`;
  }
}
