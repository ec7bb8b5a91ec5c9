import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

interface Requirement {
  readonly about: string;
  /** By file, the titles as they are written there. */
  readonly tests?: Record<string, string[]>;
  /** Where the product does something else on purpose. */
  readonly differs?: string;
  /** What is not built, or has no test. */
  readonly gap?: string;
  /** The part that is left out. What remains still needs its tests. */
  readonly outOfScope?: string;
}

const table: Record<string, Requirement> = JSON.parse(readFileSync('tests/conformance/requirements.json', 'utf8'));

const run = (first: number, last: number, step = 10) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
const idOf = (number: number) => `MOD-${String(number).padStart(3, '0')}`;

const inScope = [
  ...[...run(10, 910), ...run(301, 308, 1), ...run(1000, 1120)],
  ...[85, 95, 115, 125, 145, 185, 225, 235, 295, 385, 505, 545, 575, 615, 885],
].map(idOf);
const onOthers = run(1200, 1300).map(idOf);

/** All that may be left out, and the requirements that it touches. */
const exclusions = {
  'native shells': [110, 145, 670].map(idOf),
  'network play': [160, 170, 575, 870].map(idOf),
  'reserved plugin kinds': [570, 1120].map(idOf),
  'other specifications': onOthers,
};

test('the table has every requirement, and no other', () =>
  assert.deepEqual(Object.keys(table).sort(), [...inScope, ...onOthers].sort()));

test('only the allowed things are out of scope', () => {
  const excess = Object.keys(table).filter(
    (id) => table[id].outOfScope && !exclusions[table[id].outOfScope]?.includes(id),
  );
  assert.deepEqual(excess, []);
});

test('each requirement in scope has a test that CI runs', () => {
  const isShown = (id) =>
    Object.entries(table[id].tests ?? {}).some(([file, titles]) => !file.endsWith('.soak.ts') && titles.length > 0);
  assert.deepEqual(
    inScope.filter((id) => !isShown(id)),
    [],
  );
});

test('every test in the table exists', () => {
  const declaration = /(?<![.\w])(?:test|it)\(\s*(['"`])(.+?)\1/g;
  const titlesIn = (file) =>
    existsSync(file) ? Array.from(readFileSync(file, 'utf8').matchAll(declaration), (match) => match[2]) : [];
  const missing = Object.entries(table).flatMap(([id, { tests = {} }]) =>
    Object.entries(tests).flatMap(([file, titles]) =>
      titles.filter((title) => !titlesIn(file).includes(title)).map((title) => `${id}: ${file}: ${title}`),
    ),
  );
  assert.deepEqual(missing, []);
});
