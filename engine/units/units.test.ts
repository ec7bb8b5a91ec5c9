import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { withChanges } from '#schemas/json.ts';
import { isError } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { mutantsOf } from '#tests/support/mutants.ts';
import { holds } from '#tests/support/property.ts';
import { stockEncyclopedia, stockTerrain, stockUnit, stockUnits } from '#tests/support/stock.ts';
import { counterWebOf, countersOf, outliersOf } from '../balance/counter-web.ts';
import { checkEncyclopedia } from './check-encyclopedia.ts';
import { checkUnitSet } from './check.ts';
import { checkSetsTogether } from './cross-check.ts';
import { dominatorsOf } from './dominance.ts';
import { checkPlayable } from './playable.ts';

const format = createFormatter();
const changed = (document, values) =>
  withChanges(
    document,
    Object.entries(values).map(([path, value]) => ({ pointer: `/${path}`, value })),
  );
const unitWith = (id, values) => changed(stockUnit(id), values);
const setOf = (...units) => ({ ...stockUnits, units });
/** The stock set, with a changed copy of one unit in its place, moved to the front. */
const stockWith = (id, values) => setOf(unitWith(id, values), ...stockUnits.units.filter((unit) => unit.id !== id));
const cited = (problems) => problems.map(({ rule, pointer }) => `${rule} ${pointer.replace('/units/0/', '')}`);
const said = (problems) => problems.map(({ message }) => format(message));
const errorsOf = (set) => checkUnitSet(set).filter(isError);
const under = (rule, set) => checkUnitSet(set).filter((problem) => problem.rule === rule);

test('the stock set raises no problem, alone or with the stock terrain', () => {
  assert.equal(stockUnits.units.length, 20);
  assert.deepEqual(checkUnitSet(stockUnits), []);
  assert.deepEqual(checkSetsTogether(stockUnits, stockTerrain), []);
  assert.deepEqual(checkEncyclopedia(stockEncyclopedia, stockUnits), []);
  assert.ok(stockUnits.units.every((unit) => (unit.capabilities?.commandRating ?? null) === null));
});

test('each stock unit has a use and an answer, and its card tells the truth', () => {
  const { units } = stockUnits;
  const web = counterWebOf(units, { terrainSet: stockTerrain, terrain: stockTerrain.terrains[0] });
  const { unbeaten, winless } = outliersOf(web);
  assert.deepEqual(unbeaten, []);
  for (const unit of winless.map((at) => units[at])) assert.ok(unit.capacity > 0 || unit.capabilities, unit.id);
  units.forEach(({ id }, at) => {
    for (const [member, places] of Object.entries(countersOf(web, at))) {
      const untrue = stockEncyclopedia[id][member].filter((other) => !places.includes(web.ids.indexOf(other)));
      assert.deepEqual(untrue, [], `${id} ${member}`);
    }
  });
});

const faults = [
  ['rifles', { terrainClass: 'naval' }, 'US-130 terrainClass'],
  ['rifles', { draft: 1 }, 'US-130 draft'],
  ['cutter', { draft: 0 }, 'US-130 draft'],
  ['rifles', { vision: 3 }, 'US-140 visionAir'],
  ['fighters', { endurance: 0 }, 'US-150 endurance'],
  ['ferry', { carryDomains: [] }, 'US-310 carryDomains'],
  ['ferry', { carryMaxSlots: 7 }, 'US-310 carryMaxSlots'],
  ['ferry', { carryMaxSlots: 0 }, 'US-310 carryMaxSlots'],
  ['rifles', { carryDomains: ['air'] }, 'US-310 carryDomains'],
  ['rifles', { carryMaxSlots: 1 }, 'US-310 carryMaxSlots'],
  ['ferry', { flags: undefined }, 'US-540 flags/cargoLost'],
  ['pioneers', { 'capabilities/buildables': [] }, 'US-390 capabilities/buildables'],
  ['rifles', { 'capabilities/dropRange': 3 }, 'US-390 capabilities/dropRange'],
  ['cutter', { 'flags/garrison': true }, 'US-510 flags/garrison'],
  ['rifles', { 'flags/submerged': true }, 'US-510 flags/submerged'],
  ['howitzers', { strikeRun: 0 }, 'US-510 strikeRun'],
  ['fighters', { atkAir: 0 }, 'US-510 atkAir'],
  ['howitzers', { 'flags/capture': true }, 'US-510 flags/bombard'],
  ['rifles', { 'flags/expendable': true }, 'US-510 flags/expendable'],
  ['rifles', { 'buildRequirements/requiresTraits': ['quarry', 'farmland'] }, 'US-750 buildRequirements/requiresTraits'],
  ['cutter', { 'buildRequirements/coastal': false }, 'US-750 buildRequirements/coastal'],
  ['rifles', { hits: 21 }, 'US-720 hits'],
  ['rifles', { class: 'infantri' }, 'US-730 class'],
  ['rifles', { combatMatrix: {} }, 'MOD-260 combatMatrix'],
];

