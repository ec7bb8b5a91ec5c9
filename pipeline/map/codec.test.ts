import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { flatten } from '#engine/map/game-map.ts';
import { layerOfRuns, runsOfLayer } from '#engine/map/layer-runs.ts';
import { mapField } from '#schemas/map.ts';
import { draftOf, landscape, plainMap, T, town, withTowns, world } from '#tests/support/maps.ts';
import { holds } from '#tests/support/property.ts';
import { checkPackage } from '../check/package.ts';
import { formatJson } from '../json/format.ts';
import { createFormatter } from '../messages/formatter.ts';
import { readMap, writeMap } from './codec.ts';
import { toRuns } from './runs.ts';

const format = createFormatter();
const said = ({ problems }) => problems.map(({ pointer, message }) => `${pointer} ${format(message)}`);
const sample = withTowns(landscape(70, 45, 1, 'cylinder', 16), 6);

test('any tiles come back from inline layers, from a chunk and from a draft', () => {
  const runs = fc.array(fc.tuple(fc.nat(10), fc.integer({ min: 1, max: 400 })), { maxLength: 60 });
  holds(
    fc.property(fc.integer({ min: 16, max: 70 }), fc.integer({ min: 16, max: 70 }), runs, (width, height, pairs) => {
      const map = plainMap(width, height);
      pairs.reduce((at, [value, run]) => (map.layers.terrain.fill(value, at, at + run), at + run), 0);
      map.layers.edgeSouth.set(map.layers.terrain.map((value) => value % 4));
      const split = toRuns(map.layers.terrain).flatMap((run, at, all) =>
        at % 2 ? (run > 1 ? [1, all[at - 1], run - 1] : [1]) : [run],
      );
      assert.deepEqual(layerOfRuns(map, split), draftOf(map).layers.terrain);
      assert.deepEqual(Array.from(runsOfLayer(draftOf(map).layers.terrain)), toRuns(map.layers.terrain));
      for (const name of [undefined, 'map.bin.gz']) {
        const { document, chunk } = writeMap(flatten(draftOf(map)), name);
        assert.deepEqual(readMap(JSON.parse(JSON.stringify(document)), chunk), { map, problems: [] });
      }
    }),
    40,
  );
});

test('an unchanged map saves to the same bytes, and reopens', () => {
  const first = writeMap(sample, 'tiles.gz');
  const reopened = readMap(JSON.parse(formatJson(first.document, mapField)), first.chunk);
  const second = writeMap(flatten(draftOf(reopened.map)), 'tiles.gz');
  assert.equal(formatJson(second.document, mapField), formatJson(first.document, mapField));
  assert.deepEqual(second.chunk, first.chunk);
});

test('a chunk is the documented bytes, in gzip from any program', () => {
  const body = [...Buffer.from('ELCM'), 1, 0, 16, 0, 16, 0, ...[T.ocean, 0, 0, 0].flatMap((value) => [value, 0x80, 2])];
  const { document, chunk } = writeMap(plainMap(16, 16, 'flat', 'ocean'), 'tiles.gz');
  assert.deepEqual([...gunzipSync(chunk)], body);
  assert.deepEqual(readMap(document, gzipSync(Buffer.from(body), { level: 9 })).problems, []);
});

test('the manual’s example is sound', () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/map-format.md', 'utf8'));
  assert.deepEqual(readMap(JSON.parse(example)).problems, []);
});

test('wrong runs and palettes are itemized', () => {
  const { document } = writeMap(plainMap(16, 16));
  const layers = { terrain: [11, 200, 0, 0, 0, 56], installations: [0, 2 ** 52], edgeEast: [0], edgeSouth: [0, '256'] };
  assert.deepEqual(said(readMap({ ...document, layers })), [
    '/layers/terrain/0 Terrain holds the value 11, but its values run from 0 to 10.',
    '/layers/terrain/3 Entry 3 of Terrain is a run of 0, but a run is at least 1.',
    '/layers/installations The runs of Installations cover 4503599627370496 tiles, but the map has 256.',
    '/layers/edgeEast East edges ends with a value that has no run.',
    '/layers/edgeSouth/1 Entry 1 of South edges must be a whole number.',
    '/layers/edgeSouth The runs of South edges cover 0 tiles, but the map has 256.',
  ]);
  assert.match(said(readMap({ ...document, palette: ['sea', 'sea'] }))[0], /^\/palette\/1 /);
  assert.match(said(readMap({ ...document, width: 10 ** 9 }))[0], /^\/width .* from 16 to 2,?048/);
  assert.match(said(readMap({ ...document, chunk: 'tiles.gz' }))[0], /not both/);
  const { height, ...misspelt } = document;
  assert.equal(readMap({ ...misspelt, heigth: height }).map, undefined);
});

