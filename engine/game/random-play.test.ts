import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkFog, checkRandomGame } from '#tests/support/game-properties.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test('random orders on random sets and maps break no rule, replay exactly, and end', () => {
  const kinds = new Set(seeds(14).flatMap((seed) => [...checkRandomGame(seed)]));
  const common = ['move', 'fight', 'captured', 'built', 'board', 'land', 'constructed', 'eliminated', 'won'];
  assert.deepEqual(
    common.filter((kind) => !kinds.has(kind)),
    [],
  );
});

test('what a seat cannot see never changes its view, its previews or its AI’s briefing', () => {
  assert.ok(
    seeds(14)
      .map(checkFog)
      .reduce((sum, changed) => sum + changed) > 100,
  );
});
