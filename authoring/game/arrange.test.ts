import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '#engine/game/start.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { findBuiltIn } from '#sdk/cli/open.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { blankProject } from '../project/blanks.ts';
import { withItem } from '../project/items.ts';
import { arrange } from './arrange.ts';
import { planOf } from './match.ts';
import { readWish, stockWish, wishOfPackage, withSeatCount } from './wish.ts';

const t = createFormatter();
const item = (type, key) => ({ type, key, path: `${key}/doc.json` });
const projectOf = (...items) =>
  items.reduce((project, [each, draft]) => withItem(project, each, draft), blankProject('War', t, 'my.war'));

const finding = (project?) => async (id) => {
  if (id === 'my.war') return project && { source: project };
  const source = await findBuiltIn(id);
  return source && { source, pin: { id, version: '1.0.0', ...source.hashes, certified: true } };
};

test('the stock choices give a Certified game that starts', async () => {
  const { match, problems } = await arrange(stockWish('3'), finding());
  assert.deepEqual(
    [problems, isCertified(match), match.pins.map(({ id }) => id).sort()],
    [[], true, ['elc.ai', 'elc.base', 'elc.worldgen']],
  );
  assert.equal(startGame((await planOf(match, '3')).setup).game.seats.length, 4);
});

test('a set’s suggested preset gives defaults that each later choice overrides', async () => {
  const project = projectOf([
    item('unitSets', 'army'),
    { ...stockUnits, suggestedRulePreset: { package: 'elc.base', key: 'quick_start' } },
  ]);
  const wish = {
    ...wishOfPackage(project, '1'),
    rulePreset: { package: 'elc.base', key: 'sea_lanes' },
    parameters: { 'fog.mode': 0 },
  };
  const { parameters, match } = await arrange(wish, finding(project));
  const from = (key) => [parameters.values[key], parameters.sources[key]];
  assert.deepEqual(['generation.startCities', 'generation.landRatio', 'fog.mode'].map(from), [
    [3, 'suggested'],
    [300, 'preset'],
    [0, 'player'],
  ]);
  assert.equal(isCertified(match), false);
});

test('sets that do not go together are refused before the game', async () => {
  const terrains = stockTerrain.terrains.map((terrain) => ({ ...terrain, depth: Math.min(1, terrain.depth) }));
  const project = projectOf([item('terrainSets', 'ponds'), { ...stockTerrain, terrains }]);
  const { problems } = await arrange(wishOfPackage(project, '1'), finding(project)).catch((thrown) => thrown);
  assert.ok(problems.some(({ rule, severity }) => severity === 'error' && /MOD-306|GR-590/.test(rule)));
});

test('all that is missing is named at once', async () => {
  const wish = {
    ...stockWish('1'),
    unitSet: { package: 'my.war', key: 'army' },
    terms: { package: 'elc.base', key: 'nothing' },
  };
  const { problems } = await arrange(wish, finding()).catch((thrown) => thrown);
  assert.deepEqual(
    problems.map(({ pointer }) => pointer),
    ['/unitSet', '/terms'],
  );
});

test('a package fills a wish, and the item in focus comes first', () => {
  const map = { terrainSet: { package: 'other.land', key: 'dunes', range: '*' }, seatCount: 3 };
  const project = projectOf(
    [item('unitSets', 'a'), {}],
    [item('unitSets', 'b'), {}],
    [item('maps', 'isle'), map],
    [item('terrainSets', 'ice'), {}],
  );
  const wish = wishOfPackage(project, '1', item('unitSets', 'b'));
  assert.deepEqual(
    [wish.unitSet.key, wish.map.key, wish.terrainSet, wish.seats.length],
    ['b', 'isle', { package: 'other.land', key: 'dunes' }, 3],
  );
  const onTerrain = wishOfPackage(project, '1', item('terrainSets', 'ice'));
  assert.deepEqual([onTerrain.map, onTerrain.terrainSet.key], [undefined, 'ice']);
});

test('any link gives a usable wish or none, and seats never share colours', () => {
  assert.equal(readWish('{oops', '1'), undefined);
  assert.equal(readWish('{"seats": 5, "width": "x"}', '1').seats.length, 2);
  const seats = withSeatCount([{ kind: 'human', colours: 2 }], 99);
  assert.deepEqual([seats.length, new Set(seats.map(({ colours }) => colours)).size], [8, 8]);
});
