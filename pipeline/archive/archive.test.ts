import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { entriesOf, folderOf, manifestFor, rawZip, smallPackage, zipOf } from '#tests/support/archives.ts';
import { holds } from '#tests/support/property.ts';
import * as browser from '../bytes.ts';
import { createFormatter } from '../messages/formatter.ts';
import * as node from '../node/bytes.ts';
import { diskFolder } from '../node/files.ts';
import { readFolder } from '../package/folder.ts';
import { hashPackage, treeHash } from '../package/hashes.ts';
import { packToBlob } from '../package/pack.ts';
import { validatePackage } from '../package/validate.ts';
import { problemsIn } from '../problem-error.ts';
import { bytesSource } from './byte-source.ts';
import { openArchive, readArchive } from './intake.ts';
import { intakeLimits } from './limits.ts';

const MiB = 1024 * 1024;
const format = createFormatter();
const told = (problems) => problems.map(({ file, message }) => `${file}: ${format(message)}`).join('\n');
const open = async (bytes, options?) => openArchive(await readArchive(bytesSource(bytes), options), bytesSource(bytes));
const refusalOf = async (bytes, options?) =>
  told(await open(bytes, options).then(({ problems }) => problems, problemsIn));
const packed = async (source) => Buffer.from(await (await packToBlob(source)).arrayBuffer());
const sha = (...parts) =>
  createHash('sha256')
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest();

const files = { ...smallPackage(), 'art/café.png': Buffer.from([1, 2, 3]), README: 'Hello\n', 'empty.bin': '' };
const clean = entriesOf(files);
const renamed = (rename) => clean.map((entry) => ({ ...entry, name: rename(entry.name) }));

test('what archivers and editors add never changes the hashes', async () => {
  const { hashes } = await open(rawZip(clean));
  const litter = [
    '__MACOSX/._manifest.json',
    '.DS_Store',
    'art/Thumbs.db',
    'Desktop.ini',
    '.git/config',
    'art/',
    'locales/',
  ];
  const notepad = (content) => `\uFEFF${JSON.stringify(content, null, '\t').replaceAll('\n', '\r\n')}`;
  const variants = {
    litter: rawZip([...clean, ...litter.map((name) => ({ name }))]),
    finder: rawZip([...renamed((name) => `My Mod!/${name.normalize('NFD')}`), { name: '__MACOSX/My Mod!/._x' }], {
      descriptors: true,
    }),
    powerShell: rawZip(renamed((name) => `mod\\${name.replaceAll('/', '\\')}`)),
    explorer: rawZip(renamed((name) => Buffer.from(name.replace('é', '\x82'), 'latin1'))),
    bsdtar: Buffer.concat([rawZip([{ name: './' }, ...renamed((name) => `./${name}`)]), Buffer.alloc(900)]),
    zip64: rawZip(clean.toReversed(), { zip64: true, comment: 'PK\x05\x06 in a comment that is long enough' }),
    stored: rawZip(clean.map((entry) => ({ ...entry, method: 0 }))),
    notepad: rawZip(
      clean.map((entry) => (entry.name.endsWith('.json') ? { ...entry, content: notepad(entry.content) } : entry)),
    ),
  };
  assert.ok(hashes);
  for (const [name, bytes] of Object.entries(variants)) assert.deepEqual((await open(bytes)).hashes, hashes, name);
});

test('the tree is that of RFC 6962, over paths in UTF-8 byte order', async () => {
  const root = (leaves) => {
    if (leaves.length < 2) return leaves[0] ?? sha();
    const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
    return sha([1], root(leaves.slice(0, split)), root(leaves.slice(split)));
  };
  const paths = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', '/', '.', 'é', '\ufb33', '𐐀'), minLength: 1 }), {
    maxLength: 20,
  });
  await holds(
    fc.asyncProperty(paths, async (names) => {
      const sorted = names.map((name) => Buffer.from(name)).sort(Buffer.compare);
      const expected = root(sorted.map((name) => sha([0], name, [0], sha(name)))).toString('hex');
      assert.equal(await treeHash(names.map((name) => [name, sha(name).toString('hex')])), expected);
    }),
  );
});

