import { cityClassFacts, isCoastal, traitFault } from '#engine/map/city-rules.ts';
import { allCities, cityAt, editCities } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { valueOf } from '#engine/map/layer.ts';
import { cityFault } from '#engine/map/placement.ts';
import { openStream } from '#engine/random/stream.ts';
import { checkShape } from '#engine/shape.ts';
import { sameJson } from '#schemas/json.ts';
import { cityField, MAX_CITIES, type City } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { CityClass } from '#schemas/world-vocabulary.ts';
import { moveHoldings } from '../scenario/holdings.ts';
import { Namer } from './names.ts';
import { afterLeaving } from './regions.ts';
import { groundFor, type Canvas, type Step, type Work } from './work.ts';

const text = messages('map.cities', {
  /** Why a city cannot be placed or moved. */
  occupied: '{name} already stands here.',
  /** Why a city cannot be added. */
  tooMany: 'A map holds at most {max, number} cities.',
  /** Why a city cannot be put in a Region. */
  noSuchRegion: 'There is no such Region.',
  /** One item of the list in "Removed …". */
  lostStarts: 'the fixed starts',
});

export const cityNamer = (map: ChunkedMap, seed: number) =>
  new Namer(allCities(map.cities), openStream(BigInt(seed), 'cities'));

export function tooManyCities(map: ChunkedMap, added: number): Refusal | undefined {
  const count = map.cities.reduce((sum, row) => row.reduce((inRow, block) => inRow + block.length, sum), added);
  return count > MAX_CITIES ? new Refusal('MOD-085', say(text.tooMany, { max: MAX_CITIES })) : undefined;
}

export function isOnCoast(canvas: Canvas, tile: number): boolean {
  const { depth } = groundFor(canvas);
  return isCoastal(canvas.map, tile, (next) => depth[valueOf(canvas.map.layers.terrain, next)]!);
}

/** Why a city cannot be put on a tile, if it cannot. */
export function siteFault(canvas: Canvas, tile: number): Refusal | undefined {
  const other = cityAt(canvas.map, tile);
  if (other) return new Refusal('MOD-720', say(text.occupied, { name: other.name }));
  return cityFault(groundFor(canvas), valueOf(canvas.map.layers.terrain, tile));
}

/** A metropolis must have a trait, and is given one that fits anywhere. */
export const newCity = (tile: number, name: string, cityClass: CityClass): City => ({
  tile,
  name,
  class: cityClass,
  traits: cityClassFacts[cityClass].minTraits > 0 ? ['citadel'] : [],
  industry: 1,
  population: cityClassFacts[cityClass].population,
  landmark: false,
  region: null,
});

/** Keeps a scenario's holdings and a map's fixed starts on their cities. The starts stand or fall together. */
export function moveStarts(work: Work, move: (tile: number) => number | undefined): void {
  moveHoldings(work, move);
  const starts = work.map.starts?.map((tiles) => tiles.flatMap((tile) => move(tile) ?? []));
  if (sameJson(starts, work.map.starts)) return;
  const isWhole = starts!.every((tiles, seat) => tiles.length === work.map.starts![seat]!.length);
  if (!isWhole) work.lose(text.lostStarts);
  work.update({ starts: isWhole ? starts : undefined });
}

export const removeCities =
  (cities: readonly City[]): Step =>
  (work) => {
    if (cities.length === 0) return;
    const tiles = new Set(cities.map(({ tile }) => tile));
    work.update({ cities: editCities(work.map, [], tiles) });
    moveStarts(work, (tile) => (tiles.has(tile) ? undefined : tile));
    afterLeaving(work, cities);
  };

/** What follows from a new class: the default Population goes with it, and a metropolis gets the trait that it needs. */
function reclassed(before: City, after: City): City {
  if (after.class === before.class) return after;
  const fresh = newCity(after.tile, after.name, after.class);
  const isDefault =
    after.population === before.population && before.population === cityClassFacts[before.class].population;
  const traits = after.traits.length === 0 ? fresh.traits : after.traits;
  return { ...after, traits, population: isDefault ? fresh.population : after.population };
}

/** Replaces the cities on the same tiles, or refuses them all with the first rule that one would break (MOD-720). */
export const changeCities =
  (wanted: readonly City[]): Step =>
  (work) => {
    const changed: City[] = [];
    const leavers: City[] = [];
    for (const each of wanted) {
      const before = cityAt(work.map, each.tile)!;
      if (sameJson(before, each)) continue;
      const city = reclassed(before, each);
      const [misshapen] = checkShape(cityField, city);
      if (misshapen) return new Refusal(misshapen.rule, misshapen.message);
      if (city.region !== null && city.region >= work.map.regions.length)
        return new Refusal('GR-1030', text.noSuchRegion);
      const isAtStake =
        city.traits.length >= before.traits.length && (city.traits !== before.traits || city.class !== before.class);
      const fault = traitFault(city, () => isOnCoast(work, city.tile));
      if (fault && (isAtStake || !traitFault(before, () => isOnCoast(work, city.tile)))) return fault;
      changed.push(city);
      if (city.region !== before.region) leavers.push(before);
    }
    work.update({ cities: editCities(work.map, changed) });
    return afterLeaving(work, leavers);
  };
