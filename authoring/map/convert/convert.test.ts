import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { flatten } from '#engine/map/game-map.ts';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { format, furnished } from '#tests/support/map-edits.ts';
import { landscape, plainMap, T, world } from '#tests/support/maps.ts';
import { buildImported, terrainByColour } from './imported.ts';
import { decodePicture, defaultPictureOptions, importPicture } from './picture.ts';
import { renderMap, renderPng } from './render.ts';
import { exportTiled } from './tiled-export.ts';
import { importTiled } from './tiled-import.ts';

const built = (source) =>
  flatten(
    buildImported(
      source,
      source.swatches.map(({ suggested }) => suggested),
      { ...plainMap(16, 16), ...source.head },
      world,
    ).map,
  );
const read = (text: string, beside = {}) => importTiled(Buffer.from(text), async (path) => beside[path], world);
const terrainsOf = ({ swatches, indexes }) => [...indexes].map((index) => swatches[index].suggested);

function picture(width: number, height: number, colourAt: (x: number, y: number) => number[]) {
  const pixels = blankPixels({ width, height });
  for (let at = 0; at < width * height; at++)
    pixels.data.set([...colourAt(at % width, Math.floor(at / width)), 255].slice(0, 4), 4 * at);
  return pixels;
}

const tileset = `<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">
  <tile id="0" type="Woods"/><tile id="1"><properties><property name="terrain" value="sea"/></properties></tile></tileset>`;
const tmx = (body: string, more = 'width="2" height="2"', tiles = tileset) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" tilewidth="8" tileheight="8" ${more}>${tiles}${body}</map>`;
const layer = (attributes: string, data: string, more = '') =>
  `<layer name="L" ${more}><data ${attributes}>${data}</data></layer>`;
const numbers = [1, 0x80000002, 0, 2];
const bytes = Buffer.from(Uint32Array.from(numbers).buffer);

test('a map comes back whole from TMX and from JSON', async () => {
  const plain = flatten(furnished(20, 17, 'cylinder'));
  const cities = plain.cities.with(0, {
    ...plain.cities[0],
    name: 'A <&> "é"',
    class: 'city',
    traits: ['academy', 'quarry'],
    industry: 3,
  });
  const map = { ...plain, cities, description: 'Two\nlines', seatCount: 2, starts: [[64], [21]] };
  for (const kind of ['tmx', 'json'] as const) {
    const { text, image, imageName } = await exportTiled(map, world, kind, 'isle');
    const source = await read(text, { [imageName]: image });
    assert.deepEqual([built(source), source.notes], [map, []]);
  }
});

test('every way in which Tiled stores tiles gives the same map', async () => {
  const json = (members: object) =>
    JSON.stringify({
      orientation: 'orthogonal',
      width: 2,
      height: 2,
      tilesets: [{ firstgid: 1, source: 'sets/t.tsx' }],
      layers: [{ type: 'tilelayer', opacity: 0.5, ...members }],
    });
  const forms = [
    tmx(layer('encoding="csv"', `\r\n${numbers.join(',\r\n')}\r\n`)),
    `\uFEFF${tmx(layer('encoding="base64"', `\n  ${bytes.toString('base64')}\n`))}`,
    tmx(layer('encoding="base64" compression="zlib"', deflateSync(bytes).toString('base64'))),
    tmx(layer('encoding="base64" compression="gzip"', gzipSync(bytes).toString('base64'))),
    tmx(layer('', numbers.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''))),
    tmx(
      layer(
        'encoding="csv"',
        '<chunk x="-4" y="8" width="2" height="1">1,2</chunk><chunk x="-4" y="9" width="2" height="1">0,2</chunk>',
      ),
      'infinite="1"',
    ),
    tmx(
      `${layer('encoding="csv"', '2,2,0,1')}<group>${layer('encoding="csv"', '1,0,0,2')}</group><group visible="0">${layer('encoding="csv"', '1,1,1,1')}</group>`,
    ),
    json({ data: numbers }),
    json({ encoding: 'base64', compression: '', data: bytes.toString('base64') }),
  ];
  for (const form of forms) {
    assert.deepEqual(
      terrainsOf(await read(form, { 'sets/t.tsx': Buffer.from(tileset) })),
      ['woods', 'sea', 'ocean', 'sea'],
      form,
    );
  }
});

