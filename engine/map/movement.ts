import { edgeCodes, installationBits } from '#schemas/map.ts';
import type { MovementClass } from '#schemas/world-vocabulary.ts';
import type { FlatMap } from './game-map.ts';
import { DX, DY, OFF_MAP, step, type Grid } from './grid.ts';
import type { Ground } from './ground.ts';

export const ROAD_COST = 2;

type Tiles = Grid & Pick<FlatMap, 'layers'>;

/** What crossing nothing, a River, a Ford and a Bridge adds to a step (GR-450). */
const onFoot = [0, 8, 4, 0];
const byVehicle = [0, Infinity, 4, 0];

/** The points that a land class pays for an edge's code; Infinity where it cannot cross. */
export const crossingCost = (movementClass: MovementClass, code: number): number =>
  (movementClass === 'foot' ? onFoot : byVehicle)[code]!;

/** Ranks the codes from the easiest to cross. */
const hardship = (code: number) => (code === edgeCodes.bridge ? 1 : onFoot[code]!);
const harder = (a: number, b: number) => (hardship(a) > hardship(b) ? a : b);

function edgeCrossed(map: Tiles, from: number, dx: number, dy: number): number {
  const layer = dx === 0 ? map.layers.edgeSouth : map.layers.edgeEast;
  return layer[dx + dy > 0 ? from : step(map, from, dx, dy)]!;
}

/**
 * The code of the edge that a step crosses, or 0. The step, in a direction of `DX` and `DY`, must stay on the map. A
 * diagonal one takes the cheaper of its two ways round the corner, and each way counts as the harder of its two edges.
 */
export function crossingCode(map: Tiles, from: number, direction: number): number {
  const dx = DX[direction]!;
  const dy = DY[direction]!;
  if (dx === 0 || dy === 0) return edgeCrossed(map, from, dx, dy);
  const sideFirst = harder(edgeCrossed(map, from, dx, 0), edgeCrossed(map, step(map, from, dx, 0), 0, dy));
  if (sideFirst === 0) return 0;
  const sideLast = harder(edgeCrossed(map, from, 0, dy), edgeCrossed(map, step(map, from, 0, dy), dx, 0));
  return hardship(sideFirst) < hardship(sideLast) ? sideFirst : sideLast;
}

/**
 * The movement points of one step, or Infinity where the class cannot take it (GR-290, GR-420, GR-450). A city counts
 * as a Road. Draft, harbours and whoever holds the tile are for the caller to judge.
 */
export function stepCosts(
  map: Tiles,
  ground: Ground,
  movementClass: MovementClass,
  isCity: (tile: number) => boolean,
): (from: number, direction: number) => number {
  const { terrain, installations } = map.layers;
  const entry = ground.cost[movementClass];
  const isOnLand = movementClass !== 'naval' && movementClass !== 'air';
  const isPaved = (tile: number) => (installations[tile]! & installationBits.road) !== 0 || isCity(tile);
  return (from, direction) => {
    const to = step(map, from, DX[direction]!, DY[direction]!);
    if (to === OFF_MAP) return Infinity;
    let cost = entry[terrain[to]!] || Infinity;
    if (!isOnLand) return cost;
    if (isPaved(to) && isPaved(from)) cost = Math.min(cost, ROAD_COST);
    return cost === Infinity ? cost : cost + crossingCost(movementClass, crossingCode(map, from, direction));
  };
}
