import { distance, DX, DY, forEachWithin, OFF_MAP, tileAt, wrapsX, wrapsY, xOf, yOf } from '../../map/grid.ts';
import { ROAD_COST } from '../../map/movement.ts';
import { TileQueue } from '../../map/tile-queue.ts';
import { NONE, type Game, type GameSeat, type GameUnit } from '../state.ts';
import { stepCost } from './passage.ts';
import { admits, sharesLayer, stackAt, stackLimits } from './stacks.ts';
import { sees } from './vision.ts';
import { isCityTile, Mark } from './world.ts';

// Routes are planned on what the unit's seat knows. A tile that it has never seen is taken to be open ground.

/** Points are scaled so that a diagonal step can cost a little more, which keeps routes straight. */
const SCALE = 32;
const UNSEEN_COST = 4;
/** What a route pays to go where units stand now, or near a known enemy under the Evasive Stance. */
const DETOUR_COST = 24;
const DANGER_RADIUS = 2;
const DANGER_HORIZON = 32;
/** Friends further off than this will have moved by the time the unit arrives. */
const CROWD_HORIZON = 3;
/** Up to this distance a route is the cheapest. Past it, the search goes more directly and may miss a Road. */
export const EXACT_DISTANCE = 16;
const MAX_SEARCH = 100_000;

/** Shared by all searches. An entry counts only while it bears the number of the search in hand, so none is cleared. */
const scratchFor = (tiles: number) => ({
  reachedIn: new Int32Array(tiles),
  dangerousIn: new Int32Array(tiles),
  costs: new Int32Array(tiles),
  cameFrom: new Int32Array(tiles),
  searches: 0,
});

const queue = new TileQueue();
let scratch = scratchFor(0);

function beginSearch(tiles: number): number {
  if (scratch.costs.length < tiles || scratch.searches === 2 ** 30) scratch = scratchFor(tiles);
  queue.size = 0;
  return ++scratch.searches;
}

/** Whether a seat knows of something that keeps a unit off a tile for now: an enemy, or a full stack. */
export function seemsTaken(game: Game, seat: GameSeat, unit: GameUnit, tile: number): boolean {
  if (isCityTile(game.world, tile)) {
    const owner = seat.reports.get(tile)?.owner;
    return owner === seat.index ? stackAt(game, tile).length >= stackLimits.city : owner !== undefined;
  }
  let friends = 0;
  for (const other of stackAt(game, tile)) {
    if (other === unit || !sharesLayer(unit.kind, other.kind)) continue;
    if (other.seat === unit.seat) friends++;
    else if (sees(seat, other)) return true;
  }
  return friends >= stackLimits.tile;
}

/** The points that a unit expects to pay for a step, or 0. */
export function plannedCost(game: Game, seat: GameSeat, unit: GameUnit, from: number, to: number, way: number): number {
  if (seat.record[to] === 0) return UNSEEN_COST;
  const { world } = game;
  const { kind } = unit;
  if (seat.record[from] === 1) return stepCost(world, seat.map, kind, from, to, way);
  return admits({ world, map: seat.map }, kind, to) ? kind.entry[world.terrain[to]!]! || UNSEEN_COST : 0;
}

function markDanger(game: Game, seat: GameSeat, from: number, horizon: number, mark: number): void {
  const { grid } = game.world;
  const { dangerousIn } = scratch;
  const flag = (tile: number) => (dangerousIn[tile] = mark);
  for (const { tile } of seat.sightings.values()) {
    if (distance(grid, from, tile) <= horizon) forEachWithin(grid, tile, DANGER_RADIUS, flag);
  }
}

export interface Route {
  /** The next tile is the last. */
  readonly tiles: number[];
  /** The tile that was sought or found; `NONE` if it was not reached. */
  readonly goal: number;
  /** The search stopped at its limit, so a goal that was not reached may still be reachable. */
  readonly gaveUp: boolean;
}

interface Quest {
  readonly from: number;
  /** With `NONE`, the search spreads evenly until `wanted` holds for a tile beside one that it has reached. */
  readonly goal: number;
  readonly within: number;
  readonly wanted: ((tile: number) => boolean) | undefined;
  readonly limit: number;
}

function routeTo(end: number, from: number, goal: number, gaveUp = false): Route {
  const tiles = [];
  for (let tile = end; tile !== from; tile = scratch.cameFrom[tile]!) tiles.push(tile);
  return { tiles, goal, gaveUp };
}

/** The columns or rows between two places along a side of some length, which is 0 if that side does not wrap. */
function gap(a: number, b: number, wrap: number): number {
  const direct = Math.abs(a - b);
  return wrap > 0 && 2 * direct > wrap ? wrap - direct : direct;
}

/** What a route pays beyond its points to enter a tile that holds a city or units; -1 where it cannot. */
function surcharge(game: Game, seat: GameSeat, unit: GameUnit, from: number, tile: number): number {
  const owner = isCityTile(game.world, tile) ? seat.reports.get(tile)?.owner : undefined;
  if (owner !== undefined && owner !== unit.seat) return -1;
  return distance(game.world.grid, from, tile) <= CROWD_HORIZON && seemsTaken(game, seat, unit, tile) ? DETOUR_COST : 0;
}

