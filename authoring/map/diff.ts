import { chunkRect, forEachChange } from '#engine/map/chunk-table.ts';
import { allCities } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf, overlap, pointOf, xOf, yOf, type Point, type Rect } from '#engine/map/grid.ts';
import { readRect } from '#engine/map/layer.ts';
import { sameJson } from '#schemas/json.ts';
import { mapLayers, type City, type LayerName } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { seatsOf } from '../scenario/layer.ts';

const text = messages('map.diff', {
  /** A difference between two maps. */
  size: 'Size {width} × {height} → {newWidth} × {newHeight}',
  /** A difference between two maps. */
  terrain: 'The terrain of {count, plural, one {# tile} other {# tiles}} changed',
  /** A difference between two maps. */
  installations: 'The installations of {count, plural, one {# tile} other {# tiles}} changed',
  /** A difference between two maps. */
  edges: 'Rivers changed along {count, plural, one {# edge} other {# edges}}',
  /** A difference between two maps. */
  starts: 'The fixed starts changed',
  /** A difference between two scenarios. {name} is a seat's. */
  known: 'The tiles that {name} knows changed',
  /** A difference between two maps. */
  region: '{kind, select, added {Added} other {Removed}} the Region {name}',
  /** A difference between two maps. */
  city: '{kind, select, added {Added} removed {Removed} other {Changed}} the city {name}',
});

interface CityChange {
  readonly kind: 'added' | 'removed' | 'changed';
  readonly name: string;
  /** On the later map, if it lies there. */
  readonly tile?: number;
}

export interface MapChanges {
  readonly before: ChunkedMap;
  readonly after: ChunkedMap;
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
  if (before.cities === after.cities && before.regions === after.regions) return [];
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

/** Compares by meaning: terrains by id, and Regions by name. Chunks that the two share are skipped. */
export function compareMaps(before: ChunkedMap, after: ChunkedMap): MapChanges {
  const offset = offsetBetween(before, after);
  const shared = overlap({ ...boundsOf(before), ...offset }, boundsOf(after))!;
  const isSameSize = before.width === after.width && before.height === after.height;
  const values = new Uint8Array(after.width * after.height).fill(isSameSize ? 0 : 3);
  for (let y = shared.y; !isSameSize && y < shared.y + shared.height; y++) {
    values.fill(0, y * after.width + shared.x, y * after.width + shared.x + shared.width);
  }
  const terrains = before.palette.map((id) => after.palette.indexOf(id));
  const tiles = { terrain: 0, installations: 0, edgeEast: 0, edgeSouth: 0 };
  for (const name of mapLayers.names) {
    const isTerrain = name === 'terrain';
    const compareIn = (rect: Rect) => {
      const [old, now] = [readRect(before.layers[name], shifted(rect, offset)), readRect(after.layers[name], rect)];
      for (let at = 0; at < now.length; at++) {
        if (now[at] === (isTerrain ? terrains[old[at]!] : old[at])) continue;
        tiles[name]++;
        values[(rect.y + ((at / rect.width) | 0)) * after.width + rect.x + (at % rect.width)] ||= isTerrain ? 1 : 2;
      }
    };
    if (!isSameSize || (isTerrain && terrains.some((value, index) => value !== index))) compareIn(shared);
    else
      forEachChange(before.layers[name].chunks, after.layers[name].chunks, (column, row) =>
        compareIn(chunkRect(after, column, row)),
      );
  }
  return { before, after, offset, values, tiles, cities: cityChanges(before, after, offset) };
}

/** One line for each difference, with its place on the later map where it has one. */
export function describeMapChanges({
  before,
  after,
  offset,
  tiles,
  cities,
}: MapChanges): { message: Message; tile?: number }[] {
  const sizes = { width: before.width, height: before.height, newWidth: after.width, newHeight: after.height };
  const counts = {
    terrain: tiles.terrain,
    installations: tiles.installations,
    edges: tiles.edgeEast + tiles.edgeSouth,
  };
  const onlyIn = (map: ChunkedMap, other: ChunkedMap, kind: string) => {
    const names = new Set(other.regions.map(({ name }) => name));
    return map.regions.filter(({ name }) => !names.has(name)).map(({ name }) => say(text.region, { kind, name }));
  };
  const startsOf = (map: ChunkedMap, { x, y }: Point) =>
    map.starts?.map((held) => held.map((tile) => [xOf(map, tile) + x, yOf(map, tile) + y]));
  const general = [
    ...(sizes.width === sizes.newWidth && sizes.height === sizes.newHeight ? [] : [say(text.size, sizes)]),
    ...Object.entries(counts).flatMap(([name, count]) =>
      count > 0 ? say(text[name as keyof typeof counts], { count }) : [],
    ),
    ...(sameJson(startsOf(before, offset), startsOf(after, { x: 0, y: 0 })) ? [] : [text.starts]),
    ...seatsOf(after).flatMap(({ name, known }, seat) =>
      sameJson(known, seatsOf(before)[seat]?.known) ? [] : say(text.known, { name }),
    ),
    ...onlyIn(after, before, 'added'),
    ...onlyIn(before, after, 'removed'),
  ];
  return [
    ...general.map((message) => ({ message })),
    ...cities.map(({ kind, name, tile }) => ({ message: say(text.city, { kind, name }), tile })),
  ];
}
