import { editCities } from '#engine/map/city-table.ts';
import type { City } from '#schemas/map.ts';
import type { CityClass } from '#schemas/world-vocabulary.ts';
import { setUnits, unitsOf } from '../scenario/layer.ts';
import { cityNamer, moveStarts, newCity, siteFault, tooManyCities } from './cities.ts';
import { tidy } from './parts.ts';
import { nearestCity } from './search.ts';
import { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

/** Places a city on the first tile, or refuses, and on as many of the others as can take one. Each joins its neighbour's Region. */
export const placeCities =
  (tiles: readonly number[], cityClass: CityClass): Step =>
  (work) => {
    const refusal = siteFault(work, tiles[0]!) ?? tooManyCities(work.map, tiles.length);
    if (refusal) return refusal;
    const namer = cityNamer(work.map, tiles[0]!);
    const free = tiles.filter((tile) => !siteFault(work, tile));
    const found = (tile: number) => ({
      ...newCity(tile, namer.city(), cityClass),
      region: nearestCity(work.map, tile)?.region ?? null,
    });
    work.update({ cities: editCities(work.map, free.map(found)) });
    return tidy(TileSet.of(work.map, free))(work);
  };

export const moveCity =
  (city: City, tile: number): Step =>
  (work) => {
    if (tile === city.tile) return;
    const refusal = siteFault(work, tile);
    if (refusal) return refusal;
    const { regions } = work.map;
    const region = regions[city.region ?? -1];
    work.update({
      cities: editCities(work.map, [{ ...city, tile }], [city.tile]),
      regions: region?.capital === city.tile ? regions.with(city.region!, { ...region, capital: tile }) : regions,
    });
    moveStarts(work, (start) => (start === city.tile ? tile : start));
    setUnits(
      work,
      unitsOf(work.map).map((unit) => (unit.tile === city.tile ? { ...unit, tile } : unit)),
    );
    return tidy(TileSet.of(work.map, [city.tile, tile]))(work);
  };