test('unnamed tiles go by their colour, objects become cities, and a small map gets water around it', async () => {
  const sheet = await encodePng(picture(16, 8, (x) => (x < 8 ? [230, 205, 140] : [0, 0, 255])));
  const objects =
    '<objectgroup><object name="Ash" class="City" x="1" y="1"/><object type="town" gid="1" x="8" y="8" width="8" height="8"/><object name="Sign"/></objectgroup>';
  const text = tmx(
    layer('encoding="csv"', '1,1,2,2') + objects,
    undefined,
    '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>',
  );
  const source = await read(text, { 't.png': sheet });
  const map = built(source);
  assert.deepEqual(terrainsOf(source), ['desert', 'desert', 'ocean', 'ocean']);
  assert.deepEqual(
    [map.width, map.cities.map((city) => [city.tile, city.class])],
    [
      16,
      [
        [119, 'city'],
        [120, 'town'],
      ],
    ],
  );
  assert.match(format(source.notes[0]), /1 object was left out/);
  assert.match(format((await read(text)).notes[0]), /“t.png” could not be read/);
});

test('a Tiled file that cannot be used names its cause', async () => {
  const cases = [
    [tmx('').replace('orthogonal', 'hexagonal'), /hexagonal/],
    [tmx('', 'width="100000" height="100000"'), /100000 × 100000/],
    [
      tmx(
        layer(
          'encoding="csv"',
          '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9000" y="0" width="1" height="1">1</chunk>',
        ),
      ),
      /9001 × 1/,
    ],
    [tmx(layer('encoding="base64" compression="zstd"', 'AAAA')), /zstd/],
    [tmx(layer('encoding="csv"', '1,2,x,1')), /damaged/],
    [tmx(layer('encoding="csv"', '1,2,1')), /should be 4/],
    [
      tmx(layer('encoding="base64" compression="zlib"', deflateSync(Buffer.alloc(20 << 20)).toString('base64'))),
      /damaged/,
    ],
    [tmx(layer('encoding="base64"', '!!')), /damaged/],
    [
      tmx(
        '<objectgroup><object name="Ash" type="town" x="1" y="1"><properties><property name="industry" value="9"/></properties></object></objectgroup>',
      ),
      /Ash.*Industry is 9/,
    ],
    [tmx('').slice(0, -9), /XML/],
    [tileset, /It is a tileset/],
    ['{"width": 2,}', /not valid JSON/],
    ['[]', /not a Tiled map/],
  ] as const;
  for (const [text, cause] of cases) {
    await assert.rejects(read(text), (thrown: any) => (assert.match(format(thrown.problems[0].message), cause), true));
  }
});

test('a drawn map comes back from its picture, at any scale', async () => {
  const map = landscape(48, 32, 1, 'flat', 16);
  for (const scale of [1, 5]) {
    const pixels = await decodePicture(await renderPng(map, world, scale));
    assert.deepEqual(
      built(importPicture(pixels, defaultPictureOptions(pixels), world)).layers.terrain,
      map.layers.terrain,
    );
  }
});

test('a picture shows cities, Roads and Rivers close up', () => {
  const map = flatten(furnished());
  const [drawn, bare] = [
    map,
    { ...plainMap(20, 20), layers: { ...plainMap(20, 20).layers, terrain: map.layers.terrain } },
  ].map((each) => renderMap(each, world, 10));
  const differs = (x: number, y: number) => drawn.data[4 * (y * 200 + x)] !== bare.data[4 * (y * 200 + x)];
  assert.deepEqual([differs(15, 15), differs(35, 25), differs(29, 25), differs(95, 95)], [true, true, true, false]);
});

test('a paint program’s colours mean what a person would think', () => {
  const meanings = {
    '#0000ff': 'ocean',
    '#00ffff': 'shallows',
    '#00ff00': 'plains',
    '#008000': 'woods',
    '#ffff00': 'desert',
    '#808080': 'mountains',
    '#ffffff': 'icefield',
  };
  for (const [colour, id] of Object.entries(meanings)) assert.equal(terrainByColour(world, colour), id, colour);
});

test('a noisy picture is reduced to its few colours, and a grey one is read as heights', () => {
  const noisy = picture(64, 64, (x, y) =>
    y < 8 ? [0, 0, 0, 0] : x < 32 ? [40 + (x % 9), 110 + (y % 9), 160] : [75 + (x % 9), 135 + (y % 9), 75],
  );
  const source = importPicture(noisy, defaultPictureOptions(noisy), world);
  assert.deepEqual(source.swatches.map(({ suggested, tiles }) => `${suggested} ${tiles}`).sort(), [
    'ocean 1792',
    'ocean 512',
    'woods 1792',
  ]);

  const slope = picture(100, 16, (x) => [50 + x, 50 + x, 50 + x]);
  const row = (seaLevel: number) => [
    ...built(importPicture(slope, { ...defaultPictureOptions(slope), seaLevel }, world)).layers.terrain.subarray(
      0,
      100,
    ),
  ];
  assert.deepEqual([...new Set(row(50))], [T.ocean, T.sea, T.shallows, T.plains, T.woods, T.hills, T.mountains]);
  assert.deepEqual([row(50).indexOf(T.plains), row(20).indexOf(T.plains)], [50, 20]);
});
