import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { ruleAreas, ruleById } from './areas.ts';

const format = createFormatter();
const rules = ruleAreas.flatMap((area) => area.rules);

test('no rule is explained twice', () => {
  assert.deepEqual(
    rules.filter((rule) => ruleById(rule.id) !== rule).map(({ id }) => id),
    [],
  );
});

test('every explanation has all of its figures, and names only rules that are explained', () => {
  for (const { id, text } of rules) {
    assert.doesNotMatch(format(text), /[{}]|undefined|NaN/, id);
    for (const [other] of format(text).matchAll(/\b[A-Z]{2,3}-\d{3,4}\b/g))
      assert.ok(ruleById(other), `${id}: ${other}`);
  }
});

test('figures come from the constants', () => {
  assert.match(format(ruleById('US-790').text), /these are 60, 120, 220, and 400\.$/);
});
