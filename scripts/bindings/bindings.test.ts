import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { layoutOf, lower } from '#schemas/wit/lowering.ts';
import { checkEcho, echoFolder, echoWit, echoWorld } from '#tests/support/echo-plugin.ts';
import { compiledPlugin, writeGuestSdk } from '../build/plugins.ts';
import { hostFiles } from './generate.ts';
import { parseWit } from './parse-wit.ts';

test('the committed host bindings are those of the WIT', async () => {
  for (const [path, source] of await hostFiles())
    assert.equal(readFileSync(path, 'utf8'), source, 'Run: npm run bindings');
});

test('layouts and core signatures are those of the Canonical ABI', () => {
  const { flat, joined, tiny, large, many } = echoWorld.exports.probe.functions;
  assert.deepEqual(layoutOf(flat.result), { size: 48, align: 8, offsets: [0, 8, 16, 18, 20, 24, 32, 40, 44] });
  assert.deepEqual(layoutOf(joined.result), { size: 24, align: 8, offsets: [8] });
  assert.deepEqual(lower(joined, 'export').core, { params: ['i32', 'i64', 'i32', 'i32'], results: ['i32'] });
  assert.deepEqual(lower(joined, 'import').core, { params: ['i32', 'i64', 'i32', 'i32', 'i32'], results: [] });
  assert.deepEqual(lower(tiny, 'import').core, { params: ['i32'], results: ['i32'] });
  assert.deepEqual(lower(large, 'import').core, { params: ['i32', 'i32'], results: [] });
  assert.deepEqual(lower(many, 'export').core, { params: Array(5).fill('i32'), results: [] });
});

test('WIT with a float, or outside the subset, is refused', () => {
  const parse = (body: string) => () => parseWit([`package empire:x@1.0.0; interface i { ${body} }`]);
  assert.throws(parse('f: func(share: f32);'), /there is no type f32/);
  assert.throws(parse('resource file;'), /"resource" is outside the supported subset/);
  assert.throws(parse('record r { a: u8 b: u8 }'), /expected ","/);
});

test('every form of value crosses to AssemblyScript and back unchanged', async () => {
  const sdk = '.cache/echo-sdk';
  await writeGuestSdk(sdk, echoWit);
  await checkEcho(await compiledPlugin(echoFolder, 'index', echoWorld, sdk));
});
