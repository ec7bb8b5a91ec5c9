import { installationBits } from '#schemas/map.ts';
import type { FlatMap } from '../../map/game-map.ts';
import { deltaX, deltaY, DX, DY, type Grid } from '../../map/grid.ts';
import { crossingCode, crossingCost, ROAD_COST } from '../../map/movement.ts';
import type { Kind } from './kinds.ts';
import { depthAt, Mark, type World } from './world.ts';

const directions = Array.from({ length: 9 }, (_, at) =>
  DX.findIndex((dx, direction) => dx === (at % 3) - 1 && DY[direction] === Math.floor(at / 3) - 1),
);

/** The direction that points most nearly from one tile to another, or -1 if they are the same. */
export const directionTo = (grid: Grid, from: number, to: number): number =>
  directions[Math.sign(deltaY(grid, from, to)) * 3 + Math.sign(deltaX(grid, from, to)) + 4]!;

/** The code of the River edge between two neighbours, or 0. */
export const edgeBetween = (world: World, map: FlatMap, from: number, to: number, direction: number): number =>
  world.marks[from]! & world.marks[to]! & Mark.riverside ? crossingCode(map, from, direction) : 0;

/**
 * The points that a kind of unit pays to step to a neighbour on `map`, or 0 where it cannot. Who holds the tile, and
 * who stands on it, are for the caller to judge.
 */
export function stepCost(world: World, map: FlatMap, kind: Kind, from: number, to: number, direction: number): number {
  const mark = world.marks[to]!;
  const value = world.terrain[to]!;
  let cost = kind.entry[value]!;
  if (kind.domain !== 'land') {
    // A ship enters a city only from the water.
    if (mark & Mark.city) return kind.domain === 'sea' && depthAt(world, from) === 0 ? 0 : cost || kind.cheapest;
    return mark & Mark.harbour || world.ground.depth[value]! >= kind.unit.draft ? cost : 0;
  }
  const { installations } = map.layers;
  const isPaved =
    (installations[to]! & installationBits.road || mark & Mark.city) &&
    (installations[from]! & installationBits.road || world.marks[from]! & Mark.city);
  if (isPaved) cost = Math.min(cost || ROAD_COST, ROAD_COST);
  if (cost === 0 || kind.flags.amphibious) return cost;
  const edge = edgeBetween(world, map, from, to, direction);
  if (edge === 0) return cost;
  cost += crossingCost(kind.unit.terrainClass, edge);
  return cost === Infinity ? 0 : cost;
}
