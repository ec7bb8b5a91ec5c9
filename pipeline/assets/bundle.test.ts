import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import decodeWav from '@audio/decode-wav';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { elc as run, folderOf } from '#tests/support/archives.ts';
import { artPackage, pixelAt, pngOf, sourceOf, svgOf, toneWav } from '#tests/support/art.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { checkPackage } from '../check/package.ts';
import { pictureName } from './bundle-format.ts';
import { bundlePackage } from './bundle.ts';
import { checkImages } from './check-files.ts';
import { remember } from './findings.ts';
import { pngCodec } from './image/codecs.ts';

const t = createFormatter();
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const decodePng = async (bytes) => (await pngCodec()).decode(bytes);
const [grey, green] = [
  [128, 128, 128, 255],
  [0, 255, 0, 255],
];

async function bundled(files, options = {}) {
  const written = new Map();
  const index = await bundlePackage(sourceOf(files), {
    ...options,
    write: (name, bytes) => void written.set(name, bytes),
  });
  return { index, pack: index.packs[0], written };
}

const stock = sourceOf(artPackage({ images: { 'unit.rifles': { file: 'a.png' } } }, {}, 'elc.base'));
stock.documents.get('manifest.json').content = { assetPacks: { stock: 'art/assets.json' } };

async function problemsOf(files) {
  const problems = await checkPackage(sourceOf(files), { findPackage: async () => stock });
  return problems.map(({ severity, pointer, message }) => `${severity} ${pointer}: ${t(message)}`);
}

function assertLines(lines, patterns) {
  assert.equal(lines.length, patterns.length, lines.join('\n'));
  patterns.forEach((pattern, index) => assert.match(lines[index], pattern));
}

const sample = async () =>
  artPackage(
    {
      images: {
        'unit.a': { file: 'a.png', mask: 'a mask.svg' },
        'unit.b': { file: 'b.svg', size: 32 },
        constructor: { file: 'b.svg', size: 32 },
      },
      sounds: { 'ui.turn': { file: 'turn.wav' } },
      names: { game: { file: 'games.json', replace: true } },
    },
    {
      'a.png': await pngOf(20, 20, grey),
      'a mask.svg': svgOf('<rect width="5" height="10" fill="lime"/>'),
      'b.svg': svgOf('<rect width="10" height="5" fill="lime"/>', 'viewBox="0 0 10 5"'),
      'turn.wav': toneWav(),
      'games.json': { names: ['Winter'] },
    },
  );

