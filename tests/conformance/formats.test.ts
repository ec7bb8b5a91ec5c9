// What the formats must hold and must refuse, shown on the built-in packages through the check that every install runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ruleById } from '#engine/reference/areas.ts';
import { checkPackage } from '#pipeline/check/package.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { builtIns } from '#pipeline/node/shelf.ts';
import { hashPackage } from '#pipeline/package/hashes.ts';
import { sandbox } from '#pipeline/plugins/limits.ts';
import { openShelved } from '#pipeline/store/shelf.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { valueAt, withChanges } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { isError } from '#schemas/problem.ts';
import { unitFlags } from '#schemas/unit-vocabulary.ts';
import { unitField, unitPanels } from '#schemas/unit.ts';
import { findBuiltIn } from '#sdk/cli/open.ts';
import { launch, players } from '../support/ai-games.ts';
import { manifestFor } from '../support/archives.ts';
import { at, stagedSetup } from '../support/games.ts';

const records = await builtIns.records();
const packages = await Promise.all(records.map((record) => openShelved(builtIns.shelf, record, true)));
const items = packages.flatMap((source) =>
  itemsOf(source.documents.get('manifest.json')).map((item) => ({ ...item, source })),
);
const firstOf = (type) => items.find((item) => item.type === type);

/** The errors of a package that holds one stock item, with one value set in it. */
async function errorsWith(type, pointer, value) {
  const { key, path, source } = firstOf(type);
  const more = { content: { [type]: { [key]: path } }, dependencies: { 'elc.base': '*', 'elc.ai': '*' } };
  const documents = new Map([
    ['manifest.json', manifestFor('my.mod', '1.0.0', more)],
    [path, withChanges(source.documents.get(path), [{ pointer, value }])],
  ]);
  const problems = await checkPackage({ documents, blobs: new Map() }, { findPackage: findBuiltIn });
  return problems.filter(isError).map((problem) => problem.pointer);
}

async function assertRefused(type, values) {
  assert.deepEqual(await errorsWith(type, '/name', 'Sound'), []);
  for (const [pointer, value] of Object.entries(values)) {
    const errors = await errorsWith(type, pointer, value);
    assert.ok(
      errors.some((place) => place.startsWith(pointer)),
      `${type} ${pointer}: ${errors}`,
    );
  }
}

test('the stock content is ordinary packages at their pinned hashes', async () => {
  for (const source of packages) {
    assert.deepEqual((await checkPackage(source, { certified: true, findPackage: findBuiltIn })).filter(isError), []);
  }
  assert.deepEqual(
    await Promise.all(packages.map(hashPackage)),
    records.map(({ packageHash, simHash }) => ({ packageHash, simHash })),
  );
  assert.deepEqual(
    contentTypes.names.filter((type) => !firstOf(type)),
    ['maps'],
  );
});

test('every sim-affecting type moves the sim hash, and art, translations and the encyclopedia never do', async () => {
  async function moves({ source, path }) {
    const { documents, blobs } = source;
    const { simHash, packageHash } = await hashPackage(
      documents.has(path)
        ? { blobs, documents: new Map(documents).set(path, { ...documents.get(path), name: 'Other' }) }
        : { documents, blobs: new Map(blobs).set(path, { hash: '0'.repeat(64) }) },
    );
    assert.notEqual(packageHash, source.hashes.packageHash);
    return simHash !== source.hashes.simHash;
  }
  for (const item of contentTypes.names.flatMap((type) => firstOf(type) ?? []))
    assert.equal(await moves(item), !['assetPacks', 'localizations'].includes(item.type), item.type);
  assert.equal(await moves({ ...firstOf('unitSets'), path: 'units/standard/encyclopedia.json' }), false);
});

test('a unit has exactly the published fields, and each names a rule that is explained', () => {
  const panels = Object.entries(unitPanels).map(([name, { members }]) => `${name}: ${Object.keys(members).join(' ')}`);
  assert.deepEqual(panels, [
    'identity: id name role description class',
    'movement: domain terrainClass draft move',
    'vision: vision visionAir endurance',
    'cost: cost upkeep manpower',
    'combat: hits atkLand atkSea atkAir def flak strikeRun initiativeBase',
    'transport: slots capacity carryDomains carryMaxSlots',
  ]);
  const inPanels = Object.values(unitPanels).flatMap(({ members }) => Object.keys(members));
  assert.deepEqual(Object.keys(unitField.members), [...inPanels, 'buildRequirements', 'flags', 'capabilities']);
  assert.equal(unitFlags.names.length, 18);
  for (const field of Object.values(unitField.members).flatMap((each) => [each, ...Object.values(each.members ?? {})]))
    assert.ok(field.help.text && ruleById(field.rule), field.label.text);
});

