import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStream } from '#engine/random/stream.ts';
import { landRatios } from '#schemas/generation.ts';
import { launch, players, playOut, winShare } from '#tests/support/ai-games.ts';
import { randomGame } from '#tests/support/random-games.ts';

const games = Number(process.env.RUNS ?? 100);
const firstSeed = Number(process.env.SEED ?? 1001);

for (const [name, landRatio] of Object.entries(landRatios)) {
  test(`on small ${name} maps it beats a passive seat and the template AI, and ends games early`, async (t) => {
    const passive = await winShare('passive', landRatio, games, firstSeed);
    const template = await winShare('template', landRatio, games, firstSeed);
    let early = 0;
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      if ((await playOut({ seed, set: { 'generation.landRatio': landRatio } })).track !== 'horizon') early++;
    }
    const figures = JSON.stringify({ games, passive, template, early: early / games });
    t.diagnostic(figures);
    assert.ok(passive >= 0.95 && template >= 0.85 && early >= 0.8 * games, figures);
  });
}

test('on random sets and maps it never faults, and has no order refused', async () => {
  for (let seed = firstSeed; seed < firstSeed + 3 * games; seed++) {
    const { setup } = randomGame(openStream(BigInt(seed), 'ai'));
    const runner = await launch({ setup, players: setup.seats.map(() => players.stock), pins: [] });
    await runner.playOut(({ ais }) =>
      assert.deepEqual(
        ais.flatMap(({ fault, rejected }) => fault ?? (rejected || [])),
        [],
        `seed ${seed}`,
      ),
    );
  }
});
