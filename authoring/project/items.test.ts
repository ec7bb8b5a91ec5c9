import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkPackage } from '#pipeline/check/package.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { Refusal } from '#schemas/problem.ts';
import { holds } from '#tests/support/property.ts';
import { stockUnits } from '#tests/support/stock.ts';
import { addUnit, unitListOf, unitsIn } from '../units/unit-edits.ts';
import { deleteRecord, moveRecord, renameRecord } from './records.ts';
import { blankDocument, blankProject } from './blanks.ts';
import { packageOf } from './conversion.ts';
import { fork, renamePackage } from './fork.ts';
import { copyOfItem, freeItem, itemsUsing, removalOfItem, renameItem, withItem } from './items.ts';
import { itemsIn, manifestOf, withDocument } from './project.ts';
import { filesUsing } from './references.ts';
import { sharingWith } from './share.ts';

const t = createFormatter();
const set = { type: 'unitSets', key: 'army', path: 'units/army/unitset.json' };
const [cards, french] = ['units/army/encyclopedia.json', 'locales/fr.json'];

function sample() {
  let project = withItem(blankProject('War', t, 'my.war'), set, stockUnits);
  project = withDocument(project, cards, { rifles: { beats: ['militia'] }, tanks: { beats: ['rifles', 'scouts'] } });
  const strings = {
    'my.war::name': 'Guerre',
    'my.war:army:units.rifles.name': 'Fusiliers',
    'my.war:army:units.tanks.name': 'Chars',
  };
  return withItem(project, { type: 'localizations', key: 'fr', path: french }, strings);
}

const errorsOf = async (project) =>
  (await checkPackage(await packageOf({ project })))
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => t(message));
const positionOf = (project, id) => unitsIn(project, set).findIndex((unit) => unit.id === id);

test('a blank package with a blank unit set has no error, whatever its name', async () => {
  for (const name of ['Mon Armée', '戦争', '1944', 'con', 'x'.repeat(90)]) {
    const blank = blankProject(name, t);
    assert.deepEqual(
      await errorsOf(withItem(blank, freeItem(blank, 'unitSets', name), blankDocument('unitSets', t), name)),
      [],
    );
  }
});

test('renaming a unit moves its card, its mentions and its translations', () => {
  const project = renameRecord(unitListOf(set), positionOf(sample(), 'rifles'), 'constructor')(sample());
  assert.deepEqual(project.documents.get(cards), {
    constructor: { beats: ['militia'] },
    tanks: { beats: ['constructor', 'scouts'] },
  });
  assert.equal(project.documents.get(french)['my.war:army:units.constructor.name'], 'Fusiliers');
  assert.deepEqual(filesUsing(project, { target: 'unit', item: set, id: 'rifles' }), []);
});

test('deleting a unit lists its uses, then removes them', () => {
  assert.deepEqual(filesUsing(sample(), { target: 'unit', item: set, id: 'rifles' }), [cards, french]);
  const project = deleteRecord(unitListOf(set), positionOf(sample(), 'rifles'))(sample());
  assert.deepEqual(project.documents.get(cards), { tanks: { beats: ['scouts'] } });
  assert.deepEqual(Object.keys(project.documents.get(french)), ['my.war::name', 'my.war:army:units.tanks.name']);
});

test('an id that is taken or illegal is refused with its rule', () => {
  assert.equal(addUnit(set, 0, { id: 'tanks', name: 'x' })(sample()).rule, 'MOD-120');
  assert.ok(renameRecord(unitListOf(set), 0, 'Heavy Tanks')(sample()) instanceof Refusal);
  assert.ok(renameItem(set, 'fr')(sample()) instanceof Refusal);
  assert.ok(renamePackage('elc.war')(sample()) instanceof Refusal);
});

test('a copied unit has the stats of its model and no card', () => {
  const project = moveRecord(
    unitListOf(set),
    1,
    0,
  )(addUnit(set, 1, { id: 'guards', name: 'Guards', like: 0 })(sample()));
  const [copy, model] = unitsIn(project, set);
  assert.deepEqual(copy, { ...model, id: 'guards', name: 'Guards' });
  assert.equal(project.documents.get(cards).guards, undefined);
});

test('a copied item has a new guid and its own companions, and removal takes them away', async () => {
  const before = sample();
  const copy = freeItem(before, 'unitSets', 'army');
  const project = (await copyOfItem(before, set, copy, 'Second'))(before);
  const document = project.documents.get('units/army_2/unitset.json');
  assert.deepEqual([document.setId, document.name], ['army_2', 'Second']);
  assert.notEqual(document.guid, before.documents.get(set.path).guid);
  assert.equal(project.documents.get('units/army_2/encyclopedia.json'), before.documents.get(cards));
  assert.deepEqual(await errorsOf(project), []);
  assert.deepEqual((await removalOfItem(project, copy))(project), before);
});

test('a new key reaches the manifest, the document, references and translations', () => {
  const user = { type: 'maps', key: 'isle', path: 'maps/isle/map.json' };
  const before = withItem(sample(), user, { unitSet: { package: 'my.war', key: 'army' } });
  assert.deepEqual(itemsUsing(before, set), [user]);
  const project = renameItem(set, 'host')(before);
  assert.deepEqual([itemsIn(project)[0].key, project.documents.get(set.path).setId], ['host', 'host']);
  assert.equal(project.documents.get(user.path).unitSet.key, 'host');
  assert.equal(project.documents.get(french)['my.war:host:units.tanks.name'], 'Chars');
});

test('a fork has a new id and guids, and keeps its translations and credit', async () => {
  const before = sample();
  const project = fork('your.peace', 'Peace')(before);
  assert.deepEqual(manifestOf(project), { ...manifestOf(before), id: 'your.peace', name: 'Peace' });
  assert.notEqual(project.documents.get(set.path).guid, before.documents.get(set.path).guid);
  assert.equal(project.documents.get(french)['your.peace::name'], 'Guerre');
  assert.deepEqual(await errorsOf(project), []);
});

test('a document parsed afresh keeps its value, and shares what is unchanged', () => {
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  holds(
    fc.property(json, json, (before, after) => assert.deepEqual(sharingWith(before, after), after)),
    300,
  );
  const edited = structuredClone(stockUnits);
  edited.units.splice(3, 1);
  const shared = sharingWith(stockUnits, edited);
  assert.ok(shared.units.every((unit) => stockUnits.units.includes(unit)));
  assert.equal(sharingWith(stockUnits, structuredClone(stockUnits)), stockUnits);
});
