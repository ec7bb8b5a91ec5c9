import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { elcJson } from '#tests/support/editor.ts';
import { startServer } from '#tests/support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'elc-new-'));
after(() => rmSync(scratch, { recursive: true }));
const elc = (...args) => spawnSync(process.execPath, ['dist/node/elc.js', ...args], { encoding: 'utf8' });

test('a new unit set is valid, and VS Code is given schemas that exist', () => {
  const folder = join(scratch, 'Mon Armée');
  assert.equal(elcJson('new', 'unitSets', folder).id, 'my.mon-armee');
  assert.equal(elc('validate', folder).status, 0);
  const { 'json.schemas': schemas } = JSON.parse(readFileSync(join(folder, '.vscode/settings.json'), 'utf8'));
  assert.ok(schemas.some(({ fileMatch }) => fileMatch.includes('unitset.json')));
  assert.ok(schemas.every(({ url }) => existsSync(join(folder, url))));
  assert.equal(readFileSync(join(folder, '.gitattributes'), 'utf8'), '* -text\n');
});

test('a copy of the stock units has no problem, and leaves a repository’s own dot-files alone', () => {
  const folder = join(scratch, 'copy');
  mkdirSync(folder);
  writeFileSync(join(folder, '.gitattributes'), 'mine');
  elcJson('new', 'unit-set', folder, '--copy', 'elc.base', '--id', 'example.copy');
  assert.deepEqual(elcJson('validate', folder).problems, []);
  assert.equal(readFileSync(join(folder, '.gitattributes'), 'utf8'), 'mine');
  assert.match(elc('new', 'package', folder).stderr, /not empty/);
});

test('a wrong kind or id is a wrong call', () => {
  assert.equal(elc('new', 'dragon', join(scratch, 'a')).status, 2);
  assert.equal(elc('new', 'package', join(scratch, 'a'), '--id', 'elc.mine').status, 2);
});

test('both pages are served under the policy, and a taken port is refused', async (t) => {
  const { url, data, stop } = await startServer();
  t.after(() => stop());
  for (const path of ['/', '/client', '/client/', '/content/index.json', '/schemas/unitset.schema.json']) {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    assert.match(response.headers.get('content-security-policy'), /script-src 'self' 'wasm-unsafe-eval';/);
  }
  const second = elc('serve', '--port', new URL(url).port, '--data', data);
  assert.deepEqual([second.status, /is in use/.test(second.stderr)], [1, true]);
});
