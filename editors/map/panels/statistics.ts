import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { countsOf, TerrainCounter } from '#authoring/map/statistics.ts';
import { groundFor } from '#authoring/map/work.ts';
import { topologies } from '#schemas/map.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import { cityClasses } from '#schemas/world-vocabulary.ts';
import type { RenderPanel } from '../panel-list.ts';
import { sizeNotes } from '../size-notes.ts';
import { askAboutTerrains } from '../terrain-dialog.ts';
import { verdict } from './verdict.ts';

const text = messages('mapStatistics', {
  /** Heading of a column. */
  terrain: 'Terrain',
  /** Heading of a column. */
  tiles: 'Tiles',
  /** Heading of a column. */
  share: 'Share',
  /** Heading of a row. */
  land: 'Land',
  /** Heading of a row. */
  water: 'Water',
  /** Heading of a column. */
  cities: 'Cities',
  /** Heading of a row. */
  density: 'To 1,000 land tiles',
  /** A count in a table. */
  number: '{value, number, ::.#}',
  /** A share in a table. */
  percent: '{value, number, ::percent scale/100 .0}',
  /** A warning. {ids} is a list. */
  missing: 'The terrain set lacks {ids}.',
  /** Button under that. */
  replace: 'Choose replacements',
});

const counter = new TerrainCounter();

export const renderStatistics: RenderPanel = (editor, context) => {
  const { t } = editor;
  const { map, set } = context;
  const { terrains, depth } = groundFor(context);
  const counts = counter.count(map.layers.terrain);
  const area = map.width * map.height;
  const land = counts.reduce((sum, count, value) => sum + (depth[value] === 0 ? count : 0), 0);
  const { cities, byClass } = countsOf(map);
  const number = (value: number) => html`<td class="number">${t(text.number, { value })}</td>`;
  const row = (name: unknown, tiles: number) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${number(tiles)}
      <td class="number">${t(text.percent, { value: tiles / area })}</td>
    </tr>`;
  const used = map.palette.flatMap((id, value) =>
    counts[value] ? [{ id, terrain: terrains[value], tiles: counts[value] }] : [],
  );
  const missing = used.filter(({ terrain }) => !terrain).map(({ id }) => id);
  const chip = (colour?: string) => html`<span class="chip" style=${styleMap({ background: colour })}></span>`;
  const cityRow = (label: Message, value: number) =>
    html`<tr>
      <th scope="row">${t(label)}</th>
      ${number(value)}
    </tr>`;
  const replace = html`<p>${t(text.missing, { ids: missing })}</p>
    <button ?disabled=${editor.readOnly} @click=${() => askAboutTerrains(editor, map.terrainSet, set)}>
      ${t(text.replace)}
    </button>`;
  return html`${missing.length > 0 ? verdict(false, replace) : undefined}
    <div>
      ${sizeNotes(editor, map)}
      <p class="muted">${t(topologies.terms[map.topology].help)}</p>
    </div>
    <table>
      <tr>
        <th scope="col">${t(text.terrain)}</th>
        <th scope="col" class="number">${t(text.tiles)}</th>
        <th scope="col" class="number">${t(text.share)}</th>
      </tr>
      ${row(t(text.land), land)}${row(t(text.water), area - land)}
      ${used.map(({ id, terrain, tiles }) => row(html`${chip(terrain && terrainColour(terrain))} ${terrain?.name ?? id}`, tiles))}
    </table>
    <table>
      ${cityRow(text.cities, cities)}
      ${cityClasses.names.map((name, index) => cityRow(cityClasses.terms[name].label, byClass[index]!))}
      ${cityRow(text.density, land > 0 ? (1000 * cities) / land : 0)}
    </table>`;
};
