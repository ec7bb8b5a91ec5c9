import { installationBits } from '#schemas/map.ts';
import { distance, forEachWithin } from '../../map/grid.ts';
import { canLoad, hasRoom, isAlive, ownerAt } from '../board/stacks.ts';
import { NONE, type Game, type GameUnit } from '../state.ts';
import type { Activation } from './activation.ts';

/** How far around itself an aircraft looks for an Airfield. */
const AIRFIELD_SEARCH = 24;

export function isAtBase(game: Game, unit: GameUnit): boolean {
  if (unit.carrier !== 0 || ownerAt(game, unit.tile) === unit.seat) return true;
  return unit.kind.domain === 'air' && (game.map.layers.installations[unit.tile]! & installationBits.airfield) !== 0;
}

/** The tiles that it can cover in the turns that it has left after this one. Over the surface, routes wind. */
function laterRange({ kind, away }: GameUnit): number {
  const tiles = (kind.unit.endurance - away) * kind.cruise;
  return kind.domain === 'air' ? tiles : Math.floor((2 * tiles) / 3);
}

const tilesFor = ({ kind }: GameUnit, points: number) => Math.floor((Math.max(0, points) * kind.cruise) / kind.points);

function findBases({ game, seat, unit }: Activation): number[] {
  const { grid } = game.world;
  const { kind } = unit;
  const range = laterRange(unit) + kind.cruise;
  const fits = (tile: number) => (tile === unit.tile && unit.carrier === 0) || hasRoom(game, kind, unit.seat, tile);
  const bases: number[] = [];
  for (const { tile, coastal } of seat.cities) {
    if ((coastal || kind.domain !== 'sea') && distance(grid, unit.tile, tile) <= range && fits(tile)) bases.push(tile);
  }
  if (kind.domain !== 'air') return bases;
  for (const other of seat.units) {
    if (other.kind.unit.capacity === 0 || !isAlive(other) || distance(grid, unit.tile, other.tile) > range) continue;
    if (other.id === unit.carrier || canLoad(other, unit)) bases.push(other.tile);
  }
  if (!game.world.hasAirfields && seat.constructions.size === 0) return bases;
  const { installations } = seat.map.layers;
  forEachWithin(grid, unit.tile, Math.min(range, AIRFIELD_SEARCH), (tile) => {
    if (installations[tile]! & installationBits.airfield && seat.record[tile] && fits(tile)) bases.push(tile);
  });
  return bases;
}

/** The base nearest to a tile, or `NONE` if the unit has none in range, or needs none. */
export function nearestBase(act: Activation, tile: number): number {
  const { kind } = act.unit;
  if (kind.unit.endurance === 0 || kind.points === 0) return NONE;
  let nearest = NONE;
  let least = Infinity;
  for (const base of (act.bases ??= findBases(act))) {
    const span = distance(act.game.world.grid, tile, base);
    if (span < least) [nearest, least] = [base, span];
  }
  return nearest;
}

function distanceHome(act: Activation, tile: number): number {
  const base = nearestBase(act, tile);
  return base === NONE ? 0 : distance(act.game.world.grid, tile, base);
}

/** Whether the unit could still get to a base from a tile, with some of this turn's points to spend. */
export function canReturnFrom(act: Activation, tile: number, points: number): boolean {
  const span = distanceHome(act, tile);
  return span === 0 || span <= laterRange(act.unit) + tilesFor(act.unit, points);
}

/** Whether the unit could go to a tile and then to a base. One that is spent by its attack need only get there. */
export function isInRange(act: Activation, tile: number): boolean {
  const { unit, game } = act;
  if (unit.kind.unit.endurance === 0 || unit.kind.points === 0) return true;
  const back = unit.kind.flags.expendable ? 0 : distanceHome(act, tile);
  return distance(game.world.grid, unit.tile, tile) + back <= laterRange(unit) + tilesFor(unit, act.points);
}
