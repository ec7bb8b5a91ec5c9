import { allCities, cityAt, editCities } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { openStream } from '#engine/random/stream.ts';
import { checkShape } from '#engine/shape.ts';
import { regionField, type City, type Region } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { Namer } from './names.ts';
import type { Step, Work } from './work.ts';

const text = messages('map.regions', {
  /** Why a city cannot be made a capital. */
  noRegion: '{name} is in no Region, so it cannot be a capital.',
  /** Why a Region cannot be renamed. */
  taken: 'Another Region is already called {name}.',
});

export const regionNamer = ({ regions }: ChunkedMap) =>
  new Namer(regions, openStream(BigInt(regions.length), 'regions'));

function citiesWhere(map: ChunkedMap, test: (city: City) => boolean): City[] {
  const found: City[] = [];
  for (const row of map.cities) for (const block of row) for (const city of block) if (test(city)) found.push(city);
  return found;
}

/** Their cities are left in none. The last Regions move into the gaps, so that few cities need a new number. */
export const removeRegions =
  (gone: ReadonlySet<number>): Step =>
  (work) => {
    if (gone.size === 0) return;
    const regions = work.map.regions.slice(0, work.map.regions.length - gone.size);
    const gaps = [...gone].filter((index) => index < regions.length);
    const moves = new Map<number | null, number | null>([...gone].map((index) => [index, null]));
    for (let index = regions.length; index < work.map.regions.length; index++) {
      if (gone.has(index)) continue;
      moves.set(index, gaps.pop()!);
      regions[moves.get(index)!] = work.map.regions[index]!;
    }
    const moved = citiesWhere(work.map, ({ region }) => moves.has(region));
    const cities = editCities(
      work.map,
      moved.map((city) => ({ ...city, region: moves.get(city.region) ?? null })),
    );
    work.update({ regions, cities });
  };

/** After some cities have left their Regions, or the map: a Region loses a capital that left, and goes if it is empty. */
export function afterLeaving(work: Work, leavers: readonly City[]): void {
  const left = new Set(leavers.flatMap(({ region }) => region ?? []));
  const headless = new Set(
    [...left].filter((index) => {
      const { capital } = work.map.regions[index]!;
      return capital === null || cityAt(work.map, capital)?.region !== index;
    }),
  );
  if (headless.size === 0) return;
  const demote = (region: Region, index: number) => (headless.has(index) ? { ...region, capital: null } : region);
  work.update({ regions: work.map.regions.map(demote) });
  for (const { region } of citiesWhere(work.map, (city) => headless.has(city.region!))) headless.delete(region!);
  removeRegions(headless)(work);
}

const rank = ({ industry, population }: City) => 1000 * population + industry;

/** Each Region with no capital gets its most populous city. */
export const electCapitals: Step = (work) => {
  const { map } = work;
  const best = new Map<number, City>();
  for (const city of allCities(map.cities)) {
    if (city.region === null || map.regions[city.region]!.capital !== null) continue;
    if (rank(city) > rank(best.get(city.region) ?? { ...city, population: 0 })) best.set(city.region, city);
  }
  const elect = (region: Region, index: number) =>
    best.has(index) ? { ...region, capital: best.get(index)!.tile } : region;
  if (best.size > 0) work.update({ regions: map.regions.map(elect) });
};

const changeRegion =
  (index: number, change: Partial<Region>): Step =>
  (work) => {
    const region = work.map.regions[index]!;
    const changed = { ...region, ...change };
    if (changed.name === region.name && changed.capital === region.capital) return;
    work.update({ regions: work.map.regions.with(index, changed) });
  };

/** Pasting and the city table find a Region by its name, so no two may share one. */
export const renameRegion =
  (index: number, name: string): Step =>
  (work) => {
    const [problem] = checkShape(regionField.members.name, name);
    if (problem) return new Refusal(problem.rule, problem.message);
    const isTaken = work.map.regions.some((region, other) => other !== index && region.name === name);
    return isTaken ? new Refusal('GR-1030', say(text.taken, { name })) : changeRegion(index, { name })(work);
  };

export const makeCapital =
  (tile: number): Step =>
  (work) => {
    const { name, region } = cityAt(work.map, tile)!;
    return region === null
      ? new Refusal('GR-1030', say(text.noRegion, { name }))
      : changeRegion(region, { capital: tile })(work);
  };

/** Moves cities into a Region, or into none. The first to join a Region with no capital becomes it. */
export const assignRegion =
  (cities: readonly City[], region: number | null): Step =>
  (work) => {
    const movers = cities.filter((city) => city.region !== region);
    if (movers.length === 0) return;
    work.update({
      cities: editCities(
        work.map,
        movers.map((city) => ({ ...city, region })),
      ),
    });
    if (region !== null && work.map.regions[region]!.capital === null)
      changeRegion(region, { capital: movers[0]!.tile })(work);
    afterLeaving(work, movers);
  };

/** Founds a Region with some cities, or with none. */
export const addRegion =
  (cities: readonly City[], name?: string): Step =>
  (work) => {
    work.update({ regions: [...work.map.regions, { name: name ?? regionNamer(work.map).region(), capital: null }] });
    assignRegion(cities, work.map.regions.length - 1)(work);
  };
