import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, sum } from 'd3';
import fc from 'fast-check';
import { below, openStream } from '#engine/random/stream.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { holds } from '#tests/support/property.ts';
import { comparisonOf } from './comparison.ts';
import { figuresOf } from './figures.ts';
import { findingsOf, findingsOfComparison } from './findings.ts';
import { binomialTest, corrected, meanOf, pairedTest, shareOf } from './statistics.ts';
import { shiftsTable } from './tables.ts';

const format = createFormatter();
const said = (findings) => findings.map(({ message }) => format(message)).join('\n');
const near = (found, expected, within = 5e-4) =>
  assert.ok(Math.abs(found - expected) <= within, `${found} is not ${expected}`);

test('intervals and tests give the textbook values', () => {
  // Newcombe (1998), table I.
  near(shareOf(81, 263).low, 0.2553);
  near(shareOf(81, 263).high, 0.3662);
  near(shareOf(0, 20).high, 0.1611);
  assert.deepEqual([shareOf(0, 20).low, shareOf(20, 20).high, shareOf(0, 0).high], [0, 1, 1]);
  // Student's sleep data.
  const slept = meanOf([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4])!;
  near(slept.low, 0.7001);
  near(slept.high, 2.4599);
  assert.equal(meanOf([3]), undefined);
  near(binomialTest(60, 100, 0.5), 0.0569);
  near(binomialTest(0, 10, 0.25), 2 * 0.75 ** 10);
  assert.equal(binomialTest(0, 0, 0.5), 1);
  corrected([0.01, 0.04, 0.03, 0.005]).forEach((value, at) => near(value, [0.03, 0.06, 0.06, 0.02][at]));
});

test('the paired test counts every choice of signs, and is McNemar’s on wins', () => {
  holds(
    fc.property(fc.array(fc.integer({ min: -32, max: 32 }), { maxLength: 10 }), (differences) => {
      const totals = range(2 ** differences.length).map((signs) =>
        sum(differences, (each, at) => ((signs >> at) & 1 ? each : -each)),
      );
      const asFar = totals.filter((total) => Math.abs(total) >= Math.abs(sum(differences)));
      near(pairedTest(differences), asFar.length / totals.length, 1e-9);
    }),
  );
  const wins = (up, down) => [...Array(up).fill(1), ...Array(down).fill(-1), 0, 0];
  near(pairedTest(wins(60, 40)), binomialTest(60, 100, 0.5), 1e-6);
  near(pairedTest(wins(170, 130)), binomialTest(170, 300, 0.5));
});

const ids = range(20).map((at) => `unit${at}`);
const match: any = { players: [{}, {}], setup: { unitSet: { units: ids.map((id) => ({ id, name: id, cost: 10 })) } } };

/** A made-up game. Its counts are skewed, as real ones are. */
function madeUp(stream, { turns = 0, wins = 50 } = {}): any {
  const tally = () => ({
    built: below(stream, 4) ** 2,
    fielded: 9,
    destroyed: 10 * below(stream, 5) ** 3,
    captured: 0,
  });
  return {
    ...{ seed: '1', problems: [], holders: new Map(), estimate: { low: 70, likely: 100, high: 140 } },
    turns: 60 + turns + below(stream, 80),
    winner: below(stream, 100) < wins ? 0 : 1,
    track: below(stream, 3) ? 'dominion' : 'keys',
    units: new Map(ids.map((id) => [id, tally()])),
  };
}

test('versions that are alike are seldom called different, although some figure nearly always looks so', () => {
  const stream = openStream(1n, 'lab');
  const runs = range(100).map(() => {
    const seeds = range(30).map(() => [madeUp(stream), madeUp(stream)]);
    return comparisonOf([match, match], seeds).shifts.map(({ verdict }) => verdict);
  });
  assert.ok(runs.filter((verdicts) => verdicts.includes('real')).length <= 8);
  assert.ok(runs.filter((verdicts) => verdicts.includes('hint')).length >= 60);
});

test('a real difference is found and put into words, and a seed that either version failed on is left out', () => {
  const stream = openStream(2n, 'lab');
  const seeds = range(60).map(() => [madeUp(stream, { turns: 40 }), madeUp(stream)]);
  const comparison = comparisonOf([match, match], [...seeds, [madeUp(stream), { seed: '9', problems: [] }]]);
  const real = comparison.shifts.filter(({ verdict }) => verdict === 'real');
  assert.deepEqual([comparison.pairs, real.map(({ measure }) => measure.kind)], [60, ['turns']]);
  assert.match(
    said(findingsOfComparison(comparison)),
    /^Game length went from (9|10)[\d.]+ to 1[34][\d.]+\. That is more/,
  );
  const row = shiftsTable(comparison).rows[0].map((cell: any) => format(cell));
  assert.match(
    row.join('|'),
    /^Game length\|More than noise\|.*\|\+[\d.]+\|\+[\d.]+ to \+[\d.]+\|under 0.1%\|under 0.1%$/,
  );

  const twins = seeds.map(([game]) => [game, game]);
  assert.match(said(findingsOfComparison(comparisonOf([match, match], twins))), /same figures on all 60 seeds/);
  assert.match(said(findingsOfComparison(comparisonOf([match, match], seeds.slice(0, 4)))), /does not prove/);
});

test('an unfair seat, an unused unit and one that takes over are each named', () => {
  const stream = openStream(3n, 'lab');
  const fair = range(100).map((at) => ({ ...madeUp(stream), winner: at % 2 }));
  assert.match(said(findingsOf(figuresOf(match, fair))), /anywhere from 40.4% to 59.6%[^]*Every unit gets built/);
  const unfair = range(100).map((at) => ({ ...madeUp(stream), winner: Number(at < 70) }));
  for (const { units } of unfair) {
    units.delete('unit3');
    units.get('unit5').built = 500;
  }
  const words = said(findingsOf(figuresOf(match, unfair)));
  assert.match(
    words,
    /^Seat 2 wins 70% of the games, where an equal share is 50%[^]*Never built: unit3\.\nTakes over: unit5, with 8/,
  );
});
