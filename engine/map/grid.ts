import type { Topology } from '#schemas/map.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A tile's index is y × width + x (GR-140). */
export interface Grid extends Size {
  readonly topology: Topology;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** What `tileAt` and `step` give past a side that does not wrap. */
export const OFF_MAP = -1;

/** The eight directions, clockwise from north. The even ones cross an edge; the odd ones pass a corner. */
export const DX: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

export const wrapsX = (grid: Grid): boolean => grid.topology !== 'flat';
export const wrapsY = (grid: Grid): boolean => grid.topology === 'torus';

export const xOf = (size: Size, tile: number): number => tile % size.width;
export const yOf = (size: Size, tile: number): number => (tile / size.width) | 0;
export const pointOf = (size: Size, tile: number): Point => ({ x: xOf(size, tile), y: yOf(size, tile) });
export const boundsOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** The remainder that is never negative. */
export const modulo = (value: number, length: number): number => ((value % length) + length) % length;

/** The tile at any coordinates, taken round the sides that wrap. */
export function tileAt(grid: Grid, x: number, y: number): number {
  if (x < 0 || x >= grid.width) {
    if (!wrapsX(grid)) return OFF_MAP;
    x = modulo(x, grid.width);
  }
  if (y < 0 || y >= grid.height) {
    if (!wrapsY(grid)) return OFF_MAP;
    y = modulo(y, grid.height);
  }
  return y * grid.width + x;
}

export const step = (grid: Grid, tile: number, dx: number, dy: number): number =>
  tileAt(grid, xOf(grid, tile) + dx, yOf(grid, tile) + dy);

/** The tiles around one, clockwise from north. */
export function neighbours(grid: Grid, tile: number): number[] {
  const found: number[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const next = step(grid, tile, DX[direction]!, DY[direction]!);
    if (next !== OFF_MAP) found.push(next);
  }
  return found;
}

function shortWay(difference: number, length: number, wraps: boolean): number {
  if (!wraps || 2 * Math.abs(difference) <= length) return difference;
  return difference > 0 ? difference - length : difference + length;
}

/** Columns east from one tile to another, the short way round. */
export const deltaX = (grid: Grid, from: number, to: number): number =>
  shortWay(xOf(grid, to) - xOf(grid, from), grid.width, wrapsX(grid));

/** Rows south from one tile to another, the short way round. */
export const deltaY = (grid: Grid, from: number, to: number): number =>
  shortWay(yOf(grid, to) - yOf(grid, from), grid.height, wrapsY(grid));

/** The larger of the two differences, the short way round (GR-190). */
export const distance = (grid: Grid, a: number, b: number): number =>
  Math.max(Math.abs(deltaX(grid, a, b)), Math.abs(deltaY(grid, a, b)));

/** Visits each tile within a distance of `centre` once, the centre included, even where the square meets itself. */
export function forEachWithin(grid: Grid, centre: number, radius: number, visit: (tile: number) => void): void {
  const left = xOf(grid, centre) - radius;
  const top = yOf(grid, centre) - radius;
  const side = 2 * radius + 1;
  const right = left + (wrapsX(grid) ? Math.min(side, grid.width) : side);
  const bottom = top + (wrapsY(grid) ? Math.min(side, grid.height) : side);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const tile = tileAt(grid, x, y);
      if (tile !== OFF_MAP) visit(tile);
    }
  }
}

/** The part that two rectangles share, if any. */
export function overlap(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
