import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evennessOf } from '#engine/map/evenness.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { provenanceOf } from '#pipeline/plugins/worldgen/generators.ts';
import { defaultRecipe, paramsOf, recipeFrom, recipeOf } from './recipe.ts';

const recipe = {
  ...defaultRecipe,
  ...{ seed: '18446744073709551615', width: 33, topology: 'torus', seatCount: 7 },
  parameters: { ...defaultRecipe.parameters, landRatio: 850 },
  options: { only: ['plains', 'sea'], motto: 'a&b=c#d é', constructor: true },
} as const;

test('a recipe survives a link and a map’s provenance', () => {
  const link = new URLSearchParams(paramsOf(recipe) as any).toString();
  assert.deepEqual(recipeFrom(Object.fromEntries(new URLSearchParams(link))), recipe);
  const build = { ...recipe.generator, version: '1.0.0', simHash: '0'.repeat(64) };
  assert.deepEqual(recipeOf(provenanceOf(build, recipe, recipe.options)), recipe);
  assert.deepEqual(recipeFrom({ seed: '9', utm_source: 'chat' }), { ...defaultRecipe, seed: '9' });
});

test('a damaged link names what is wrong', () => {
  const refusal = (params) => (recipeFrom(params) as any[]).map(({ message }) => createFormatter()(message)).join();
  assert.match(refusal({ width: '9999' }), /Width is 9999/);
  assert.match(refusal({ riverDensity: '3.5' }), /must be a whole number, not "3.5"/);
  assert.match(refusal({ topology: 'tours' }), /choices are: flat, cylinder, torus/);
  assert.match(refusal({ generator: 'standard' }), /package:key/);
  assert.match(refusal({ options: '[]' }), /must be an object/);
  assert.ok(refusal({ options: '{"only":["pla' }));
});

test('fairness is the worst share among cities, land and distance', () => {
  const start = { tile: 0, neutrals: 10, walkable: 2, land: 600, rivalDistance: 30, landmarks: 0 };
  assert.equal(evennessOf([start, { ...start, walkable: 9, landmarks: 3 }]), 1000);
  assert.equal(evennessOf([start, { ...start, neutrals: 9 }, { ...start, rivalDistance: 45 }]), 666);
});