test('each fault gives its one error, which its fix repairs', () => {
  for (const [id, values, expected] of faults) {
    const set = stockWith(id, values);
    const errors = errorsOf(set);
    assert.deepEqual(cited(errors), [expected]);
    if (errors[0].fix) assert.deepEqual(errorsOf(withChanges(set, errors[0].fix.changes)), [], expected);
  }
});

test('a range error hides no error across fields', () => {
  const errors = errorsOf(stockWith('ferry', { vision: 40, capacity: 99, 'flags/cargoLost': false, draft: 0 }));
  const expected = ['US-720 vision', 'US-720 capacity', 'US-130 draft', 'US-140 visionAir', 'US-540 flags/cargoLost'];
  assert.deepEqual(cited(errors), expected);
  assert.equal(errors[3].fix, undefined);
});

test('a mistyped, misspelt or missing field causes nothing further', () => {
  const slips = [
    ['ferry', { domain: 'water' }],
    ['ferry', { capacity: '6' }],
    ['ferry', { carryDomains: ['lnad'] }],
    ['ferry', { flags: ['cargoLost'] }],
    ['ferry', { buildRequirements: undefined }],
    ['howitzers', { flags: { bombrad: true } }],
    ['howitzers', { capabilities: { bombardrange: 2 } }],
    ['magistrate', { 'flags/administer': 'true' }],
    ['submarine', { class: 7 }],
    ['scouts', { visionAir: null }],
    ['tanks', { hits: 999 }],
    ['tanks', { 'buildRequirements/minIndustry': '2' }],
  ];
  for (const [id, values] of slips) assert.equal(checkUnitSet(stockWith(id, values)).length, 1, JSON.stringify(values));
  assert.equal(checkUnitSet(setOf(null)).length, 1);
});

test('ids collide whatever their case', () => {
  assert.ok(cited(errorsOf(stockWith('tanks', { id: 'Rifles' }))).includes('MOD-120 /units/1/id'));
});

test('high Integration in a special city needs an administrator', () => {
  const guard = unitWith('rifles', {
    'buildRequirements/minIntegration': 51,
    'buildRequirements/minCityClass': 'metropolis',
  });
  assert.deepEqual(cited(errorsOf(setOf(guard))), ['US-750 buildRequirements/minIntegration']);
  assert.deepEqual(errorsOf(setOf(guard, stockUnit('magistrate'))), []);
  assert.deepEqual(errorsOf(setOf(changed(guard, { 'buildRequirements/minCityClass': 'city' }))), []);
});

test('balance warnings give their figures', () => {
  assert.deepEqual(said(checkUnitSet(stockWith('rifles', { cost: 67, hits: 7 }))), [
    'Building Rifles takes 12 turns at Industry 1, outside the usual 3 to 11. A cost from 13 to 66 is inside.',
    'The power of Rifles is 70, above the ceiling of 60 for Industry 1.',
  ]);
  assert.deepEqual(checkUnitSet(stockWith('rifles', { cost: 66, hits: 6 })), []);
  assert.deepEqual(cited(checkUnitSet(stockWith('militia', { cost: 12 }))), ['US-780 cost']);
  assert.equal(under('US-790', stockWith('howitzers', { strikeRun: 10 })).length, 1);
  assert.deepEqual(said(checkUnitSet(setOf(...stockUnits.units.filter(({ id }) => id !== 'submarine')))), [
    'No unit has this flag: Submerged.',
    'No unit is of this class: Submarine.',
    'The Sonar of Destroyer has nothing to find: no unit in the set is Submerged.',
  ]);
});

