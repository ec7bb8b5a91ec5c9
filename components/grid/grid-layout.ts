import { widthOf } from './grid-column.ts';
import { range, type GridModel, type Position } from './grid-model.ts';

/** The part of a scrolling box that shows, in pixels from the start of its content. */
export interface Viewport {
  readonly top: number;
  readonly start: number;
  readonly width: number;
  readonly height: number;
}

const labelHeight = 40;
export const groupHeight = 22;
/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const overscan = 4;

/** Where each cell lies. The header and the first column stay in place while the rest scrolls under them. */
export class GridLayout {
  /** Each column's start, and then the whole width. */
  readonly edges = [0];
  readonly headerHeight: number;

  constructor(
    private readonly model: GridModel,
    readonly rowHeight: number,
  ) {
    const { columns, view, t } = model;
    for (const column of columns) this.edges.push(this.width + (view.widths.get(column.name) ?? widthOf(column, t)));
    this.headerHeight = labelHeight + (columns.some(({ group }) => group) ? groupHeight : 0);
  }

  get width(): number {
    return this.edges.at(-1)!;
  }

  /** The style of a cell that spans some columns, and follows the cell of `previous` in its row. */
  span(previous: number, first: number, last = first): string {
    const { edges } = this;
    return `margin-inline-start:${edges[first]! - edges[previous + 1]!}px;inline-size:${edges[last + 1]! - edges[first]!}px`;
  }

  /** The rows and columns to draw. The cursor's are always among them, so that the focus never loses its cell. */
  visible({ top, start, width, height }: Viewport): { rows: number[]; columns: number[] } {
    const { order, view } = this.model;
    const first = Math.max(0, Math.floor(top / this.rowHeight) - overscan);
    const last = Math.min(order.length - 1, Math.ceil((top + height - this.headerHeight) / this.rowHeight) + overscan);
    const columns = range(Math.max(0, this.#columnAt(start) - 1), this.#columnAt(start + width + 100));
    const sorted = (...indexes: number[]) => [...new Set(indexes)].sort((a, b) => a - b);
    return {
      rows: order.length > 0 ? sorted(...range(first, last), view.cursor.row) : [],
      columns: this.edges.length > 1 ? sorted(0, ...columns, view.cursor.column) : [],
    };
  }

  /** The cell under a point of the viewport, which may lie outside the grid. */
  positionAt(x: number, y: number, { top, start }: Viewport): Position {
    const isFrozen = x >= 0 && x < this.edges[1]!;
    return {
      row: Math.floor((y + top - this.headerHeight) / this.rowHeight),
      column: isFrozen ? 0 : this.#columnAt(x + start),
    };
  }

  /** The least scroll that shows a cell. */
  scrollTo({ row, column }: Position, { top, start, width, height }: Viewport) {
    const rowTop = row * this.rowHeight;
    const across = Math.max(start, (this.edges[column + 1] ?? 0) - width);
    return {
      top: Math.min(rowTop, Math.max(top, rowTop + this.rowHeight + this.headerHeight - height)),
      start: column === 0 ? 0 : Math.min(this.edges[column]! - this.edges[1]!, across),
    };
  }

  #columnAt(x: number): number {
    return Math.max(
      0,
      Math.min(
        this.edges.length - 2,
        this.edges.findLastIndex((edge) => edge <= x),
      ),
    );
  }
}
