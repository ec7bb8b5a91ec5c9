import assert from 'node:assert/strict';
import { test } from 'node:test';
import { landRatios } from '#schemas/generation.ts';
import { stockMatch } from '#tests/support/lab.ts';
import { figuresOf, neverBuilt, takingOver } from './figures.ts';
import { playTrial } from './trial.ts';

const runs = Number(process.env.RUNS ?? 100);
const firstSeed = Number(process.env.SEED ?? 2001);

const settings = [
  { size: 'small', seats: 2, land: 'islands', share: 1 },
  { size: 'small', seats: 4, land: 'continents', share: 0.4 },
  { size: 'medium', seats: 4, land: 'archipelago', share: 0.15 },
];

for (const { size, seats, land, share } of settings) {
  test(`with ${seats} seats on ${size} ${land}, every stock unit gets built and none takes over`, async (t) => {
    const match = await stockMatch({ size, seats, set: { 'generation.landRatio': landRatios[land] } });
    const trials: any[] = [];
    while (trials.length < runs * share) trials.push(await playTrial(match, String(firstSeed + trials.length)));
    const figures = figuresOf(match, trials);
    t.diagnostic(figures.units.map(({ id, spending }) => `${id} ${(100 * spending).toFixed(1)}%`).join(', '));
    t.diagnostic(`wins ${figures.seats.map(({ wins }) => wins).join(', ')}; median ${figures.length.median} turns`);
    assert.deepEqual([neverBuilt(figures), takingOver(figures)], [[], []]);
  });
}
