import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { ruleById } from './areas.ts';

/** A rule id that is a whole string or attribute, as against one that a comment mentions. */
const citation = /['"]((?:MOD|US|GR|EC|CM|TM|VC|AR|AI)-\d{3,4})['"]/g;

test('every rule id that the source cites is in the reference', () => {
  const ignore = ['**/node_modules/**', 'dist/**', 'tests/**', 'stories/**', '**/*.test.ts', '**/*.soak.ts'];
  const missing = globSync('*/**/*.ts', { ignore }).flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(citation)]
      .filter(([, id]) => !ruleById(id))
      .map(([, id]) => `${id} in ${path}`),
  );
  assert.deepEqual([...new Set(missing)].sort(), []);
});
