import assert from 'node:assert/strict';
import { test } from 'node:test';
import { snapshotOf } from '#engine/game/snapshot.ts';
import { termsLayer } from '#engine/presets/parameters.ts';
import { openStream } from '#engine/random/stream.ts';
import { launch, players, playOut, winShare } from '#tests/support/ai-games.ts';
import { randomGame } from '#tests/support/random-games.ts';
import { stockUnit, stockUnits } from '#tests/support/stock.ts';

/** Plays a game, and counts what seat 0 did: each kind of event, and each class and domain that it built. */
async function tally(wish) {
  const counts: Record<string, number> = {};
  const count = (name) => (counts[name] = (counts[name] ?? 0) + 1);
  const ending = await playOut(wish, ({ events }, game) => {
    for (const event of events) {
      const actor = event.attacker ?? event.unit;
      if ((actor ?? event).seat !== 0) continue;
      count(event.kind);
      if (event.kind === 'fight' && game.world.kinds.get(actor.type).domain === 'air') count('airRaid');
      if (event.kind === 'built') count(game.world.kinds.get(actor.type).unit.class);
    }
  });
  return { ...ending, counts };
}

test('it beats a passive seat and the template AI, at sea and on land', async () => {
  const shares = [
    await winShare('passive', 200, 2),
    await winShare('passive', 850, 1),
    await winShare('template', 300, 2),
    await winShare('template', 500, 1),
  ];
  assert.ok(shares.reduce((sum, share) => sum + share) >= 3.5, shares.join());
});

test('against itself it explores, expands, upgrades, integrates, invades and flies, and the game ends early', async () => {
  const games = [];
  for (const seed of [1, 2, 3]) games.push(await tally({ seed, set: { 'generation.landRatio': 400 } }));
  for (const deed of ['captured', 'upgraded', 'board', 'land', 'airRaid', 'armour', 'warship'])
    assert.ok(
      games.some(({ counts }) => counts[deed] > 0),
      deed,
    );
  const seats = games.map(({ runner }) => runner.game.seats[0]);
  assert.ok(seats.some(({ cities }) => cities.filter(({ integration }) => integration === 100).length > 3));
  assert.ok(seats.some(({ recorded, record }) => 2 * recorded > record.length));
  assert.ok(games.filter(({ track }) => track !== 'horizon').length >= 2);
});

test('it plays the same game when every id is changed', async () => {
  const renamed = {
    ...stockUnits,
    units: stockUnits.units.map((unit) => ({ ...unit, id: `z${unit.id}`, name: 'Unit' })),
  };
  const [plain, masked] = [await playOut({ size: 'skirmish' }), await playOut({ size: 'skirmish', unitSet: renamed })];
  const stateOf = ({ runner }) => JSON.stringify(snapshotOf(runner.game)).replaceAll('"type":"z', '"type":"');
  assert.equal(stateOf(masked), stateOf(plain));
});

test('it wins with a set of six units, and never faults on a random set and map', async () => {
  const six = {
    ...stockUnits,
    units: ['rifles', 'magistrate', 'tanks', 'howitzers', 'bombers', 'ferry'].map(stockUnit),
  };
  assert.equal(
    (
      await playOut({
        size: 'skirmish',
        seats: ['stock', 'passive'],
        unitSet: six,
        set: { 'generation.landRatio': 300 },
      })
    ).winner,
    0,
  );
  for (let seed = 0n; seed < 8n; seed++) {
    const { setup } = randomGame(openStream(seed, 'ai'));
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

test('it builds what counters the enemy that it meets', async () => {
  const rifles = stockUnit('rifles');
  const gunship = (id, more) => ({
    ...stockUnit('cutter'),
    id,
    buildRequirements: stockUnit('ferry').buildRequirements,
    ...more,
  });
  const unitSet = {
    ...stockUnits,
    units: [
      rifles,
      stockUnit('ferry'),
      gunship('ship_killer', { atkSea: 20 }),
      gunship('plane_killer', { atkSea: 1, atkAir: 30 }),
    ],
  };
  const built = new Set();
  await playOut({ size: 'skirmish', unitSet, set: { 'generation.landRatio': 300 } }, ({ events }) => {
    for (const { kind, unit } of events) if (kind === 'built') built.add(unit.type);
  });
  assert.deepEqual([built.has('ship_killer'), built.has('plane_killer')], [true, false]);
});

test('it plays for the Tracks that are on', async () => {
  const under = (tracks, more = {}) => ({
    size: 'skirmish',
    seats: ['stock', 'passive'],
    set: {
      ...termsLayer({ tracks: { ...tracks, dominion: { threshold: 1000, floor: 1000 }, horizon: {} }, ...more }),
      'generation.landRatio': 650,
    },
  });
  assert.equal((await playOut(under({ charter: {} }, { charterMode: 'open' }))).winner, 0);
  const goals = [{ ascendancy: {} }, { concord: { threshold: 510 } }, { atlas: { threshold: 900 } }];
  for (const tracks of goals) {
    const wish = under(tracks);
    const { winner, runner } = await playOut(wish);
    const indifferent = await playOut(under({}));
    assert.equal(winner, 0);
    assert.notDeepEqual(runner.game.log.slice(0, 40), indifferent.runner.game.log.slice(0, 40));
  }
});

test('a Steward upgrades more than a Raider', async () => {
  const upgrades = { raider: 0, steward: 0 };
  for (const name of ['raider', 'steward']) {
    for (const seed of [1, 2])
      upgrades[name] +=
        (await tally({ seed, seats: [name, 'stock'], set: { 'victory.H': 90, 'generation.landRatio': 850 } })).counts
          .upgraded ?? 0;
  }
  assert.ok(upgrades.steward > upgrades.raider, JSON.stringify(upgrades));
});
