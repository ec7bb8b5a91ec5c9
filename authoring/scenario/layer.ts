import type { MapDraft } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { isScenario, type ScenarioLayer, type ScenarioUnit, type Seat } from '#schemas/scenario.ts';
import type { Work } from '../map/work.ts';

/** A scenario as a project holds it. */
export type ScenarioDraft = MapDraft & ScenarioLayer;

const NONE: readonly never[] = [];

/** A plain map has none. */
export const seatsOf = (map: Grid): readonly Seat[] => (isScenario(map) ? map.seats : NONE);
export const unitsOf = (map: Grid): readonly ScenarioUnit[] => (isScenario(map) ? map.units : NONE);

const isSameList = <T>(a: readonly T[], b: readonly T[]) =>
  a.length === b.length && a.every((each, index) => each === b[index]);

export function setSeats(work: Work, seats: readonly Seat[]): void {
  if (!isSameList(seats, seatsOf(work.map))) work.update({ seats, seatCount: seats.length });
}

export function setUnits(work: Work, units: readonly ScenarioUnit[]): void {
  if (!isSameList(units, unitsOf(work.map))) work.update({ units });
}

/** The units that pass a test, less the cargo of those that do not, with each carrier at its new position. */
export function keeping(
  units: readonly ScenarioUnit[],
  passes: (unit: ScenarioUnit, index: number) => boolean,
): ScenarioUnit[] {
  const passed = units.map(passes);
  const kept = [...units.keys()].filter((index) => passed[index] && passed[units[index]!.carrier ?? index]);
  const positions = new Map(kept.map((index, position) => [index, position]));
  return kept.map((index) => {
    const unit = units[index]!;
    const carrier = positions.get(unit.carrier ?? -1);
    return carrier === unit.carrier ? unit : { ...unit, carrier };
  });
}

const stacks = new WeakMap<readonly ScenarioUnit[], Map<number, number[]>>();

/** The positions in the list of the units on each tile, cargo included. */
export function stacksOf(units: readonly ScenarioUnit[]): ReadonlyMap<number, readonly number[]> {
  if (!stacks.has(units)) {
    const byTile = new Map<number, number[]>();
    units.forEach(({ tile }, index) => (byTile.get(tile) ?? byTile.set(tile, []).get(tile)!).push(index));
    stacks.set(units, byTile);
  }
  return stacks.get(units)!;
}

const owners = new WeakMap<readonly Seat[], Map<number, number>>();

/** The seat that holds each city that is not neutral. */
export function ownersOf(seats: readonly Seat[]): ReadonlyMap<number, number> {
  if (!owners.has(seats))
    owners.set(seats, new Map(seats.flatMap(({ cities }, seat) => cities.map((tile) => [tile, seat] as const))));
  return owners.get(seats)!;
}

/**
 * Who gets the mirror image of what a seat has. Fold 1 pairs the first seat with the second and the third with the
 * fourth, fold 2 pairs those pairs, and fold 3 does both. A seat whose partner does not exist keeps its own.
 */
export const oppositeSeat = (seat: number, fold: number, seats: number): number =>
  [seat ^ fold, seat ^ (fold & 1)].find((each) => each < seats) ?? seat;
