import type { Edge } from '#engine/map/edges.ts';
import { OFF_MAP, pointOf, tileAt, type Grid, type Point } from '#engine/map/grid.ts';

// A spot is a position in half tiles: a tile's middle has two odd coordinates, and an edge's middle has one even one.
// Whatever mirrors, turns or moves spots therefore keeps an edge between the same two tiles.

export function spotOfTile(grid: Grid, tile: number): Point {
  const { x, y } = pointOf(grid, tile);
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

export const tileAtSpot = (grid: Grid, { x, y }: Point): number => tileAt(grid, (x - 1) >> 1, (y - 1) >> 1);

export function spotOfEdge(grid: Grid, { layer, tile }: Edge): Point {
  const { x, y } = spotOfTile(grid, tile);
  return layer === 'edgeEast' ? { x: x + 1, y } : { x, y: y + 1 };
}

/** Undefined off the map, and along its west or north side where that does not wrap. */
export function edgeAtSpot(grid: Grid, spot: Point): Edge | undefined {
  const tile = tileAtSpot(grid, spot);
  return tile === OFF_MAP ? undefined : { layer: spot.x % 2 === 0 ? 'edgeEast' : 'edgeSouth', tile };
}

/** The spot of the edge nearest to a position in tiles. */
export function nearestEdgeSpot({ x, y }: Point): Point {
  const isUpright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  return isUpright
    ? { x: 2 * Math.round(x), y: 2 * Math.floor(y) + 1 }
    : { x: 2 * Math.floor(x) + 1, y: 2 * Math.round(y) };
}
