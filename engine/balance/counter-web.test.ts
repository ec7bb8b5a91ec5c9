import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '#tests/support/property.ts';
import { variedUnits } from '#tests/support/rosters.ts';
import { stockTerrain, stockUnit, stockUnits } from '#tests/support/stock.ts';
import { cardOf } from './card.ts';
import { counterWebOf, countersOf, marginIn, outliersOf, verdictIn } from './counter-web.ts';
import { flipsBetween } from './flips.ts';
import { contendersOf, noAttack } from './margin.ts';

const arena = { terrainSet: stockTerrain };
const plain = { ...stockUnit('rifles'), hits: 1, atkLand: 3, def: 1, cost: 10, flags: {} };
const margin = (attacker, defender, more = {}) =>
  marginIn(
    counterWebOf(
      [
        { ...plain, ...attacker },
        { ...plain, ...defender },
      ],
      { ...arena, ...more },
    ),
    0,
    1,
  );

test('a margin is the share removed less the share lost', () => {
  // One round, won with 3 ÷ (3 + 1).
  assert.equal(margin({}, {}), 750 - 250);
  // Two hits to remove: 1 with 0.75 × 0.25, 2 with 0.75², so 1.3125 of 2. The attacker dies with 1 − 0.75².
  assert.equal(margin({}, { hits: 2 }), 656 - 437);
  assert.equal(margin({ atkLand: 0 }, {}), noAttack);
});

test('the defender has the chosen terrain only where it can stand', () => {
  // Mountains give 600‰, and 200‰ for two levels of height: 3 ÷ (3 + 1.8).
  assert.equal(margin({}, {}, { terrain: 'mountains' }), 625 - 375);
  assert.equal(margin({}, { terrainClass: 'tracked' }, { terrain: 'mountains' }), 500);
});

test('cost counts for an expendable attacker always, and for the rest on request', () => {
  assert.equal(margin({ flags: { expendable: true } }, { cost: 40 }), 750 - 250);
  assert.equal(margin({ flags: { expendable: true }, cost: 90 }, {}), 750 - 1000);
  assert.equal(margin({ cost: 20 }, {}), 500);
  assert.equal(margin({ cost: 20 }, {}, { byCost: true }), 750 - 500);
  assert.equal(margin({ cost: 5 }, {}, { byCost: true }), 750 - 125);
});

test('a reactive unit attacks only what it can intercept', () => {
  const flak = { atkAir: 3, flags: { reactiveOnly: true, intercept: true } };
  assert.equal(margin(flak, {}), noAttack);
  assert.equal(margin(flak, { domain: 'air', terrainClass: 'air' }), 500);
});

test('a unit beats another only with a decisive margin that is the greater of the two', () => {
  const verdict = (a, b) =>
    verdictIn(
      counterWebOf(
        [
          { ...plain, ...a },
          { ...plain, ...b },
        ],
        arena,
      ),
      0,
      1,
    );
  assert.equal(verdict({}, {}), 0);
  assert.equal(verdict({ atkLand: 4 }, {}), 1);
  assert.equal(verdict({}, { atkLand: 4 }), -1);
  assert.equal(verdict({ atkLand: 3 }, { atkLand: 0, def: 2 }), 1);
  assert.equal(verdict({ atkLand: 10 }, { atkLand: 0, def: 7 }), 0);
});

test('it points out the unit that nothing beats, and the one that beats nothing', () => {
  const units = [2, 4, 9].map((atkLand) => ({ ...plain, id: `u${atkLand}`, atkLand }));
  const web = counterWebOf(units, arena);
  assert.deepEqual(outliersOf(web), { unbeaten: [2], winless: [0] });
  assert.deepEqual(countersOf(web, 1), { beats: [0], losesTo: [2] });
});

const edit = fc.record({
  at: fc.nat(11),
  name: fc.constantFrom('hits', 'def', 'atkLand', 'flak', 'cost'),
  value: fc.integer({ min: -1, max: 25 }),
});
const edited = (units, edits) =>
  edits.reduce((all, { at, name, value }) => all.with(at, { ...all[at], [name]: value }), units);

test('a web brought up to date equals one made afresh, also for drafts, reordering and other terrain', () => {
  const terrain = fc.constantFrom(undefined, 'hills', 'sea');
  holds(
    fc.property(
      fc.nat(),
      fc.array(edit, { maxLength: 4 }),
      terrain,
      fc.boolean(),
      fc.nat(11),
      (seed, edits, terrain, byCost, gone) => {
        const units = variedUnits(12, seed);
        const [later, conditions] = [edited(units, edits).toSpliced(gone, 1).reverse(), { ...arena, terrain, byCost }];
        assert.deepEqual(counterWebOf(later, conditions, counterWebOf(units, arena)), counterWebOf(later, conditions));
      },
    ),
    60,
  );
});

test('the flips are exactly the pairs on which two webs disagree', () => {
  holds(
    fc.property(fc.nat(), fc.array(edit, { maxLength: 4 }), (seed, edits) => {
      const units = variedUnits(12, seed);
      const both = [units, edited(units, edits)];
      const [was, is] = both.map((each) => counterWebOf(each, arena));
      const gains = [...units.keys()].flatMap((a) =>
        [...units.keys()].filter((b) => verdictIn(is, a, b) > verdictIn(was, a, b)).map((b) => `${a} ${b}`),
      );
      const { flips, count } = flipsBetween(...both.map((each) => contendersOf(each, arena)), 1000);
      assert.deepEqual([flips.map(({ a, b }) => `${a} ${b}`).sort(), count], [gains.sort(), gains.length]);
    }),
    60,
  );
});

test('a card takes each part from its author, or else from the web', () => {
  const { units } = stockUnits;
  const place = units.indexOf(stockUnit('tanks'));
  const { beats, losesTo } = countersOf(counterWebOf(units, arena), place);
  const derived = cardOf(units, place, {}, arena);
  assert.deepEqual(derived.beats, { value: beats.map((at) => units[at]), isAuthored: false });
  const card = cardOf(units, place, { tanks: { summary: ' ', beats: ['gone', 'ferry'] } }, arena);
  assert.deepEqual(card.beats, { value: [stockUnit('ferry')], isAuthored: true });
  assert.deepEqual(
    [card.summary, card.losesTo],
    [undefined, { value: losesTo.map((at) => units[at]), isAuthored: false }],
  );
});