test('the sim hash covers sim items by type and key, wherever their files lie', async () => {
  const simHashOf = async (path, preset, more = {}) => {
    const manifest = manifestFor('a.b', '1.0.0', { content: { rulePresets: { quick: path } } });
    return (await open(zipOf({ 'manifest.json': manifest, [path]: preset, ...more }))).hashes.simHash;
  };
  const expected = sha([0], 'rulePresets/quick', [0], sha('{"a":1}')).toString('hex');
  assert.equal(await simHashOf('x.json', { a: 1 }), expected);
  assert.equal(await simHashOf('rules/y.JSON', { a: 1 }, { 'art.png': 'x' }), expected);
  assert.notEqual(await simHashOf('x.json', { a: 2 }), expected);
});

test('each unsafe or foreign archive is refused with its cause', async () => {
  const plus = (entry) => rawZip([...clean, { name: 'x.bin', content: 'some content', ...entry }]);
  const cases = [
    [plus({ name: '../x' }), /leads outside/],
    [plus({ name: '__MACOSX/..\\..\\x' }), /leads outside/],
    [plus({ name: '/etc/x' }), /leads outside/],
    [plus({ name: 'C:\\x' }), /leads outside/],
    [plus({ name: '.hidden', mode: 0o120777 }), /symbolic link/],
    [plus({ flags: 1 }), /encrypted/],
    [plus({ method: 14 }), /LZMA/],
    [plus({ name: 'Manifest.JSON', content: {} }), /differ only in letter case/],
    [plus({ name: 'ART/x.png' }), /differ only in letter case/],
    [plus({ name: 'art/cafe\u0301.png' }), /appears twice/],
    [plus({ name: 'README/x' }), /appears twice/],
    [plus({ name: 'a<b>.png' }), /holds "<"/],
    [plus({ name: 'nul.txt' }), /device name/],
    [plus({ name: 'a /b' }), /ends with a dot or a space/],
    [plus({ crc: 1 }), /x.bin: .*CRC/],
    [plus({ size: 3 }), /declared size/],
    [plus({ size: 300 }), /declared size/],
    [plus({ localName: 'y.bin' }), /disagrees/],
    [plus({ localSize: 1 }), /disagrees/],
    [plus({ offset: 0 }), /directory does not match/],
    [plus({ name: '.big', size: 257 * MiB }), /limit for one file/],
    [plus({ size: 65 * MiB }), /200:1/],
    [rawZip(renamed((name) => `a/b/${name}`)), /there is “a\/b\/manifest.json”/],
    [zipOf({ 'mod.elcmod': 'x' }), /holds “mod.elcmod”/],
    [rawZip([]), /no manifest.json/],
    [rawZip(clean).subarray(0, -30), /truncated/],
    [Buffer.from('Rar!\x1a\x07\x01\x00'), /RAR/],
    [Buffer.from('7z\xbc\xaf\x27\x1c', 'latin1'), /7z file/],
    [Buffer.from('<!doctype html>'), /web page/],
    [Buffer.alloc(0), /empty/],
  ];
  for (const [bytes, expected] of cases) assert.match(await refusalOf(bytes), expected);
  assert.match(await refusalOf(rawZip(clean), { limits: { ...intakeLimits, entries: 4 } }), /5 entries/);
  assert.match(await refusalOf(rawZip(clean), { limits: { ...intakeLimits, totalSize: 10 } }), /the limit is 10/);
});

test('a bomb that understates its size is stopped without being read to its end', async () => {
  const piece = deflateRawSync(Buffer.alloc(16 * MiB), { finishFlush: 3 });
  const stored = Buffer.concat(Array(2000).fill(piece));
  const source = bytesSource(rawZip([...clean, { name: 'bomb.bin', stored, size: 5 * MiB }]));
  let bytesRead = 0;
  const counting = { size: source.size, read: (at, length) => ((bytesRead += length), source.read(at, length)) };
  assert.match(told(await readArchive(counting).catch(problemsIn)), /bomb.bin: .*declared size/);
  assert.ok(bytesRead < stored.length / 2);
  for (const platform of [node, browser]) await assert.rejects(platform.inflate(stored.subarray(0, 100_000), 1000));
});

