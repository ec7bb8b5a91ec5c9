import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import '#components/encyclopedia/unit-card.ts';
import { cardOf } from '#engine/balance/card.ts';
import { titleOf } from '#engine/units/traits.ts';
import { messages } from '#schemas/message.ts';
import { GameElement, gameStyles, listAndPageStyles } from './game-element.ts';

const text = messages('play.encyclopedia', {
  /** Label of a search box. */
  find: 'Find a unit',
  /** Name of the page of one unit, for screen readers. */
  entry: 'Entry',
});

/** The card of each unit of the game's set. */
@customElement('elc-game-encyclopedia')
export class GameEncyclopedia extends GameElement {
  static override styles = [
    gameStyles,
    listAndPageStyles,
    css`
      .entry {
        --size: 26px;
      }
    `,
  ];

  /** The id of the unit that is shown. By default it is the first. */
  @property() unit?: string;
  @state() private sought = '';

  override render() {
    const { t, cast } = this;
    const { units, terrainSet } = cast;
    const place = Math.max(
      0,
      units.findIndex(({ id }) => id === this.unit),
    );
    const found = units.filter((unit) => titleOf(unit).toLowerCase().includes(this.sought.trim().toLowerCase()));
    const { seat } = this.sitting.sight.own;
    return html`<div class="split">
      <div class="list">
        <input
          type="search"
          aria-label=${t(text.find)}
          placeholder=${t(text.find)}
          @input=${({ target }: Event) => (this.sought = (target as HTMLInputElement).value)}
        />
        ${found.map(
          (unit) =>
            html`<button
              class="entry quiet"
              aria-pressed=${unit === units[place]}
              @click=${() => (this.unit = unit.id)}
            >
              ${this.unitSprite({ type: unit.id, seat })}<bdi>${titleOf(unit)}</bdi>
            </button>`,
        )}
      </div>
      <div class="page" role="group" tabindex="0" aria-label=${t(text.entry)}>
        <elc-unit-card
          forPlayers
          .card=${guard([cast, place], () => cardOf(units, place, cast.encyclopedia, { terrainSet }))}
          .scope=${cast.scope}
          @elc-open-card=${({ detail }: CustomEvent<string>) => (this.unit = detail)}
        ></elc-unit-card>
      </div>
    </div>`;
  }
}
