import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { withChanges } from '#schemas/json.ts';
import { parameterFields, parameterKeys } from '#schemas/rule-preset.ts';
import { checkCommandLibrary } from './check-command.ts';
import { checkParameters, checkRulePreset, checkTermsPreset } from './check-parameters.ts';
import { generationOf, layerParameters, termsLayer, termsOf } from './parameters.ts';

const stock = (path) => JSON.parse(readFileSync(`content/elc.base/${path}.json`, 'utf8'));
const [preset, terms, library] = ['rules/classic', 'terms/standard_terms', 'command/field_manual'].map(stock);
const changed = (document, pointer, value) => withChanges(document, [{ pointer, value }]);
const found = (problems) => problems.map(({ rule, pointer }) => `${rule} ${pointer}`);

test('the stock documents are sound, and the standard Terms are the defaults', () => {
  assert.deepEqual([...checkRulePreset(preset), ...checkTermsPreset(terms), ...checkCommandLibrary(library)], []);
  assert.deepEqual(
    layerParameters({ preset: preset.parameters, terms: termsLayer(terms) }).values,
    layerParameters().values,
  );
});

test('every parameter is refused past either end of its range, with that range', () => {
  for (const key of parameterKeys) {
    const { min, max } = parameterFields[key];
    for (const value of [min - 1, max + 1]) {
      const [problem] = checkRulePreset({ ...preset, parameters: { [key]: value } });
      assert.equal(problem.pointer, `/parameters/${key}`);
      assert.equal(Number(problem.message.args.value), value);
      assert.ok(problem.message.args.allowed ?? Number(problem.message.args.max) === max);
    }
  }
});

test('what content may not set is refused by name', () => {
  const set = (key) => found(checkRulePreset({ ...preset, parameters: { [key]: 0 } }));
  assert.deepEqual(set('fog.mod'), ['MOD-1010 /parameters/fog.mod']);
  assert.deepEqual(set('victory.lastStanding.enabled'), ['VC-450 /parameters/victory.lastStanding.enabled']);
  assert.deepEqual(found(checkTermsPreset({ ...terms, standingWeights: {} })), ['MOD-1090 /standingWeights']);
  assert.deepEqual(found(checkTermsPreset(changed(terms, '/tracks/wonder', {}))), ['VC-880 /tracks/wonder']);
  const inLibrary = (pointer, value) => found(checkCommandLibrary(changed(library, pointer, value)));
  assert.deepEqual(inLibrary('/doctrines/0/route', [1]), ['CM-810 /doctrines/0/route']);
  assert.deepEqual(inLibrary('/requisitions/0/unit', 'rifles'), ['MOD-1060 /requisitions/0/unit']);
  assert.deepEqual(inLibrary('/defaults/armour', 'constructor'), ['MOD-1040 /defaults/armour']);
  assert.deepEqual(inLibrary('/requisitions/0/template', 'column'), ['CM-1240 /requisitions/0']);
  assert.deepEqual(inLibrary('/requisitions/2/class', 'bomber'), ['CM-1240 /requisitions/2/class']);
  assert.deepEqual(inLibrary('/templates/0/rows/0/count', 16), ['CM-850 /templates/0/rows']);
});

test('a floor above its threshold is refused, within a document and across layers', () => {
  const low = changed(terms, '/tracks/keys', { threshold: 400 });
  const [problem] = checkTermsPreset(low);
  assert.equal(problem.pointer, '/tracks/keys/floor');
  assert.deepEqual(checkTermsPreset(withChanges(low, problem.fix.changes)), []);
  const player = { 'victory.keys.floor': 900, 'generation.terrainMix': 1 };
  assert.deepEqual(found(checkParameters(layerParameters({ player }).values, { name: 'Tiny', mixes: [{}] })), [
    'VC-470 /victory.keys.floor',
    'GR-1520 /generation.terrainMix',
  ]);
});

test('the last layer to set a parameter wins, and is named', () => {
  const { values, sources } = layerParameters({
    suggested: { 'fog.mode': 0, 'fog.decayTurns': 3, 'victory.H': 30 },
    preset: { 'fog.decayTurns': 4, 'victory.H': 40, 'victory.census.vigil': 2 },
    terms: termsLayer({ H: 50, SO: 1, charterMode: 'secret', tracks: { census: { ebb: 0 } } }),
    player: { 'victory.SO': 2, 'generation.cityDensity': 5 },
    scenario: { 'generation.cityDensity': 6 },
  });
  const keys = [
    'economy.supplyRange',
    'fog.mode',
    'fog.decayTurns',
    'victory.H',
    'victory.SO',
    'generation.cityDensity',
  ];
  assert.deepEqual(
    keys.map((key) => `${values[key]} ${sources[key]}`),
    ['6 default', '0 suggested', '4 preset', '50 terms', '2 player', '6 scenario'],
  );
  assert.equal(generationOf(values).cityDensity, 6);
  assert.equal(termsOf(values).charterMode, 'secret');
  assert.deepEqual(termsOf(values).tracks, {
    lastStanding: {},
    census: { threshold: 700, floor: 510, ebb: 0, vigil: 2 },
  });
});
