import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { valueOf } from '#engine/map/layer.ts';
import { checkTerrainSet } from '#engine/terrain/check.ts';
import { checkSetsTogether } from '#engine/units/cross-check.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { verbatim } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { holds } from '#tests/support/property.ts';
import { setOf } from '#tests/support/rosters.ts';
import { stockEncyclopedia, stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { blankMap, newHead } from '../map/blank.ts';
import { blankDocument, blankProject } from '../project/blanks.ts';
import { renameItem, withItem } from '../project/items.ts';
import { ProjectDatabase } from '../project/project-database.ts';
import { ProjectShelf } from '../project/project-shelf.ts';
import { changeDocument, inOrder, withBlob, withDocument } from '../project/project.ts';
import { deleteRecord, moveRecord, renameRecord, withDraft } from '../project/records.ts';
import { Session } from '../project/session.ts';
import { setUnitCells } from '../tables/unit-cells.ts';
import { addMix, addTerrain, mixListOf, setTerrainValues, terrainListOf } from '../terrain/terrain-edits.ts';
import { deleteTerrain } from '../terrain/delete-terrain.ts';
import { addUnit, unitListOf } from '../units/unit-edits.ts';
import { changelogOf } from './changelog.ts';
import { comparePackages } from './packages.ts';
import { restorationOf, takeDifference } from './take.ts';
import { changesBetween, counterpartIn } from './versions.ts';

const t = createFormatter();
const label = verbatim('edit');
const army = { type: 'unitSets', key: 'army', path: 'army/unitset.json' };
const land = { type: 'terrainSets', key: 'land', path: 'land/terrainset.json' };
const [cards, french] = ['army/encyclopedia.json', 'fr.json'];
const strings = {
  'my.war:army:units.rifles.name': 'Fusiliers',
  'my.war:army:units.tanks.name': 'Chars',
  'my.war:land:terrains.woods.name': 'Bois',
};
const base = inOrder(
  (project) => withItem(project, army, setOf(stockUnits.units)),
  (project) => withItem(project, land, stockTerrain),
  (project) => withItem(project, { type: 'localizations', key: 'fr', path: french }, strings),
  (project) => withDocument(project, cards, stockEncyclopedia),
)(blankProject('War', t, 'my.war'));

const at = (id) => stockUnits.units.findIndex((unit) => unit.id === id);
const woods = stockTerrain.terrains.findIndex(({ id }) => id === 'woods');
const cell = (id, pointer, value) => setUnitCells(army, [{ position: at(id), pointer, value }]);
const logOf = async (after) => changelogOf(await comparePackages(base, after, { terrainSet: stockTerrain }), t);
const revisionIn = (session, item = army) => session.project.documents.get(item.path).revision;

test('a changelog tells stats, flags, requirements, tiers and flipped matchups', async () => {
  const after = inOrder(
    setUnitCells(
      army,
      ['/hits', '/atkLand', '/def'].map((pointer) => ({ position: at('militia'), pointer, value: 20 })),
    ),
    cell('rifles', '/flags/garrison', false),
    cell('rifles', '/buildRequirements/minIndustry', 3),
    cell('rifles', '/buildRequirements/requiresTraits', ['freePort']),
    addUnit(army, 20, { id: 'mortars', name: 'Mortars' }),
    deleteRecord(unitListOf(army), at('ferry')),
    setTerrainValues(land, [{ pointer: '/movementCosts/woods/wheeled', value: undefined }]),
  )(base);
  const lines = (await logOf(after)).split('\n');
  for (const line of [
    '- Rifles: Industry 1 → 3, Needs traits none → Free Port, and Garrison yes → no',
    '- Added Mortars',
    '- Removed Ferry',
    '- Rifles moved from Depot to Foundry',
    '- Militia now beats Tanks, and used to lose',
    '- Woods: Wheeled 12 → Cannot enter',
  ])
    assert.ok(lines.includes(line), `${line} in\n${lines.join('\n')}`);
});

test('a rename is one difference, and spelling out a default is none', async () => {
  const renamed = inOrder(
    renameRecord(unitListOf(army), at('tanks'), 'armour'),
    renameRecord(terrainListOf(land), woods, 'forest'),
  )(base);
  const changes = (await logOf(renamed)).split('\n').filter((line) => line.startsWith('-'));
  assert.deepEqual(changes, ['- Tanks: Id tanks → armour', '- Woods: Id woods → forest', '- Replaced fr.json']);
  const spelt = changeDocument(army.path, [
    { pointer: '/units/0/flags/radar', value: false },
    { pointer: '/revision', value: 9 },
  ]);
  assert.equal(await logOf(spelt(base)), '');
});

const place = fc.nat(7);
const anyEdit = fc.oneof(
  fc
    .tuple(place, fc.constantFrom('/hits', '/capabilities/dropRange'), fc.nat(9))
    .map(([position, pointer, value]) => setUnitCells(army, [{ position, pointer, value }])),
  fc
    .tuple(place, fc.boolean())
    .map(([position, value]) => setUnitCells(army, [{ position, pointer: '/flags/capture', value }])),
  fc
    .tuple(fc.constantFrom(unitListOf(army), terrainListOf(land), mixListOf(land)), fc.nat(1), fc.nat(1000))
    .chain(([list, from, n]) => fc.constantFrom(renameRecord(list, from, `id${n}`), moveRecord(list, from, n % 3))),
  fc.tuple(place, fc.nat(1000)).chain(([position, n]) => {
    const record = { id: `new${n}`, name: `New ${n}` };
    return fc.constantFrom(
      addUnit(army, position, record),
      addTerrain(land, position, record),
      addMix(land, 1, record),
      deleteRecord(unitListOf(army), position),
      deleteTerrain(land, position % 5),
    );
  }),
);
const editedBy = (edits) =>
  edits.reduce((project, edit) => (edit(project) instanceof Refusal ? project : edit(project)), base);

test('taking each difference across, in any order, leaves none', async () => {
  await holds(
    fc.asyncProperty(fc.array(anyEdit, { maxLength: 4 }), fc.nat(), async (edits, choice) => {
      let files = editedBy(edits);
      for (const item of [army, land]) {
        for (let taken = 0; ; taken++) {
          const { parts } = await changesBetween({ files: base, item }, { files, item });
          const all = parts.flatMap(({ companion, differences }) =>
            differences.map((difference) => [difference, companion]),
          );
          if (all.length === 0) break;
          assert.ok(taken < 150);
          files = takeDifference(item, { files: base, item }, ...all[(choice + taken) % all.length])(files);
        }
      }
    }),
    30,
  );
});

test('adding, renaming and deleting terrain never leaves a stray reference or a broken mix', () => {
  holds(
    fc.property(fc.array(anyEdit, { maxLength: 5 }), (edits) => {
      const errors = checkTerrainSet(editedBy(edits).documents.get(land.path)).filter(
        ({ severity }) => severity === 'error',
      );
      assert.deepEqual(
        errors.map(({ message }) => t(message)),
        [],
      );
    }),
    60,
  );
  const blank = withItem(base, land, blankDocument('terrainSets', t), 'Land').documents.get(land.path);
  assert.deepEqual([...checkTerrainSet(blank), ...checkSetsTogether(stockUnits, blank)], []);
});

test('a map follows a renamed terrain, and takes the likest one for a deleted terrain', () => {
  const item = { type: 'maps', key: 'vale', path: 'vale/map.json' };
  const head = newHead('Vale', { package: 'my.war', key: 'land' });
  const project = withItem(
    base,
    item,
    blankMap(head, { width: 16, height: 16, topology: 'flat' }, stockTerrain, 'woods'),
  );
  const groundAfter = (edit) => {
    const map = edit(project).documents.get(item.path);
    return map.palette[valueOf(map.layers.terrain, 0)];
  };
  assert.equal(groundAfter(renameRecord(terrainListOf(land), woods, 'forest')), 'forest');
  assert.equal(groundAfter(deleteTerrain(land, woods)), 'marsh');
});

test('ids that are swapped, or changed by an import, take their uses along', () => {
  const ids = (...pairs) =>
    setUnitCells(
      army,
      pairs.map(([id, value]) => ({ position: at(id), pointer: '/id', value })),
    );
  const { documents } = ids(['rifles', 'tanks'], ['tanks', 'rifles'])(base);
  assert.equal(documents.get(french)['my.war:army:units.tanks.name'], 'Fusiliers');
  assert.equal(documents.get(cards).rifles.summary, stockEncyclopedia.tanks.summary);
  assert.equal(ids(['rifles', 'tanks'])(base).rule, 'MOD-120');

  const units = stockUnits.units
    .filter(({ id }) => id !== 'rifles')
    .map((unit) => (unit.id === 'tanks' ? { ...unit, id: 'armour', hits: 9 } : unit));
  const imported = withDraft(base, army, setOf(units)).documents;
  assert.deepEqual(imported.get(french), {
    'my.war:army:units.armour.name': 'Chars',
    'my.war:land:terrains.woods.name': 'Bois',
  });
  assert.doesNotMatch(JSON.stringify(imported.get(cards)), /"(rifles|tanks)"/);
});

test('a revision rises at a save, only if its document changed, and never names two contents', () => {
  const session = Session.start(base, label);
  session.checkpoint(verbatim('untouched'));
  session.apply(label, cell('rifles', '/hits', 9));
  session.checkpoint(label, 'automatic');
  assert.equal(revisionIn(session), 1);
  session.checkpoint(verbatim('first'));
  session.checkpoint(verbatim('again'));
  assert.deepEqual([revisionIn(session), revisionIn(session, land)], [2, 1]);
  session.undo();
  assert.equal(session.project, base);
  session.apply(label, cell('rifles', '/hits', 8));
  session.checkpoint(verbatim('second'));
  assert.equal(revisionIn(session), 3);
});

test('a checkpoint is kept after ten minutes of work, and before undone work is overwritten', (context) => {
  context.mock.timers.enable({ apis: ['Date'] });
  const session = Session.start(base, label);
  const kept = () =>
    session.history.checkpoints.map(({ label, state }) => [t(label), state.documents.get(army.path).units[0].cost]);
  for (let cost = 1; cost <= 12; cost++) {
    context.mock.timers.tick(60_000);
    session.apply(label, cell('rifles', '/cost', cost));
  }
  session.moveTo(2);
  session.apply(label, cell('rifles', '/cost', 99));
  assert.deepEqual(kept(), [
    ['While editing', 9],
    ['Work that was undone', 12],
  ]);
});

test('after a reload, one item can be restored with its assets, and that can be undone', async (context) => {
  const name = crypto.randomUUID();
  const openTab = () => {
    const shelf = new ProjectShelf(new ProjectDatabase(name), crypto.randomUUID());
    context.after(() => shelf.close());
    return shelf;
  };
  const first = openTab().create(base, label);
  const paint = async (file, byte) => {
    const blob = await first.session.addBlob(Uint8Array.of(byte));
    const pack = { schemaVersion: 1, images: { 'unit.rifles': { file } } };
    first.session.apply(label, (project) =>
      withBlob(withDocument(project, 'army/assets.json', pack), `army/${file}`, blob),
    );
  };
  await paint('old.png', 1);
  first.session.checkpoint(verbatim('painted'));
  // The checkpoint's own step is gone before any save has seen it.
  first.session.undo();
  await paint('new.png', 2);
  const later = inOrder(
    renameRecord(unitListOf(army), at('tanks'), 'armour'),
    deleteTerrain(land, woods),
    renameItem(army, 'host'),
  );
  first.session.apply(label, later);
  await first.autosave.flush();
  const second = await openTab().open(first.id);
  first.session.relabelCheckpoint(first.session.history.checkpoints[0], { label: verbatim('v1') });
  await first.autosave.flush();
  second.session.checkpoint(verbatim('from the other tab'));
  await second.autosave.flush();

  const { session } = await openTab().open(first.id);
  const { checkpoints } = session.history;
  assert.deepEqual(
    checkpoints.map((each) => t(each.label)),
    ['v1', 'from the other tab'],
  );
  const [before, item] = [session.project, { ...army, key: 'host' }];
  session.apply(label, await restorationOf(before, item, counterpartIn(checkpoints[0].state, { files: before, item })));
  const { documents, blobs } = session.project;
  assert.deepEqual(documents.get(army.path), { ...base.documents.get(army.path), setId: 'host', revision: 2 });
  assert.deepEqual(
    [[...blobs.keys()], await session.readBlob(blobs.get('army/old.png'))],
    [['army/old.png'], Uint8Array.of(1)],
  );
  assert.equal(documents.get(french)['my.war:host:units.tanks.name'], 'Chars');
  assert.equal(documents.get(land.path), before.documents.get(land.path));
  session.undo();
  assert.equal(session.project, before);
});
