import type { Cell } from '#engine/cells/cell.ts';
import { cellOf, type Translate } from '#engine/cells/values.ts';
import type { GridColumn } from './grid-column.ts';
import type { Sort } from './row-order.ts';

/** A cell as the screen has it: `row` counts the rows shown, after the sort and the filter. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** What the user has done to a grid besides editing. A host that keeps it gets the same view back. */
export class GridView {
  filter = '';
  sort: Sort | undefined;
  /** The cell that typing goes to, and the opposite corner of the selection. */
  cursor: Position = { row: 0, column: 0 };
  corner: Position = this.cursor;
  readonly widths = new Map<string, number>();
}

const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));

export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);

/** The rows as shown, with the selection. It has no DOM. */
export class GridModel<Row = unknown> {
  constructor(
    readonly rows: readonly Row[],
    readonly columns: readonly GridColumn<Row>[],
    readonly order: readonly number[],
    readonly view: GridView,
    readonly t: Translate,
  ) {
    this.select(view.cursor, view.corner);
  }

  /** Positions outside the grid move to its edge. */
  select(cursor: Position, corner = cursor): void {
    const inside = ({ row, column }: Position) => ({
      row: within(row, this.order.length),
      column: within(column, this.columns.length),
    });
    [this.view.cursor, this.view.corner] = [inside(cursor), inside(corner)];
  }

  get bounds() {
    const { cursor, corner } = this.view;
    return {
      top: Math.min(cursor.row, corner.row),
      bottom: Math.min(this.order.length - 1, Math.max(cursor.row, corner.row)),
      start: Math.min(cursor.column, corner.column),
      end: Math.max(cursor.column, corner.column),
    };
  }

  get selectedCount(): number {
    const { top, bottom, start, end } = this.bounds;
    return (bottom - top + 1) * (end - start + 1);
  }

  /** The selected positions, row by row. */
  get selected(): Position[][] {
    const { top, bottom, start, end } = this.bounds;
    const columns = range(start, end);
    return range(top, bottom).map((row) => columns.map((column) => ({ row, column })));
  }

  valueAt({ row, column }: Position): unknown {
    const index = this.order[row]!;
    return this.columns[column]!.value(this.rows[index]!, index);
  }

  cellAt(position: Position): Cell {
    return cellOf(this.columns[position.column]!.field, this.valueAt(position));
  }

  problemAt({ row, column }: Position) {
    const index = this.order[row];
    return index === undefined ? undefined : this.columns[column]?.problem?.(this.rows[index]!, index);
  }

  /** Moves or extends the selection as a spreadsheet does, and tells whether the key was one for that. */
  navigate({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, page: number, isRightToLeft: boolean): boolean {
    const { cursor, corner } = this.view;
    const isFar = ctrlKey || metaKey;
    const far = Number.MAX_SAFE_INTEGER;
    const step = isFar ? far : 1;
    const forward = isRightToLeft ? -step : step;
    const moves: Record<string, readonly [rows: number, columns: number] | undefined> = {
      ArrowUp: [-step, 0],
      ArrowDown: [step, 0],
      ArrowLeft: [0, -forward],
      ArrowRight: [0, forward],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [isFar ? -far : 0, -far],
      End: [isFar ? far : 0, far],
    };
    const move = moves[key];
    const from = shiftKey ? corner : cursor;
    const to = move && { row: from.row + move[0], column: from.column + move[1] };
    if (to) this.select(shiftKey ? cursor : to, to);
    else if (isFar && key.toLowerCase() === 'a') this.select({ row: 0, column: 0 }, { row: far, column: far });
    else if (isFar && key === ' ') this.select({ ...cursor, row: 0 }, { ...corner, row: far });
    else if (shiftKey && key === ' ') this.select({ ...cursor, column: 0 }, { ...corner, column: far });
    else return false;
    return true;
  }
}
