import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide';
import { messages } from '#schemas/message.ts';
import type { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import { shownValue } from './grid-column.ts';
import type { GridLayout, Viewport } from './grid-layout.ts';
import type { GridModel } from './grid-model.ts';

const text = messages('grid.table', {
  /** Read out for a ticked cell. */
  yes: 'Yes',
  /** Read out for a cell that is not ticked. */
  no: 'No',
  /** Button in a column's header. */
  sort: 'Sort by {field}',
});

export interface TableParts {
  readonly model: GridModel;
  readonly layout: GridLayout;
  readonly viewport: Viewport;
  readonly t: ElcElement['t'];
  /** Lies over the cursor's cell. */
  readonly editor: unknown;
  cycleSort(column: number): void;
  selectColumn(column: number, event: MouseEvent): void;
  startResize(column: number, event: PointerEvent): void;
}

export const cellId = (row: number, column: number) => `cell-${row}-${column}`;

/** Scrolling refills the same elements, which is cheaper than making new ones. An open editor keeps its own. */
const recycled = (cursor: number, editor: unknown) => (index: number, slot: number) =>
  !editor ? slot : index === cursor ? -1 : slot - Number(index > cursor);

function groupBand({ model: { columns }, layout, t }: TableParts) {
  const starts = [...columns.keys()].filter((at) => at <= 1 || columns[at]!.group !== columns[at - 1]!.group);
  const heading = (first: number, index: number) => {
    const { group } = columns[first]!;
    const style = layout.span(first - 1, first, (starts[index + 1] ?? columns.length) - 1);
    return html`<div class="group ${first === 0 ? 'frozen' : ''}" style=${style}>
      <span style="inset-inline-start:${first && layout.edges[1]}px">${group && t(group)}</span>
    </div>`;
  };
  return columns.some(({ group }) => group)
    ? html`<div class="groups" aria-hidden="true">${starts.map(heading)}</div>`
    : nothing;
}

function headerCell(parts: TableParts, column: number, style: string) {
  const { model, t } = parts;
  const { name, field } = model.columns[column]!;
  const { start, end } = model.bounds;
  const sort = model.view.sort?.name === name ? model.view.sort : undefined;
  const sortLabel = t(text.sort, { field: field.label });
  return html`<div
    role="columnheader"
    class="${field.kind} ${column === 0 ? 'frozen' : ''} ${column >= start && column <= end ? 'lit' : ''}"
    style=${style}
    title=${t(field.help)}
    aria-label=${t(field.label)}
    aria-colindex=${column + 1}
    aria-sort=${sort ? (sort.descending ? 'descending' : 'ascending') : nothing}
  >
    <span class="label" @click=${(event: MouseEvent) => parts.selectColumn(column, event)}>${t(field.label)}</span>
    <button
      tabindex="-1"
      class="sort quiet"
      aria-label=${sortLabel}
      title=${sortLabel}
      @click=${() => parts.cycleSort(column)}
    >
      ${icon(sort ? (sort.descending ? ArrowDown : ArrowUp) : ChevronsUpDown)}
    </button>
    <span class="grip" @pointerdown=${(event: PointerEvent) => parts.startResize(column, event)}></span>
  </div>`;
}

/** The header, and the rows and columns that show. */
export function gridTable(parts: TableParts) {
  const { model, layout, t } = parts;
  const { rows, columns } = layout.visible(parts.viewport);
  const { top, bottom, start, end } = model.bounds;
  const { cursor } = model.view;
  const styles = columns.map((column, slot) => layout.span(columns[slot - 1] ?? -1, column));
  const words = { true: t(text.yes), false: t(text.no) };

  function cell(row: number, column: number, slot: number) {
    const about = model.columns[column]!;
    const value = model.valueAt({ row, column });
    const shown = shownValue(about.field, value, t);
    const problem = model.problemAt({ row, column });
    const isCursor = row === cursor.row && column === cursor.column;
    const isBox = typeof shown === 'boolean';
    const looks = [
      about.field.kind,
      column === 0 && 'frozen',
      isCursor && 'cursor',
      problem && `has-${problem.severity}`,
      (shown === 0 || about.readOnly) && 'faint',
      value === undefined && about.field.whenAbsent && 'absent',
    ];
    return html`<div
      id=${cellId(row, column)}
      role=${column === 0 ? 'rowheader' : 'gridcell'}
      class=${looks.filter(Boolean).join(' ')}
      style=${styles[slot]}
      title=${problem ? t(problem.message) : nothing}
      aria-colindex=${column + 1}
      aria-selected=${row >= top && row <= bottom && column >= start && column <= end}
      aria-readonly=${about.readOnly ? 'true' : nothing}
      aria-invalid=${problem?.severity === 'error' ? 'true' : nothing}
    >
      ${about.prefix?.(model.rows[model.order[row]!])}<span class=${isBox ? `box ${shown}` : 'value'}
        >${isBox ? words[`${shown}`] : shown}</span
      >${isCursor ? parts.editor : nothing}
    </div>`;
  }

  const line = (row: number) =>
    html`<div
      role="row"
      class=${row === cursor.row ? 'current' : nothing}
      aria-rowindex=${row + 2}
      style="inset-block-start:${row * layout.rowHeight}px"
    >
      ${repeat(columns, recycled(cursor.column, parts.editor), (column, slot) => cell(row, column, slot))}
    </div>`;

  return html`<div
      role="rowgroup"
      class="head"
      style="inline-size:${layout.width}px;block-size:${layout.headerHeight}px"
    >
      ${groupBand(parts)}
      <div role="row" aria-rowindex="1">
        ${repeat(columns, Number, (column, slot) => headerCell(parts, column, styles[slot]!))}
      </div>
    </div>
    <div
      role="rowgroup"
      class="body"
      style="inline-size:${layout.width}px;block-size:${model.order.length * layout.rowHeight}px;--row:${layout.rowHeight}px"
    >
      ${repeat(rows, recycled(cursor.row, parts.editor), line)}
    </div>`;
}
