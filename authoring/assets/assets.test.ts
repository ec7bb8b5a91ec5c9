import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checkAssetPack } from '#engine/art/check-asset-pack.ts';
import { checkPackage } from '#pipeline/check/package.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { registeredKeys } from '#schemas/asset-keys.ts';
import { verbatim } from '#schemas/message.ts';
import { artPackage, pixelAt, pixelsOf, sourceOf, svgOf, toneWav } from '#tests/support/art.ts';
import { holds } from '#tests/support/property.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { deleteRecord, renameRecord, renameRecords } from '../project/records.ts';
import { Session } from '../project/session.ts';
import { addUnit, unitListOf } from '../units/unit-edits.ts';
import { withKeyRenamed } from './art-references.ts';
import { bandsIn, endBandAt, removeBand, renameBand, splitBand } from './band-edits.ts';
import { keyGroups } from './coverage.ts';
import { faultsOf, importEdit, readOffer } from './import-files.ts';
import { blankMask, paintColour, paintStroke } from './mask-paint.ts';
import { fileMatcher } from './match-files.ts';
import { packIn, removeAsset } from './pack-edits.ts';
import { entriesOf, keepingPicture, setArtReference } from './sprite-edits.ts';

const t = createFormatter();
const step = verbatim('Step');
const set = { type: 'unitSets', key: 'standard', path: 'u/unitset.json' };
const pack = { type: 'assetPacks', key: 'art', path: 'art/assets.json' };
const { units } = stockUnits;
const tanks = units.findIndex(({ id }) => id === 'tanks');

const registry = registeredKeys({ terrains: stockTerrain.terrains, unitIds: [...units.map(({ id }) => id), 'aa'] });
const keysOf = (kind) => registry.filter((entry) => entry.kind === kind).map(({ key }) => key);
const match = fileMatcher({
  images: keysOf('image'),
  sounds: keysOf('sound'),
  units: [...units, { id: 'aa', name: 'Défense Légère' }],
});

function start() {
  const files = { ...artPackage({}, {}), [set.path]: stockUnits };
  files['manifest.json'].content.unitSets = { standard: set.path };
  const { readBlob, ...project } = sourceOf(files);
  return Session.start(project, step);
}

const offer = (files, matcher = match) =>
  readOffer(
    Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
    matcher,
  );

async function drop(session, item, files, matcher?) {
  assert.equal(session.apply(step, (await importEdit(session, item, await offer(files, matcher))).edit), undefined);
}

async function assertValid(session) {
  const { project } = session;
  const problems = await checkPackage({ ...project, readBlob: (path) => session.readBlob(project.blobs.get(path)) });
  assert.deepEqual(
    problems.map(({ message }) => t(message)),
    [],
  );
}

const picture = (fill) => svgOf(`<rect width="10" height="10" fill="${fill}"/>`);
const tankArt = {
  'tanks.svg': picture('grey'),
  'tanks mask.svg': picture('red'),
  'tanks_damaged.svg': picture('black'),
  'tanks-move.wav': toneWav(),
  'tanks.txt': 'Ajax\r\n\r\n Boreas \r\n',
};

describe('matching files to keys', () => {
  it('reads names as people write them', () => {
    const cases = {
      'unit.rifles.png': 'picture unit.rifles',
      'My Art/Units/RIFLES@2x.PNG': 'picture unit.rifles',
      'Defense-legere (1).webp': 'picture unit.aa',
      'rifles_damaged_veteran_mask.svg': 'mask unit.rifles.damaged.veteran',
      'masks/tanks copy.png': 'mask unit.tanks',
      'tanks/normal.png': 'picture unit.tanks',
      'woods.svg': 'picture woods.base',
      'woods 2.svg': 'picture woods.base_2',
      'terrain/woods/edge-n.avif': 'picture woods.edge_n',
      'cities/depot_raw.png': 'picture city.depot.raw',
      'sfx/TanksAttack.ogg': 'sound unit.tanks.attack',
      'rifles names.json': 'names unit.rifles',
      'Mystery Thing.png': 'picture mystery_thing?',
      'Mystery Thing-mask.png': 'mask mystery_thing?',
      'ne.png': 'picture ne?',
    };
    for (const [path, expected] of Object.entries(cases)) {
      const { slot, key, isKnown } = match(path);
      assert.equal(`${slot} ${key}${isKnown ? '' : '?'}`, expected, path);
    }
  });

  it('finds every registered key by its own name', () => {
    for (const { key, kind } of registry) assert.equal(match(`${key}.${kind === 'image' ? 'png' : 'wav'}`).key, key);
  });

  it('says why a file is left out, and ignores what file managers add', async () => {
    const rows = await offer({
      '.DS_Store': '',
      '__MACOSX/._tanks.png': '',
      'game.txt': Buffer.from('Caf\xe9', 'latin1'),
      'notes.psd': '',
      'rifles.json': '{"names": ["A",]}',
      'rifles_mask.png': '',
      'tanks.png': '',
      'tanks.svg': '',
    });
    const faults = faultsOf(rows, start().project, set).map((fault) => (fault ? t(fault) : ''));
    const causes = [/not UTF-8/, /^Not a PNG/, /comma/, /no picture with this key/, /^$/, /tanks.png has the same key/];
    assert.equal(faults.length, causes.length);
    causes.forEach((cause, index) => assert.match(faults[index], cause));
  });
});

