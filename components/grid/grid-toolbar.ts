import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowDownNarrowWide, ArrowDownToLine, ArrowDownWideNarrow, Ban } from 'lucide';
import { messages } from '#schemas/message.ts';
import { icon } from '../base/icon.ts';
import { commandButton } from '../commands/command-controls.ts';
import type { Command } from '../commands/command-registry.ts';
import { planAbsence, planArithmetic, planFillDown } from './grid-edits.ts';
import type { Grid } from './grid.ts';

const text = messages('grid.toolbar', {
  /** Heading of the spreadsheet's commands. */
  group: 'Table',
  /** Label of a search box over a table. */
  filter: 'Filter rows',
  /** Placeholder of that box. {column} is a column's name, which stays in English. */
  filterHint: 'Filter: a word, or {column}>2',
  /** Label of a box for a calculation on the selected cells. */
  sum: 'Calculation for the selected cells',
  /** Placeholder of that box. */
  sumHint: '×1.2, +3, −10%',
  /** Button beside that box. */
  apply: 'Apply',
  /** Tooltip of that button. */
  applyHelp: 'Apply the calculation to every selected number, and round to the nearest whole number',
  /** Command in a spreadsheet view. */
  ascending: 'Sort by this column, lowest first',
  /** Command in a spreadsheet view. */
  descending: 'Sort by this column, highest first',
  /** Command in a spreadsheet view. */
  fillDown: 'Fill down from the first selected row',
});

export function gridCommands(grid: Grid): Command[] {
  const { sort, cursor } = grid.view;
  const name = grid.columns[cursor.column]?.name ?? '';
  const sorting = (id: 'ascending' | 'descending', shape: Command['icon'], key: string): Command => {
    const descending = id === 'descending';
    const pressed = sort?.name === name && sort.descending === descending;
    const run = () => grid.arrange({ sort: pressed ? undefined : { name, descending } });
    return { id: `grid.${id}`, label: text[id], group: text.group, icon: shape, keys: [key], pressed, run };
  };
  return [
    sorting('ascending', ArrowDownNarrowWide, 'Alt+ArrowUp'),
    sorting('descending', ArrowDownWideNarrow, 'Alt+ArrowDown'),
    {
      id: 'grid.fillDown',
      label: text.fillDown,
      group: text.group,
      icon: ArrowDownToLine,
      keys: ['$mod+d'],
      disabled: grid.readOnly,
      run: () => grid.perform(planFillDown),
    },
  ];
}

/** For columns whose empty cell means something, such as "Cannot enter": a button that says so. */
function absenceButton(grid: Grid) {
  const { start, end } = grid.model.bounds;
  const meaning = grid.columns.find(({ field }) => field.whenAbsent)?.field.whenAbsent;
  if (!meaning || grid.readOnly) return nothing;
  const applies = grid.columns.slice(start, end + 1).some(({ field }) => field.whenAbsent);
  return html`<button ?disabled=${!applies} @click=${() => grid.perform(planAbsence) && grid.focus()}>
    ${icon(Ban)}${grid.t(meaning)}
  </button>`;
}

export function gridToolbar(grid: Grid): TemplateResult {
  const { t } = grid;
  const numbers = grid.columns.find(({ field, readOnly }) => field.kind === 'integer' && !readOnly);
  const onFilter = (event: Event) => grid.arrange({ filter: (event.target as HTMLInputElement).value });
  const onSum = (event: SubmitEvent) => {
    event.preventDefault();
    const sum = (event.target as HTMLFormElement).querySelector('input')!.value.trim();
    if (grid.perform((model) => planArithmetic(model, sum))) grid.focus();
  };
  const arithmetic = html`<form class="row" @submit=${onSum}>
    <input class="sum" dir="ltr" required autocomplete="off" aria-label=${t(text.sum)} placeholder=${t(text.sumHint)} />
    <button title=${t(text.applyHelp)}>${t(text.apply)}</button>
  </form>`;
  return html`<div class="toolbar wrap">
    <input
      class="filter"
      type="search"
      aria-label=${t(text.filter)}
      placeholder=${numbers ? t(text.filterHint, { column: numbers.name }) : t(text.filter)}
      .value=${live(grid.view.filter)}
      @input=${onFilter}
    />
    ${gridCommands(grid).map((command) => commandButton(grid, command))}
    ${numbers && !grid.readOnly ? arithmetic : nothing} ${absenceButton(grid)}
    <span class="grow"></span>
    <slot name="tools"></slot>
  </div>`;
}
