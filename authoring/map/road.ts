import { cityAt } from '#engine/map/city-table.ts';
import type { Edge } from '#engine/map/edges.ts';
import { distance, DX, DY, OFF_MAP, step, type Grid } from '#engine/map/grid.ts';
import { valueOf } from '#engine/map/layer.ts';
import { ROAD_COST } from '#engine/map/movement.ts';
import { TileQueue } from '#engine/map/tile-queue.ts';
import { edgeCodes, installationBits } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { readerOf } from './layer-edits.ts';
import { addInstallation } from './paint.ts';
import { putEdges } from './parts/edges.ts';
import { edgeAtSpot, spotOfTile } from './spots.ts';
import { edgeTwins, withImages, type Symmetry } from './symmetry.ts';
import { TileSet } from './tile-set.ts';
import { groundFor, type Canvas, type Step } from './work.ts';

const text = messages('map.road', {
  /** Why the road tool draws nothing. */
  noWay: 'No way was found for a Road between these tiles. Water may part them, or they may be too far apart.',
});

const BRIDGE_COST = 12;
/** Keeps a hopeless search from holding up the pointer. */
const MOST_TILES = 60_000;

function edgeOfStep(grid: Grid, from: number, dx: number, dy: number): Edge {
  const { x, y } = spotOfTile(grid, from);
  return edgeAtSpot(grid, { x: x + dx, y: y + dy })!;
}

function roadCosts(canvas: Canvas) {
  const { map } = canvas;
  const { allows, cost } = groundFor(canvas);
  const [terrainAt, builtAt] = [readerOf(map.layers.terrain), readerOf(map.layers.installations)];
  const codes = { edgeEast: readerOf(map.layers.edgeEast), edgeSouth: readerOf(map.layers.edgeSouth) };
  const codeOf = (from: number, dx: number, dy: number) => {
    const { layer, tile } = edgeOfStep(map, from, dx, dy);
    return codes[layer](tile);
  };
  const entry = (tile: number) => {
    if (builtAt(tile) & installationBits.road || cityAt(map, tile)) return ROAD_COST;
    return allows[terrainAt(tile)]! & installationBits.road ? cost.foot[terrainAt(tile)]! : Infinity;
  };
  /** A Road crosses a River only squarely, where a Bridge can stand. A diagonal step costs a little more. */
  const crossing = (from: number, dx: number, dy: number) => {
    if (dx === 0 || dy === 0) return codeOf(from, dx, dy) === edgeCodes.river ? BRIDGE_COST : 0;
    const to = step(map, from, dx, dy);
    return codeOf(from, dx, 0) || codeOf(from, 0, dy) || codeOf(to, -dx, 0) || codeOf(to, 0, -dy) ? Infinity : 1;
  };
  return { entry, crossing };
}

/** The cheapest way to build, which follows Roads that are there. Each step is its first tile and its direction. */
function findWay(canvas: Canvas, from: number, to: number): [tile: number, direction: number][] | undefined {
  const { map } = canvas;
  const { entry, crossing } = roadCosts(canvas);
  if (entry(from) === Infinity || entry(to) === Infinity) return undefined;
  // A long search presses on towards its end, at the price of a way that is a little dearer.
  const haste = distance(map, from, to) > 64 ? 4 * ROAD_COST : ROAD_COST;
  const reached = new Map([[from, { cost: 0, from, direction: 0, isDone: false }]]);
  const queue = new TileQueue();
  for (queue.push(from, 0); queue.size > 0 && reached.size < MOST_TILES && !reached.get(to)?.isDone;) {
    const tile = queue.pop();
    const here = reached.get(tile)!;
    for (let direction = 0; direction < 8 && !here.isDone; direction++) {
      const next = step(map, tile, DX[direction]!, DY[direction]!);
      const known = reached.get(next);
      if (next === OFF_MAP || known?.isDone) continue;
      const cost = here.cost + entry(next) + crossing(tile, DX[direction]!, DY[direction]!);
      if (cost >= (known?.cost ?? Infinity)) continue;
      reached.set(next, { cost, from: tile, direction, isDone: false });
      queue.push(next, cost + haste * distance(map, next, to));
    }
    here.isDone = true;
  }
  if (!reached.has(to)) return undefined;
  const way: [number, number][] = [];
  for (let tile = to; tile !== from; tile = reached.get(tile)!.from)
    way.push([reached.get(tile)!.from, reached.get(tile)!.direction]);
  return way;
}

/** Joins two tiles by a Road, with a Bridge over each River that it crosses. */
export const buildRoad =
  (from: number, to: number, symmetry: Symmetry = 'none'): Step =>
  (work) => {
    const { map } = work;
    const way = from === to ? [] : findWay(work, from, to);
    if (!way) return new Refusal('GR-420', text.noWay);
    const codeAt = ({ layer, tile }: Edge) => valueOf(map.layers[layer], tile);
    const crossed = way
      .filter(([, direction]) => direction % 2 === 0)
      .flatMap(([tile, direction]) => edgeTwins(map, symmetry, edgeOfStep(map, tile, DX[direction]!, DY[direction]!)));
    const bridges = crossed.filter((edge) => codeAt(edge) === edgeCodes.river);
    putEdges(
      work,
      bridges.map((edge) => ({ ...edge, code: edgeCodes.bridge })),
    );
    const open = [to, ...way.map(([tile]) => tile)].filter((tile) => !cityAt(map, tile));
    return addInstallation(withImages(TileSet.of(map, open), symmetry), 'road')(work);
  };
