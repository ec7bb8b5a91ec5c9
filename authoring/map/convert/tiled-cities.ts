import type { FlatMap } from '#engine/map/game-map.ts';
import type { Rect } from '#engine/map/grid.ts';
import { openStream } from '#engine/random/stream.ts';
import { checkShape } from '#engine/shape.ts';
import { failure } from '#pipeline/problem-error.ts';
import type { JsonObject } from '#schemas/json.ts';
import { cityField, mapMembers, MAX_CITIES, regionField, type City, type Region } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { cityClasses } from '#schemas/world-vocabulary.ts';
import { newCity } from '../cities.ts';
import { Namer } from '../names.ts';
import { IMPORT_RULE, numberOf, objectsIn, propertiesOf, textOf } from './tiled-document.ts';
import type { TiledLayer } from './tiled-layers.ts';

const text = messages('map.tiledCities', {
  /** A Tiled object describes a city wrongly. {problem} is a whole sentence. */
  badCity: 'The city “{name}”: {problem}',
  /** Some of a Tiled map's objects were not imported. */
  notCities:
    '{count, plural, one {# object was} other {# objects were}} left out: only those of the class town, city or metropolis, or in a layer named cities, become cities.',
  /** Some of a Tiled map's cities were not imported. */
  misplaced:
    '{count, plural, one {# city was} other {# cities were}} left out for lying off the map or on another city.',
  /** Why a Tiled map cannot be imported. */
  tooMany: 'It has more than {max, number} cities.',
});

/** The tile under an object's middle. An object that shows a tile hangs from its bottom left corner. */
function tileUnderObject(map: JsonObject, extent: Rect, object: JsonObject): number | undefined {
  const x = Math.floor((numberOf(object.x) + numberOf(object.width) / 2) / numberOf(map.tilewidth)) - extent.x;
  const y =
    Math.floor((numberOf(object.y) + numberOf(object.height) / (object.gid ? -2 : 2)) / numberOf(map.tileheight)) -
    extent.y;
  return x >= 0 && y >= 0 && x < extent.width && y < extent.height ? y * extent.width + x : undefined;
}

/** Cities from objects. Their properties name their Region, and say which is its capital and who starts there. */
export function citiesOf(
  map: JsonObject,
  layers: readonly TiledLayer[],
  extent: Rect,
  notes: Message[],
): Pick<FlatMap, 'cities' | 'regions' | 'starts'> {
  const all = layers.flatMap(({ layer, name }) =>
    objectsIn(layer.objects).map((object) => ({
      object,
      isCityLayer: name.toLowerCase() === 'cities',
      kind: textOf(object.type ?? object.class).toLowerCase(),
    })),
  );
  const chosen = all.filter(({ kind, isCityLayer }) => isCityLayer || isNameOf(cityClasses, kind));
  if (chosen.length > MAX_CITIES) throw failure(IMPORT_RULE, say(text.tooMany, { max: MAX_CITIES }));
  const namer = new Namer(
    chosen.map(({ object }) => ({ name: textOf(object.name) })),
    openStream(0n, 'cities'),
  );
  const cities = new Map<number, City>();
  const regions: Region[] = [];
  const regionIndexes = new Map<string, number>();
  const seats = new Map<number, { tile: number; order: number }[]>();

  for (const { object, kind } of chosen) {
    const tile = tileUnderObject(map, extent, object);
    if (tile === undefined || cities.has(tile)) continue;
    const properties = propertiesOf(object);
    const number = (name: string, otherwise: number) =>
      properties.has(name) ? Number(properties.get(name)) : otherwise;
    const plain = newCity(
      tile,
      textOf(object.name).trim() || namer.city(),
      isNameOf(cityClasses, kind) ? kind : 'town',
    );
    const home = properties.get('region');
    if (home && !regionIndexes.has(home)) regionIndexes.set(home, regions.push({ name: home, capital: null }) - 1);
    const region = regionIndexes.get(home ?? '') ?? null;
    if (home && properties.get('capital') === 'true') regions[region!] = { name: home, capital: tile };
    const traits = (properties
      .get('traits')
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? plain.traits) as City['traits'];
    const [industry, population] = [number('industry', plain.industry), number('population', plain.population)];
    const city = { ...plain, traits, industry, population, landmark: properties.get('landmark') === 'true', region };
    const [problem] = [
      ...checkShape(cityField, city),
      ...(region === null ? [] : checkShape(regionField, regions[region])),
    ];
    if (problem) throw failure(problem.rule, say(text.badCity, { name: city.name, problem: problem.message }));
    cities.set(tile, city);
    const seat = number('seat', 0);
    if (seat > 0) seats.set(seat, [...(seats.get(seat) ?? []), { tile, order: number('seatOrder', 1) }]);
  }

  if (all.length > chosen.length) notes.push(say(text.notCities, { count: all.length - chosen.length }));
  if (chosen.length > cities.size) notes.push(say(text.misplaced, { count: chosen.length - cities.size }));
  const starts = [...seats]
    .sort(([a], [b]) => a - b)
    .map(([, held]) => held.sort((a, b) => a.order - b.order).map(({ tile }) => tile));
  const [problem] = starts.length > 0 ? checkShape(mapMembers.starts, starts) : [];
  if (problem) throw failure(problem.rule, problem.message);
  return { cities: [...cities.values()], regions, ...(starts.length > 0 && { starts }) };
}
