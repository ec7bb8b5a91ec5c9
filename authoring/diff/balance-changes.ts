import { flipsBetween, type Matchup } from '#engine/balance/flips.ts';
import { contendersOf, type Arena } from '#engine/balance/margin.ts';
import { conform } from '#schemas/field-values.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { Unit } from '#schemas/unit.ts';
import { pairRecords } from './differences.ts';

export type Named = Pick<Unit, 'id' | 'name'>;

export interface TierMove {
  readonly unit: Named;
  readonly from: number;
  readonly to: number;
}

/** A pair whose verdict has changed in A's favour. */
export interface FlippedMatchup {
  readonly a: Named;
  readonly b: Named;
  readonly before: Matchup;
  readonly after: Matchup;
}

/** How a change to a unit set changes the way it plays (MOD-370). */
export interface BalanceChanges {
  readonly tierMoves: readonly TierMove[];
  /** The first thousand, of `flipCount`. */
  readonly flips: readonly FlippedMatchup[];
  readonly flipCount: number;
}

const flipsKept = 1000;
const named = ({ id, name }: Unit): Named => ({ id, name: name || id });
const tierOf = (unit: Unit) => unit.buildRequirements.minIndustry;

/** Compares the units that two drafts share, renamed ones included, under the same conditions. */
export function balanceChangesBetween(earlier: unknown, later: unknown, arena: Arena): BalanceChanges {
  const [earlierUnits, laterUnits] = [conform(unitSetField, earlier).units, conform(unitSetField, later).units];
  const pairs = pairRecords('id', earlierUnits, laterUnits);
  const after = laterUnits.filter((_, place) => pairs[place] !== -1);
  const before = pairs.flatMap((place) => earlierUnits[place] ?? []);
  const moves = after.map((unit, place) => ({ unit: named(unit), from: tierOf(before[place]!), to: tierOf(unit) }));
  const { flips, count } = flipsBetween(contendersOf(before, arena), contendersOf(after, arena), flipsKept);
  return {
    tierMoves: moves.filter(({ from, to }) => from !== to),
    flips: flips.map((flip) => ({ ...flip, a: named(after[flip.a]!), b: named(after[flip.b]!) })),
    flipCount: count,
  };
}
