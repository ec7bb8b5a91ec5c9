import { distributionOf, oddsFrom, type Odds } from './distribution.ts';
import { longestFight, maxHits, type Fight } from './fight.ts';

// Chances here are whole numbers of trillionths, so that no product passes 2^53 and no step needs a BigInt.
const certain = 1_000_000_000_000;
const thousandth = certain / 1000;

/** More than all the roundings of one figure can add up to: 40 a path, on 40 endings, weighted by up to 40 rounds. */
const roundingBound = 100_000;

const pathTables: (Float64Array | undefined)[] = new Array<undefined>(1000).fill(undefined);

/** At `won × maxHits + lost`, the chance that the first `won + lost` rounds go that way, if nobody dies. */
function pathsFor(chance: number): Float64Array {
  const paths = new Float64Array(maxHits * maxHits);
  paths[0] = certain;
  for (let at = 1; at < paths.length; at++) {
    const byWinning = at >= maxHits ? paths[at - maxHits]! * chance : 0;
    const byLosing = at % maxHits > 0 ? paths[at - 1]! * (1000 - chance) : 0;
    paths[at] = Math.floor((byWinning + byLosing) / 1000);
  }
  return (pathTables[chance] = paths);
}

/** An estimate in thousandths, rounded down, or -1 if it lies too near a step to tell. It is known to be ≤ `most`. */
function settle(estimate: number, doubt: number, most: number): number {
  const low = Math.min(most, Math.floor(Math.max(0, estimate - doubt) / thousandth));
  return low === most || estimate + doubt < (low + 1) * thousandth ? low : -1;
}

const closeCalls = new Map<number, Odds>();
const closeCallsKept = 20_000;

function exactOdds(fight: Fight): Odds {
  const { chance, flakChance, attackerHits, defenderHits, strikeRun, bombard } = fight;
  const shape = ((attackerHits * 32 + defenderHits) * 16 + strikeRun) * 2 + Number(bombard);
  const key = (shape * 1000 + chance) * 1000 + flakChance;
  let odds = closeCalls.get(key);
  if (!odds) {
    const { win, loss, breakOff, attackerLost, defenderLost } = distributionOf(fight);
    if (closeCalls.size >= closeCallsKept) closeCalls.clear();
    closeCalls.set(key, (odds = { win, loss, breakOff, attackerLost, defenderLost }));
  }
  return odds;
}

/**
 * The same figures as `distributionOf`, at a small part of the cost. It sums the ways in which a fight can end, and
 * turns to exact fractions only where its own rounding could change an answer.
 */
export function oddsOf(fight: Fight): Odds {
  const { chance, flakChance, attackerHits, defenderHits, bombard } = fight;
  const paths = pathTables[chance] ?? pathsFor(chance);
  const longest = longestFight(fight);
  let win = 0;
  let loss = 0;
  let roundsSaved = 0;
  let canEndEarly = false;

  for (let flakHits = 0; flakHits <= (flakChance > 0 ? 1 : 0); flakHits++) {
    const weight = flakHits === 0 ? 1000 - flakChance : flakChance;
    const hits = attackerHits - flakHits;
    if (hits === 0) {
      loss += weight * thousandth;
      roundsSaved += weight * thousandth * longest;
      continue;
    }
    // The ways to stand one round from each ending, and the same weighted by the rounds that this ending leaves.
    let nearWin = 0;
    let nearLoss = 0;
    let savedByWin = 0;
    let savedByLoss = 0;
    const lastToWin = bombard ? longest - defenderHits : Math.min(hits - 1, longest - defenderHits);
    for (let lost = 0; lost <= lastToWin; lost++) {
      const path = paths[(defenderHits - 1) * maxHits + lost]!;
      nearWin += path;
      savedByWin += path * (longest - defenderHits - lost);
    }
    const lastToLose = bombard ? -1 : Math.min(defenderHits - 1, longest - hits);
    for (let won = 0; won <= lastToLose; won++) {
      const path = paths[won * maxHits + hits - 1]!;
      nearLoss += path;
      savedByLoss += path * (longest - hits - won);
    }
    const byWin = weight * chance;
    const byLoss = weight * (1000 - chance);
    win += share(nearWin, byWin);
    loss += share(nearLoss, byLoss);
    roundsSaved += share(savedByWin, byWin) + share(savedByLoss, byLoss);
    canEndEarly ||= defenderHits < longest || (!bombard && hits < longest);
  }

  // Each round costs the defender p hits on average, and the attacker the rest (Wald's identity).
  const rounds = longest * certain - roundsSaved;
  const dealt = share(rounds, chance * 1000);
  const taken = flakChance * thousandth + (bombard ? 0 : rounds - dealt);
  const doubt = longest <= 2 ? 0 : roundingBound;
  const roundsDoubt = canEndEarly ? doubt : 0;
  const wins = settle(win, doubt, 999);
  const losses = settle(loss, bombard ? 0 : doubt, 999);
  const attackerLost = settle(taken, bombard ? 0 : roundsDoubt, attackerHits * 1000 - 1);
  const defenderLost = settle(dealt, roundsDoubt, defenderHits * 1000 - 1);
  if ((wins | losses | attackerLost | defenderLost) < 0) return exactOdds(fight);
  return oddsFrom(fight, wins, losses, attackerLost, defenderLost);
}

/** `amount × millionths ÷ 1,000,000`, rounded down, in two steps that each stay exact. */
function share(amount: number, millionths: number): number {
  const high = Math.floor(amount / 1_000_000);
  return high * millionths + Math.floor(((amount - high * 1_000_000) * millionths) / 1_000_000);
}
