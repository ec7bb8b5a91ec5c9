import { MIN_REGIONS } from '#engine/map/check-generated.ts';
import { allCities, cityTable, editCities } from '#engine/map/city-table.ts';
import { flatten, type ChunkedMap } from '#engine/map/game-map.ts';
import { distance, xOf, yOf, type Grid } from '#engine/map/grid.ts';
import { findMasses, massAt } from '#engine/map/masses.ts';
import type { City } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { regionNamer } from './regions.ts';
import { nearestCity } from './search.ts';
import type { Step } from './work.ts';

const text = messages('map.propose', {
  /** Why Regions or Landmarks cannot be proposed. */
  noCities: 'The map has no cities yet. Place some first.',
});

const LARGEST_REGION = 8;
const SMALLEST_REGION = 2;
const MOST_LANDMARKS = 25;

/** Cuts cities into some compact groups of like size, each time across their longer extent. */
function divide(grid: Grid, cities: readonly City[], count: number): (readonly City[])[] {
  if (count <= 1) return [cities];
  const along = (coordinate: typeof xOf) => {
    const sorted = cities.toSorted((a, b) => coordinate(grid, a.tile) - coordinate(grid, b.tile));
    return { sorted, extent: coordinate(grid, sorted.at(-1)!.tile) - coordinate(grid, sorted[0]!.tile) };
  };
  const [across, down] = [along(xOf), along(yOf)];
  const { sorted } = across.extent > down.extent ? across : down;
  const cut = Math.round((cities.length * (count >> 1)) / count);
  return [...divide(grid, sorted.slice(0, cut), count >> 1), ...divide(grid, sorted.slice(cut), count - (count >> 1))];
}

const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((winner, item) => (score(item) > score(winner) ? item : winner));

/** The most populous city, and among equals the most central. A start would win its Region too easily. */
function capitalOf(map: ChunkedMap, cities: readonly City[]): City {
  const remoteness = ({ tile }: City) => cities.reduce((sum, other) => sum + distance(map, tile, other.tile), 0);
  const starts = map.starts?.flat() ?? [];
  return best(cities, (city) => (starts.includes(city.tile) ? 0 : city.population) * 2 ** 16 - remoteness(city));
}

/** Replaces the Regions by compact ones that keep to one land mass. A lone city joins the nearest capital. */
export const proposeRegions: Step = (work) => {
  const { map } = work;
  const flat = flatten(map);
  if (flat.cities.length === 0) return new Refusal('GR-1030', text.noCities);
  const size = Math.max(SMALLEST_REGION, Math.min(LARGEST_REGION, Math.floor(flat.cities.length / MIN_REGIONS)));
  const masses = findMasses(flat, work.ground);
  const byMass = new Map<number, City[]>();
  for (const city of flat.cities) {
    const mass = massAt(masses, city.tile);
    if (!byMass.get(mass)?.push(city)) byMass.set(mass, [city]);
  }
  const peopled = [...byMass.values()].filter((cities) => cities.length >= SMALLEST_REGION);
  const isScattered = 2 * peopled.flat().length < flat.cities.length;
  const groups = (isScattered ? [flat.cities] : peopled).flatMap((cities) =>
    divide(map, cities, Math.min(Math.ceil(cities.length / size), Math.floor(cities.length / SMALLEST_REGION))),
  );
  const capitals = groups.map((cities, region) => ({ ...capitalOf(map, cities), region }));
  const regionOf = new Map(groups.flatMap((cities, region) => cities.map(({ tile }) => [tile, region] as const)));
  const capitalsOnly = { ...map, cities: cityTable(map, capitals) };
  const cities = flat.cities.map((city) => ({
    ...city,
    region: regionOf.get(city.tile) ?? nearestCity(capitalsOnly, city.tile)!.region,
  }));
  const namer = regionNamer({ ...map, regions: [] });
  const regions = capitals.map(({ tile }) => ({ name: namer.region(), capital: tile }));
  return work.update({ regions, cities: cityTable(map, cities) });
};

/** Replaces the Landmarks by an odd number of them: one in the middle, and each next one as far as can be from the rest. */
export const proposeLandmarks: Step = (work) => {
  const { map } = work;
  const starts = new Set(map.starts?.flat());
  const all = allCities(map.cities);
  const cities = all.filter(({ tile }) => !starts.has(tile));
  if (cities.length === 0) return new Refusal('GR-1080', text.noCities);
  const wanted = Math.min(MOST_LANDMARKS, Math.max(MIN_REGIONS, Math.round(Math.sqrt(cities.length) / 2)));
  const count = (Math.max(1, Math.min(wanted, cities.length >> 1)) - 1) | 1;
  const middle = (map.height >> 1) * map.width + (map.width >> 1);
  const chosen = new Set([best(cities, ({ tile }) => -distance(map, tile, middle))]);
  const room = new Map(cities.map((city) => [city, Infinity]));
  for (const latest of chosen) {
    for (const [city, least] of room) room.set(city, Math.min(least, distance(map, city.tile, latest.tile)));
    if (chosen.size < count) chosen.add(best(cities, (city) => room.get(city)!));
  }
  const changed = all.filter((city) => city.landmark !== chosen.has(city));
  return work.update({
    cities: editCities(
      map,
      changed.map((city) => ({ ...city, landmark: !city.landmark })),
    ),
  });
};
