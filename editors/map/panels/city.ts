import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Crown, Trash2 } from 'lucide';
import { changeCities, isOnCoast } from '#authoring/map/cities.ts';
import { razeCities } from '#authoring/map/parts.ts';
import { addRegion, assignRegion, makeCapital } from '#authoring/map/regions.ts';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel, type FormChange } from '#components/form/form.ts';
import { cityAt } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { distance, pointOf } from '#engine/map/grid.ts';
import { withChanges } from '#schemas/json.ts';
import { cityField, type City } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { boxUntilLeft, valueOf } from '../controls.ts';
import type { MapEditor } from '../map-editor.ts';
import type { RenderPanel } from '../panel-list.ts';

const text = messages('mapCity', {
  /** Shown when no city is chosen. */
  none: 'With the City tool, click the map to found a city, or click a city to see it here.',
  /** Button under that. */
  useTool: 'Use the City tool',
  /** Says where a city stands. */
  where: '{coastal, select, true {On the coast} other {Inland}}, at {x}, {y}.',
  /** The choice of no Region. */
  noRegion: 'None',
  /** The choice of founding a Region. */
  newRegion: 'A new Region',
  /** Button, and its undo step. */
  makeCapital: 'Make it the capital',
  /** Says that a city is its Region's capital. */
  capital: 'The capital of {name}.',
  /** Button. */
  remove: 'Remove',
  /** Name of an undo step. */
  removed: 'Remove {name}',
});

const editable = ['name', 'class', 'region', 'industry', 'population', 'landmark', 'traits'];
const MOST_OFFERED = 100;

/** The city's own Region and those whose capitals are nearest, by name. */
function regionsToOffer(map: ChunkedMap, { tile, region }: City) {
  const remoteness = ({ index, capital }: { index: number; capital: number | null }) =>
    index === region || capital === null ? -1 : distance(map, tile, capital);
  const all = map.regions.map((each, index) => ({ ...each, index }));
  const near =
    all.length > MOST_OFFERED ? all.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, MOST_OFFERED) : all;
  return near.sort((a, b) => a.name.localeCompare(b.name));
}

function controlFor(editor: MapEditor, map: ChunkedMap, city: City, slot: Slot) {
  const { field, pointer, value } = slot;
  const label = changeLabel(field);
  if (pointer === '/region') {
    const choose = (choice: string) =>
      editor.run(
        label,
        choice === 'new' ? addRegion([city]) : assignRegion([city], choice === '' ? null : Number(choice)),
      );
    return html`<select id=${pointer} ?disabled=${editor.readOnly} @change=${(event: Event) => choose(valueOf(event))}>
      <option value="" .selected=${live(value === null)}>${editor.t(text.noRegion)}</option>
      <option value="new" .selected=${live(false)}>${editor.t(text.newRegion)}</option>
      ${regionsToOffer(map, city).map(({ name, index }) => html`<option value=${index} .selected=${live(index === value)}>${name}</option>`)}
    </select>`;
  }
  return boxUntilLeft(editor, slot, (typed) =>
    editor.run(label, changeCities([withChanges(city, [{ pointer, value: typed }]) as City])),
  );
}

export const renderCity: RenderPanel = (editor, context) => {
  const { t, desk, readOnly } = editor;
  const { map } = context;
  const city = cityAt(map, desk.city ?? -1);
  if (!city) {
    return html`<p class="muted">${t(text.none)}</p>
      ${readOnly || desk.tool === 'city' ? nothing : html`<button @click=${() => editor.useTool('city')}>${t(text.useTool)}</button>`}`;
  }
  const region = map.regions[city.region ?? -1];
  const onChange = ({ detail: { label, changes } }: CustomEvent<FormChange>) =>
    editor.run(label, changeCities([withChanges(city, changes) as City]));
  const capital =
    region?.capital === city.tile
      ? html`<p class="row">${icon(Crown)}${t(text.capital, { name: region.name })}</p>`
      : html`<button
          ?disabled=${readOnly || !region}
          @click=${() => editor.run(text.makeCapital, makeCapital(city.tile))}
        >
          ${icon(Crown)}${t(text.makeCapital)}
        </button>`;
  const form = html`<elc-form
    .field=${cityField}
    .value=${city}
    .only=${editable}
    .readOnly=${readOnly}
    .controlFor=${(slot: Slot) => controlFor(editor, map, city, slot)}
    @elc-change=${onChange}
  ></elc-form>`;
  return html`<p class="muted">
      ${t(text.where, { ...pointOf(map, city.tile), coastal: String(isOnCoast(context, city.tile)) })}
    </p>
    ${keyed(city.tile, form)}
    <div class="row wrap">
      ${capital}
      <button
        class="danger"
        ?disabled=${readOnly}
        @click=${() => editor.run(say(text.removed, { name: city.name }), razeCities([city]))}
      >
        ${icon(Trash2)}${t(text.remove)}
      </button>
    </div>`;
};
