// Some requirements are kept by the lint, which CI runs on all source. These show that it catches a breach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import config from '../../eslint.config.js';

const untyped = [...config, ts.configs.disableTypeChecked];
const assertCaught = (file: string, code: string, words: RegExp) =>
  assert.match(JSON.stringify(new Linter().verify(code, untyped, file)), words, code);

test('the engine may not branch on a unit’s id', () =>
  assertCaught('engine/a.ts', `export const a = (unit) => unit.id === 'rifles';`, /US-060/));

test('the rules may not use a locale, a clock or a plugin', () => {
  assertCaught('engine/a.ts', `export const a = 'a'.localeCompare('b');`, /MOD-545/);
  for (const name of ['Intl', 'Date', 'WebAssembly'])
    assertCaught('engine/a.ts', `export const a = ${name};`, /no-restricted-globals/);
});

test('no screen may render markup, or hard-code a text', () => {
  assertCaught('editors/a.ts', `document.body.innerHTML = name;`, /no-restricted-properties/);
  assertCaught('editors/a.ts', `export * from 'lit/directives/unsafe-html.js';`, /MOD-095/);
  assertCaught('editors/a.ts', 'export const a = html`<p>Hello there</p>`;', /no-hard-coded-text/);
});
