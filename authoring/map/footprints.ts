import type { Point, Rect } from '#engine/map/grid.ts';

// A footprint is the first stage of every tool: rectangles in coordinates that know nothing of the map's sides.

export const MAX_BRUSH = 10;

export interface Brush {
  readonly size: number;
  readonly round: boolean;
}

export const tileUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export const rectBetween = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

/** The point nearest to `to` that makes a square with `from`. */
export function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** An unbroken line with both its ends, in which each point is one of the eight neighbours of the last. */
function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** A line that never steps diagonally. */
export function stairsBetween(from: Point, to: Point): Point[] {
  return lineBetween(from, to).flatMap((point, index, line) => {
    const last = line[index - 1] ?? point;
    return last.x !== point.x && last.y !== point.y ? [{ x: point.x, y: last.y }, point] : [point];
  });
}

/** How many tiles each row of an ellipse leaves out at either end. */
function insets({ width, height }: Rect): number[] {
  return Array.from({ length: height }, (_, row) => {
    const rise = (2 * row + 1 - height) / height;
    return Math.min((width - 1) >> 1, Math.round((width / 2) * (1 - Math.sqrt(1 - rise * rise)) + 0.125));
  });
}

export function ellipseIn(rect: Rect, filled: boolean): Rect[] {
  const rows = insets(rect);
  return rows.flatMap((inset, row) => {
    const span = { x: rect.x + inset, y: rect.y + row, width: rect.width - 2 * inset, height: 1 };
    const rim = Math.max(1, Math.max(rows[row - 1] ?? Infinity, rows[row + 1] ?? Infinity) - inset);
    if (filled || 2 * rim >= span.width) return [span];
    return [span.x, span.x + span.width - rim].map((x) => ({ ...span, x, width: rim }));
  });
}

export function rectangleIn(rect: Rect, filled: boolean): Rect[] {
  if (filled) return [rect];
  const columns = [rect.x, rect.x + rect.width - 1].map((x) => ({ ...rect, x, width: 1 }));
  return [...columns, ...[rect.y, rect.y + rect.height - 1].map((y) => ({ ...rect, y, height: 1 }))];
}

export function dab({ x, y }: Point, { size, round }: Brush): Rect[] {
  const square = { x: x - ((size - 1) >> 1), y: y - ((size - 1) >> 1), width: size, height: size };
  return round ? ellipseIn(square, true) : [square];
}

/** What a brush covers on its way from one tile to another, however far apart they are. */
export const sweep = (from: Point, to: Point, brush: Brush): Rect[] =>
  lineBetween(from, to).flatMap((point) => dab(point, brush));
