/** Two versions on the same seeds: what moved, and whether luck explains it. */
import { mean } from 'd3';
import { tracks, type Track } from '#schemas/victory-vocabulary.ts';
import type { Match } from '../game/match.ts';
import { tallyIn } from './figures.ts';
import { isPlayed, type Outcome } from './series.ts';
import { corrected, meanOf, pairedTest, SIGNIFICANCE, type Estimate } from './statistics.ts';
import type { Trial } from './trial.ts';

/** Something that is counted in each game. Wins and Tracks count 0 or 1, so their average is a share. */
export type Measure =
  | { readonly kind: 'wins'; readonly seat: number }
  | { readonly kind: 'turns' }
  | { readonly kind: 'track'; readonly track: Track }
  | { readonly kind: 'built' | 'destroyed'; readonly id: string; readonly name: string };

/** `real` survives the correction for many comparisons, and `hint` would pass only if it were the sole one. */
export type Verdict = 'real' | 'hint' | 'noise';

export interface Shift {
  readonly measure: Measure;
  /** Averages for one game. */
  readonly before: number;
  readonly after: number;
  /** For this measure alone, with no correction. Absent when there is only one pair. */
  readonly change?: Estimate;
  /** How often luck alone would move it this far. */
  readonly chance: number;
  /** The same, allowing for how many measures were looked at. */
  readonly correctedChance: number;
  readonly verdict: Verdict;
}

export interface Comparison {
  /** The seeds on which both versions could be played. */
  readonly pairs: number;
  /** Each measure that differed on any seed, the least likely to be luck first. */
  readonly shifts: readonly Shift[];
}

function countIn(trial: Trial, measure: Measure): number {
  if (measure.kind === 'wins') return Number(trial.winner === measure.seat);
  if (measure.kind === 'track') return Number(trial.track === measure.track);
  return measure.kind === 'turns' ? trial.turns : tallyIn(trial, measure.id)[measure.kind];
}

function measuresOf(matches: readonly Match[]): Measure[] {
  const seats = matches[0]!.players.map((_, seat): Measure => ({ kind: 'wins', seat }));
  const units = matches.flatMap(({ setup }) => setup.unitSet.units).reverse();
  return [
    // What one of two seats wins, the other loses.
    ...(seats.length === 2 ? seats.slice(0, 1) : seats),
    { kind: 'turns' },
    ...tracks.names.map((track): Measure => ({ kind: 'track', track })),
    ...[...new Map(units.map(({ id, name }) => [id, name]))].reverse().flatMap(([id, name]): Measure[] => [
      { kind: 'built', id, name },
      { kind: 'destroyed', id, name },
    ]),
  ];
}

/** `matches`, and the outcomes of each seed, have the version under test first and what it is held against second. */
export function comparisonOf(matches: readonly Match[], seeds: readonly (readonly Outcome[])[]): Comparison {
  const pairs = seeds.filter((outcomes): outcomes is readonly [Trial, Trial] => outcomes.every(isPlayed));
  const moved = measuresOf(matches).flatMap((measure) => {
    const differences = pairs.map(([after, before]) => countIn(after, measure) - countIn(before, measure));
    if (differences.every((difference) => difference === 0)) return [];
    const average = (side: 0 | 1) => mean(pairs, (pair) => countIn(pair[side], measure))!;
    const change = meanOf(differences);
    return { measure, before: average(1), after: average(0), change, chance: pairedTest(differences) };
  });
  const allowed = corrected(moved.map(({ chance }) => chance));
  const shifts = moved.map((shift, at): Shift => {
    const verdict = allowed[at]! <= SIGNIFICANCE ? 'real' : shift.chance <= SIGNIFICANCE ? 'hint' : 'noise';
    return { ...shift, correctedChance: allowed[at]!, verdict };
  });
  return { pairs: pairs.length, shifts: shifts.sort((a, b) => a.chance - b.chance) };
}