describe('a bundle', () => {
  it('has each picture on a page, its mask beside it, and a baked picture for each tint', async () => {
    const progress = [];
    const { index, pack, written } = await bundled(await sample(), {
      tints: seatPalettes.slice(0, 1),
      scale: 3,
      onProgress: (...step) => progress.push(step),
    });
    const { 'unit.a': a, 'unit.b': b } = pack.images;
    assert.deepEqual([a.width, a.masked, b.width, b.height, b.masked], [20, true, 96, 48, false]);
    assert.deepEqual(pack.images.constructor, b);
    assert.deepEqual(pixelAt(await decodePng(written.get(index.pages[0].file)), b.x, b.y), green);
    assert.deepEqual(pixelAt(await decodePng(written.get(index.pages[0].mask)), a.x, a.y), green);
    const baked = await decodePng(written.get(pictureName(a, seatPalettes[0])));
    const background = seatPalettes[0].background.match(/\w\w/g).map((hex) => parseInt(hex, 16));
    assert.ok(background.every((value, channel) => Math.abs(value - pixelAt(baked, 2, 2)[channel]) <= 1));
    assert.deepEqual(pixelAt(baked, 18, 2), grey);
    assert.deepEqual(pack.names, { game: { names: ['Winter'], replace: true } });
    assert.deepEqual(progress, [
      [1, 3],
      [2, 3],
      [3, 3],
    ]);
    assert.equal([...written.keys()].at(-1), 'bundle.json');
  });

  it('is the same bytes whatever the order of keys in the pack', async () => {
    const files = await sample();
    const pack = files['art/assets.json'];
    const reversed = { ...pack, images: Object.fromEntries(Object.entries(pack.images).reverse()) };
    assert.deepEqual(
      (await bundled({ ...files, 'art/assets.json': reversed })).written,
      (await bundled(files)).written,
    );
  });

  it('has each of the five sound formats as itself and as PCM WAV, told by content', async () => {
    const tagged = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x01\0'), Buffer.alloc(128), fixture('tone.mp3')]);
    const cases = [
      [fixture('tone.ogg'), 'audio/ogg; codecs="vorbis"'],
      [fixture('tone.opus'), 'audio/ogg; codecs="opus"'],
      [fixture('tone.flac'), 'audio/flac'],
      [tagged, 'audio/mpeg'],
      [toneWav()],
    ];
    for (const [file, ...own] of cases) {
      const { pack, written } = await bundled(
        artPackage({ sounds: { tone: { file: 'tone.wav' } } }, { 'tone.wav': file }),
      );
      const { variants, milliseconds } = pack.sounds.tone;
      assert.deepEqual(
        variants.map(({ type }) => type),
        [...own, 'audio/wav'],
      );
      const {
        channelData: [samples],
        sampleRate,
      } = decodeWav(written.get(variants.at(-1).file));
      const part = samples.subarray(sampleRate / 20, (sampleRate * 3) / 20);
      const cycles = part.filter((value, at) => value >= 0 && part[at - 1] < 0).length;
      assert.ok(Math.abs(cycles - 44) <= 1 && Math.abs(Math.max(...part) - 0.366) < 0.05, `${own}: ${cycles} cycles`);
      assert.equal(milliseconds, own.length > 0 ? 500 : 200);
    }
  });
});