test('a unit set cannot extend a vocabulary, or carry roles, aliases, tables or a ladder', () =>
  assertRefused('unitSets', {
    '/guid': undefined,
    '/roles': { capture: 'rifles' },
    '/industryLevels': 5,
    '/x-notes': {},
    '/units/0/legacyKey': 'RI',
    '/units/0/class': 'Infantry',
    '/units/0/isNaval': false,
    '/units/0/domain': 'space',
    '/units/0/terrainClass': 'hover',
    '/units/0/flags/recon': true,
    '/units/0/canCarry': ['rifles'],
    '/units/0/visibleTo': ['rifles'],
    '/units/0/attackVs': { tanks: 2 },
    '/units/0/terrainCosts': { woods: 4 },
    '/units/0/constructionTimes': { road: 1 },
    '/units/0/buildRequirements/minIndustry': 5,
    '/units/0/buildRequirements/requiresTraits': ['castle'],
    '/units/0/capabilities': { buildables: ['canal'] },
  }));

test('a unit set holds no formula, and cannot name a plugin', async () => {
  await assertRefused('unitSets', {
    '/units/0/hits': 'cost / 10',
    '/units/0/script': 'plugins/standard.wasm',
    '/plugin': 'elc.ai',
    '/suggestedRulePreset': { package: 'elc.ai', key: 'standard' },
  });
  assert.deepEqual(await errorsWith('unitSets', '/suggestedRulePreset', { package: 'elc.base', key: 'classic' }), []);
});

test('a terrain set has six attributes, says only where Installations may go, and embeds no art', async () => {
  await assertRefused('terrainSets', {
    '/guid': undefined,
    '/installations': [{ id: 'canal' }],
    '/terrains/0/fertility': 1,
    '/terrains/0/passable': true,
    '/terrains/0/concealment': undefined,
    '/terrains/0/installations': { canal: true },
    '/terrains/0/assetKeys': ['data:image/png;base64,AAAA'],
    '/terrains/1/assetKeys': [],
    '/terrains/1/installations': { fort: { defence: 500 } },
    '/movementCosts/plains/hover': 4,
  });
  assert.deepEqual(await errorsWith('terrainSets', '/terrains/0/installations', { fort: false }), []);
});

test('a rule preset sets whole numbers for listed parameters, and no rule', () =>
  assertRefused('rulePresets', {
    '/guid': undefined,
    '/postures': ['ambush'],
    '/parameters/economy.upgradeCost': 10,
    '/parameters/economy.worksMultiplier': 2000,
    '/parameters/command.stackDepth': 8,
    '/parameters/fog.decayTurns': 'turn / 2',
  }));

test('a command library cannot add a Posture, a Sanction, a Reflex or a Stance', () =>
  assertRefused('commandLibraries', {
    '/postures': ['ambush'],
    '/reflexes': ['flee'],
    '/stackDepth': 8,
    '/doctrines/0/posture': 'ambush',
    '/doctrines/0/stance': 'berserk',
    '/doctrines/0/plunder': true,
    '/doctrines/0/engage': undefined,
  }));

test('Terms and scenarios cannot write a Track, a Charter, a Sealed Order, a Warrant or a score', async () => {
  const pools = { '/charters': [{}], '/sealedOrders': ['Hold'], '/warrants': [{}], '/tieChain': [], '/rewards': {} };
  await assertRefused('termsPresets', { ...pools, '/tracks/wonder': {}, '/tracks/dominion/ebbFormula': 't * t' });
  await assertRefused('scenarios', {
    ...pools,
    '/seats/0/charter': 'pirate',
    '/parameters/victory.wonder.enabled': 1,
    '/parameters/victory.lastStanding.enabled': 0,
  });
});

test('a scenario states its facts and dependencies, and they must be true', async () => {
  const { source, path } = firstOf('scenarios');
  const facts = ['author', 'width', 'height', 'topology', 'seatCount', 'regionCount', 'landmarkCount'];
  const pointers = [...facts, 'terrainSet', 'unitSet'].map((name) => `/${name}`);
  await assertRefused('scenarios', Object.fromEntries(pointers.map((pointer) => [pointer, undefined])));
  for (const pointer of ['/regionCount', '/landmarkCount'])
    await assertRefused('scenarios', { [pointer]: valueAt(source.documents.get(path), pointer) + 2 });
});

test('a save records the metering pass, the permitted proposals, and each AI’s fuel and options', async () => {
  const setup = stagedSetup({ units: [[0, at(5, 5), {}]], set: { 'victory.H': 40 } });
  const runner = await launch({ setup, players: [players.raider, players.human], pins: [] });
  const save = await readSave(await writeSave(await runner.save()));
  assert.deepEqual(save.sandbox, sandbox);
  assert.deepEqual(save.players[0], { ...players.raider, fuel: 'standard', memoryMiB: 256 });
});
