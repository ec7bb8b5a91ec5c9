import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ChartScatter, Grid3x3, Table2, Waypoints } from 'lucide';
import '#components/base/panes.ts';
import '#components/charts/cost-power-chart.ts';
import { mostUnitsInGraph } from '#components/charts/counter-graph.ts';
import '#components/charts/counter-matrix.ts';
import type { Roster } from '#components/charts/roster.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import '#components/grid/grid.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { domains, unitClasses } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import { ItemView } from '../project/item-view.ts';
import { ArenaChoice } from './arena-choice.ts';
import { LiveWeb } from './live-web.ts';
import { RecentFlips } from './recent-flips.ts';
import { costColumns, firstMarginColumn, marginColumns } from './roster-columns.ts';
import { inspectorStyles, outliers, unitMatchups } from './web-inspector.ts';

const text = messages('counterWebView', {
  /** Heading of these commands in the palette. */
  group: 'Counter web',
  /** A kind of chart: units on a ring, with arrows. */
  graph: 'Graph',
  /** A kind of chart. */
  matrix: 'Heat map',
  /** A kind of chart. */
  cost: 'Cost and power',
  /** A switch that shows a chart's figures. */
  table: 'Show as a table',
  /** Label of the choice of units to show. */
  show: 'Units to show',
  /** One such choice. */
  all: 'All units',
  /** One such choice. {name} is such as “Workshop”. */
  tier: 'Industry {tier}: {name}',
  /** In place of a chart. */
  tooMany: 'A graph stays legible up to {most} units. Show fewer, or use the heat map.',
  /** In place of a chart. */
  noUnits: 'No unit of this set is of that kind.',
});

const charts = { graph: Waypoints, matrix: Grid3x3, cost: ChartScatter };
type Chart = keyof typeof charts;

/** Up to this many units, the graph is shown first. */
const graphByDefault = 36;

const subsets = new Map<string, { label: Message; admits: (unit: Unit) => boolean }>([
  ['', { label: text.all, admits: () => true }],
  ...domains.names.map(
    (name) => [name, { ...domains.terms[name], admits: (unit: Unit) => unit.domain === name }] as const,
  ),
  ...industryLevels.names.map((name, index) => {
    const label = say(text.tier, { tier: index + 1, name: industryLevels.terms[name].label });
    return [name, { label, admits: (unit: Unit) => unit.buildRequirements.minIndustry === index + 1 }] as const;
  }),
  ...unitClasses.names.map(
    (name) => [name, { ...unitClasses.terms[name], admits: (unit: Unit) => unit.class === name }] as const,
  ),
]);

/** Who beats whom in the whole set, live. The route holds `chart`, `table`, `show` and the selected `unit`. */
@customElement('elc-counter-web-view')
export class CounterWebView extends ItemView {
  static override styles = [
    inspectorStyles,
    css`
      .work {
        display: grid;
        grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
        background: var(--elc-surface);
      }
      footer {
        /* A fixed height, so that the chart above stays still when a unit joins or leaves these lists. */
        display: grid;
        align-content: safe center;
        gap: 4px;
        overflow: auto;
        block-size: 72px;
        padding: 6px 10px;
        border-block-start: 1px solid var(--elc-line);
      }
      footer button {
        flex: none;
      }
      footer .wrap {
        flex-wrap: nowrap;
        white-space: nowrap;
      }
      select,
      elc-item-picker {
        max-inline-size: 9rem;
      }
    `,
  ];

