import { MAX_SEATS } from '#schemas/map.ts';
import { attackAgainst } from '../../combat/fight.ts';
import { distance } from '../../map/grid.ts';
import { findNearest, findRoute, type Route } from '../board/routes.ts';
import { admits, isAlive } from '../board/stacks.ts';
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

function nearestOf({ game }: Activation, from: number, places: readonly { readonly tile: number }[]): number {
  let nearest = NONE;
  let least = Infinity;
  for (const { tile } of places) {
    const span = distance(game.world.grid, from, tile);
    if (span < least) [nearest, least] = [tile, span];
  }
  return nearest;
}

const takesCities = ({ kind, conduct }: GameUnit) => kind.flags.capture && conduct.seize;

/** An enemy on ground that the unit cannot enter is prey only from close by. */
function isPrey({ game, seat, unit }: Activation, { type, tile, turn }: Sighting): boolean {
  if (turn < game.turn && seat.watch[tile]! & Sense.surface) return false;
  if (attackAgainst(unit.kind.unit, game.world.kinds.get(type)!.domain) === 0) return false;
  const isOpen = seat.record[tile] === 0 || admits({ world: game.world, map: seat.map }, unit.kind, tile);
  return isOpen || distance(game.world.grid, unit.tile, tile) <= unit.kind.reach + unit.kind.cruise;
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
  const { grid } = game.world;
  if (!unit.kind.strikes) return undefined;
  const near: number[] = [];
  let far = NONE;
  let farSpan = Infinity;
  const consider = (tile: number, span: number) => {
    if (span <= SEARCH_RADIUS) near.push(tile);
    else [far, farSpan] = [tile, span];
  };
  for (const { tile, owner } of takesCities(unit) ? seat.reports.values() : []) {
    const span = distance(grid, unit.tile, tile);
    if (span < farSpan && owner !== seat.index) consider(tile, span);
  }
  for (const sighting of engageThreshold(unit.conduct) <= 1000 ? seat.sightings.values() : []) {
    const span = distance(grid, unit.tile, sighting.tile);
    if (span < farSpan && isPrey(act, sighting)) consider(sighting.tile, span);
  }
  if (near.some((tile) => isWorthHunting(act, tile))) {
    const wanted = new Set(near);
    const route = findNearest(game, unit, (tile) => wanted.has(tile) && isWorthHunting(act, tile), SEARCH_LIMIT);
    if (route.goal !== NONE) return route;
    if (!route.gaveUp) return undefined;
  }
  if (far === NONE || !isWorthHunting(act, far)) return undefined;
  const route = findRoute(game, unit, far, 1);
  return route.goal === NONE && !route.gaveUp ? undefined : { ...route, goal: far };
}

/** The known city of a rival that is nearest to a tile or, with none, the nearest neutral one or enemy. */
export function frontOf(act: Activation, from: number): number {
  const { seat, cascade } = act;
  const key = from * MAX_SEATS + seat.index;
  if (!cascade.fronts.has(key)) {
    const foreign = [...seat.reports.values()].filter(({ owner }) => owner !== seat.index);
    const hostile = foreign.filter(({ owner }) => owner !== NONE);
    cascade.fronts.set(
      key,
      nearestOf(act, from, hostile.length > 0 ? hostile : [...foreign, ...seat.sightings.values()]),
    );
  }
  return cascade.fronts.get(key)!;
}

/** The friendly city nearest to a tile that the unit could be in, or `NONE`. */
export function nearestHome(act: Activation, from: number): number {
  const { cities } = act.seat;
  return nearestOf(act, from, act.unit.kind.domain === 'sea' ? cities.filter(({ coastal }) => coastal) : cities);
}

/** The friendly city nearest to the front. */
export function frontCity(act: Activation): number {
  const home = nearestHome(act, act.unit.tile);
  const front = home === NONE ? NONE : frontOf(act, home);
  return front === NONE ? NONE : nearestHome(act, front);
}

const isEscort = (unit: GameUnit) => unit.leader !== 0 || (unit.steps[0]?.kind ?? unit.posture) === 'escort';

/** The ward that it had or else the nearest friend that it can keep beside: a carrier or an unarmed unit if there is one. */
export function findWard({ game, seat, unit }: Activation): GameUnit | undefined {
  let ward = game.units.get(unit.progress);
  if (ward?.carrier === 0 && !isEscort(ward)) return ward;
  ward = undefined;
  let least = Infinity;
  for (const other of seat.units) {
    if (other === unit || !isAlive(other) || other.carrier !== 0 || isEscort(other)) continue;
    if (unit.kind.domain !== 'air' && other.kind.domain !== unit.kind.domain) continue;
    const needsCover = !other.kind.strikes || other.kind.unit.capacity > 0;
    const score = distance(game.world.grid, unit.tile, other.tile) + (needsCover ? 0 : SEARCH_RADIUS);
    if (score < least) [ward, least] = [other, score];
  }
  unit.progress = ward?.id ?? 0;
  return ward;
}
