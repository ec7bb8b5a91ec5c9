import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ArrowLeftRight } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import '#components/base/rule-link.ts';
import '#components/combat/combat-odds.ts';
import { attackAgainst } from '#engine/combat/fight.ts';
import { standingGround } from '#engine/terrain/ground.ts';
import { conform } from '#schemas/field-values.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainAttributes, terrainSetField } from '#schemas/terrain-set.ts';
import type { Unit } from '#schemas/unit.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { crossings } from '#schemas/world-vocabulary.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { ProjectElement } from '../project/project-element.ts';

const text = messages('combatPanel', {
  /** Heading of the panel that forecasts a fight. */
  title: 'Combat odds',
  /** Label of a choice of unit. */
  attacker: 'Attacker',
  /** Label of a choice of unit. */
  defender: 'Defender',
  /** Button between those two. */
  swap: 'Swap attacker and defender',
  /** Label of the choice of where the defender stands. */
  terrain: 'Terrain',
  /** Label of the choice of what the defender stands in. */
  works: 'Position',
  /** A choice of position. */
  open: 'In the open',
  /** A choice of position. */
  fort: 'In a Fort',
  /** A choice of position. */
  city: 'In a city',
  /** A choice of position. */
  citadel: 'In a Citadel',
  /** Opens the less common settings of a fight. */
  more: 'River, elevation and terrain set',
  /** Label of the choice of what lies between the two sides. */
  crossing: 'Across',
  /** The choice of no river between the two sides. */
  noCrossing: 'No River',
  /** Label of the choice of how high the attacker stands. */
  elevation: 'Attacker’s elevation',
  /** Label of the choice of terrain set. */
  terrainSet: 'Terrain set',
  /** Shown when the defender cannot stand on the chosen terrain. */
  moved: '{name} cannot stand on {wanted}, so this fight is on {terrain}.',
  /** Under the figures. */
  caveat: 'Every figure is for units at full strength, in supply, with no Disorder.',
});

const positions = ['open', 'fort', 'city', 'citadel'] as const;

/**
 * The odds of the selected unit against another. The fight is kept in the route: `foe`, `role` (`defender` when the
 * selected unit defends), `terrain`, `position`, `crossing` and `elevation`.
 */
