/** What a series of games adds up to. The Balance Lab and `elc simulate` both show exactly this. */
import { mean, median, quantile, sum } from 'd3';
import type { Unit } from '#schemas/unit.ts';
import { tracks, type Track } from '#schemas/victory-vocabulary.ts';
import type { Match } from '../game/match.ts';
import { binomialTest, corrected, shareOf, SIGNIFICANCE, type Estimate } from './statistics.ts';
import { emptyTally, type Trial, type UnitTally } from './trial.ts';

export interface SeatFigures {
  readonly wins: number;
  readonly share: Estimate;
  /** Its wins are further from an equal share than luck explains, allowing for the number of seats. */
  readonly isUneven: boolean;
  /** At the end of a game, on average. */
  readonly cities: number;
}

/** In turns. */
export interface LengthFigures {
  readonly shortest: number;
  readonly lowQuartile: number;
  readonly median: number;
  readonly highQuartile: number;
  readonly longest: number;
  /** The median of what game setup would have estimated for each game's own map. */
  readonly estimate: Estimate;
  /** How many games ended inside their own estimate. */
  readonly asEstimated: number;
}

export interface TrackFigures {
  readonly track: Track;
  readonly games: number;
  readonly share: Estimate;
}

export interface UnitFigures extends Readonly<UnitTally>, Pick<Unit, 'id' | 'name' | 'cost'> {
  /** The games in which any seat built one. */
  readonly gamesBuilt: number;
  /** Its share of all the Works that went into units. */
  readonly spending: number;
  /** The Works that it destroyed for each that it cost. Null if it was never in a game. */
  readonly yield: number | null;
}

export interface Figures {
  readonly games: number;
  readonly seats: readonly SeatFigures[];
  readonly length: LengthFigures;
  /** Those that ended a game, the commonest first. */
  readonly tracks: readonly TrackFigures[];
  /** In the order of the set. */
  readonly units: readonly UnitFigures[];
}

const count = (trials: readonly Trial[], test: (trial: Trial) => boolean) => trials.filter(test).length;

function seatFigures({ players }: Match, trials: readonly Trial[]): SeatFigures[] {
  const wins = players.map((_, seat) => count(trials, ({ winner }) => winner === seat));
  const chances = wins.map((won) => binomialTest(won, sum(wins), 1 / players.length));
  // With two seats, the two tests are one and the same.
  const allowed = players.length === 2 ? chances : corrected(chances);
  return wins.map((won, seat) => ({
    wins: won,
    share: shareOf(won, trials.length),
    isUneven: allowed[seat]! <= SIGNIFICANCE,
    cities: mean(trials, ({ holders }) => sum(holders.values(), (holder) => Number(holder === seat))) ?? 0,
  }));
}

function lengthFigures(trials: readonly Trial[]): LengthFigures {
  const at = (share: number) => quantile(trials, share, ({ turns }) => turns) ?? 0;
  const usual = (end: 'low' | 'likely' | 'high') => Math.round(median(trials, ({ estimate }) => estimate[end]) ?? 0);
  return {
    ...{ shortest: at(0), lowQuartile: at(0.25), median: at(0.5), highQuartile: at(0.75), longest: at(1) },
    estimate: { value: usual('likely'), low: usual('low'), high: usual('high') },
    asEstimated: count(trials, ({ turns, estimate }) => turns >= estimate.low && turns <= estimate.high),
  };
}

function trackFigures(trials: readonly Trial[]): TrackFigures[] {
  return tracks.names
    .map((track) => ({ track, games: count(trials, (trial) => trial.track === track) }))
    .filter(({ games }) => games > 0)
    .map((each) => ({ ...each, share: shareOf(each.games, trials.length) }))
    .sort((a, b) => b.games - a.games);
}

const nothing = emptyTally();

export const tallyIn = (trial: Trial, id: string): Readonly<UnitTally> => trial.units.get(id) ?? nothing;

function unitFigures({ setup }: Match, trials: readonly Trial[]): UnitFigures[] {
  const units = setup.unitSet.units.map(({ id, name, cost }) => {
    const total = (what: keyof UnitTally) => sum(trials, (trial) => tallyIn(trial, id)[what]);
    return {
      ...{ id, name, cost, gamesBuilt: count(trials, (trial) => tallyIn(trial, id).built > 0) },
      ...{ built: total('built'), fielded: total('fielded'), destroyed: total('destroyed') },
      captured: total('captured'),
    };
  });
  const spent = sum(units, ({ built, cost }) => built * cost);
  return units.map((unit) => ({
    ...unit,
    spending: (unit.built * unit.cost) / (spent || 1),
    yield: unit.fielded * unit.cost > 0 ? unit.destroyed / (unit.fielded * unit.cost) : null,
  }));
}

export const figuresOf = (match: Match, trials: readonly Trial[]): Figures => ({
  games: trials.length,
  seats: seatFigures(match, trials),
  length: lengthFigures(trials),
  tracks: trackFigures(trials),
  units: unitFigures(match, trials),
});

export const neverBuilt = ({ units }: Figures): UnitFigures[] => units.filter(({ built }) => built === 0);

/** A unit takes over when it gets more than two fifths of the spending, and more than twice an equal share. */
export const takingOver = ({ units }: Figures): UnitFigures[] =>
  units.filter(({ spending }) => spending > Math.max(0.4, 2 / units.length));

export interface CityFigures {
  readonly tile: number;
  /** For each seat, the games at whose end it held the city. In the rest, nobody did. */
  readonly held: readonly number[];
  /** The fights on its tile. */
  readonly fights: number;
}

export interface GroundFigures {
  readonly games: number;
  /** The tiles that had any, the busiest first. */
  readonly fights: readonly { readonly tile: number; readonly fights: number }[];
  readonly cities: readonly CityFigures[];
}

/** Where things happened, in games that were all played on one map. */
export function groundFiguresOf({ players }: Match, trials: readonly Trial[]): GroundFigures {
  const fights = new Map<number, number>();
  for (const trial of trials) for (const [tile, more] of trial.fights) fights.set(tile, (fights.get(tile) ?? 0) + more);
  return {
    games: trials.length,
    fights: [...fights].map(([tile, all]) => ({ tile, fights: all })).sort((a, b) => b.fights - a.fights),
    cities: [...(trials[0]?.holders.keys() ?? [])].map((tile) => ({
      tile,
      held: players.map((_, seat) => count(trials, ({ holders }) => holders.get(tile) === seat)),
      fights: fights.get(tile) ?? 0,
    })),
  };
}