test('a wrong chunk names its cause', () => {
  const { document, chunk } = writeMap(sample, 'tiles.gz');
  const body = gunzipSync(chunk);
  const changed = (at: number, byte: number) => gzipSync(Uint8Array.from(body).with(at, byte));
  const cases = [
    [undefined, /is missing/],
    [new Uint8Array(), /not a gzip/],
    [body, /not a gzip/],
    [chunk.subarray(0, 300), /cut short/],
    [chunk.with(-6, chunk.at(-6) ^ 1), /damaged/],
    [gzipSync(new Uint8Array(40 << 20)), /unpacks to more/],
    [changed(0, 0), /ELCM/],
    [changed(4, 2), /version 2/],
    [changed(6, 71), /71 × 45/],
    [changed(10, 99), /At 0, 0: Terrain holds the value 99/],
    [changed(11, 0), /no tiles/],
    [gzipSync(body.subarray(0, 100)), /runs of Terrain cover/],
    [gzipSync(Buffer.concat([body, Buffer.of(1, 1)])), /goes on for 2 bytes/],
  ] as const;
  for (const [bytes, cause] of cases) {
    const result = readMap(document, bytes);
    assert.equal(result.map, undefined);
    assert.match(said(result).join(), cause);
  }
});

test('cities, Regions and starts must name what exists', () => {
  const cities = [town(256), town(3, { region: 1 }), town(3)];
  const map = { ...plainMap(16, 16), cities, regions: [{ name: 'A', capital: 999 }], starts: [[3], [4]] };
  const { problems } = readMap({ ...writeMap(map).document, landmarkCount: 2 });
  assert.deepEqual(
    problems.map(({ pointer }) => pointer),
    ['/cities/0/tile', '/cities/1/region', '/cities/2/tile', '/regions/0/capital', '/starts/1/0', '/landmarkCount'],
  );
});

test('a package check says the same of a file, a chunked file and a draft, and no file can pass for a draft', async () => {
  const map = { ...plainMap(16, 16, 'flat', 'ocean'), cities: [town(17)] };
  const manifest = (id: string, content: object) => ({
    ...{ formatVersion: 1, id, version: '1.0.0', name: 'A', description: '', authors: ['A'], license: 'MIT' },
    ...{ engineApi: '^1.0.0', dependencies: { 'elc.base': '^1.0.0' }, content },
  });
  const base = new Map<string, unknown>([
    ['manifest.json', manifest('elc.base', { terrainSets: { world: 'world.json' } })],
    ['world.json', world],
  ]);
  const check = async ({ document, chunk }: any) => {
    const documents = new Map([
      ['manifest.json', manifest('a.b', { maps: { isle: 'maps/map.json' } })],
      ['maps/map.json', document],
    ]);
    const blobs = new Map(chunk ? [['maps/tiles.gz', { hash: '0', size: chunk.length }]] : []);
    const source = { documents, blobs, readBlob: async () => chunk };
    const problems = await checkPackage(source, { findPackage: async () => ({ documents: base }) });
    return problems.map(({ rule, severity, blocksPublish }) => `${rule} ${blocksPublish ? 'draft' : severity}`);
  };
  for (const form of [writeMap(map), writeMap(map, 'tiles.gz'), { document: draftOf(map) }]) {
    assert.deepEqual(await check(form), ['GR-850 error', 'GR-1030 draft', 'GR-1080 draft', 'GR-1560 draft']);
  }
  assert.ok((await check({ document: JSON.parse(JSON.stringify(draftOf(map))) })).includes('MOD-810 error'));
});
