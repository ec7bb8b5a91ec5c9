import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layerParameters } from '#engine/presets/parameters.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { players, services, stockPlan } from '#tests/support/ai-games.ts';
import { generatorIn } from '#tests/support/generators.ts';
import { audition } from './audition.ts';
import { packPlugin, planOf, playMatch, seedOfGame } from './match.ts';

const { setup } = await stockPlan({ size: 'skirmish' });
const generator = await packPlugin({
  package: 'elc.worldgen',
  key: 'standard',
  file: await generatorIn('content/elc.worldgen', 'standard'),
});
const file = await services.findAi(stockAi);
const ais = [await packPlugin({ ...stockAi, file })];

const matchWith = (player): any => ({
  setup: { ...setup, parameters: layerParameters({ player }).values },
  map: {
    width: 48,
    height: 32,
    topology: 'flat',
    options: {},
    terrainSetRef: 'elc.base:world',
    generator: { ...generator, version: '1.0.0', simHash: generator.hash },
  },
  ...{ players: [players.stock, players.stock], pins: [], ais },
});

test('each generation parameter changes the map that a match is played on', async () => {
  const geography = async (player) => {
    const { layers, cities, starts } = (await planOf(matchWith(player), '1')).setup.map;
    return { layers, cities, starts };
  };
  const usual = await geography({});
  assert.deepEqual(await geography({}), usual);
  const changes = {
    landRatio: 850,
    terrainMix: 2,
    cityDensity: 40,
    minCitySpacing: 5,
    riverDensity: 100,
    roadDensity: 100,
    minStartSeparation: 30,
    startCities: 2,
  };
  for (const [name, value] of Object.entries(changes))
    assert.notDeepEqual(await geography({ [`generation.${name}`]: value }), usual, name);
  assert.equal(seedOfGame('18446744073709551615', 2), '1');
});

test('on its own recorded game an AI gives the logged orders, and with other options it does not', async () => {
  const save = (await playMatch(matchWith({ 'victory.H': 50 }), '3')).runner.save();
  const { turns, recording, problems } = await audition(save, 1, { file }, services.host);
  const logged = save.log.filter(({ seat }) => seat === 1).flatMap(({ orders }) => orders);
  assert.deepEqual([turns.flatMap(({ orders }: any) => orders), problems], [logged, []]);
  const other = await audition(save, 1, { file, options: { temperament: 'raider' } }, services.host);
  assert.notEqual(other.recording.orders, recording.orders);
  await assert.rejects(audition(save, 2, { file }, services.host), /noSeat/);
});
