import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Arena } from '#engine/balance/margin.ts';
import { titleOf } from '#engine/units/traits.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { terrainField, terrainSetField } from '#schemas/terrain-set.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('arenaChoice', {
  /** The choice of no particular terrain: each defender stands where it has the least defence. */
  open: 'Open ground',
  /** Tooltip of the choice of terrain. */
  terrainHelp: 'Where the defender stands. One that cannot stand there has its lowest-defence terrain.',
  /** A check box. */
  byCost: 'Weigh by cost',
  /** Tooltip of that check box. */
  byCostHelp:
    'An attacker’s losses count for more when it costs more than its target, and for less when it is cheaper.',
});

/** The conditions under which a view compares units. They are in the route, where the Combat panel finds the terrain too. */
export class ArenaChoice {
  readonly #terrainSet: ChosenItem;
  #last: Arena | undefined;

  constructor(private readonly host: ProjectElement) {
    this.#terrainSet = new ChosenItem(host, 'terrainSets');
  }

  /** The same object until a condition changes. Undefined while the terrain set loads. */
  get value(): Arena | undefined {
    const { draft } = this.#terrainSet;
    if (draft === undefined) return undefined;
    const arena = {
      terrainSet: conform(terrainSetField, draft),
      terrain: this.host.params.terrain,
      byCost: this.host.params.byCost === 'yes',
    };
    const last = this.#last;
    const isSame =
      last?.terrainSet === arena.terrainSet && last.terrain === arena.terrain && last.byCost === arena.byCost;
    return isSame ? last : (this.#last = arena);
  }

  /** Shows one fight in the Combat panel. */
  openPairing(item: Item, attacker: string, defender: string): void {
    const { terrain, byCost } = this.host.params;
    this.host.openItem(item, 'units', { unit: attacker, foe: defender, role: 'attacker', terrain, byCost });
  }

  render() {
    const { t, router, params } = this.host;
    const terrains = this.value?.terrainSet.terrains ?? [];
    const onTerrain = (event: Event) =>
      router.setParams({ terrain: (event.target as HTMLSelectElement).value || undefined });
    const onByCost = (event: Event) =>
      router.setParams({ byCost: (event.target as HTMLInputElement).checked ? 'yes' : undefined });
    return html`<elc-item-picker
        type="terrainSets"
        label=${t(contentTypes.terms.terrainSets.label)}
        title=${t(contentTypes.terms.terrainSets.label)}
        .value=${this.#terrainSet.name}
        @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#terrainSet.choose(detail)}
      ></elc-item-picker>
      <select aria-label=${t(terrainField.label)} title=${t(text.terrainHelp)} @change=${onTerrain}>
        <option value="" .selected=${live(!terrains.some(({ id }) => id === params.terrain))}>${t(text.open)}</option>
        ${terrains.map((terrain) => html`<option value=${terrain.id} .selected=${live(terrain.id === params.terrain)}>${titleOf(terrain)}</option>`)}
      </select>
      <label class="row" title=${t(text.byCostHelp)}>
        <input type="checkbox" .checked=${live(params.byCost === 'yes')} @change=${onByCost} />${t(text.byCost)}
      </label>`;
  }
}
