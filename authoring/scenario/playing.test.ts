import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startGame } from '#engine/game/start.ts';
import { flatten } from '#engine/map/game-map.ts';
import { checkPackage } from '#pipeline/check/package.ts';
import { defaultCaps } from '#pipeline/check/publish.ts';
import { readMap, writeMap } from '#pipeline/map/codec.ts';
import { sourceStringsOf } from '#pipeline/translation/content-strings.ts';
import { withChanges } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { scenarioField } from '#schemas/scenario.ts';
import { findBuiltIn } from '#sdk/cli/open.ts';
import { area, format } from '#tests/support/map-edits.ts';
import { at, coast, edited } from '#tests/support/scenarios.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { arrange } from '../game/arrange.ts';
import { planOf, playMatch } from '../game/match.ts';
import { wishOfPackage, withSeatCount } from '../game/wish.ts';
import { renderMap } from '../map/convert/render.ts';
import { blankProject } from '../project/blanks.ts';
import { packageOf } from '../project/conversion.ts';
import { dependOn, withItem } from '../project/items.ts';
import { redirectReferences } from '../project/references.ts';
import { changeSeat, paintKnowledge } from './seat-edits.ts';
import { placeUnit } from './unit-edits.ts';

const item: any = { type: 'scenarios', key: 'raid', path: 'scenarios/raid/scenario.json' };
const army: any = { type: 'unitSets', key: 'army', path: 'units/army/unitset.json' };
const blank = dependOn({ id: 'elc.base', version: '1.0.0' })(blankProject('War', format, 'my.war'));
const raid = edited(
  { ...coast(), briefing: 'Land at dawn.' },
  placeUnit({ type: 'ferry', seat: 0, tile: at(3, 17) }),
  placeUnit({ type: 'rifles', seat: 0, tile: at(3, 17), hits: 1, veterancy: 2, name: 'First wave' }),
  placeUnit({ type: 'scouts', seat: 1, tile: at(9, 9) }),
  paintKnowledge(area(coast(), 19, 0, 1, 1), 0),
  changeSeat(0, { ...coast().seats[0], playedBy: 'ai', industryCap: 2, startingWorks: 7 }),
);

/** The scenario, designed for the project's own copy of the stock units, less some. */
function withArmy(scenario, ...dropped) {
  const units = stockUnits.units.filter(({ id }) => !dropped.includes(id));
  const project = withItem(blank, army, { ...stockUnits, units });
  return withItem(project, item, { ...scenario, unitSet: { package: 'my.war', key: 'army' } });
}

const finding = (project) => async (id) => ({ source: id === 'my.war' ? project : await findBuiltIn(id) });

async function problemsOf(project, publishing = false) {
  const options = { findPackage: findBuiltIn, ...(publishing && { publishCaps: defaultCaps }) };
  const problems = await checkPackage({ ...project, readBlob: undefined }, options);
  return problems.filter(({ file }) => file === item.path).map(({ severity, pointer }) => `${severity} ${pointer}`);
}

test('setup gives a scenario its own seats, units and parameters, whatever is wished for', async () => {
  const project = withItem(blank, item, { ...raid, parameters: { ...raid.parameters, 'victory.H': 77 } });
  const wish = wishOfPackage(project, '1');
  assert.deepEqual(
    wish.seats.map(({ kind }) => kind),
    ['ai', 'human'],
  );
  const seats = withSeatCount([{ kind: 'human', colours: 0 }], 5);
  const { match, parameters, scenario } = await arrange(
    { ...wish, seats, parameters: { 'victory.H': 30 } },
    finding(project),
  );
  assert.deepEqual(
    [match.players.map(({ kind }) => kind), parameters.sources['victory.H'], scenario.briefing],
    [['ai', 'ai'], 'scenario', 'Land at dawn.'],
  );
  const { game } = startGame((await planOf(match, '1')).setup);
  const [red] = game.seats;
  const { name, hits, veterancy } = red.units[0].cargo[0];
  assert.deepEqual([game.terms.H, name, hits, veterancy], [77, 'First wave', 1, 2]);
  assert.deepEqual(
    [red.capital, red.industryCap, red.grant, red.record[at(19, 0)], red.record[at(18, 0)]],
    [at(2, 2), 2, 7000, 1, 0],
  );
});

test('under a set that lacks a unit, setup lists it and its cargo, and publishing is refused', async () => {
  const project = withArmy(raid, 'ferry');
  const { match } = await arrange(wishOfPackage(project, '1'), finding(project));
  const { game, problems } = startGame((await planOf(match, '1')).setup);
  assert.equal(game.units.size, 1);
  assert.deepEqual(
    problems.filter(({ rule }) => rule === 'MOD-770').map(({ message }) => format(message)),
    [
      'ferry at 3, 17 is left out. The unit set has no unit “ferry”.',
      'First wave at 3, 17 is left out. Its carrier is not in the game.',
    ],
  );
  assert.deepEqual(await problemsOf(project), ['warning /units/0', 'warning /units/1']);
  assert.deepEqual(await problemsOf(project, true), ['error /units/0', 'error /units/1']);
});

