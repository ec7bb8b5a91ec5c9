import assert from 'node:assert/strict';
import { perform } from '#authoring/map/work.ts';
import { scenarioOn } from '#authoring/scenario/seat-edits.ts';
import { flatten } from '#engine/map/game-map.ts';
import { checkScenario } from '#engine/scenario/check.ts';
import { readMap, writeMap } from '#pipeline/map/codec.ts';
import { Refusal } from '#schemas/problem.ts';
import { scenarioField } from '#schemas/scenario.ts';
import { drag, format } from './map-edits.ts';
import { draftOf, plainMap, T, town, world } from './maps.ts';
import { stockUnits } from './stock.ts';

export const stockSet = { package: 'elc.base', key: 'standard', range: '^1.0.0' };
export const tryOn = (map, ...steps): any => perform({ map, set: world, unitSet: stockUnits }, ...steps);

export function edited(map, ...steps) {
  const result = tryOn(map, ...steps);
  assert.ok(!(result instanceof Refusal), result.message && format(result.message));
  return result.map;
}

export const dragOn = (map, tool, points, settings = {}) => drag(map, tool, points, settings, { unitSet: stockUnits });

/** Of `coast`. */
export const at = (x: number, y: number) => y * 20 + x;

/** Plains over four rows of shallows. Red holds Ash, inland; Blue holds Elm, on the coast; Oak is neutral. */
export function coast(seatCount = 2): any {
  const map = plainMap(20, 20);
  map.layers.terrain.fill(T.shallows, at(0, 16));
  const cities = [
    town(at(2, 2), { name: 'Ash', region: 0 }),
    town(at(6, 8), { name: 'Oak', region: 0, landmark: true }),
    town(at(17, 15), { name: 'Elm', region: 0 }),
  ];
  const draft = draftOf({ ...map, cities, regions: [{ name: 'Vale', capital: at(6, 8) }] });
  const dealt = [[at(2, 2)], [at(17, 15)], [], []].slice(0, seatCount);
  const parameters = { 'victory.hegemony.enabled': 0, 'victory.keys.enabled': 0 };
  return { ...scenarioOn(draft, stockSet, format, dealt), parameters };
}

/** What is wrong with a draft once it has been written and read again. */
export function problemsOfScenario(draft, unitSet = stockUnits) {
  const written = JSON.parse(JSON.stringify(writeMap(flatten(draft)).document));
  const { map, problems }: any = readMap(written, undefined, scenarioField);
  return map ? [...problems, ...checkScenario(map, world, unitSet)] : problems;
}
