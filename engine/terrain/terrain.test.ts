import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { withChanges } from '#schemas/json.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { mutantsOf } from '#tests/support/mutants.ts';
import { holds } from '#tests/support/property.ts';
import { stockTerrain, stockUnit } from '#tests/support/stock.ts';
import { checkTerrainSet } from './check.ts';
import { allowsInstallation, canHoldCity, standingGround } from './ground.ts';
import { scaledShares, sumOfShares } from './mix-rules.ts';

const format = createFormatter();
const changed = (values, set = stockTerrain) =>
  withChanges(
    set,
    Object.entries(values).map(([path, value]) => ({ pointer: `/${path}`, value })),
  );
const cited = (set) => checkTerrainSet(set).map(({ rule, pointer }) => `${rule} ${pointer}`);
const terrain = (id) => stockTerrain.terrains.find((each) => each.id === id);

test('the stock set raises no problem, and has the four mixes', () => {
  assert.deepEqual(checkTerrainSet(stockTerrain), []);
  assert.deepEqual(
    stockTerrain.mixes.map(({ id }) => id),
    ['temperate', 'arid', 'rugged', 'boreal'],
  );
});

test('each fault gives its one problem, which its fix repairs', () => {
  const { woods } = stockTerrain.movementCosts;
  const faults = [
    [{ 'movementCosts/woods': undefined }, 'MOD-305 /movementCosts/woods'],
    [{ 'movementCosts/constructor': woods }, 'MOD-305 /movementCosts/constructor'],
    [{ 'movementCosts/woods': undefined, 'movementCosts/wood': woods }, 'MOD-305 /movementCosts/wood'],
    [{ 'movementCosts/woods/foot': undefined }, 'GR-310 /movementCosts/woods/foot'],
    [{ 'movementCosts/woods/naval': 4 }, 'GR-370 /movementCosts/woods/naval'],
    [{ 'movementCosts/sea/naval': undefined }, 'GR-370 /movementCosts/sea/naval'],
    [{ 'movementCosts/sea/tracked': 4 }, 'GR-370 /movementCosts/sea/tracked'],
    [{ 'movementCosts/sea/naval': 65 }, 'GR-290 /movementCosts/sea/naval'],
    [{ 'movementCosts/sea/foot': null }, 'GR-290 /movementCosts/sea/foot'],
    [{ 'movementCosts/woods': { fot: 8 } }, 'GR-290 /movementCosts/woods/fot'],
    [{ 'terrains/8/depth': '1' }, 'GR-350 /terrains/8/depth'],
    [{ 'terrains/0/id': 'Plains' }, 'MOD-302 /terrains/0/id'],
    [{ movementCosts: [] }, 'MOD-303 /movementCosts'],
    [{ terrains: 'none' }, 'GR-370 /terrains'],
    [{ 'mixes/0/shares/plains': 50 }, 'MOD-307 /mixes/0/shares'],
    [{ 'mixes/0/shares/plains': '42' }, 'MOD-307 /mixes/0/shares/plains'],
    [{ 'mixes/0/shares/sea': 0 }, 'MOD-307 /mixes/0/shares/sea'],
    [{ 'mixes/0/shares': { plain: 100 } }, 'MOD-307 /mixes/0/shares/plain'],
    [{ 'mixes/0/shares': { marsh: 100, plains: 0 } }, 'GR-850 /mixes/0/shares'],
    [{ mixes: [] }, 'MOD-307 /mixes'],
  ];
  for (const [values, expected] of faults) {
    const set = changed(values);
    assert.deepEqual(cited(set), [expected]);
    const [{ fix }] = checkTerrainSet(set);
    if (fix) assert.deepEqual(cited(withChanges(set, fix.changes)), [], expected);
  }
});

test('a set needs land, water and ground for a city', () => {
  const only = (...ids) => ({
    ...stockTerrain,
    terrains: ids.map(terrain),
    movementCosts: Object.fromEntries(ids.map((id) => [id, stockTerrain.movementCosts[id]])),
    mixes: [{ id: 'all', name: 'All', shares: { [ids[0]]: 100 } }],
  });
  assert.deepEqual(cited(only('plains', 'sea')), []);
  assert.deepEqual(cited(only('plains', 'woods')), ['MOD-305 /terrains']);
  assert.deepEqual(cited(only('ocean', 'sea')), ['MOD-305 /terrains', 'MOD-307 /mixes/0/shares/ocean']);
  assert.deepEqual(cited(only('marsh', 'sea')), ['GR-850 /movementCosts', 'GR-320 /movementCosts']);
});

test('any draft is checked without a throw, and every message formats', () => {
  holds(
    fc.property(fc.oneof(mutantsOf(terrainSetField, stockTerrain), fc.jsonValue()), (draft) => {
      for (const { message } of checkTerrainSet(draft)) assert.doesNotMatch(format(message), /\{[a-z]+[,}]/i);
    }),
  );
});

test('scaled shares sum to 100', () => {
  const shares = fc.dictionary(fc.stringMatching(/^[a-z]{1,3}$/), fc.integer({ min: 1, max: 100 }), { minKeys: 1 });
  holds(fc.property(shares, (each) => sumOfShares(scaledShares(each)) === 100));
});

test('what may stand where follows the costs', () => {
  const barren = stockTerrain.terrains.filter((each) => each.depth === 0 && !canHoldCity(stockTerrain, each));
  assert.deepEqual(
    barren.map(({ id }) => id),
    ['mountains', 'marsh', 'icefield'],
  );
  const allowed = (ground) =>
    ['road', 'fort', 'airfield'].filter((name) => allowsInstallation(stockTerrain, ground, name));
  assert.deepEqual(allowed({ ...terrain('marsh'), installations: { fort: false } }), ['road']);
  assert.deepEqual(allowed(terrain('sea')), []);
  const stands = (id, wanted) => standingGround(stockTerrain, stockUnit(id), terrain(wanted)).id;
  assert.deepEqual(
    [stands('rifles', 'mountains'), stands('tanks', 'mountains'), stands('carrier', 'sea')],
    ['mountains', 'plains', 'ocean'],
  );
});
