import assert from 'node:assert/strict';
import { checkMap } from '#engine/map/check-map.ts';
import { flatten } from '#engine/map/game-map.ts';
import { readRect } from '#engine/map/layer.ts';
import { readMap, writeMap } from '#pipeline/map/codec.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { Refusal } from '#schemas/problem.ts';
import { draftOf, plainMap, T, town, world } from './maps.ts';
import { TileSet } from '#authoring/map/tile-set.ts';
import { defaultSettings } from '#authoring/map/tools/tool.ts';
import { perform } from '#authoring/map/work.ts';

export const format = createFormatter();
export const attempt = (map, ...steps): any => perform({ map, set: world }, ...steps);
export function run(map, ...steps) {
  const result = attempt(map, ...steps);
  assert.ok(!(result instanceof Refusal), result.message && format(result.message));
  return result.map;
}

/** Drags a tool through some positions, and gives its last effect. */
export function drag(map, tool, points, settings = {}, more = {}) {
  const [start, ...rest] = points.map(([x, y, keys]) => ({ x, y, ...keys }));
  const context = {
    map,
    set: world,
    seed: 1,
    settings: { ...defaultSettings(world), brush: { size: 1 }, ...settings },
    ...more,
  };
  return [start, ...rest].map(tool.drag(context, start)).at(-1) as any;
}

export const area = (map, x, y, width, height) => new TileSet(map).addRect({ x, y, width, height });
export const tilesWith = (map, layer, value) =>
  [...readRect(map.layers[layer]).entries()].flatMap(([tile, each]) => (each === value ? [tile] : []));
export const margins = (north, east, south, west) => ({ north, east, south, west });
export const woods = { ink: { terrain: 'woods' } };
export const errorsOf = (map) => {
  const { map: reread, problems } = readMap(writeMap(flatten(map)).document);
  return [...problems, ...checkMap({ ...reread, starts: undefined }, world)]
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => format(message));
};

/** Woods at (2, 1), a Road at (3, 2), a River between (2, 2) and (3, 2), and a Region of two cities. */
export function furnished(width = 20, height = 20, topology = 'flat') {
  const map = plainMap(width, height, topology as any);
  const at = (x: number, y: number) => y * width + x;
  map.layers.terrain[at(2, 1)] = T.woods;
  map.layers.installations[at(3, 2)] = 1;
  map.layers.edgeEast[at(2, 2)] = 1;
  map.layers.edgeSouth[at(1, 3)] = 2;
  const cities = [
    town(at(1, 1), { name: 'Ash', region: 0 }),
    town(at(4, 3), { name: 'Elm', region: 0, landmark: true }),
  ];
  return draftOf({ ...map, cities, regions: [{ name: 'Vale', capital: at(1, 1) }] });
}