test('dominance weighs each field the right way round', () => {
  const loser = (id, values) => {
    const [copy, original] = [unitWith(id, { id: 'copy', ...values }), stockUnit(id)];
    return [...dominatorsOf([copy, original]).keys()].map((unit) => unit.id).join();
  };
  const worse = [{ cost: 21 }, { slots: 2 }, { endurance: 60 }, { strikeRun: 10 }, { 'flags/garrison': false }];
  const demands = [{ requiresTraits: ['academy'] }, { coastal: true }, { minCityClass: 'city' }];
  for (const values of [...worse, { 'flags/reactiveOnly': true }, { 'capabilities/commandRating': 7 }]) {
    assert.equal(loser('rifles', values), 'copy');
  }
  for (const needs of demands) {
    assert.equal(
      loser('rifles', { buildRequirements: { ...stockUnit('rifles').buildRequirements, ...needs } }),
      'copy',
    );
  }
  assert.equal(loser('ferry', { carryDomains: ['air', 'land'] }), 'ferry');
  assert.equal(loser('destroyer', { draft: 1 }), 'destroyer');
  for (const values of [{}, { cost: 21, def: 6 }, { def: 6, terrainClass: 'tracked' }])
    assert.equal(loser('rifles', values), '');
});

test('a check after edits equals a check from nothing', () => {
  const roster = setOf(...Array.from({ length: 8 }, (_, at) => unitWith('rifles', { id: `u${at}`, name: `U${at}` })));
  const edit = fc.tuple(fc.nat(7), fc.constantFrom('def', 'hits', 'upkeep'), fc.integer({ min: 1, max: 4 }));
  holds(
    fc.property(fc.array(edit, { minLength: 10 }), (edits) => {
      let set = roster;
      for (const [at, name, value] of edits) {
        set = changed(set, { [`units/${at}/${name}`]: value });
        assert.deepEqual(checkUnitSet(set), checkUnitSet(structuredClone(set)));
      }
    }),
    20,
  );
});

test('two thousand dominated units give no flood', () => {
  const units = Array.from({ length: 2000 }, (_, at) => unitWith('rifles', { id: `u${at}`, move: at ? 1 : 2 }));
  const warnings = under('US-770', setOf(...units));
  assert.equal(warnings.length, 101);
  assert.equal(said(warnings).at(-1), '1,899 more warnings under US-770 will show as these are fixed.');
  assert.deepEqual(cited(checkUnitSet(setOf(...units, null))), ['US-720 /units']);
});

test('any draft is checked without a throw, and every message formats', () => {
  holds(
    fc.property(fc.oneof(mutantsOf(unitSetField, stockUnits), fc.jsonValue()), (draft) => {
      const problems = [...checkUnitSet(draft), ...checkSetsTogether(draft, draft), ...checkEncyclopedia(draft, draft)];
      for (const line of said(problems)) assert.doesNotMatch(line, /\{[a-z]+[,}]/i);
    }),
  );
});

test('a set that cannot be played through says why', () => {
  const reasons = (...ids) => checkPlayable(ids.map(stockUnit)).map(({ message }) => message.id.split('.').at(-1));
  assert.deepEqual(reasons('cutter'), ['nothingAtStart', 'noCapture', 'noOrder']);
  assert.deepEqual(reasons('rifles', 'carrier'), ['landlocked']);
  assert.deepEqual(reasons('rifles', 'ferry'), []);
  assert.deepEqual(reasons('rifles', 'paratroops'), []);
});

test('sets that do not fit each other name the units', () => {
  const movementCosts = Object.fromEntries(
    Object.entries(stockTerrain.movementCosts).map(([id, { wheeled: _wheeled, ...row }]) => [id, row]),
  );
  assert.deepEqual(
    said(checkSetsTogether(stockUnits, changed(stockTerrain, { movementCosts, 'terrains/10/depth': 2 }))),
    [
      'No land terrain has a cost for the Wheeled movement class, which strands Scouts, Magistrate, and Howitzers, and 2 more units.',
      'No water has a depth of 3 or more, which leaves no sea for Battleship and Carrier.',
    ],
  );
});

test('an encyclopedia that names a missing unit is warned of, and repaired', () => {
  const cards = { rifels: { summary: 'Plain.' }, tanks: { beats: ['scout', 'dragons'] } };
  const problems = checkEncyclopedia(cards, stockUnits);
  assert.deepEqual(
    problems.map(({ severity }) => severity),
    ['warning', 'warning', 'warning'],
  );
  const repaired = problems.reduce((document, { fix }) => withChanges(document, fix.changes), cards);
  assert.deepEqual(repaired, { rifles: { summary: 'Plain.' }, tanks: { beats: ['scouts'] } });
});