@customElement('elc-combat-panel')
export class CombatPanel extends ProjectElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 10px;
      overflow: auto;
      contain: strict;
      padding: 10px 14px;
    }
    :host > * {
      flex: none;
    }
    .choices {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: end;
      gap: 6px;
    }
    .sides {
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 2px;
    }
    label,
    .label {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    select,
    elc-item-picker {
      font-size: 0.8125rem;
    }
    .label {
      grid-column: 1 / -1;
    }
    .note,
    summary {
      font-size: 0.75rem;
    }
    .stack {
      gap: 6px;
    }
  `;

  @property({ attribute: false }) units: readonly Unit[] = [];
  @property({ attribute: false }) unit!: Unit;
  readonly #terrainSet: ChosenItem = new ChosenItem(this, 'terrainSets');
  #unitOptions: { names: string; options: readonly (readonly [string, string])[] } | undefined;

  /** Until the user picks one, the first other unit that the selected one can fight. */
  get #foe(): Unit {
    const { units, unit } = this;
    const others = units.filter((other) => other !== unit);
    const chosen = units.find(({ id }) => id === this.params.foe);
    return (
      chosen ??
      others.find((other) => attackAgainst(unit, other.domain) > 0) ??
      others.find((other) => attackAgainst(other, unit.domain) > 0) ??
      unit
    );
  }

  get #defends(): boolean {
    const { role } = this.params;
    return role === undefined
      ? attackAgainst(this.unit, this.#foe.domain) === 0 && this.params.foe === undefined
      : role === 'defender';
  }

  /** The same array while no id or name changes, so that typing a number leaves the lists alone. */
  get #choicesOfUnit() {
    const options = this.units.map(({ id, name }) => [id, name || id] as const);
    const names = JSON.stringify(options);
    if (names !== this.#unitOptions?.names) this.#unitOptions = { names, options };
    return this.#unitOptions.options;
  }

  #select(
    label: Message,
    options: readonly (readonly [string, string])[],
    value: string,
    choose: (value: string) => void,
  ) {
    const drawn = guard([options, value], () =>
      options.map(([id, name]) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`),
    );
    return html`<label
      ><span class="clip">${this.t(label)}</span
      ><select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
        ${drawn}
      </select></label
    >`;
  }

  #setting(label: Message, name: string, options: readonly (readonly [string, string])[], value: string) {
    return this.#select(label, options, value, (chosen) => this.router.setParams({ [name]: chosen || undefined }));
  }

  #renderSides() {
    const [foe, defends] = [this.#foe, this.#defends];
    const role = defends ? 'defender' : 'attacker';
    const mine = (label: Message) =>
      this.#select(label, this.#choicesOfUnit, this.unit.id, (unit) =>
        this.router.setParams({ unit, foe: foe.id, role }),
      );
    const theirs = (label: Message) =>
      this.#select(label, this.#choicesOfUnit, foe.id, (id) => this.router.setParams({ foe: id, role }));
    const swap = () => this.router.setParams({ foe: foe.id, role: defends ? 'attacker' : 'defender' });
    return html`<div class="choices sides">
      ${(defends ? theirs : mine)(text.attacker)} ${iconButton(ArrowLeftRight, this.t(text.swap), swap)}
      ${(defends ? mine : theirs)(text.defender)}
    </div>`;
  }

  override render() {
    const { params } = this;
    const [attacker, defender] = this.#defends ? [this.#foe, this.unit] : [this.unit, this.#foe];
    const set = conform(terrainSetField, this.#terrainSet.draft);
    const wanted = set.terrains.find(({ id }) => id === params.terrain);
    const terrain = standingGround(set, defender, wanted) ?? wanted ?? set.terrains[0];
    const position = positions.find((each) => each === params.position) ?? 'open';
    const crossing = isNameOf(crossings, params.crossing) ? params.crossing : undefined;
    const elevations = Array.from(
      { length: terrainAttributes.view.max + 1 },
      (_, level) => [String(level), String(level)] as const,
    );
    const attackerElevation = Math.max(
      0,
      elevations.findIndex(([level]) => level === params.elevation),
    );
    const ground = {
      terrain,
      crossing,
      attackerElevation,
      fort: position === 'fort',
      city: position === 'city' || position === 'citadel',
      citadel: position === 'citadel',
    };
    const crossingOptions = crossings.names.map((name) => [name, this.t(crossings.terms[name].label)] as const);
    const odds = html`<elc-combat-odds
      .attacker=${{ unit: attacker, name: attacker.name }}
      .defender=${{ unit: defender, name: defender.name }}
      .ground=${ground}
    ></elc-combat-odds>`;
    return html`<div class="row">
        <h2 class="grow">${this.t(text.title)}</h2>
        <elc-rule-link rule="MOD-340"></elc-rule-link>
      </div>
      <div class="stack">
        ${this.#renderSides()}
        <div class="choices">
          ${this.#setting(
            text.terrain,
            'terrain',
            set.terrains.map(({ id, name }) => [id, name]),
            (wanted ?? terrain)?.id ?? '',
          )}
          ${this.#setting(
            text.works,
            'position',
            positions.map((each) => [each, this.t(text[each])]),
            position,
          )}
        </div>
        <details ?open=${crossing !== undefined || attackerElevation > 0}>
          <summary>${this.t(text.more)}</summary>
          <div class="choices">
            ${this.#setting(text.crossing, 'crossing', [['', this.t(text.noCrossing)], ...crossingOptions], crossing ?? '')}
            ${this.#setting(text.elevation, 'elevation', elevations, String(attackerElevation))}
            <div class="label">
              ${this.t(text.terrainSet)}
              <elc-item-picker
                type="terrainSets"
                label=${this.t(text.terrainSet)}
                .value=${this.#terrainSet.name}
                @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#terrainSet.choose(detail)}
              ></elc-item-picker>
            </div>
          </div>
        </details>
        ${wanted && terrain && terrain !== wanted ? html`<p class="note muted">${this.t(text.moved, { name: defender.name, wanted: wanted.name, terrain: terrain.name })}</p>` : nothing}
      </div>
      ${terrain && this.#terrainSet.draft !== undefined ? odds : nothing}
      <p class="note muted">${this.t(text.caveat)}</p>`;
  }
}
