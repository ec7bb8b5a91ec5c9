import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import jpeg from 'jpeg-js';
import { readMap, writeMap } from '#pipeline/map/codec.ts';
import { elcJson } from '#tests/support/editor.ts';
import { mapPackage } from '#tests/support/map-editor.ts';
import { landscape, T, town, withTowns } from '#tests/support/maps.ts';

const scratch = mkdtempSync(join(tmpdir(), 'elc-map-'));
after(() => rmSync(scratch, { recursive: true }));
const at = (name: string) => join(scratch, name);
const elc = (...args) => spawnSync(process.execPath, ['dist/node/elc.js', ...args], { encoding: 'utf8' });

function read(name: string) {
  const document = JSON.parse(readFileSync(at(name), 'utf8'));
  return readMap(document, document.chunk && readFileSync(at(document.chunk))).map;
}

const map = withTowns(landscape(300, 220, 1, 'torus'), 9);
writeFileSync(at('isle.json'), JSON.stringify(writeMap(map).document));

test('a map goes out to Tiled and to a picture, and comes back, in a chunk since it is large', () => {
  assert.deepEqual(elcJson('map', 'export', at('isle.json'), '-o', at('isle.tmx')).files, [
    at('isle.tmx'),
    at('isle.tiles.png'),
  ]);
  elcJson('map', 'import', at('isle.tmx'), '-o', at('back.json'));
  const { layers, cities, topology, mapId } = read('back.json');
  assert.deepEqual(
    { layers, cities, topology, mapId },
    { layers: map.layers, cities: map.cities, topology: 'torus', mapId: 'back' },
  );

  elcJson('map', 'render', at('back.json'), '--scale', '3', '-o', at('back.png'));
  elcJson('map', 'import', at('back.png'), '--map', '2E72A3=sea', '-o', at('drawn.json'));
  assert.deepEqual(
    read('drawn.json').layers.terrain,
    map.layers.terrain.map((value) => (value === T.ocean ? T.sea : value)),
  );
});

test('a grey JPEG is a height map, scaled in proportion', () => {
  const data = Buffer.alloc(4 * 64 * 32).map((_, byte) => (byte % 4 === 3 ? 255 : ((byte >> 2) % 64) * 4));
  writeFileSync(at('relief.jpg'), jpeg.encode({ data, width: 64, height: 32 }, 90).data);
  const { width, height } = elcJson('map', 'import', at('relief.jpg'), '--width', '40', '-o', at('relief.json'));
  const { terrain } = read('relief.json').layers;
  assert.deepEqual([width, height, terrain[0], terrain[39]], [40, 20, T.ocean, T.mountains]);
});

test('a wrong input or call names its cause, and writes nothing', () => {
  writeFileSync(at('sly.json'), JSON.stringify(writeMap(map, '../tiles.gz').document));
  const cases = [
    [['import', at('isle.json'), '-o', at('out.json')], 1, /not a Tiled map/],
    [['import', at('isle.tmx'), '--map', 'woods=wood', '-o', at('out.json')], 1, /no terrain “wood”.*woods/],
    [['export', at('sly.json'), '-o', at('out.json')], 1, /leads outside/],
    [['render', at('isle.json'), '-o', at('out.json')], 2, /must end in .png/],
    [['export', at('isle.json'), '-o', at('isle.json')], 2, /must not be the input/],
  ] as const;
  for (const [args, status, cause] of cases) {
    const run = elc('map', ...args);
    assert.match(run.stderr, cause);
    assert.deepEqual([run.status, existsSync(at('out.json'))], [status, false]);
  }
});

test('a diff of two packages tells what changed on their map', async () => {
  const terrain = map.layers.terrain.with(0, T.icefield);
  const later = {
    ...map,
    layers: { ...map.layers, terrain },
    cities: [town(map.cities[0].tile, { industry: 2 }), ...map.cities.slice(2)],
  };
  writeFileSync(at('a.elcmod'), (await mapPackage(map)).buffer);
  writeFileSync(at('b.elcmod'), (await mapPackage(later)).buffer);
  const [{ geography, differences, files }] = elcJson('diff', at('a.elcmod'), at('b.elcmod')).changed;
  assert.deepEqual(
    [geography.map(({ message }) => message), differences, files],
    [
      [
        'The terrain of 1 tile changed',
        `Changed the city ${map.cities[0].name}`,
        `Removed the city ${map.cities[1].name}`,
      ],
      [],
      [],
    ],
  );
});
