import '#components/charts/cost-power-chart.ts';
import '#components/charts/counter-graph.ts';
import '#components/charts/counter-matrix.ts';
import '#components/charts/slope-chart.ts';
import '#editors/balance/balance-glance.ts';
import '#editors/balance/counter-web-view.ts';
import '#editors/balance/unit-sheet.ts';
import '#editors/encyclopedia/encyclopedia-view.ts';
import '#editors/history/compare-view.ts';
import '#editors/history/history-view.ts';
import '#editors/terrain-set/mix-editor.ts';
import '#editors/terrain-set/terrain-set-editor.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { balanceChangesBetween } from '#authoring/diff/balance-changes.ts';
import { differencesBetween } from '#authoring/diff/differences.ts';
import { sheetColumns } from '#editors/balance/sheet-columns.ts';
import { cardOf } from '#engine/balance/card.ts';
import { counterWebOf } from '#engine/balance/counter-web.ts';
import { conform } from '#schemas/field-values.ts';
import { withChanges } from '#schemas/json.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import stockTerrain from '../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import stock from '../content/elc.base/units/standard/unitset.json' with { type: 'json' };
import { inProject, ofItem } from './support.ts';

export default { title: 'Editors/Balance' } satisfies Meta;

const { units } = conform(unitSetField, stock);
const arena = { terrainSet: conform(terrainSetField, stockTerrain) };
const roster = { units, shown: [...units.keys()], web: counterWebOf(units, arena) };
const changed = withChanges(stock, [
  { pointer: '/units/0/hits', value: 9 },
  { pointer: '/units/0/buildRequirements/minIndustry', value: 3 },
  { pointer: '/units/1/flags/capture', value: true },
]);
const tall = 'block-size: 80vh';
const story = (render: () => unknown) => ({ render }) as StoryObj;

export const Spreadsheet = story(() =>
  ofItem('unitSets', (item) => html`<elc-unit-sheet .item=${item}></elc-unit-sheet>`),
);
export const CounterWeb = story(() =>
  ofItem('unitSets', (item) => html`<elc-counter-web-view .item=${item}></elc-counter-web-view>`),
);
export const Glance = story(() =>
  ofItem(
    'unitSets',
    (item) => html`<elc-balance-glance style="inline-size: 22rem" .item=${item}></elc-balance-glance>`,
  ),
);
export const Encyclopedia = story(() =>
  ofItem('unitSets', (item) => html`<elc-encyclopedia-view .item=${item}></elc-encyclopedia-view>`),
);
export const HistoryAndItemDiff = story(() =>
  ofItem('unitSets', (item) => html`<elc-history-view .item=${item}></elc-history-view>`),
);
export const Compare = story(() =>
  ofItem('unitSets', (item) => html`<elc-compare-view .item=${item}></elc-compare-view>`),
);
export const CheckpointList = story(() => inProject(() => html`<elc-checkpoint-list></elc-checkpoint-list>`));
export const TerrainSet = story(() =>
  ofItem('terrainSets', (item) => html`<elc-terrain-set-editor .item=${item}></elc-terrain-set-editor>`),
);
export const Mixes = story(() =>
  ofItem('terrainSets', (item) => html`<elc-mix-editor .item=${item}></elc-mix-editor>`),
);
export const SetChecks = story(() =>
  ofItem('terrainSets', (item) => html`<elc-set-checks .item=${item}></elc-set-checks>`),
);
export const DefencePreview = story(
  () =>
    html`<elc-defence-preview
      style="inline-size: 18rem"
      .terrain=${arena.terrainSet.terrains[4]}
    ></elc-defence-preview>`,
);

export const Grid = story(
  () =>
    html`<elc-grid
      label="Units"
      style=${tall}
      .rows=${units}
      .columns=${sheetColumns(() => undefined)}
      @elc-grid-edit=${action('edit')}
    ></elc-grid>`,
);
export const Graph = story(
  () =>
    html`<elc-counter-graph
      style=${tall}
      .roster=${roster}
      @elc-pick-pairing=${action('pairing')}
    ></elc-counter-graph>`,
);
export const HeatMap = story(
  () =>
    html`<elc-counter-matrix
      style=${tall}
      .roster=${roster}
      @elc-pick-pairing=${action('pairing')}
    ></elc-counter-matrix>`,
);
export const CostAndPower = story(
  () => html`<elc-cost-power-chart style=${tall} .roster=${roster}></elc-cost-power-chart>`,
);
export const SlopeChart = story(
  () =>
    html`<elc-slope-chart
      label="Tiers"
      style="inline-size: 24rem"
      .levels=${industryLevels.names.map((name) => industryLevels.terms[name].label)}
      .slopes=${[
        { name: 'Rifles', from: 0, to: 2 },
        { name: 'Bombers', from: 3, to: 1 },
      ]}
    ></elc-slope-chart>`,
);
export const FlipList = story(
  () => html`<elc-flip-list .changes=${balanceChangesBetween(stock, changed, arena)}></elc-flip-list>`,
);
export const DifferenceTable = story(
  () =>
    html`<elc-difference-table
      takeable
      .field=${unitSetField}
      .differences=${differencesBetween(unitSetField, stock, changed)}
      .headings=${['Stock', 'Now']}
      @elc-take=${action('take')}
    ></elc-difference-table>`,
);
export const DerivedCard = story(() => html`<elc-unit-card .card=${cardOf(units, 7, {}, arena)}></elc-unit-card>`);
