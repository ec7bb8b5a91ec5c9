import { allCities } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf, overlap, pointOf, type Point, type Rect } from '#engine/map/grid.ts';
import { readRect } from '#engine/map/layer.ts';
import { sameJson } from '#schemas/json.ts';
import { mapLayers, type City, type LayerName } from '#schemas/map.ts';

export interface CityChange {
  readonly kind: 'added' | 'removed' | 'changed';
  readonly name: string;
  /** On the later map, if it lies there. */
  readonly tile?: number;
}

export interface MapChanges {
  /** Where the earlier map's north-west corner lies on the later one. */
  readonly offset: Point;
  /** For each tile of the later map: 0 the same, 1 another terrain, 2 other features, 3 new ground. */
  readonly values: Uint8Array;
  readonly tiles: Readonly<Record<LayerName, number>>;
  readonly cities: readonly CityChange[];
}

const shifted = (rect: Rect, { x, y }: Point): Rect => ({ ...rect, x: rect.x - x, y: rect.y - y });

/** A map that changed size is lined up where a sample of its terrain agrees best: at a side, the middle, or by its cities. */
function offsetBetween(before: ChunkedMap, after: ChunkedMap): Point {
  const [dx, dy] = [after.width - before.width, after.height - before.height];
  if (dx === 0 && dy === 0) return { x: 0, y: 0 };
  const [old, now] = [readRect(before.layers.terrain), readRect(after.layers.terrain)];
  const agreement = ({ x, y }: Point) => {
    let score = 0;
    for (let tile = 0; tile < old.length; tile += 1 + 2 * (old.length >> 11)) {
      const [column, row] = [(tile % before.width) + x, ((tile / before.width) | 0) + y];
      const isOn = column >= 0 && column < after.width && row >= 0 && row < after.height;
      if (isOn && before.palette[old[tile]!] === after.palette[now[row * after.width + column]!]) score++;
    }
    return score;
  };
  const steps = (change: number) =>
    Math.abs(change) > 32
      ? [0, change >> 1, change]
      : Array.from({ length: Math.abs(change) + 1 }, (_, step) => step * Math.sign(change) || 0);
  const named = new Map(allCities(after.cities).map(({ name, tile }) => [name, pointOf(after, tile)]));
  const byCities = allCities(before.cities)
    .slice(0, 8)
    .flatMap(({ name, tile }) => {
      const [from, to] = [pointOf(before, tile), named.get(name)];
      return to ? [{ x: to.x - from.x, y: to.y - from.y }] : [];
    });
  const candidates = [...byCities, ...steps(dy).flatMap((y) => steps(dx).map((x) => ({ x, y })))];
  const scores = candidates.map(agreement);
  return candidates[scores.indexOf(Math.max(...scores))]!;
}

function cityChanges(before: ChunkedMap, after: ChunkedMap, offset: Point): CityChange[] {
  const described = (map: ChunkedMap, { tile, region, ...rest }: City) => {
    const home = map.regions[region ?? -1];
    return { ...rest, region: home?.name ?? null, isCapital: home?.capital === tile };
  };
  const later = new Map(allCities(after.cities).map((city) => [city.tile, city]));
  const changes = allCities(before.cities).flatMap((city): CityChange[] => {
    const [x, y] = [pointOf(before, city.tile).x + offset.x, pointOf(before, city.tile).y + offset.y];
    const tile = overlap({ x, y, width: 1, height: 1 }, boundsOf(after)) && y * after.width + x;
    const twin = later.get(tile ?? -1);
    if (!twin) return [{ kind: 'removed', name: city.name, tile }];
    later.delete(twin.tile);
    return sameJson(described(before, city), described(after, twin))
      ? []
      : [{ kind: 'changed', name: twin.name, tile }];
  });
  return [...changes, ...[...later.values()].map(({ name, tile }) => ({ kind: 'added' as const, name, tile }))];
}

/** Compares by meaning: terrains by id, and Regions by name. */
export function compareMaps(before: ChunkedMap, after: ChunkedMap): MapChanges {
  const offset = offsetBetween(before, after);
  const shared = overlap({ ...boundsOf(before), ...offset }, boundsOf(after))!;
  const values = new Uint8Array(after.width * after.height).fill(3);
  const firstOf = (row: number) => (shared.y + row) * after.width + shared.x;
  for (let row = 0; row < shared.height; row++) values.fill(0, firstOf(row), firstOf(row) + shared.width);
  const terrains = before.palette.map((id) => after.palette.indexOf(id));
  const tiles = { terrain: 0, installations: 0, edgeEast: 0, edgeSouth: 0 };
  for (const name of mapLayers.names) {
    const isTerrain = name === 'terrain';
    if (before.layers[name] === after.layers[name] && (!isTerrain || before.palette === after.palette)) continue;
    const [old, now] = [readRect(before.layers[name], shifted(shared, offset)), readRect(after.layers[name], shared)];
    for (let at = 0; at < now.length; at++) {
      if (now[at] === (isTerrain ? terrains[old[at]!] : old[at])) continue;
      tiles[name]++;
      values[firstOf((at / shared.width) | 0) + (at % shared.width)] ||= isTerrain ? 1 : 2;
    }
  }
  return { offset, values, tiles, cities: cityChanges(before, after, offset) };
}
