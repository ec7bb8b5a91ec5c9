import { canBreakOff, longestFight, type Fight } from './fight.ts';

/** Chances are in ‰, and sum to 1000. */
export interface Odds {
  /** The defender dies. */
  readonly win: number;
  /** The attacker dies. */
  readonly loss: number;
  readonly breakOff: number;
  /** The hits that each side can expect to lose, in thousandths, rounded down. */
  readonly attackerLost: number;
  readonly defenderLost: number;
}

/** One side after some round. Each chance is in ‰, rounded down on its own. */
export interface Survival {
  readonly alive: number;
  /** The chance of having each number of hits, from 0 up. */
  readonly hits: readonly number[];
}

export interface Distribution extends Odds {
  /** In thousandths, rounded down. */
  readonly expectedRounds: number;
  /** After each number of rounds, from 0: the first entry follows the flak. A fight that has ended stays as it ended. */
  readonly rounds: readonly { readonly attacker: Survival; readonly defender: Survival }[];
}

/** Completes the rounded-down chances of a win and a loss so that the three outcomes sum to 1000. */
export function oddsFrom(fight: Fight, win: number, loss: number, attackerLost: number, defenderLost: number): Odds {
  const breakOff = canBreakOff(fight) ? 1000 - win - loss : 0;
  return { win, loss: 1000 - win - breakOff, breakOff, attackerLost, defenderLost };
}

/** The weight of each pair of hit counts, as `[attacker's][defender's]`. */
type Weights = bigint[][];

const noWeights = ({ attackerHits, defenderHits }: Fight): Weights =>
  Array.from({ length: attackerHits + 1 }, () => new Array<bigint>(defenderHits + 1).fill(0n));

/** The weights after one more round, a thousand times as large, and the weight that fought in that round. */
function nextRound(fight: Fight, weights: Weights): [Weights, bigint] {
  const won = BigInt(fight.chance);
  const next = noWeights(fight);
  let fought = 0n;
  weights.forEach((row, a) =>
    row.forEach((weight, d) => {
      if (weight === 0n) return;
      if (a === 0 || d === 0) return void (next[a]![d]! += weight * 1000n);
      fought += weight;
      next[a]![d - 1]! += weight * won;
      next[fight.bombard ? a : a - 1]![d]! += weight * (1000n - won);
    }),
  );
  return [next, fought];
}

const sum = (weights: readonly bigint[]) => weights.reduce((total, weight) => total + weight, 0n);
const byAttackerHits = (weights: Weights) => weights.map(sum);
const byDefenderHits = (weights: Weights) => weights[0]!.map((_, d) => sum(weights.map((row) => row[d]!)));
const hitsLost = (byHits: readonly bigint[]) =>
  sum(byHits.map((weight, hits) => weight * BigInt(byHits.length - 1 - hits)));

/** Everything that can be known of a fight beforehand, from exact fractions. */
export function distributionOf(fight: Fight): Distribution {
  let weights = noWeights(fight);
  weights[fight.attackerHits]![fight.defenderHits] = BigInt(1000 - fight.flakChance);
  weights[fight.attackerHits - 1]![fight.defenderHits] = BigInt(fight.flakChance);
  let whole = 1000n;
  let roundsFought = 0n;

  const perMille = (weight: bigint) => Number((weight * 1000n) / whole);
  const survival = (byHits: readonly bigint[]) => ({ alive: perMille(whole - byHits[0]!), hits: byHits.map(perMille) });
  const snapshot = () => ({ attacker: survival(byAttackerHits(weights)), defender: survival(byDefenderHits(weights)) });

  const rounds = [snapshot()];
  for (let left = longestFight(fight); left > 0; left--) {
    const [next, fought] = nextRound(fight, weights);
    weights = next;
    roundsFought = (roundsFought + fought) * 1000n;
    whole *= 1000n;
    rounds.push(snapshot());
  }
  const [attacker, defender] = [byAttackerHits(weights), byDefenderHits(weights)];
  const [win, loss] = [perMille(defender[0]!), perMille(attacker[0]!)];
  const odds = oddsFrom(fight, win, loss, perMille(hitsLost(attacker)), perMille(hitsLost(defender)));
  return { ...odds, expectedRounds: perMille(roundsFought), rounds };
}
