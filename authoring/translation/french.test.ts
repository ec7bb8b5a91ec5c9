import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkMessage } from '#pipeline/translation/check-message.ts';
import { format } from '#sdk/cli/output.ts';
import { builtInFrench } from '#tests/support/french.ts';
import { entryIn, progressOf } from './translation.ts';

test('every current French string passes the checks', async () => {
  const { strings, translation } = await builtInFrench();
  const current = strings.filter((string) => progressOf(entryIn(translation, string.key), string) === 'done');
  const findings = current.flatMap(({ key, source }) =>
    checkMessage(entryIn(translation, key).text, source, 'fr').map(({ message }) => `${key}: ${format(message)}`),
  );
  assert.deepEqual(findings, []);
  assert.ok(current.length > 0.9 * strings.length);
});
