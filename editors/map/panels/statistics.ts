import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { countsOf, TerrainCounter } from '#authoring/map/statistics.ts';
import { groundFor, type Canvas } from '#authoring/map/work.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { topologies } from '#schemas/map.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import { cityClasses } from '#schemas/world-vocabulary.ts';
import { controlStyles } from '../controls.styles.ts';
import type { RenderPanel } from '../panel-list.ts';
import { sizeNotes } from '../size-notes.ts';
import { askAboutTerrains } from '../terrain-dialog.ts';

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
  /** Heading of a row. */
  cities: 'Cities',
  /** Heading of a row. */
  density: 'To 1,000 land tiles',
  /** A count in a table. */
  number: '{value, number, ::.#}',
  /** A share in a table. */
  percent: '{value, number, ::percent .0}',
  /** A warning. {ids} is a list. */
  missing: 'The terrain set lacks {ids}.',
  /** Button under that. */
  replace: 'Choose replacements',
});

/** The figures follow an edit by this many milliseconds, so that its frame never waits for them. */
const LAG = 60;

/** How much there is of land, of each terrain and of each class of city. */
@customElement('elc-map-statistics')
export class MapStatistics extends ElcElement {
  static override styles = [
    controlStyles,
    css`
      th,
      td {
        padding-inline: 3px;
      }
    `,
  ];

  @property({ attribute: false }) canvas!: Canvas;
  /** Asks what the terrains that the set lacks should become. */
  @property({ attribute: false }) repair?: () => unknown;

  readonly #counter = new TerrainCounter();
  readonly #counted = new Task(this, {
    args: () => [this.canvas, this.t] as const,
    task: async ([canvas], { signal }) => {
      await new Promise((resolve) => setTimeout(resolve, LAG));
      signal.throwIfAborted();
      return this.#renderFigures(canvas);
    },
  });

  #renderFigures(canvas: Canvas) {
    const { t } = this;
    const { map } = canvas;
    const { terrains, depth } = groundFor(canvas);
    const counts = this.#counter.count(map.layers.terrain);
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
    const lacking = html`<p class="error">${t(text.missing, { ids: missing })}</p>
      <button ?disabled=${!this.repair} @click=${() => this.repair?.()}>${t(text.replace)}</button>`;
    return html`<div class="stack">
      ${missing.length > 0 ? lacking : nothing}
      <div>
        ${sizeNotes(this, map)}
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
      </table>
    </div>`;
  }

  override render() {
    return guard([this.#counted.value], () => this.#counted.value);
  }
}

export const renderStatistics: RenderPanel = (editor, { map, set }) =>
  html`<elc-map-statistics
    .canvas=${editor.canvas}
    .repair=${editor.readOnly ? undefined : () => askAboutTerrains(editor, map.terrainSet, set)}
  ></elc-map-statistics>`;
