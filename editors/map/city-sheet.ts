import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LocateFixed, Trash2 } from 'lucide';
import { editCityRows, type CityRowEdit } from '#authoring/map/city-rows.ts';
import { razeCities } from '#authoring/map/parts.ts';
import { censusOf } from '#authoring/map/statistics.ts';
import { perform } from '#authoring/map/work.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { GridColumn, GridEdit } from '#components/grid/grid-column.ts';
import { GridView } from '#components/grid/grid-model.ts';
import '#components/grid/grid.ts';
import type { Grid } from '#components/grid/grid.ts';
import { xOf, yOf } from '#engine/map/grid.ts';
import { boolean, integer } from '#schemas/fields.ts';
import { cityField, MAX_SIDE, regionField, type City } from '#schemas/map.ts';
import { messages, say, term } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { MapItemView } from './map-item-view.ts';

const text = messages('citySheet', {
  /** Name of the table, and heading of its commands. */
  label: 'Cities',
  /** Shown in place of the table. */
  none: 'This map has no cities yet. Found some with the City tool, or choose “Scatter cities” in the Map menu.',
  /** Button under that. */
  toMap: 'Go to the map',
  /** Button. */
  show: 'Show on the map',
  /** Button. */
  remove: 'Remove the selected cities',
  /** Name of an undo step. */
  removal: 'Remove {count, plural, one {# city} other {# cities}}',
  /** A notice, beside an Undo button. */
  removed: 'Removed {count, plural, one {# city} other {# cities}}.',
});

const regionName = {
  ...regionField.members.name,
  ...term('citySheet.region', 'Region', 'A new name founds a Region, and an empty cell is none.'),
  minLength: 0,
};
const capital = boolean(term('citySheet.capital', 'Capital', 'Whether it is the capital of its Region.'), 'GR-1030');
const column = integer(term('citySheet.x', 'X', 'Its column.'), 'GR-140', 0, MAX_SIDE);
const row = integer(term('citySheet.y', 'Y', 'Its row.'), 'GR-140', 0, MAX_SIDE);

/** Every city as a row, to sort, filter and edit in bulk. */
@customElement('elc-city-sheet')
export class CitySheet extends MapItemView {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @state() private current = 0;

  readonly #columns: readonly GridColumn<City>[] = [
    ...(['name', 'class', 'traits', 'industry', 'population', 'landmark'] as const).map((name) => ({
      ...{
        name,
        field: cityField.members[name],
        width: name === 'traits' ? 180 : name === 'landmark' ? 84 : undefined,
      },
      value: (city: City) => city[name],
    })),
    { name: 'region', field: regionName, value: ({ region }) => this.#map.regions[region ?? -1]?.name ?? '' },
    { name: 'capital', field: capital, value: ({ region, tile }) => this.#map.regions[region ?? -1]?.capital === tile },
    { name: 'x', field: column, readOnly: true, value: ({ tile }) => xOf(this.#map, tile) },
    { name: 'y', field: row, readOnly: true, value: ({ tile }) => yOf(this.#map, tile) },
  ];

  constructor() {
    super();
    offerCommands(this, () => (this.canvas ? this.#commands() : []));
  }

  get #map() {
    return this.canvas!.map;
  }

  get #cities(): readonly City[] {
    return censusOf(this.#map).cities;
  }

  #onEdit({ detail }: CustomEvent<GridEdit>): void {
    const cities = this.#cities;
    const edits = detail.edits.map(({ row, column, value }) => ({
      city: cities[row]!,
      name: this.#columns[column]!.name,
      value,
    }));
    const result = perform(this.canvas!, editCityRows(edits as CityRowEdit[]));
    if (result instanceof Refusal) detail.refuse(result);
    else this.commit(detail.label, result);
  }

  #remove(): void {
    const { order, bounds } = this.renderRoot.querySelector<Grid>('elc-grid')!.model;
    const cities = order.slice(bounds.top, bounds.bottom + 1).map((index) => this.#cities[index]!);
    const count = cities.length;
    if (this.run(say(text.removal, { count }), razeCities(cities))) this.offerUndo(say(text.removed, { count }));
  }

  #commands(): Command[] {
    const city = this.#cities[this.current];
    const show = () =>
      this.emit('elc-reveal', { file: this.item.path, pointer: `/cities/${this.current}`, tile: city!.tile });
    return [
      { id: 'cities.show', label: text.show, group: text.label, icon: LocateFixed, disabled: !city, run: show },
      {
        id: 'cities.remove',
        label: text.remove,
        group: text.label,
        icon: Trash2,
        disabled: !city || this.readOnly,
        run: () => this.#remove(),
      },
    ];
  }

  override render() {
    const { t } = this;
    if (!this.canvas) return this.renderWithoutCanvas();
    if (this.#cities.length === 0) {
      return html`<div class="empty">
        <p>${t(text.none)}</p>
        <button @click=${() => this.openItem(this.item)}>${t(text.toMap)}</button>
      </div>`;
    }
    return html`<elc-grid
      label=${t(text.label)}
      .rows=${this.#cities}
      .columns=${this.#columns}
      .context=${this.#map.regions}
      .view=${this.workbench.viewState(`cities ${this.item.path}`, () => new GridView())}
      ?readOnly=${this.readOnly}
      @elc-grid-edit=${this.#onEdit}
      @elc-grid-row=${({ detail }: CustomEvent<number>) => (this.current = detail)}
    >
      <span slot="tools" class="row">${this.#commands().map((command) => commandButton(this, command))}</span>
    </elc-grid>`;
  }
}