describe('a set’s own pack', () => {
  it('takes dropped files as one undo step, and binds the pictures that name states', async () => {
    const session = start();
    const before = session.project;
    await drop(session, set, tankArt);
    await assertValid(session);
    assert.deepEqual(packIn(session.project, set).images['unit.tanks'], {
      file: 'images/unit.tanks.svg',
      mask: 'images/unit.tanks.mask.svg',
    });
    assert.deepEqual(session.project.documents.get('u/names/unit.tanks.json'), {
      unit: 'tanks',
      names: ['Ajax', 'Boreas'],
    });
    assert.deepEqual(
      entriesOf(session.project, set, 'tanks').map(({ states }) => states),
      [['damaged'], ['normal']],
    );
    const groups = keyGroups(packIn(session.project, set), 'unitSets', { units, terrains: [], sprites: {} });
    assert.deepEqual(
      groups.map(({ id, covered, total }) => `${id} ${covered}/${total ?? ''}`),
      ['pack 4/', 'unit 1/20', 'glyph 0/10', 'unitSound 1/60', 'classSound 0/30', 'names 1/20'],
    );
    session.undo();
    assert.equal(session.project, before);
  });

  it('leaves no file behind, and never overwrites one that another key uses', async () => {
    const session = start();
    const before = session.project;
    await drop(session, set, { 'tanks.svg': picture('red') });
    session.apply(step, (project) => withKeyRenamed(project, set, 'images', 'unit.tanks', 'aux'));
    await drop(session, set, { 'tanks.svg': picture('blue') });
    assert.equal(new Set([...session.project.blobs.values()].map(({ hash }) => hash)).size, 2);
    await drop(session, set, { 'aux.png': picture('lime') });
    await assertValid(session);
    for (const key of ['aux', 'unit.tanks']) session.apply(step, removeAsset(set, 'images', key));
    assert.deepEqual(session.project, before);
  });
});

