import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ElcElement } from '#components/base/elc-element.ts';
import '#components/base/rule-link.ts';
import { terrainDefence, type Ground } from '#engine/combat/terrain-defence.ts';
import { isWater } from '#engine/terrain/ground.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainAttributes, type Terrain } from '#schemas/terrain-set.ts';
import { crossings, type Crossing } from '#schemas/world-vocabulary.ts';

const text = messages('defencePreview', {
  /** Heading of a panel, and caption of its table. */
  heading: 'Terrain defence value',
  /** Label of the choice of how high the attacker stands. */
  elevation: 'Attacker’s elevation',
  /** The same, as the heading of a narrow column. */
  elevationShort: 'Elevation',
  /** Label of the choice of what lies between the two sides. */
  crossing: 'Across',
  /** The choice of no river between the two sides. */
  noCrossing: 'No River',
  /** A check box. */
  fort: 'In a Fort',
  /** The figure, in thousandths. */
  value: '+{value}‰',
  /** Beside the figure. */
  onLand: 'to a land unit that defends here against a land unit',
  /** Beside the figure. */
  onWater: 'to a ship that defends here. Elevation and Rivers count only on land.',
});

const elevations = Array.from({ length: terrainAttributes.view.max + 1 }, (_, elevation) => elevation);
const crossingChoices = [undefined, ...crossings.names];

/** The value T of GR-380 on one terrain, for a chosen attack and for every elevation and crossing. */
@customElement('elc-defence-preview')
export class DefencePreview extends ElcElement {
  static override styles = css`
    section {
      gap: 6px;
    }
    .choice {
      display: grid;
      flex: 1;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    select {
      font-size: 0.8125rem;
    }
    strong {
      font-size: 1.375rem;
      white-space: nowrap;
    }
    table {
      inline-size: 100%;
      font-size: 0.75rem;
    }
    th,
    td {
      padding: 2px 5px;
    }
    td[aria-current='true'] {
      background: var(--elc-accent-wash);
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) terrain!: Terrain;
  @state() private elevation = 0;
  @state() private crossing?: Crossing;
  @state() private fort = false;

  #valueWith(attack: Omit<Ground, 'terrain'>): number {
    const domain = isWater(this.terrain) ? 'sea' : 'land';
    return terrainDefence(domain, domain, { terrain: this.terrain, fort: this.fort && domain === 'land', ...attack });
  }

  #select<Value>(
    label: Message,
    values: readonly Value[],
    chosen: Value,
    nameOf: (value: Value) => unknown,
    choose: (value: Value) => void,
  ) {
    return html`<label class="choice">
      ${this.t(label)}
      <select @change=${(event: Event) => choose(values[(event.target as HTMLSelectElement).selectedIndex]!)}>
        ${values.map((value) => html`<option .selected=${live(value === chosen)}>${nameOf(value)}</option>`)}
      </select>
    </label>`;
  }

  override render() {
    const { t, elevation, crossing } = this;
    const nameOf = (each: Crossing | undefined) => t(each ? crossings.terms[each].label : text.noCrossing);
    const row = (attackerElevation: number) =>
      html`<tr>
        <th scope="row">${attackerElevation}</th>
        ${crossingChoices.map((each) => html`<td class="number" aria-current=${attackerElevation === elevation && each === crossing}>${this.#valueWith({ attackerElevation, crossing: each })}</td>`)}
      </tr>`;
    const onLand = html`<div class="row">
        ${this.#select(text.elevation, elevations, elevation, String, (value) => (this.elevation = value))}
        ${this.#select(text.crossing, crossingChoices, crossing, nameOf, (value) => (this.crossing = value))}
      </div>
      <label class="row"
        ><input type="checkbox" .checked=${this.fort} @change=${() => (this.fort = !this.fort)} />${t(text.fort)}</label
      >
      <table aria-label=${t(text.heading)}>
        <tr>
          <th scope="col">${t(text.elevationShort)}</th>
          ${crossingChoices.map((each) => html`<th scope="col" class="number">${nameOf(each)}</th>`)}
        </tr>
        ${elevations.map(row)}
      </table>`;
    return html`<section class="stack" aria-label=${t(text.heading)}>
      <div class="row">
        <h3 class="grow">${t(text.heading)}</h3>
        <elc-rule-link rule="GR-380"></elc-rule-link>
      </div>
      <p class="row" role="status">
        <strong dir="ltr"
          >${t(text.value, { value: this.#valueWith({ attackerElevation: elevation, crossing }) })}</strong
        >
        <span class="muted">${t(isWater(this.terrain) ? text.onWater : text.onLand)}</span>
      </p>
      ${isWater(this.terrain) ? '' : onLand}
    </section>`;
  }
}
