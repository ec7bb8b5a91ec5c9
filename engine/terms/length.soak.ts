import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTrial } from '#tests/support/length-trials.ts';
import { estimateLength } from './length.ts';

/** Far from the numbers that the model was fitted to. */
const firstSetup = 100_000;
const [setups, gamesEach] = [Number(process.env.RUNS ?? 40), 5];

test('on setups that it was not fitted to, the range holds the median length four times in five', async (t) => {
  let [held, tried] = [0, 0];
  for (let number = firstSetup; tried < setups; number++) {
    const games = [];
    for (let seed = 0; seed < gamesEach; seed++) games.push(await playTrial(number, number * gamesEach + seed));
    if (games.includes(undefined)) continue;
    const median = games.map(({ turns }) => turns).sort((a, b) => a - b)[gamesEach >> 1];
    const { low, high } = estimateLength(games[0].terms, games[0].facts);
    tried++;
    if (low <= median && median <= high) held++;
  }
  t.diagnostic(`${held} of ${tried} medians lie in their range`);
  assert.ok(held >= tried * 0.8);
});