describe('the check of a pack', () => {
  it('passes a sound one', async () => assert.deepEqual(await problemsOf(await sample()), []));

  it('names every bad file in one pass, and the bundle keeps what is left', async () => {
    const square = await pngOf(64, 64, grey);
    const images = {
      a: { file: 'cut.png' },
      b: { file: 'huge.png' },
      c: { file: 'square.png', mask: 'wide.png' },
      d: { file: 'square.png', mask: 'black.png' },
      e: { file: 'square.png', mask: 'white.png' },
      f: { file: 'script.svg' },
      g: { file: '../elsewhere.png' },
      h: { file: 'Square.png' },
    };
    const files = artPackage(
      { images, sounds: { a: { file: 'cut.ogg' }, b: { file: 'square.png' } } },
      {
        'cut.png': square.subarray(0, 60),
        'huge.png': await pngOf(3000, 30, grey),
        'square.png': square,
        'wide.png': await pngOf(64, 32, green),
        'black.png': await pngOf(64, 64, [0, 0, 0, 255]),
        'white.png': await pngOf(32, 32, [255, 255, 255, 255]),
        'script.svg': svgOf('<script/>'),
        'cut.ogg': fixture('tone.ogg').subarray(0, 200),
      },
    );
    assertLines(await problemsOf(files), [
      /^error \/images\/g\/file: .*leads outside the package/,
      /^error \/images\/a\/file: The picture “art\/cut.png” cannot be used. It is a damaged/,
      /^warning \/images\/b\/file: .*scaled down to 1,024 × 10/,
      /^error \/images\/c\/mask: The mask “art\/wide.png” .* not the shape of its picture, 64 × 64/,
      /^warning \/images\/d\/mask: .*no red or green/,
      /^warning \/images\/e\/mask: .*scaled to the size of its picture/,
      /^warning \/images\/e\/mask: .*mostly white or grey/,
      /^warning \/images\/f\/file: .*script was left out/,
      /^warning \/sounds\/a\/file: The sound “art\/cut.ogg” plays as silence. It is a damaged/,
      /^warning \/sounds\/b\/file: .*not an Ogg Vorbis/,
      /^error \/images\/h\/file: .*is not in the package/,
    ]);
    const { pack } = await bundled(files);
    assert.deepEqual(Object.keys(pack.images), ['b', 'c', 'd', 'e', 'f']);
    assert.deepEqual([pack.images.b.width, pack.images.c.masked, pack.sounds.a.variants], [1024, false, []]);
  });

  it('warns of keys that are never asked for, and of keys that have no picture', async () => {
    const cityBands = [{ id: 'all', from: 0, to: 100 }];
    const images = {
      'marker.capitol': { file: 'a.svg' },
      'city.depot.all': { file: 'a.svg' },
      'woods.base': { file: 'a.svg' },
    };
    const files = artPackage({ images, cityBands }, { 'a.svg': svgOf('') });
    Object.assign(files['manifest.json'].content, {
      unitSets: { standard: 'u/unitset.json' },
      terrainSets: { world: 't/terrainset.json' },
    });
    const terrains = stockTerrain.terrains.map((terrain, at) => ({
      ...terrain,
      assetKeys: [at === 0 ? 'wods.base' : 'woods.base'],
    }));
    const sprites = {
      tanks: [
        { states: ['damaged'], asset: 'unit.rifles' },
        { states: ['normal'], asset: 'nowhere' },
      ],
    };
    assertLines(
      await problemsOf({
        ...files,
        'u/unitset.json': stockUnits,
        'u/sprites.json': sprites,
        't/terrainset.json': { ...stockTerrain, terrains },
      }),
      [
        /^warning \/tanks\/1\/asset: .*key nowhere/,
        /^warning \/terrains\/0\/assetKeys\/0: .*Did you mean “woods.base”/,
        /^warning \/images\/marker.capitol: .*Did you mean “marker.capital”/,
        /^warning \/cityBands: .*city.workshop.all, city.foundry.all, and city.arsenal.all/,
      ],
    );
  });

  it('names the picture with which texture memory passes each budget', async () => {
    const images = Array.from({ length: 300 }, (_, at) => [`p${at}`, { id: `large ${at}` }]);
    for (const [, { id }] of images) remember(id, { findings: [], pixels: 1024 * 1024 });
    const problems = await checkImages(images, assert.fail);
    assert.deepEqual(
      problems.map(({ severity, pointer }) => `${severity} ${pointer}`),
      ['warning /images/p64', 'error /images/p256'],
    );
  });
});

describe('elc bundle', () => {
  const folder = folderOf();
  const elc = (...args) => run('bundle', ...args);

  it('writes what the pipeline makes, over an earlier bundle and over nothing else', async () => {
    const [source, output] = [folderOf(await sample()), join(folder, 'out')];
    assert.deepEqual(elc(source, '-o', output, '--json').json, {
      folder: output,
      pages: 1,
      images: 3,
      sounds: 1,
      problems: [],
    });
    assert.equal(readdirSync(join(output, 'pictures')).length, 8);
    assert.equal(elc(source, '-o', output, '--seats', '0', '--tint', '#FFFFFF,102030').status, 0);
    assert.deepEqual(readdirSync(join(output, 'pictures')), ['ffffff-102030']);
    const { written } = await bundled(await sample(), { tints: [{ foreground: '#ffffff', background: '#102030' }] });
    for (const [name, bytes] of written) assert.deepEqual(readFileSync(join(output, name)), Buffer.from(bytes), name);
    assert.match(elc(source, '-o', source).stderr, /something other than a bundle/);
  });

  it('writes nothing for a package with a broken picture, and names it', async () => {
    const source = folderOf({ ...(await sample()), 'art/a.png': Buffer.from('no') });
    const { status, stderr } = elc(source, '-o', join(folder, 'none'));
    assert.deepEqual([status, existsSync(join(folder, 'none'))], [1, false]);
    assert.match(stderr, /art\/a.png” cannot be used/);
  });
});