function search(game: Game, unit: GameUnit, { from, goal, within, wanted, limit }: Quest): Route {
  const { occupants } = game;
  const { grid, marks } = game.world;
  const { width, height } = grid;
  const seat = game.seats[unit.seat]!;
  const { kind } = unit;
  const mark = beginSearch(marks.length);
  const { reachedIn, dangerousIn, costs, cameFrom } = scratch;
  const span = goal === NONE ? Infinity : distance(grid, from, goal);
  const isEvasive = unit.conduct.stance === 'evasive';
  if (isEvasive) markDanger(game, seat, from, Math.min(DANGER_HORIZON, 2 * span + DANGER_RADIUS), mark);
  const leastStep = SCALE * (kind.domain === 'land' ? Math.min(ROAD_COST, kind.cheapest) : kind.cheapest);
  const pace = span <= EXACT_DISTANCE ? leastStep : (SCALE * kind.cheapest * (kind.domain === 'land' ? 3 : 2)) / 2;
  const goalX = xOf(grid, goal);
  const goalY = yOf(grid, goal);
  const wrapX = wrapsX(grid) ? width : 0;
  const wrapY = wrapsY(grid) ? height : 0;
  // Units that seek the same thing from the same place try the directions in different orders, and so part.
  const firstWay = wanted ? (unit.id >> 3) * 3 : 0;
  let closest = from;
  let closestDistance = span;
  reachedIn[from] = mark;
  costs[from] = 0;
  queue.push(from, 0);

  for (let spent = 0; queue.size > 0;) {
    const tile = queue.pop();
    // A negative mark closes a tile: it is still in the queue under dearer keys.
    if (reachedIn[tile] !== mark) continue;
    reachedIn[tile] = -mark;
    const y = yOf(grid, tile);
    const x = tile - y * width;
    if (goal !== NONE) {
      const left = Math.max(gap(x, goalX, wrapX), gap(y, goalY, wrapY));
      if (left <= within) return routeTo(tile, from, goal);
      if (left < closestDistance) {
        closest = tile;
        closestDistance = left;
      }
    }
    if (spent++ === limit) return routeTo(closest, from, NONE, true);
    const isInside = x > 0 && y > 0 && x + 1 < width && y + 1 < height;
    const paid = costs[tile]!;
    for (let turn = 0; turn < 8; turn++) {
      const way = (turn + firstWay) & 7;
      const dx = DX[way]!;
      const dy = DY[way]!;
      const next = isInside ? tile + dy * width + dx : tileAt(grid, x + dx, y + dy);
      if (next === OFF_MAP || reachedIn[next] === -mark) continue;
      const isQueued = reachedIn[next] === mark;
      if (isQueued && costs[next]! <= paid + leastStep) continue;
      let points = plannedCost(game, seat, unit, tile, next, way);
      if (wanted && !isQueued && wanted(next)) {
        const route = routeTo(tile, from, next);
        if (points > 0) route.tiles.unshift(next);
        return route;
      }
      if (points === 0) continue;
      if (next !== goal && (marks[next]! & Mark.city || occupants[next] !== 0)) {
        const more = surcharge(game, seat, unit, from, next);
        if (more < 0) continue;
        points += more;
      }
      if (isEvasive && dangerousIn[next] === mark) points += DETOUR_COST;
      const cost = paid + points * SCALE + (way & 1);
      if (isQueued && costs[next]! <= cost) continue;
      reachedIn[next] = mark;
      costs[next] = cost;
      cameFrom[next] = tile;
      if (goal === NONE) queue.push(next, cost);
      else {
        const across = gap(x + dx, goalX, wrapX);
        const down = gap(y + dy, goalY, wrapY);
        const left = Math.max(across, down) - within;
        const corners = Math.max(0, Math.min(across, down) - within);
        queue.push(next, (cost + left * pace + corners) * 4096 + left);
      }
    }
  }
  return routeTo(closest, from, NONE);
}

/** A route that ends within a distance of a tile or, failing that, as near to it as the unit can get. */
export function findRoute(game: Game, unit: GameUnit, goal: number, within: number, from = unit.tile): Route {
  const span = distance(game.world.grid, from, goal);
  return search(game, unit, {
    from,
    goal,
    within,
    wanted: undefined,
    limit: Math.min(MAX_SEARCH, 4000 + 40 * span ** 2),
  });
}

/** A route to a tile that is close by, from a search of few tiles. */
export const findShortRoute = (game: Game, unit: GameUnit, goal: number, within: number, limit: number): Route =>
  search(game, unit, { from: unit.tile, goal, within, wanted: undefined, limit });

/** A route to the nearest wanted tile, or to its side if the unit cannot enter it. */
export const findNearest = (game: Game, unit: GameUnit, wanted: (tile: number) => boolean, limit: number): Route =>
  search(game, unit, { from: unit.tile, goal: NONE, within: 0, wanted, limit });