  readonly #arena: ArenaChoice = new ArenaChoice(this);
  readonly #web: LiveWeb = new LiveWeb(
    this,
    this.#arena,
    () => (subsets.get(this.params.show ?? '') ?? subsets.get('')!).admits,
  );
  readonly #flips: RecentFlips = new RecentFlips(this, this.#arena);

  constructor() {
    super();
    offerCommands(this, () => this.#commands);
    const idAt = (place: number) => this.#web.roster!.web.ids[place]!;
    this.addEventListener('elc-pick-unit', ({ detail }) => this.router.setParams({ unit: idAt(detail) }));
    this.addEventListener('elc-pick-pairing', ({ detail }) =>
      this.#arena.openPairing(this.item, idAt(detail.attacker), idAt(detail.defender)),
    );
  }

  get #chart(): Chart {
    const { chart = '' } = this.params;
    if (Object.hasOwn(charts, chart)) return chart as Chart;
    return (this.#web.roster?.shown.length ?? 0) > graphByDefault ? 'matrix' : 'graph';
  }

  get #commands(): Command[] {
    const isTable = this.params.table === 'yes';
    const choose = (chart: Chart) => ({
      id: `web.${chart}`,
      label: text[chart],
      icon: charts[chart],
      pressed: chart === this.#chart,
      run: () => this.router.setParams({ chart }),
    });
    const table = {
      id: 'web.table',
      label: text.table,
      icon: Table2,
      pressed: isTable,
      run: () => this.router.setParams({ table: isTable ? undefined : 'yes' }),
    };
    return [choose('graph'), choose('matrix'), choose('cost'), table].map((command) => ({
      ...command,
      group: text.group,
    }));
  }

  #renderTable(roster: Roster) {
    const isCost = this.#chart === 'cost';
    const onOpen = ({ detail: { row, column } }: HTMLElementEventMap['elc-grid-open']) => {
      const defender = isCost ? undefined : roster.shown[column - firstMarginColumn];
      if (defender !== undefined) this.emit('elc-pick-pairing', { attacker: roster.shown[row]!, defender });
    };
    return html`<elc-grid
      readOnly
      label=${this.t(text[this.#chart])}
      .rows=${roster.shown}
      .columns=${guard([roster, isCost], () => (isCost ? costColumns(roster) : marginColumns(roster)))}
      @elc-grid-row=${({ detail }: CustomEvent<number>) => this.emit('elc-pick-unit', roster.shown[detail]!)}
      @elc-grid-open=${onOpen}
    ></elc-grid>`;
  }

  #renderChart(roster: Roster, selected: number | undefined) {
    if (roster.shown.length === 0) return html`<p class="empty">${this.t(text.noUnits)}</p>`;
    if (this.params.table === 'yes') return this.#renderTable(roster);
    if (this.#chart === 'cost')
      return html`<elc-cost-power-chart .roster=${roster} .selected=${selected}></elc-cost-power-chart>`;
    if (this.#chart === 'matrix') return html`<elc-counter-matrix .roster=${roster}></elc-counter-matrix>`;
    if (roster.shown.length <= mostUnitsInGraph)
      return html`<elc-counter-graph .roster=${roster} .selected=${selected}></elc-counter-graph>`;
    return html`<div class="empty">
      ${this.t(text.tooMany, { most: mostUnitsInGraph })}${commandButton(this, this.#commands[1]!, 'primary')}
    </div>`;
  }

  override render() {
    const { t, params } = this;
    const { roster } = this.#web;
    const place = roster?.web.ids.indexOf(params.unit ?? '') ?? -1;
    const selected = place < 0 ? undefined : place;
    const onShow = (event: Event) =>
      this.router.setParams({ show: (event.target as HTMLSelectElement).value || undefined });
    return html`<elc-panes name="web" side="end" size="324">
      <div class="work">
        <div class="toolbar wrap">
          ${this.#commands.map((command) => commandButton(this, command, command.id === 'web.table' ? 'icon' : 'quiet'))}
          <span class="grow"></span>
          <select aria-label=${t(text.show)} title=${t(text.show)} @change=${onShow}>
            ${[...subsets].map(([name, { label }]) => html`<option value=${name} .selected=${live(name === (params.show ?? ''))}>${t(label)}</option>`)}
          </select>
          ${this.#arena.render()}
        </div>
        ${this.#web.render((ready) => this.#renderChart(ready, selected))}
        ${roster ? html`<footer>${outliers(this, roster)}</footer>` : nothing}
      </div>
      <div slot="side" class="inspector stack">
        ${roster ? html`${unitMatchups(this, roster, selected)}${this.#flips.render()}` : nothing}
      </div>
    </elc-panes>`;
  }
}