test('many JSON files together are held to the limits of one', async () => {
  const many = (count, content) =>
    rawZip([
      ...clean,
      ...Array.from({ length: count }, (_unused, index) => ({ name: `${index}.json`, content, method: 0 })),
    ]);
  assert.match(await refusalOf(many(4, `[${'[],'.repeat(700_000)}[]]`)), /too many JSON values/);
  const { unparsed, problems } = await open(many(80, `[${'1.0,'.repeat(200)}"${'x'.repeat(300_000)}"]`));
  assert.ok([...unparsed.values()].join('').length <= 16 * MiB && problems.length < 5100);
});

test('a damaged archive is refused, or has the content of the sound one', async () => {
  const originals = [rawZip(clean), rawZip(clean, { zip64: true, descriptors: true })];
  const { hashes } = await open(originals[0]);
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), {
    minLength: 1,
    maxLength: 3,
  });
  await holds(
    fc.asyncProperty(fc.constantFrom(...originals), damage, async (original, changes) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const result = await open(bytes).catch(problemsIn);
      // A name that the damage turns into litter or a folder drops its file, as it would in any archive.
      if (result.hashes && result.blobs.size + result.documents.size === clean.length)
        assert.deepEqual(result.hashes, hashes);
    }),
    1500,
  );
});

test('the browser and Node inflate, sum and digest alike', async () => {
  for (const bytes of [Buffer.alloc(0), Buffer.from('abc'.repeat(99_999)), randomBytes(200_000)]) {
    for (const platform of [node, browser]) {
      assert.ok(bytes.equals(await platform.inflate(deflateRawSync(bytes), bytes.length)));
      assert.equal(platform.crc32(bytes.subarray(5), platform.crc32(bytes.subarray(0, 5))), node.crc32(bytes));
      const streamed = await platform.sha256OfStream(platform.inflateStream([deflateRawSync(bytes)]), bytes.length);
      assert.ok(sha(bytes).equals(streamed));
    }
  }
});

test('packing keeps the hashes, is read by other tools, and depends on the content alone', async () => {
  const large = { ...files, 'sound/long.wav': Buffer.alloc(5 * MiB, 'wave'), 10: 'a', 9: 'b' };
  const source = await open(zipOf(large));
  const bytes = await packed(source);
  assert.deepEqual((await open(bytes)).hashes, source.hashes);
  assert.deepEqual(await hashPackage(source), source.hashes);
  assert.ok(large['sound/long.wav'].equals(unzipSync(bytes)['sound/long.wav']));
  assert.ok(bytes.equals(await packed(await open(rawZip(entriesOf(large).toReversed(), { descriptors: true })))));
});

test('of a folder, only what the manifest reaches is taken, and no link is followed', async () => {
  const wanted = { ...smallPackage(), 'locales/fr.source.json': {}, 'README.md': 'Hi', LICENSE: 'CC0' };
  const folder = folderOf({ ...wanted, 'package.json': '{ broken', 'notes/secret.txt': 'x', '.env': 'x' });
  assert.deepEqual((await readFolder(diskFolder(folder))).hashes, (await open(zipOf(wanted))).hashes);

  const linked = folderOf({ 'manifest.json': wanted['manifest.json'] });
  symlinkSync(join(folder, 'locales'), join(linked, 'locales'));
  assert.match(told((await readFolder(diskFolder(linked))).problems), /locales: .*symbolic link/);

  const miscased = folderOf({ 'manifest.json': wanted['manifest.json'], 'Locales/FR.json': {} });
  assert.match(
    told(await validatePackage(await readFolder(diskFolder(miscased)))),
    /“Locales\/FR.json” is. They differ only in letter case/,
  );
});
