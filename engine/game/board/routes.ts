import { deltaX, deltaY, distance, DX, DY, forEachWithin, OFF_MAP, tileAt, xOf, yOf } from '../../map/grid.ts';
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

const queue = new TileQueue();
let reachedIn = new Int32Array(0);
let costs = new Int32Array(0);
let cameFrom = new Int32Array(0);
let searches = 0;

function beginSearch(tiles: number): number {
  if (reachedIn.length < tiles || searches === 2 ** 30) {
    [reachedIn, costs, cameFrom] = [new Int32Array(tiles), new Int32Array(tiles), new Int32Array(tiles)];
    searches = 0;
  }
  queue.size = 0;
  return ++searches;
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

function dangerAround(game: Game, seat: GameSeat, from: number): Set<number> {
  const { grid } = game.world;
  const tiles = new Set<number>();
  for (const { tile } of seat.sightings.values()) {
    if (distance(grid, from, tile) > DANGER_HORIZON) continue;
    forEachWithin(grid, tile, DANGER_RADIUS, (near) => tiles.add(near));
  }
  return tiles;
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
  for (let tile = end; tile !== from; tile = cameFrom[tile]!) tiles.push(tile);
  return { tiles, goal, gaveUp };
}

function search(game: Game, unit: GameUnit, { from, goal, within, wanted, limit }: Quest): Route {
  const { grid, marks } = game.world;
  const seat = game.seats[unit.seat]!;
  const { kind } = unit;
  const danger = unit.conduct.stance === 'evasive' ? dangerAround(game, seat, from) : undefined;
  const isNear = goal !== NONE && distance(grid, from, goal) <= EXACT_DISTANCE;
  const pace = SCALE * (kind.domain === 'land' && isNear ? Math.min(ROAD_COST, kind.cheapest) : kind.cheapest);
  const mark = beginSearch(marks.length);
  reachedIn[from] = mark;
  costs[from] = 0;
  queue.push(from, 0);
  let closest = from;
  let closestDistance = Infinity;

  for (let spent = 0; queue.size > 0;) {
    const tile = queue.pop();
    // A negative mark closes a tile: it is still in the queue under dearer keys.
    if (reachedIn[tile] !== mark) continue;
    reachedIn[tile] = -mark;
    if (goal !== NONE) {
      const left = distance(grid, tile, goal);
      if (left <= within) return routeTo(tile, from, goal);
      if (left < closestDistance) [closest, closestDistance] = [tile, left];
    }
    if (spent++ === limit) return routeTo(closest, from, NONE, true);
    const x = xOf(grid, tile);
    const y = yOf(grid, tile);
    for (let turn = 0; turn < 8; turn++) {
      // Units that seek the same thing from the same place try the directions in different orders, and so part.
      const way = wanted ? (turn + (unit.id >> 3) * 3) & 7 : turn;
      const next = tileAt(grid, x + DX[way]!, y + DY[way]!);
      if (next === OFF_MAP || reachedIn[next] === -mark) continue;
      let points = plannedCost(game, seat, unit, tile, next, way);
      if (wanted && reachedIn[next] !== mark && wanted(next)) {
        const route = routeTo(tile, from, next);
        if (points > 0) route.tiles.unshift(next);
        return route;
      }
      if (points === 0) continue;
      if (next !== goal && (marks[next]! & Mark.city || game.occupants[next]) && seemsTaken(game, seat, unit, next)) {
        const isFriendly = marks[next]! & Mark.city ? seat.reports.get(next)!.owner === unit.seat : undefined;
        if (isFriendly === false) continue;
        if (distance(grid, from, next) <= CROWD_HORIZON) points += DETOUR_COST;
      }
      if (danger?.has(next)) points += DETOUR_COST;
      const cost = costs[tile]! + points * SCALE + (way & 1);
      if (reachedIn[next] === mark && costs[next]! <= cost) continue;
      reachedIn[next] = mark;
      costs[next] = cost;
      cameFrom[next] = tile;
      if (goal === NONE) queue.push(next, cost);
      else {
        const across = Math.abs(deltaX(grid, next, goal));
        const down = Math.abs(deltaY(grid, next, goal));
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
