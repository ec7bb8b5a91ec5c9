import { test } from 'node:test';
import { checkFog, checkRandomGame } from '#tests/support/game-properties.ts';

const runs = Number(process.env.RUNS ?? 600);

test('many random games break no rule, replay exactly, and end', () => {
  for (let seed = 1000; seed < 1000 + runs; seed++) checkRandomGame(seed);
});

test('in many random games, what a seat cannot see never changes its view', () => {
  for (let seed = 1000; seed < 1000 + runs; seed++) checkFog(seed);
});
