import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtInFrench } from '#tests/support/french.ts';
import { entryIn, progressOf } from './translation.ts';

test('the built-in French is complete and up to date', async () => {
  const { strings, translation } = await builtInFrench();
  const keys = new Set(strings.map(({ key }) => key));
  const behind = strings.map((string) => `${progressOf(entryIn(translation, string.key), string)} ${string.key}`);
  const unknown = Object.keys(translation.strings).filter((key) => !keys.has(key));
  assert.deepEqual(
    [...behind.filter((line) => !line.startsWith('done')), ...unknown.map((key) => `unknown ${key}`)],
    [],
  );
});
