import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { predict } from '#engine/combat/predict.ts';
import {
  archiveOnDisk,
  elc,
  entriesOf,
  folderOf,
  manifestFor,
  rawZip,
  smallPackage,
  zipOf,
} from '#tests/support/archives.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';

test('the exit status tells success, bad input and a wrong call apart', () => {
  assert.match(elc('--help').stdout, /validate.*\n[^]*uninstall/);
  assert.deepEqual(
    [elc('valdiate').status, elc('hash').status, elc('validate', '.', '--for', 'fun').status],
    [2, 2, 2],
  );
  const { status, json } = elc('hash', 'elc.bose', '--json');
  assert.equal(status, 1);
  assert.match(json.problems[0].message, /Did you mean “elc.base”/);
});

test('pack, unpack and hash agree, in any time zone', () => {
  const [folder, out] = [folderOf(smallPackage()), folderOf()];
  const [first, second] = ['Pacific/Kiritimati', 'America/Adak'].map((TZ, index) => {
    execFileSync(process.execPath, ['dist/node/elc.js', 'pack', folder, '-o', join(out, `${index}.elcmod`)], {
      env: { TZ },
    });
    return readFileSync(join(out, `${index}.elcmod`));
  });
  assert.ok(first.equals(second));
  assert.equal(elc('unpack', join(out, '0.elcmod'), '-o', join(out, 'again')).status, 0);
  assert.deepEqual(
    elc('hash', join(out, 'again'), '--json').json,
    elc('hash', archiveOnDisk(zipOf(smallPackage()), 'a.zip'), '--json').json,
  );
  assert.match(elc('unpack', folder, '-o', out).stderr, /not empty/);
});

test('validate gives every problem with its place, and nothing bad is packed or reaches the terminal', () => {
  const manifest = manifestFor('a.b', '1.0', { license: '\x1b[2J', content: { localizations: { fr: 'fr.json' } } });
  const folder = folderOf({ 'manifest.json': manifest, 'fr.json': '{\n  "ui.a": 1,\n}' });
  const { status, json } = elc('validate', folder, '--json');
  assert.equal(status, 1);
  assert.deepEqual(
    json.problems.map(({ file, pointer, line }) => `${file}:${line}${pointer}`),
    ['fr.json:2', 'manifest.json:4/version', 'manifest.json:10/license', 'fr.json:2/ui.a'],
  );
  assert.ok(!elc('pack', folder, '-o', join(folder, 'out.elcmod')).stderr.includes('\x1b'));
  assert.ok(!existsSync(join(folder, 'out.elcmod')));
  const lying = archiveOnDisk(rawZip(entriesOf(smallPackage()).map((entry) => ({ ...entry, crc: 1 }))));
  assert.deepEqual(
    elc('validate', lying, '--json').json.problems.map(({ rule }) => rule),
    ['MOD-085', 'MOD-085'],
  );
});

test('predict gives the engine’s odds', () => {
  const [defender, attacker] = stockUnits.units.filter((unit) => unit.domain === 'land' && unit.atkLand > 0);
  const terrain = stockTerrain.terrains.find(({ id }) => id === 'hills');
  const call = [
    'predict',
    'elc.base',
    '--attacker',
    attacker.id,
    '--defender',
    defender.id,
    '--crossing',
    'ford',
    '--elevation',
    '1',
  ];
  const { json } = elc(...call, '--terrain', 'hills', '--json');
  const expected = predict({ unit: attacker }, { unit: defender }, { terrain, crossing: 'ford', attackerElevation: 1 });
  for (const figure of ['win', 'loss', 'breakOff', 'expectedRounds']) assert.equal(json[figure], expected[figure]);
  assert.match(elc(...call, '--terrain', 'hill').stderr, /Did you mean “hills”/);
});

test('the folder store installs all or nothing, re-hashes a changed file, and guards dependents', async () => {
  const data = folderOf();
  const store = (...args) => elc(...args, '--data', data, '--json');
  const statuses = () =>
    store('list')
      .json.packages.filter(({ id }) => id.startsWith('t.'))
      .map(({ id, status }) => `${id} ${status}`);
  const [a, b] = [
    folderOf(smallPackage('t.a', '1.0.0', { dependencies: { 't.b': '^1' } })),
    archiveOnDisk(zipOf(smallPackage('t.b'))),
  ];
  assert.equal(store('install', b, folderOf(smallPackage('t.c', 'bad'))).status, 1);
  assert.ok(!existsSync(join(data, 'packages')));
  await Promise.all(
    [a, b].map((path) => promisify(execFile)(process.execPath, ['dist/node/elc.js', 'install', path, '--data', data])),
  );
  const { store: place, packages } = store('list').json;
  assert.equal(place, join(data, 'packages'));
  assert.match(store('uninstall', 't.b').json.problems[0].message, /would disable t.a/);

  const { file } = packages.find(({ id }) => id === 't.b');
  writeFileSync(file, zipOf(smallPackage('t.b', '1.0.0', {}, 'Autre')));
  assert.deepEqual(statuses(), ['t.a unusable', 't.b damaged']);
  writeFileSync(file, rawZip(entriesOf(smallPackage('t.b')), { zip64: true }));
  assert.deepEqual(statuses(), ['t.a enabled', 't.b enabled']);
  rmSync(file);
  assert.deepEqual(statuses(), ['t.a unusable', 't.b missing']);
  assert.equal(store('uninstall', 't.a', 't.b@1.0.0').status, 0);
  assert.deepEqual(readdirSync(place), []);
});