test('each check of MOD-800 warns while editing, and refuses publishing', async () => {
  const fixing = (parameters) => ({ ...raid, parameters: { ...raid.parameters, ...parameters } });
  const homeless = raid.seats.with(1, { ...raid.seats[1], cities: [], capital: null });
  assert.deepEqual(await problemsOf(withItem(blank, item, raid), true), []);
  for (const [scenario, pointer] of [
    [fixing({ 'victory.H': 5 }), '/parameters/victory.H'],
    [fixing({ 'victory.keys.floor': 900 }), '/parameters/victory.keys.floor'],
    [fixing({ 'victory.throne.floor': 500 }), '/parameters/victory.throne.floor'],
    [fixing({ 'victory.hegemony.enabled': 1 }), '/parameters/victory.hegemony.enabled'],
    [fixing({ 'victory.horizon.enabled': 0 }), '/parameters/victory.horizon.enabled'],
    [{ ...raid, seats: homeless }, '/seats/1/cities'],
    [{ ...raid, seatCount: 3 }, '/seatCount'],
    [{ ...raid, regions: [{ name: 'Vale', capital: null }] }, '/regions/0/capital'],
  ]) {
    const project = withItem(blank, item, scenario);
    assert.deepEqual(
      [await problemsOf(project), await problemsOf(project, true)],
      [[`warning ${pointer}`], [`error ${pointer}`]],
    );
  }
});

test('a file that names what is not there is refused at the place, and is not opened', () => {
  const { document } = writeMap(flatten(raid));
  for (const [pointer, value] of [
    ['/seats/0/cities/0', at(9, 9)],
    ['/seats/1/capital', at(2, 2)],
    ['/seats/0/known', [1, 399]],
    ['/seats/0/background', 'red'],
    ['/units/2/seat', 2],
    ['/units/2/tile', 400],
    ['/units/2/carrier', 0],
    ['/units/1/carrier', 1],
    ['/units/1/carrier', 9],
    ['/units', 'none'],
    ['/starts', [[1], [2]]],
  ] as any) {
    const { map, problems } = readMap(withChanges(document, [{ pointer, value }]), undefined, scenarioField);
    assert.deepEqual([map, problems[0].pointer], [undefined, pointer]);
  }
  assert.equal(readMap(document).map, undefined, 'it is not a map');
});

test('renaming or deleting a unit follows into the scenarios of its set, and no others', () => {
  const referent: any = { target: 'unit', item: army, id: 'ferry' };
  const types = (project, to) =>
    (redirectReferences(project, referent, to).documents.get(item.path) as any).units.map(({ type }) => type);
  assert.deepEqual(types(withArmy(raid), 'barge'), ['barge', 'rifles', 'scouts']);
  assert.deepEqual(types(withArmy(raid), undefined), ['scouts']);
  assert.equal(types(withItem(withItem(blank, army, stockUnits), item, raid), 'barge')[0], 'ferry');
});

test('the briefing and the names of the seats can be translated', async () => {
  const source = await packageOf({ project: withItem(blank, item, raid), readBlob: undefined });
  const keys = sourceStringsOf(source, format).map(({ key }) => key);
  for (const path of ['briefing', 'seats.1.name']) assert.ok(keys.includes(`my.war:raid:${path}`));
});

test('each stock scenario starts with nothing left out, and is won before its Horizon', async () => {
  const source: any = await findBuiltIn('elc.scenarios');
  for (const each of itemsOf(source.documents.get('manifest.json'))) {
    const wish = wishOfPackage(source, '1', each);
    const seats = wish.seats.map((seat): any => ({ ...seat, kind: 'ai' }));
    const { summary } = await playMatch((await arrange({ ...wish, seats }, finding(undefined))).match, '1');
    assert.deepEqual([summary.problems, summary.track === 'horizon'], [[], false], each.key);
  }
  assert.equal(wishOfPackage(source, '1').scenario.key, 'first_steps');
});

const duel = 'content/elc.scenarios/scenarios/twin_rivers/scenario.json';

test('the duel is the same for both seats', () => {
  const { map }: any = readMap(JSON.parse(readFileSync(duel, 'utf8')), undefined, scenarioField);
  const { terrain, installations, edgeEast, edgeSouth } = map.layers;
  for (const layer of [terrain, installations, edgeEast.subarray(0, -1), edgeSouth.subarray(0, -map.width)])
    assert.deepEqual(layer.toReversed(), layer);
  const turned = (tile) => terrain.length - 1 - tile;
  const forces = (seat, move) =>
    map.units.filter((unit) => unit.seat === seat).map((unit) => [unit.type, move(unit.tile)]);
  assert.deepEqual(forces(0, turned), forces(1, Number));
  assert.deepEqual(map.seats[0].cities.map(turned), map.seats[1].cities);
});

test('a picture of a scenario shows its cities and units in the colours of their seats', () => {
  const { data, width } = renderMap(flatten(raid), stockTerrain, 10);
  const colourAt = (x, y) =>
    `#${Buffer.from(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)).toString('hex')}`;
  assert.deepEqual(
    [colourAt(25, 25), colourAt(95, 95)],
    raid.seats.map(({ background }) => background),
  );
});

test('elc simulate plays a scenario with its own seats', () => {
  const simulate = ['scripts/elc.js', 'simulate', '--map', duel, '--player', 'passive'];
  const { games } = JSON.parse(execFileSync(process.execPath, [...simulate, '--json'], { encoding: 'utf8' }));
  assert.deepEqual([games[0].winner, games[0].problems], [1, []]);
  const { status, stderr } = spawnSync(process.execPath, [...simulate, '--seats', '3'], { encoding: 'utf8' });
  assert.deepEqual([status, /has 2 seats, and none can be added/.test(stderr)], [1, true]);
});
