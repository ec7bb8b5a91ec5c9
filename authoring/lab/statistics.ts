/** Intervals are at 95%, and every test is two-sided. */
import { deviation, max, mean, sum } from 'd3';
import jStat from 'jstat';

/** A figure, and the range in which its long-run value plausibly lies. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A result that luck alone would give less often than this counts as more than noise. */
export const SIGNIFICANCE = 0.05;

const z = 1.959963984540054;

/** Wilson's score interval, which stays honest near 0 and 1. With no trials it is the whole range. */
export function shareOf(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return { value: hits / trials, low: hits === 0 ? 0 : centre - reach, high: hits === trials ? 1 : centre + reach };
}

/** Student's interval. One value gives none. */
export function meanOf(values: readonly number[]): Estimate | undefined {
  const count = values.length;
  if (count < 2) return undefined;
  const value = mean(values)!;
  const reach = (jStat.studentt.inv(1 - SIGNIFICANCE / 2, count - 1) * deviation(values)!) / Math.sqrt(count);
  return { value, low: value - reach, high: value + reach };
}

/** The exact binomial test: how often luck would put the hits this far from their `chance`. */
export function binomialTest(hits: number, trials: number, chance: number): number {
  const atLeast = (count: number, each: number) => (count === 0 ? 1 : jStat.ibeta(each, count, trials - count + 1));
  return Math.min(1, 2 * Math.min(atLeast(hits, chance), atLeast(trials - hits, 1 - chance)));
}

/** Past so many differences, the normal curve stands in for their exact distribution. */
const mostExact = 200;
/** Larger sizes are rounded up onto so many steps. That looks at no sign, so the test stays exact. */
const steps = 32;

/**
 * Fisher's paired permutation test, on whole numbers. If two versions are alike, each difference is as likely to have
 * the other sign: this is the share of all such choices of sign whose total is as far from 0. On differences of 0 and
 * ±1 it is McNemar's exact test.
 */
export function pairedTest(differences: readonly number[]): number {
  const moved = differences.filter((difference) => difference !== 0);
  if (moved.length > mostExact) {
    const spread = Math.sqrt(sum(moved, (difference) => difference ** 2));
    return Math.min(1, 2 * jStat.normal.cdf(1 - Math.abs(sum(moved)), 0, spread));
  }
  const step = Math.max(1, (max(moved, Math.abs) ?? 0) / steps);
  const sizeOf = (difference: number) => Math.ceil(Math.abs(difference) / step);
  const up = sum(moved, (difference) => (difference > 0 ? sizeOf(difference) : 0));
  const lesser = Math.min(up, sum(moved, sizeOf) - up);
  const chances = new Float64Array(lesser + 1);
  chances[0] = 1;
  for (const size of moved.map(sizeOf))
    for (let total = lesser; total >= 0; total--)
      chances[total] = (chances[total]! + (total >= size ? chances[total - size]! : 0)) / 2;
  return Math.min(1, 2 * sum(chances));
}

/** Holm's correction. Among the results, the chance of even one false alarm stays within `SIGNIFICANCE`. */
export function corrected(chances: readonly number[]): number[] {
  const order = [...chances.keys()].sort((a, b) => chances[a]! - chances[b]!);
  const result: number[] = [];
  let floor = 0;
  for (const [rank, at] of order.entries())
    result[at] = floor = Math.min(1, Math.max(floor, chances[at]! * (chances.length - rank)));
  return result;
}
