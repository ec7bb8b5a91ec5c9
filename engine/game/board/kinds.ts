import { compareIds } from '#schemas/identifiers.ts';
import { unitFlags, type Domain, type UnitFlag } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import type { Ground } from '../../map/ground.ts';
import { hasFlag } from '../../units/traits.ts';

export const POINTS_PER_MOVE = 4;

/** A unit definition, with what a game works out from it once. */
export interface Kind {
  readonly unit: Unit;
  readonly domain: Domain;
  readonly flags: Readonly<Record<UnitFlag, boolean>>;
  readonly points: number;
  /** The distance from which it attacks. */
  readonly reach: number;
  /** It has some attack, and may start one. */
  readonly strikes: boolean;
  /** The entry cost for each value of the terrain layer, whatever the draft; 0 where it cannot enter. */
  readonly entry: Uint8Array;
  readonly cheapest: number;
  /** The tiles that it covers in a turn over the worst ground that it can enter. */
  readonly cruise: number;
}

function kindOf(unit: Unit, ground: Ground): Kind {
  const entry = ground.cost[unit.terrainClass];
  const costs = entry.filter((cost) => cost > 0);
  const points = unit.move * POINTS_PER_MOVE;
  const flags = Object.fromEntries(unitFlags.names.map((flag) => [flag, hasFlag(unit, flag)])) as Kind['flags'];
  return {
    unit,
    domain: unit.domain,
    flags,
    points,
    reach: flags.bombard ? (unit.capabilities?.bombardRange ?? 1) : 1,
    strikes: !flags.reactiveOnly && unit.atkLand + unit.atkSea + unit.atkAir > 0,
    entry,
    cheapest: Math.min(POINTS_PER_MOVE, ...costs),
    cruise: points === 0 ? 0 : Math.max(1, Math.floor(points / Math.max(1, ...costs))),
  };
}

/** By id, in ascending order (US-050). */
export function kindsOf(units: readonly Unit[], ground: Ground): ReadonlyMap<string, Kind> {
  return new Map(units.toSorted((a, b) => compareIds(a.id, b.id)).map((unit) => [unit.id, kindOf(unit, ground)]));
}
