import { boundsOf, overlap, wrapsX, wrapsY, type Grid, type Point, type Rect, type Size } from '#engine/map/grid.ts';
import type { Camera } from './types.ts';

const closestZoom = 160;
/** How far even the smallest map can be zoomed out. */
const smallMapZoom = 6;
const closestFit = 64;
const fitMargin = 0.94;

/** What one frame shows. */
export interface Viewport {
  readonly grid: Grid;
  /** In CSS pixels. */
  readonly size: Size;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  readonly zoom: number;
  /** The positions that are in view. */
  readonly seen: Rect;
  /** Whole tiles around `seen`. It changes only now and then in a pan, so what is made for it can be kept. */
  readonly near: Rect;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The smallest rectangle that holds `rect` and whose sides lie on multiples of `step`. */
export function snapped(rect: Rect, step: number): Rect {
  const [x, y] = [Math.floor(rect.x / step) * step, Math.floor(rect.y / step) * step];
  const [right, bottom] = [
    Math.ceil((rect.x + rect.width) / step) * step,
    Math.ceil((rect.y + rect.height) / step) * step,
  ];
  return { x, y, width: right - x, height: bottom - y };
}

export function fitted(area: Rect, size: Size): Camera {
  const zoom = Math.min(closestFit, fitMargin * Math.min(size.width / area.width, size.height / area.height));
  return { x: area.x + area.width / 2, y: area.y + area.height / 2, zoom };
}

export const limitedZoom = (zoom: number, grid: Grid, size: Size): number =>
  clamp(zoom, Math.min(smallMapZoom, fitted(boundsOf(grid), size).zoom / 2), closestZoom);

/** Keeps the map in view. Along an axis that wraps there is no limit, so that a pan never jumps. */
export function limited({ x, y, zoom }: Camera, grid: Grid, size: Size): Camera {
  return {
    x: wrapsX(grid) ? x : clamp(x, 0, grid.width),
    y: wrapsY(grid) ? y : clamp(y, 0, grid.height),
    zoom: limitedZoom(zoom, grid, size),
  };
}

/** Changes the zoom, and keeps `anchor` where it is on the screen. */
export function zoomedAbout(camera: Camera, zoom: number, anchor: Point): Camera {
  const share = camera.zoom / zoom;
  return { x: anchor.x + (camera.x - anchor.x) * share, y: anchor.y + (camera.y - anchor.y) * share, zoom };
}

/** The copy of a position that lies nearest to `to`. */
export function nearestCopy(grid: Grid, { x, y }: Point, to: Point): Point {
  return {
    x: wrapsX(grid) ? x + Math.round((to.x - x) / grid.width) * grid.width : x,
    y: wrapsY(grid) ? y + Math.round((to.y - y) / grid.height) * grid.height : y,
  };
}

export function viewportOf({ x, y, zoom }: Camera, grid: Grid, size: Size, ratio: number): Viewport {
  const [width, height] = [size.width / zoom, size.height / zoom];
  const seen = { x: x - width / 2, y: y - height / 2, width, height };
  const step = 2 ** Math.max(2, Math.ceil(Math.log2(128 / zoom)));
  return { grid, size, ratio, zoom, seen, near: snapped(grown(seen, 1), step) };
}

/** Visits the shift of each copy of `rect` that meets `within`: one at most, unless the map wraps. */
export function forEachCopy(grid: Grid, within: Rect, rect: Rect, visit: (dx: number, dy: number) => void): void {
  const [west, east] = [within.x - rect.x - rect.width, within.x + within.width - rect.x];
  const [north, south] = [within.y - rect.y - rect.height, within.y + within.height - rect.y];
  const [stepX, stepY] = [wrapsX(grid) ? grid.width : Infinity, wrapsY(grid) ? grid.height : Infinity];
  const firstX = wrapsX(grid) ? (Math.floor(west / stepX) + 1) * stepX : 0;
  const firstY = wrapsY(grid) ? (Math.floor(north / stepY) + 1) * stepY : 0;
  if (firstX <= west || firstY <= north) return;
  for (let dy = firstY; dy < south; dy += stepY) for (let dx = firstX; dx < east; dx += stepX) visit(dx, dy);
}

/** A part of a rectangle, which shows `dx` and `dy` away from where it is. */
export interface Piece extends Rect {
  readonly dx: number;
  readonly dy: number;
}

/** The parts of `rect` that show inside `within`, row by row. Nothing shows past a side that does not wrap. */
export function piecesIn(grid: Grid, within: Rect, rect: Rect = boundsOf(grid)): Piece[] {
  const { x, width } = wrapsX(grid) ? within : boundsOf(grid);
  const { y, height } = wrapsY(grid) ? within : boundsOf(grid);
  const shown = overlap(within, { x, y, width, height });
  const pieces: Piece[] = [];
  if (!shown) return pieces;
  forEachCopy(grid, shown, rect, (dx, dy) => {
    const part = overlap(rect, { ...shown, x: shown.x - dx, y: shown.y - dy });
    if (part) pieces.push({ ...part, dx, dy });
  });
  return pieces;
}
