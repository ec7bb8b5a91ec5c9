import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkShape } from '#engine/shape.ts';
import { checkTerrainSet } from '#engine/terrain/check.ts';
import { checkEncyclopedia } from '#engine/units/check-encyclopedia.ts';
import { checkUnitSet } from '#engine/units/check.ts';
import { checkManifest } from '#pipeline/check/manifest.ts';
import { mutantsOf } from '#tests/support/mutants.ts';
import { holds } from '#tests/support/property.ts';
import { stockEncyclopedia, stockTerrain, stockUnit, stockUnits } from '#tests/support/stock.ts';
import { validatorsModule } from '../../scripts/build/schemas.ts';
import { encyclopediaField } from '../encyclopedia.ts';
import { defaultOf } from '../field-values.ts';
import { withChanges } from '../json.ts';
import { manifestField } from '../manifest.ts';
import { isError } from '../problem.ts';
import { terrainSetField } from '../terrain-set.ts';
import { unitSetField } from '../unit-set.ts';
import { unitField } from '../unit.ts';
import { publishedSchemas } from './published.ts';

const published = publishedSchemas();
const validators = await import(`data:text/javascript,${encodeURIComponent(await validatorsModule(published))}`);
const manifest = JSON.parse(readFileSync('content/elc.base/manifest.json', 'utf8'));

/** The schema refuses nothing that the engine takes, and takes nothing that it refuses but for `isBeyond` errors. */
function agree(name, check, documents, isBeyond, runs) {
  const verdicts = new Set();
  holds(
    fc.property(documents, (document) => {
      const errors = check(document).filter(isError);
      const isValid = validators[name](document);
      verdicts.add(isValid);
      if (isValid)
        assert.deepEqual(
          errors.filter((each) => !isBeyond(each)),
          [],
        );
      else assert.notEqual(errors.length, 0, JSON.stringify(validators[name].errors));
    }),
    runs,
  );
  assert.equal(verdicts.size, 2);
}

const says =
  (...ids) =>
  (problem) =>
    ids.some((id) => JSON.stringify(problem.message).includes(`"ui.${id}"`));

test('the stock documents are valid', () => {
  assert.ok(validators.manifest(manifest) && validators.unitset(stockUnits) && validators.terrainset(stockTerrain));
  assert.ok(validators.encyclopedia(stockEncyclopedia));
});

test('schema and engine agree on units', () => {
  const units = fc.constantFrom(...stockUnits.units).chain((unit) => mutantsOf(unitField, unit));
  agree(
    'unitset',
    checkUnitSet,
    units.map((unit) => ({ ...stockUnits, units: [unit] })),
    () => false,
    2500,
  );
});

test('schema and engine agree on unit sets, but for repeated ids', () => {
  const demanding = withChanges(stockUnit('rifles'), [
    { pointer: '/buildRequirements/minIntegration', value: 51 },
    { pointer: '/buildRequirements/requiresTraits', value: ['academy'] },
  ]);
  assert.equal(validators.unitset({ ...stockUnits, units: [demanding] }), false);
  const set = { ...stockUnits, units: [demanding, stockUnit('magistrate')] };
  agree('unitset', checkUnitSet, mutantsOf(unitSetField, set), says('shape.sameId'), 300);
});

test('schema and engine agree on terrain sets, but for rules that join two tables or add shares up', () => {
  const joins = ['noRow', 'stray', 'noFoot', 'noNaval', 'navalOnLand', 'walkOnWater'].map((id) => `terrainRules.${id}`);
  const isBeyond = says('shape.sameId', 'mixRules.sum', 'mixRules.water', ...joins);
  agree('terrainset', checkTerrainSet, mutantsOf(terrainSetField, stockTerrain), isBeyond, 500);
  for (const row of [{ air: 4 }, { foot: 4, naval: 4 }, { naval: 4, wheeled: 4 }]) {
    assert.equal(
      validators.terrainset(withChanges(stockTerrain, [{ pointer: '/movementCosts/woods', value: row }])),
      false,
    );
  }
});

test('schema and engine agree on encyclopedias', () => {
  const check = (cards) => checkEncyclopedia(cards, stockUnits);
  agree('encyclopedia', check, mutantsOf(encyclopediaField, { rifles: stockEncyclopedia.rifles }), () => false, 300);
});

test('schema and check agree on manifests, but for ranges, licences and repeats', () => {
  const beyond = ['range', 'engine', 'license', 'sameKey', 'sameFile', 'selfDependency'].map(
    (id) => `manifestRules.${id}`,
  );
  const small = {
    ...manifest,
    content: { unitSets: manifest.content.unitSets, localizations: { 'pt-BR': 'pt.json' } },
  };
  const isBeyond = (problem) => says(...beyond)(problem) || says('manifestRules.locale')(problem);
  agree('manifest', checkManifest, mutantsOf(manifestField, small), isBeyond, 600);
});

test('every schema refuses what the shape check refuses', () => {
  for (const { name, field } of published) {
    holds(
      fc.property(mutantsOf(field, defaultOf(field)), (document) => {
        const isRefused = checkShape(field, document).some((problem) => !says('shape.sameId')(problem));
        assert.ok(!(isRefused && validators[name](document)), name);
      }),
      30,
    );
  }
});

test('the restrictive flags are marked', () => {
  const { schema } = published.find(({ name }) => name === 'unitset');
  const flags = Object.entries(schema.properties.units.items.properties.flags.properties);
  const marked = flags.filter(([, flag]) => flag['x-restrictive']).map(([name]) => name);
  assert.deepEqual(marked, ['reactiveOnly', 'garrisonOnly', 'expendable']);
});
