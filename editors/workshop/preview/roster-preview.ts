import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '#components/art/sprite.ts';
import '#components/charts/counter-graph.ts';
import '#components/charts/counter-matrix.ts';
import '#components/encyclopedia/unit-card.ts';
import { cardOf } from '#engine/balance/card.ts';
import { titleOf } from '#engine/units/traits.ts';
import { companionPath } from '#schemas/content-types.ts';
import { encyclopediaField } from '#schemas/encyclopedia.ts';
import { conform } from '#schemas/field-values.ts';
import { messages } from '#schemas/message.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { ArenaChoice } from '../../balance/arena-choice.ts';
import { LiveWeb } from '../../balance/live-web.ts';
import { ItemView } from '../../project/item-view.ts';

const text = messages('workshop.roster', {
  /** One way to look at a unit set. */
  cards: 'Unit cards',
  /** One way to look at a unit set. */
  web: 'Counter web',
  /** One way to look at a unit set: the counter web as a table. */
  matrix: 'Matchups',
  /** Button under some of the units. */
  more: 'Show more ({count, number} left)',
});

const looks = ['cards', 'web', 'matrix'] as const;
const everyUnit = () => true;

/** A unit set as its cards, or as its counter web. */
@customElement('elc-roster-preview')
export class RosterPreview extends ItemView {
  static override styles = css`
    .cards {
      align-items: start;
    }
    .cards > .row {
      flex: 1 1 14rem;
      gap: 4px;
    }
    elc-unit-card {
      flex: 2 1 20rem;
      min-inline-size: 0;
    }
    elc-sprite {
      --size: 24px;
    }
    .chart {
      block-size: min(34rem, 80vh);
    }
  `;

  @state() private look: (typeof looks)[number] = 'cards';
  @state() private place = 0;
  @state() private limit = 48;
  readonly #arena: ArenaChoice = new ArenaChoice(this);
  readonly #web: LiveWeb = new LiveWeb(this, this.#arena, () => everyUnit);

  #renderCards() {
    const { units } = conform(unitSetField, this.draft);
    const arena = this.#arena.value;
    if (!arena || !units[this.place]) return nothing;
    const entries = this.project.documents.get(companionPath(this.item.path, 'encyclopedia.json'));
    const count = units.length - this.limit;
    return html`<div class="cards row wrap">
      <div class="row wrap">
        ${units
          .slice(0, this.limit)
          .map(
            (unit, place) =>
              html`<button class="quiet" aria-pressed=${place === this.place} @click=${() => (this.place = place)}>
                <elc-sprite .scope=${this.artScope} .unit=${unit}></elc-sprite><bdi>${titleOf(unit)}</bdi>
              </button>`,
          )}
        ${count > 0 ? html`<button @click=${() => (this.limit *= 5)}>${this.t(text.more, { count })}</button>` : nothing}
      </div>
      <elc-unit-card
        .card=${cardOf(units, this.place, conform(encyclopediaField, entries), arena)}
        .scope=${this.artScope}
        @elc-open-card=${({ detail }: CustomEvent<string>) => (this.place = units.findIndex(({ id }) => id === detail))}
      ></elc-unit-card>
    </div>`;
  }

  #renderWeb() {
    return this.#web.render((roster) =>
      this.look === 'web'
        ? html`<elc-counter-graph class="chart" .roster=${roster} .selected=${this.place}></elc-counter-graph>`
        : html`<elc-counter-matrix class="chart" .roster=${roster}></elc-counter-matrix>`,
    );
  }

  override render() {
    return html`<div class="stack" @elc-pick-unit=${({ detail }: CustomEvent<number>) => (this.place = detail)}>
      <div class="row wrap">
        ${looks.map((look) => html`<button aria-pressed=${look === this.look} @click=${() => (this.look = look)}>${this.t(text[look])}</button>`)}
      </div>
      ${this.look === 'cards' ? this.#renderCards() : this.#renderWeb()}
    </div>`;
  }
}
