import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { holds } from '#tests/support/property.ts';
import { distributionOf } from './distribution.ts';
import { fightOf, resolveFight } from './fight.ts';
import { oddsOf } from './odds.ts';
import { predict } from './predict.ts';
import { terrainDefence } from './terrain-defence.ts';

const format = createFormatter();
const unit = (stats) => ({
  unit: { domain: 'land', hits: 3, atkLand: 4, atkSea: 0, atkAir: 0, def: 5, flak: 1, strikeRun: 0, ...stats },
});
const rifles = unit({});
const tanks = unit({ hits: 5, atkLand: 10, def: 7 });
const bombers = unit({ domain: 'air', atkLand: 16, def: 4, strikeRun: 4 });
const guns = unit({ hits: 2, atkSea: 6, def: 2, strikeRun: 3, flags: { bombard: true } });
const ferry = unit({ domain: 'sea', def: 2 });
const open = { terrain: { defence: 0, view: 0 } };
const hills = { terrain: { defence: 300, view: 1 } };

const fights = fc
  .record({
    chance: fc.oneof(fc.integer({ min: 10, max: 990 }), fc.constantFrom(10, 200, 250, 500, 750, 800, 990)),
    flakChance: fc.oneof(fc.constantFrom(0, 500), fc.integer({ min: 0, max: 990 })),
    attackerHits: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 20 })),
    defenderHits: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 20 })),
    strikeRun: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 10 })),
    bombard: fc.boolean(),
  })
  .map((fight) => ({ ...fight, bombard: fight.bombard && fight.strikeRun > 0 }));

test('known fights have their known odds', () => {
  const figures = (attacker, defender, ground) => {
    const { win, loss, breakOff, expectedRounds } = predict(attacker, defender, ground);
    return [win, loss, breakOff, expectedRounds];
  };
  assert.deepEqual(figures(tanks, rifles, open), [954, 46, 0, 4402]);
  assert.deepEqual(figures(tanks, rifles, { ...hills, crossing: 'river' }), [843, 157, 0, 5032]);
  assert.deepEqual(figures(bombers, rifles, { terrain: { defence: 250, view: 0 } }), [685, 119, 196, 3556]);
  assert.deepEqual(figures(guns, ferry, open), [421, 0, 579, 3000]);
});

test('terrain defence counts what GR-380 counts, within its limits', () => {
  const walled = { ...hills, fort: true, city: true, crossing: 'ford' };
  assert.equal(terrainDefence('land', 'land', walled), 300 + 500 + 250 + 100 + 125);
  assert.equal(terrainDefence('air', 'land', walled), 300 + 500 + 250);
  assert.equal(terrainDefence('land', 'air', walled), 0);
  assert.equal(terrainDefence('land', 'land', { ...walled, citadel: true }), 1500);
  assert.equal(terrainDefence('land', 'land', { ...open, citadel: true, attackerElevation: 2 }), 0);
});

test('the modifiers name every part of each multiplier', () => {
  const { attacker, defender, fight } = predict(
    { ...tanks, hits: 2, veterancy: 2, unsupplied: true, entrenched: true },
    { ...rifles, disorder: 1, entrenched: true },
    { ...open, attackerElevation: 1 },
  );
  const lines = (side) => side.modifiers.map(({ label, amount }) => `${format(label)} ${amount}`);
  assert.deepEqual(lines(attacker), ['Veterancy 200', 'Out of supply -250']);
  assert.deepEqual(lines(defender), [
    'Disorder -100',
    'Entrenched 250',
    'Elevation -100',
    'Limit on terrain defence 100',
  ]);
  assert.deepEqual([attacker.multiplier, defender.multiplier, fight.chance, fight.attackerHits], [950, 1150, 622, 2]);
});

test('the round chance is held between 10 and 990', () => {
  assert.equal(fightOf(unit({ atkLand: 1 }), unit({ def: 99 }), hills).chance, 10);
  assert.equal(fightOf({ ...unit({ atkLand: 99 }), veterancy: 3 }, unit({ def: 1 }), open).chance, 990);
});

test('no attack, or numbers that describe no fight, give a reason', () => {
  assert.match(format(predict(rifles, ferry, open).reason), /no attack against ships/);
  for (const stats of [{ hits: 0 }, { hits: 1e9 }, { def: 0 }, { strikeRun: 99 }, { flags: { bombard: true } }]) {
    assert.match(format(predict(unit(stats), rifles, open).reason), /errors/);
  }
});

test('survival is given after the flak and after each round', () => {
  const fight = { chance: 500, flakChance: 200, attackerHits: 1, defenderHits: 2, strikeRun: 0, bombard: false };
  const { rounds } = distributionOf(fight);
  assert.deepEqual(
    rounds.map(({ attacker }) => attacker.alive),
    [800, 400, 200],
  );
  assert.deepEqual(
    rounds.map(({ defender }) => defender.hits),
    [
      [0, 0, 1000],
      [0, 400, 600],
      [200, 200, 600],
    ],
  );
});

test('the quick odds equal the exact ones', () => {
  holds(
    fc.property(fights, (fight) => {
      const { expectedRounds: _rounds, rounds: _survival, ...exact } = distributionOf(fight);
      assert.deepEqual(oddsOf(fight), exact);
    }),
    1000,
  );
});

test('sampled fights agree with the prediction', () => {
  const samples = 4000;
  holds(
    fc.property(fights, fc.integer({ min: 1, max: 2 ** 31 - 2 }), (fight, seed) => {
      const draw = (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;
      const results = Array.from({ length: samples }, () => resolveFight(fight, draw));
      const expected = distributionOf(fight);
      const agrees = (thousandths, measure) => {
        const values = results.map((result) => Number(measure(result)));
        const mean = values.reduce((sum, value) => sum + value) / samples;
        const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / samples;
        assert.ok(Math.abs(mean - thousandths / 1000) <= 5 * Math.sqrt(variance / samples) + 0.006);
      };
      for (const outcome of ['win', 'loss', 'breakOff']) agrees(expected[outcome], (each) => each.outcome === outcome);
      agrees(expected.expectedRounds, (each) => each.rounds.length);
      agrees(expected.attackerLost, (each) => fight.attackerHits - each.attackerHits);
      agrees(expected.defenderLost, (each) => fight.defenderHits - each.defenderHits);
      expected.rounds
        .at(-1)
        .defender.hits.forEach((chance, hits) => agrees(chance, (each) => each.defenderHits === hits));
    }),
    40,
  );
});
