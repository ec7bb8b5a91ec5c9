import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import { withChanges } from '#schemas/json.ts';
import { unitField } from '#schemas/unit.ts';
import { checkShape } from './shape.ts';

const format = createFormatter();
const sound = { ...defaultOf(unitField), id: 'rifles', name: 'Rifles' };
const said = (unit) => checkShape(unitField, unit).map((each) => `${each.pointer} ${format(each.message)}`);

test('a sound value has no problem, and conforms to itself', () => {
  assert.deepEqual(said(sound), []);
  assert.equal(conform(unitField, sound), sound);
});

test('every fault is named in one pass, with its value and range', () => {
  assert.deepEqual(said({ ...sound, name: '', hits: 21, def: '5', flags: { stealth: true } }), [
    '/name Name must not be empty.',
    '/hits Hits is 21, but must be from 1 to 20.',
    '/def Defence must be a whole number, not "5".',
    '/flags/stealth There is no flag "stealth".',
  ]);
});

test('the fixes of misspelt names make the value sound', () => {
  const { atkLand, ...rest } = sound;
  const draft = { ...rest, atkland: atkLand, class: 'armor', flags: { captur: true } };
  const problems = checkShape(unitField, draft);
  assert.equal(problems.length, 3);
  const fixed = problems.reduce((unit, { fix }) => withChanges(unit, fix.changes), draft);
  assert.deepEqual(fixed, { ...sound, class: 'armour', flags: { capture: true } });
});

test('members that the format rules out cite the rule that says why', () => {
  const rules = checkShape(unitField, { ...sound, terrainCosts: {}, combatMatrix: {}, 'x-notes': 1 }).map(
    (p) => p.rule,
  );
  assert.deepEqual(rules, ['MOD-260', 'MOD-270', 'MOD-225']);
});

test('names on the prototype are unknown names', () => {
  assert.equal(said({ ...sound, constructor: 1, class: 'toString', flags: { valueOf: true } }).length, 3);
});

test('a draft of the wrong shape conforms to a typed view', () => {
  const view = conform(unitField, { ...sound, hits: 'x', carryDomains: ['sea', 'lava'], extra: 1 });
  assert.deepEqual(view, { ...sound, carryDomains: ['sea'] });
});
