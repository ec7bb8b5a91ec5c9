import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { ItemChanges } from '#authoring/diff/versions.ts';
import '#components/map-view/map-view.ts';
import type { Camera } from '#components/map-view/types.ts';
import { boundsOf } from '#engine/map/grid.ts';
import { terrainSetOf } from '#pipeline/map/checker.ts';
import { conform } from '#schemas/field-values.ts';
import { messages } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ProjectElement } from '../project/project-element.ts';
import { controlStyles } from './controls.styles.ts';
import { checkbox } from './controls.ts';

const text = messages('mapDiff', {
  /** Heading over two versions of a map. */
  heading: 'Geography',
  /** Label of a checkbox. */
  mark: 'Mark the changes',
  /** Explains a colour. */
  terrain: 'Other terrain',
  /** Explains a colour. */
  features: 'Other Roads or Rivers',
  /** Explains a colour. */
  added: 'New ground',
  /** After a list that was cut short. */
  more: 'and {count, number} more',
});

const marks = [
  [text.terrain, '#ff2d95'],
  [text.features, '#ffd400'],
  [text.added, '#ffffff'],
] as const;
const colours = [undefined, ...marks.map(([, colour]) => `${colour}80`)];
const MOST_LISTED = 200;

/** Two versions of a map side by side. They pan and zoom together, and the later one has its changes marked. */
@customElement('elc-map-diff')
export class MapDiff extends ProjectElement {
  static override styles = [
    controlStyles,
    css`
      .pair {
        gap: 10px;
      }
      elc-map-view {
        block-size: min(26rem, 45vh);
        margin-block-start: 4px;
      }
      ul {
        columns: 16rem;
      }
      li {
        min-block-size: 24px;
        align-content: center;
      }
      li button {
        min-block-size: 24px;
        padding: 0;
        color: var(--elc-accent);
        font-weight: inherit;
      }
    `,
  ];

  @property({ attribute: false }) changes!: NonNullable<ItemChanges['geography']>;
  /** What the two are called. */
  @property({ attribute: false }) headings: readonly string[] = [];
  @state() private isMarked = true;

  readonly #sets: readonly ChosenItem[] = (['before', 'after'] as const).map(
    (side) => new ChosenItem(this, 'terrainSets', () => terrainSetOf(this.changes[side])),
  );

  get #views() {
    return [...this.renderRoot.querySelectorAll('elc-map-view')];
  }

  #follow(leader: number, { x, y, zoom }: Camera): void {
    const { offset } = this.changes;
    const [other, sign] = [this.#views[1 - leader]!, leader === 0 ? 1 : -1];
    const wanted = { x: x + sign * offset.x, y: y + sign * offset.y, zoom };
    const isThere = (['x', 'y', 'zoom'] as const).every((name) => Math.abs(other.camera[name] - wanted[name]) < 1e-6);
    // Only the view in use leads, or the two would chase each other.
    const isInUse = this.#views[leader]!.matches(':hover, :focus-within');
    if (!isThere && (isInUse || (leader === 1 && !other.matches(':hover, :focus-within')))) other.camera = wanted;
  }

  #renderSide(index: number) {
    const { changes, isMarked } = this;
    const { after, values, cities } = changes;
    const set = this.#sets[index]!.draft;
    const shows = index === 1 && isMarked;
    const markers = () =>
      shows ? cities.slice(0, MOST_LISTED).flatMap(({ tile }) => (tile === undefined ? [] : [{ tile }])) : [];
    return html`<figure>
      <figcaption class="clip">${this.headings[index]}</figcaption>
      <elc-map-view
        dragPans
        .showMinimap=${false}
        .map=${index === 0 ? changes.before : after}
        .terrainSet=${set === undefined ? undefined : conform(terrainSetField, set)}
        .overlays=${guard([changes, shows], () => (shows ? [{ ...boundsOf(after), values, colours, outlined: true }] : []))}
        .markers=${guard([changes, shows], markers)}
        @elc-map-camera=${({ detail }: CustomEvent<Camera>) => this.#follow(index, detail)}
      ></elc-map-view>
    </figure>`;
  }

  override render() {
    const { t } = this;
    const { lines } = this.changes;
    const line = ({ message, tile }: (typeof lines)[number]) =>
      html`<li>
        ${tile === undefined ? t(message) : html`<button class="quiet" @click=${() => this.#views[1]!.reveal(tile)}>${t(message)}</button>`}
      </li>`;
    return html`<section class="card stack" aria-label=${t(text.heading)}>
      <div class="row wrap">
        <h3 class="grow">${t(text.heading)}</h3>
        ${marks.map(([label, background]) => html`<span class="muted"><span class="chip" style=${styleMap({ background })}></span> ${t(label)}</span>`)}
        ${checkbox(this, text.mark, this.isMarked, (isMarked) => (this.isMarked = isMarked))}
      </div>
      <div class="pair">${this.#renderSide(0)}${this.#renderSide(1)}</div>
      <ul class="plain">
        ${lines.slice(0, MOST_LISTED).map(line)}
      </ul>
      ${lines.length > MOST_LISTED ? html`<p class="muted">${t(text.more, { count: lines.length - MOST_LISTED })}</p>` : nothing}
    </section>`;
  }
}
