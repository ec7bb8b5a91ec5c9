import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';

const cwd = mkdtempSync(join(tmpdir(), 'elc-table-'));
after(() => rmSync(cwd, { recursive: true }));
const elc = (words) =>
  spawnSync(process.execPath, [resolve('dist/node/elc.js'), ...words.split(' ')], { cwd, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(cwd, name), text);
const read = (name) => readFileSync(join(cwd, name), 'utf8');

elc('new unit-set mod --copy elc.base');
const [[key, setPath]] = Object.entries(JSON.parse(read('mod/manifest.json')).content.unitSets);
const original = read(`mod/${setPath}`);

test('a workbook that comes back unchanged writes nothing', () => {
  assert.equal(elc('table export elc.base -o units.xlsx').status, 0);
  assert.match(elc('table import units.xlsx --into mod').stdout, /already matches/);
  assert.equal(elc('table export elc.base -o units.pdf').status, 2);
});

test('a faulty table names its cells, and neither it nor a dry run writes anything', () => {
  write('bad.csv', 'id;hits\nrifles;21');
  const { status, stdout } = elc('table import bad.csv --into mod --json');
  const [{ file, line, column, message }] = JSON.parse(stdout).problems;
  assert.deepEqual(
    [status, file, line, column, message],
    [1, 'bad.csv', 2, 2, 'Cell B2: Hits is 21, but must be from 1 to 20.'],
  );
  write('good.csv', 'ID;Hits;Industry\nrifles;20.0;2');
  assert.match(elc('table import good.csv --into mod --dry-run').stdout, /Rifles: Industry 1 → 2|Rifles: Hits 3 → 20/);
  assert.equal(read(`mod/${setPath}`), original);
});

test('elc diff tells what an import changed, and which matchups that flipped', () => {
  write('good.csv', 'id,hits,minIndustry\nrifles,20,2');
  assert.equal(elc('table import good.csv --into mod').status, 0);
  const [set] = JSON.parse(elc('diff elc.base mod --terrain hills --json').stdout).changed;
  const values = set.differences.filter(({ id }) => id).map(({ id, pointer, after }) => [id, pointer, after]);
  assert.deepEqual(values, [
    ['rifles', '/units/0/hits', 20],
    ['rifles', '/units/0/buildRequirements/minIndustry', 2],
  ]);
  assert.deepEqual([set.key, set.tierMoves], [key, [{ id: 'rifles', from: 1, to: 2 }]]);
  assert.ok(set.flips.some(({ a, b, after }) => a === 'rifles' && b === 'marines' && after.verdict === 1));
  assert.match(
    elc(`diff elc.base mod --item ${key} --against standard`).stdout,
    /^- Rifles moved from Depot to Workshop$/m,
  );
  assert.equal(elc('diff mod mod').stdout, 'No differences.\n');
});
