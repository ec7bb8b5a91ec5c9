import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Brush, LocateFixed, Plus, Trash2 } from 'lucide';
import { addRegion, electCapitals, removeRegions, renameRegion } from '#authoring/map/regions.ts';
import { citiesOn } from '#authoring/map/search.ts';
import { censusOf, type Census } from '#authoring/map/statistics.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import { unlessTyping } from '#components/base/unless-typing.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { messages, say } from '#schemas/message.ts';
import { valueOf } from '../controls.ts';
import { mapCommands } from '../map-commands.ts';
import type { MapEditor } from '../map-editor.ts';
import { areaColour } from '../map-overlays.ts';
import type { RenderPanel } from '../panel-list.ts';
import { verdict } from './verdict.ts';

const text = messages('mapRegions', {
  /** The live count of Regions. M is the rules' name for it. */
  regions: 'Regions: M = {count}',
  /** The live count of Landmarks. L is the rules' name for it. */
  landmarks: 'Landmarks: L = {count}, {odd, select, true {which is odd} other {which must be odd}}',
  /** The live count of cities that are in no Region. */
  unassigned:
    '{count, plural, =0 {Every city is in a Region} one {# city is in no Region} other {# cities are in no Region}}',
  /** The live count of Regions that lack a capital. */
  headless:
    '{count, plural, =0 {Every Region has a capital} one {# Region has no capital} other {# Regions have no capital}}',
  /** Button, and its undo step. */
  elect: 'Choose capitals',
  /** Button, and its undo step. */
  add: 'Make a Region of the selected cities',
  /** Label of a search box. */
  find: 'Find a Region',
  /** Name of a Region's text box. */
  name: 'Name of {name}',
  /** Name of an undo step. */
  rename: 'Rename {name}',
  /** The number of cities in a Region. */
  cities: '{count, plural, one {# city} other {# cities}}',
  /** Button. */
  paint: 'Add cities to {name}',
  /** Button. */
  go: 'Go to {name}',
  /** Button, and its undo step. */
  remove: 'Remove {name}',
  /** After a list that was cut short. */
  more: 'and {count, number} more',
});

const MOST_NAMED = 6;
const MOST_LISTED = 60;

function places(editor: MapEditor, named: readonly { name: string; tile?: number }[]) {
  const link = ({ name, tile }: (typeof named)[number]) =>
    html`<button class="quiet link" ?disabled=${tile === undefined} @click=${() => editor.goTo(tile!)}>
      ${name}
    </button>`;
  const count = named.length - MOST_NAMED;
  return html`<div>
    ${named.slice(0, MOST_NAMED).map(link)} ${count > 0 ? editor.t(text.more, { count }) : nothing}
  </div>`;
}

function renderRegion(editor: MapEditor, map: ChunkedMap, census: Census, index: number) {
  const { t, readOnly } = editor;
  const { name, capital } = map.regions[index]!;
  const { cities, tile } = census.regions[index]!;
  const rename = (event: Event) => {
    editor.run(say(text.rename, { name }), renameRegion(index, valueOf(event).trim()));
    editor.requestUpdate();
  };
  const paint = () => {
    editor.useTool('region');
    editor.desk.choose({ region: name });
  };
  return html`<li class="row">
    <span class="chip" style=${styleMap({ background: areaColour(index) })}></span>
    <input
      class="grow"
      aria-label=${t(text.name, { name })}
      ?readonly=${readOnly}
      .value=${unlessTyping(name)}
      @change=${rename}
    />
    <span class="figure muted" title=${t(text.cities, { count: cities })}>${cities}</span>
    ${iconButton(Brush, t(text.paint, { name }), paint, readOnly)}
    ${iconButton(LocateFixed, t(text.go, { name }), () => editor.goTo(capital ?? tile!), tile === undefined)}
    ${iconButton(Trash2, t(text.remove, { name }), () => editor.run(say(text.remove, { name }), removeRegions(new Set([index]))), readOnly)}
  </li>`;
}

export const renderRegions: RenderPanel = (editor, { map, selection }) => {
  const { t, desk, readOnly } = editor;
  const census = censusOf(map);
  const { landmarks, unassigned, withoutCapital } = census;
  const isOdd = landmarks % 2 === 1;
  const commands = mapCommands(editor);
  const headless = withoutCapital.map((index) => ({
    name: map.regions[index]!.name,
    tile: census.regions[index]!.tile,
  }));
  const elect = html`<button ?disabled=${readOnly} @click=${() => editor.run(text.elect, electCapitals)}>
    ${t(text.elect)}
  </button>`;
  const selected = selection ? citiesOn(map, selection) : [];
  const wanted = desk.regionFilter.trim().toLowerCase();
  const found = [...map.regions.keys()].filter(
    (index) => !wanted || map.regions[index]!.name.toLowerCase().includes(wanted),
  );
  const search = html`<input
    type="search"
    aria-label=${t(text.find)}
    placeholder=${t(text.find)}
    .value=${desk.regionFilter}
    @input=${(event: Event) => desk.update({ regionFilter: valueOf(event) })}
  />`;
  return html`<div>
      ${verdict(map.regions.length > 0, t(text.regions, { count: map.regions.length }))}
      ${verdict(isOdd, t(text.landmarks, { count: landmarks, odd: String(isOdd) }))}
      ${verdict(unassigned.length === 0, html`${t(text.unassigned, { count: unassigned.length })}${places(editor, unassigned)}`)}
      ${verdict(headless.length === 0, html`${t(text.headless, { count: headless.length })}${places(editor, headless)}${headless.length > 0 ? elect : nothing}`)}
    </div>
    ${commandButton(editor, commands.regions, 'plain')}${commandButton(editor, commands.landmarks, 'plain')}
    ${selected.length > 0 && !readOnly ? html`<button @click=${() => editor.run(text.add, addRegion(selected))}>${icon(Plus)}<span class="clip">${t(text.add)}</span></button>` : nothing}
    ${map.regions.length > 12 || wanted ? search : nothing}
    <ul class="plain">
      ${found.slice(0, MOST_LISTED).map((index) => renderRegion(editor, map, census, index))}
    </ul>
    ${found.length > MOST_LISTED ? html`<p class="muted">${t(text.more, { count: found.length - MOST_LISTED })}</p>` : nothing}`;
};
