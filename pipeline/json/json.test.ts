import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { manifestField } from '#schemas/manifest.ts';
import { holds } from '#tests/support/property.ts';
import { createFormatter } from '../messages/formatter.ts';
import { canonicalJson } from './canonical.ts';
import { diagnose } from './diagnose.ts';
import { formatJson } from './format.ts';
import { JsonLocator, pointerAt } from './locate.ts';
import { parseJson, parseJsonBytes } from './parse.ts';

const format = createFormatter();
const told = ({ problems }) =>
  problems.map(({ position: at, message }) => `${at?.line}:${at?.column} ${format(message)}`);

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 5 }),
  fc.constantFrom('__proto__', 'constructor', '10', '9', '\\', '":'),
);
const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.boolean(), fc.constant(null), text),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(text, tie('value')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  ),
}));

const reversed = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;
const inAscii = (json) => json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

test('layout, key order, escapes, line ends and a byte-order mark never change the canonical form', () => {
  holds(
    fc.property(values, (value) => {
      const canonical = canonicalJson(value);
      assert.deepEqual(JSON.parse(canonical), JSON.parse(JSON.stringify(value)));
      const windows = `\uFEFF${JSON.stringify(value, reversed, '\t').replaceAll('\n', '\r\n')}`;
      for (const written of [windows, inAscii(JSON.stringify(value)), formatJson(value), canonical]) {
        const parsed = parseJsonBytes(Buffer.from(written));
        assert.deepEqual(parsed.problems, []);
        assert.equal(canonicalJson(parsed.value), canonical);
        assert.equal(formatJson(parsed.value), formatJson(value));
      }
    }),
    400,
  );
});

test('the quick path and the diagnosis agree on damaged text, and neither throws', () => {
  const noise = fc.constantFrom(
    '',
    ',',
    '"',
    '\\',
    '//',
    '/*',
    '.0',
    'e1',
    '-',
    '0',
    ':',
    '{',
    ']',
    '"a":1,"a":1,',
    '\n',
    '\u2028',
    '\v',
  );
  holds(
    fc.property(values, fc.nat(), fc.nat(2), noise, (value, place, cut, insert) => {
      const json = JSON.stringify(value);
      const at = place % (json.length + 1);
      const damaged = json.slice(0, at) + insert + json.slice(at + cut);
      const { problems, value: parsed } = parseJson(damaged);
      assert.deepEqual(problems, diagnose(damaged).problems);
      if (problems.length === 0) assert.deepEqual(parsed, JSON.parse(damaged));
    }),
    3000,
  );
});

test('keys sort by UTF-16 code unit, and only what must be is escaped', () => {
  const { value } = parseJson('{"\\ufb33":1,"\\ud83d\\ude00":2,"9":3,"10":"\\u000f\\/\\u007f\\u00e9\\n"}');
  assert.equal(canonicalJson(value), '{"10":"\\u000f/\u007fé\\n","9":3,"😀":2,"\ufb33":1}');
});

test('__proto__ is an ordinary key, with or without other mistakes', () => {
  for (const source of ['{"__proto__":{"polluted":1}}', '{"__proto__":{"polluted":1},}']) {
    const { value } = parseJson(source);
    assert.equal(value.polluted, undefined);
    assert.equal(canonicalJson(value), '{"__proto__":{"polluted":1}}');
  }
});

test('each mistake is named with its place and its fix', () => {
  const cases = [
    ['{\n  "a": 1,\n}', /^2:9 .*trailing comma/],
    ['[1, // one\n2]', /^1:5 .*comments/],
    ['{"a":1,\r\n"a":2}', /^2:1 .*"a" is a duplicate.*line 1/],
    ['[1.0]', /^1:2 .*Write 1\./],
    ['[1e3]', /Write 1000\./],
    ['[-0]', /Write 0\./],
    ['[0.5]', /not an integer/],
    ['[9007199254740992]', /outside/],
    ['[007]', /needless zero/],
    ['["\\ud800"]', /lone surrogate/],
    ["{'a':1}", /straight double quotes/],
    ['{“a”:1}', /straight double quotes/],
    ['{a:1}', /a is not JSON/],
    ['[True]', /lower case/],
    ['[1,\u00a02]', /U\+00A0/],
    ['["art\\unit.png"]', /backslash/],
    ['{"a":1\n"b":2}', /^2:1 Expected a comma/],
    ['{"a":[1', /ends before/],
    ['{} {}', /end of the file/],
    [' \n', /empty/],
    ['['.repeat(100_000), /64 levels/],
  ];
  for (const [source, expected] of cases) assert.match(told(parseJson(source)).join('|'), expected);
  assert.deepEqual(parseJson(`${'['.repeat(64)}9007199254740991${']'.repeat(64)}`).problems, []);
});

test('mistakes with an evident meaning are all reported at once, with that meaning', () => {
  const parsed = parseJson('{"a": 1.0, /* "b" */ "c": [2,],}');
  assert.equal(parsed.problems.length, 4);
  assert.deepEqual(parsed.value, { a: 1, c: [2] });
});

test('other encodings are named', () => {
  assert.match(told(parseJsonBytes(Buffer.from('\uFEFF{"a":1}', 'utf16le')))[0], /UTF-16/);
  assert.match(told(parseJsonBytes(Buffer.from('{"a":1}', 'utf16le')))[0], /UTF-16/);
  assert.match(told(parseJsonBytes(Buffer.from('{\n"a":"é"}', 'latin1')))[0], /^2:6 .*not UTF-8/);
});

test('text that would fill the memory is refused before it is built', () => {
  assert.match(told(parseJson(`[${'{},'.repeat(3_000_000)}{}]`))[0], /too many JSON values/);
});

test('the written form follows the field description, with unknown members last', () => {
  const written = formatJson({ zzz: 1, authors: ['A', 'B'], id: 'a.b', formatVersion: 1 }, manifestField);
  assert.equal(written, '{\n  "formatVersion": 1,\n  "id": "a.b",\n  "authors": ["A", "B"],\n  "zzz": 1\n}\n');
});

test('pointers and places in the text lead to each other', () => {
  const source = '{\n  "a/b": [1, {"c": true}]\n}';
  const locator = new JsonLocator(source);
  const at = (pointer) => source.slice(locator.rangeOf(pointer).from, locator.rangeOf(pointer).to);
  assert.deepEqual(['/a~1b/1/c', '/a~1b', '/a~1b/1/absent'].map(at), ['true', '"a/b"', '{']);
  assert.deepEqual(locator.positionOf('/a~1b/0'), { line: 2, column: 11 });
  assert.equal(pointerAt(source, source.indexOf('rue')).pointer, '/a~1b/1/c');
});
