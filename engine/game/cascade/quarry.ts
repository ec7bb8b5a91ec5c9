import { attackAgainst } from '../../combat/fight.ts';
import { distance } from '../../map/grid.ts';
import { findNearest, findRoute, type Route } from '../board/routes.ts';
import { isAlive } from '../board/stacks.ts';
import { Sense } from '../board/vision.ts';
import { NONE, type GameUnit, type Sighting } from '../state.ts';
import type { Activation } from './activation.ts';
import { isInRange } from './range.ts';
import { engageThreshold, isSanctioned, targetAt, type Target } from './targets.ts';

// What each Posture picks when it is given no target.

/** The tiles that a Posture searches before it goes by straight distance. */
export const SEARCH_LIMIT = 2500;
/** A search of that many tiles gets about this far. */
const SEARCH_RADIUS = 32;

function nearestOf({ game }: Activation, from: number, tiles: Iterable<number>): number {
  let nearest = NONE;
  let least = Infinity;
  for (const tile of tiles) {
    const span = distance(game.world.grid, from, tile);
    if (span < least) [nearest, least] = [tile, span];
  }
  return nearest;
}

function foreignCities({ seat }: Activation): number[] {
  const tiles = [];
  for (const { tile, owner } of seat.reports.values()) if (owner !== seat.index) tiles.push(tile);
  return tiles;
}

const takesCities = ({ kind, conduct }: GameUnit) => kind.flags.capture && conduct.seize;

function isPrey({ game, seat, unit }: Activation, { type, tile, turn }: Sighting): boolean {
  if (turn < game.turn && seat.watch[tile]! & Sense.surface) return false;
  return attackAgainst(unit.kind.unit, game.world.kinds.get(type)!.domain) > 0;
}

/** Whether a hunter would attack a tile. What it cannot see, it supposes to be as it was. */
export function isWorthHunting(act: Activation, tile: number): boolean {
  const { game, seat, unit } = act;
  if (!isInRange(act, tile)) return false;
  const target = targetAt(game, unit, unit.tile, tile);
  return target ? isSanctioned(unit, target) || isOpenCity(unit, target) : !(seat.watch[tile]! & Sense.surface);
}

/** A city across a River is worth going round to. */
const isOpenCity = (unit: GameUnit, target: Target) => takesCities(unit) && target.city !== undefined;

/** The way to the nearest known enemy that the unit would attack, or city that it would seize. */
export function findQuarry(act: Activation): Route | undefined {
  const { game, seat, unit } = act;
  if (!unit.kind.strikes) return undefined;
  const known = takesCities(unit) ? foreignCities(act) : [];
  if (engageThreshold(unit.conduct) <= 1000) {
    for (const sighting of seat.sightings.values()) if (isPrey(act, sighting)) known.push(sighting.tile);
  }
  const near = known.filter((tile) => distance(game.world.grid, unit.tile, tile) <= SEARCH_RADIUS);
  const wanted = new Set(near.filter((tile) => isInRange(act, tile)));
  if (wanted.size > 0) {
    const route = findNearest(game, unit, (tile) => wanted.has(tile) && isWorthHunting(act, tile), SEARCH_LIMIT);
    if (route.goal !== NONE) return route;
    if (!route.gaveUp) return undefined;
  }
  const far = nearestOf(act, unit.tile, wanted.size > 0 ? known.filter((tile) => !wanted.has(tile)) : known);
  if (far === NONE || !isWorthHunting(act, far)) return undefined;
  const route = findRoute(game, unit, far, 1);
  return route.goal === NONE && !route.gaveUp ? undefined : { ...route, goal: far };
}

/** The nearest known city of another seat or, with none, a neutral one or an enemy. */
export function frontOf(act: Activation, from: number): number {
  const { seat } = act;
  const foreign = foreignCities(act);
  const hostile = foreign.filter((tile) => seat.reports.get(tile)!.owner !== NONE);
  const sighted = Array.from(seat.sightings.values(), ({ tile }) => tile);
  return nearestOf(act, from, hostile.length > 0 ? hostile : [...foreign, ...sighted]);
}

/** The friendly city nearest to the front. */
export function frontCity(act: Activation): number {
  const { seat, unit } = act;
  const front = frontOf(act, unit.tile);
  const ports = seat.cities.filter(({ coastal }) => coastal || unit.kind.domain !== 'sea');
  return front === NONE
    ? NONE
    : nearestOf(
        act,
        front,
        ports.map(({ tile }) => tile),
      );
}

const isEscort = (unit: GameUnit) => unit.leader !== 0 || (unit.steps[0]?.kind ?? unit.posture) === 'escort';

/** The nearest friend that it can keep beside: a carrier or an unarmed unit if there is one. */
export function findWard({ game, seat, unit }: Activation): GameUnit | undefined {
  let ward: GameUnit | undefined;
  let least = Infinity;
  for (const other of seat.units) {
    if (other === unit || !isAlive(other) || other.carrier !== 0 || isEscort(other)) continue;
    if (unit.kind.domain !== 'air' && other.kind.domain !== unit.kind.domain) continue;
    const needsCover = !other.kind.strikes || other.kind.unit.capacity > 0;
    const score = distance(game.world.grid, unit.tile, other.tile) + (needsCover ? 0 : SEARCH_RADIUS);
    if (score < least) [ward, least] = [other, score];
  }
  return ward;
}