describe('a unit’s art', () => {
  it('follows its rename, in the set’s pack and the project’s global ones', async () => {
    const session = start();
    await drop(session, set, tankArt);
    await drop(session, pack, { 'tanks attack.wav': toneWav() });
    session.apply(step, setArtReference(set, 'rifles', 'unit.tanks'));
    session.apply(step, renameRecord(unitListOf(set), tanks, 'panzers'));
    await assertValid(session);
    const { images, sounds, names } = packIn(session.project, set);
    const keys = [images, sounds, names, packIn(session.project, pack).sounds].flatMap(Object.keys).sort();
    assert.deepEqual(keys, [
      'unit.panzers',
      'unit.panzers',
      'unit.panzers.attack',
      'unit.panzers.damaged',
      'unit.panzers.move',
    ]);
    const assets = ['panzers', 'rifles', 'tanks'].map((id) =>
      entriesOf(session.project, set, id).map(({ asset }) => asset),
    );
    assert.deepEqual(assets, [['unit.panzers.damaged', 'unit.panzers'], ['unit.panzers'], []]);
  });

  it('follows it when two units swap their ids', async () => {
    const session = start();
    await drop(session, set, { ...tankArt, 'rifles.svg': picture('blue') });
    const before = packIn(session.project, set).images;
    const rifles = units.findIndex(({ id }) => id === 'rifles');
    session.apply(
      step,
      renameRecords(
        unitListOf(set),
        new Map([
          [tanks, 'rifles'],
          [rifles, 'tanks'],
        ]),
      ),
    );
    await assertValid(session);
    const { images } = packIn(session.project, set);
    assert.deepEqual([images['unit.rifles'], images['unit.tanks']], [before['unit.tanks'], before['unit.rifles']]);
  });

  it('stays the stock picture through a rename, with no entry once the name is back', () => {
    const session = start();
    const rename = (from, to) =>
      session.apply(step, keepingPicture(set, from, to, renameRecord(unitListOf(set), tanks, to)));
    rename('tanks', 'panzers');
    assert.deepEqual(entriesOf(session.project, set, 'panzers'), [{ states: ['normal'], asset: 'unit.tanks' }]);
    rename('panzers', 'tanks');
    assert.equal(session.project.documents.has('u/sprites.json'), false);
  });

  it('is not copied with it, and is deleted with it unless another unit shows it', async () => {
    const session = start();
    await drop(session, set, tankArt);
    const before = session.project;
    session.apply(step, addUnit(set, units.length, { id: 'copy', name: 'Copy', like: tanks }));
    for (const path of ['u/sprites.json', 'u/assets.json'])
      assert.equal(session.project.documents.get(path), before.documents.get(path));
    session.apply(step, setArtReference(set, 'copy', 'unit.tanks'));
    session.apply(step, deleteRecord(unitListOf(set), tanks));
    assert.deepEqual([...session.project.blobs.keys()], ['u/images/unit.tanks.svg', 'u/images/unit.tanks.mask.svg']);
    await assertValid(session);
  });
});

describe('Integration bands', () => {
  it('have no gap or overlap after any edits', () => {
    const edits = fc.array(fc.tuple(fc.nat(2), fc.nat(7), fc.integer({ min: -5, max: 110 })), { maxLength: 20 });
    holds(
      fc.property(edits, (moves) => {
        const session = start();
        for (const [kind, place, to] of moves) {
          const bands = bandsIn(session.project, pack);
          const at = place % bands.length;
          if (kind === 0) session.apply(step, endBandAt(pack, at, to));
          if (kind === 1 && bands.length < 8 && bands[at].from < bands[at].to) session.apply(step, splitBand(pack, at));
          if (kind === 2 && bands.length > 1) session.apply(step, removeBand(pack, at));
        }
        assert.deepEqual(checkAssetPack(session.project.documents.get(pack.path)), []);
      }),
    );
  });

  it('take their pictures with them when renamed', async () => {
    const session = start();
    await drop(session, pack, { 'city.depot.raw.svg': picture('red') });
    session.apply(step, renameBand(pack, 0, 'wild'));
    assert.deepEqual(Object.keys(packIn(session.project, pack).images), ['city.depot.wild']);
  });
});

describe('painting a mask', () => {
  // Lit red, shaded red, blue, red again, and a clear pixel that is red underneath.
  const strip = [
    [220, 30, 30, 255],
    [180, 20, 20, 255],
    [30, 30, 220, 255],
    [220, 30, 30, 255],
    [220, 30, 30, 0],
  ];
  const coat = pixelsOf(5, 1, (x) => strip[x]);

  it('picks a colour with its shades, everywhere or where it connects', () => {
    const picked = (x, connected) => {
      const mask = blankMask(coat);
      paintColour(mask, coat, { at: { x, y: 0.5 }, tolerance: 30, connected }, 'background');
      return strip.map((_, at) => pixelAt(mask, at, 0)[1]);
    };
    assert.deepEqual(
      [picked(0.5, false), picked(0.5, true), picked(4.5, false)],
      [
        [255, 255, 0, 255, 0],
        [255, 255, 0, 0, 0],
        [0, 0, 0, 0, 0],
      ],
    );
  });

  it('paints a line with no gaps, and one ink replaces another', () => {
    const mask = blankMask(pixelsOf(20, 9, () => strip[0]));
    paintStroke(mask, { x: -5, y: 4.5 }, { x: 30, y: 4.5 }, 1.5, 'foreground');
    paintStroke(mask, { x: 10.5, y: 4.5 }, { x: 10.5, y: 4.5 }, 0.5, 'background');
    const expected = pixelsOf(20, 9, (x, y) =>
      x === 10 && y === 4 ? [0, 255, 0, 255] : [Math.abs(y - 4) <= 1 ? 255 : 0, 0, 0, 255],
    );
    assert.deepEqual(mask, expected);
  });
});
