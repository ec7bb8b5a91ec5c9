import { cityClassFacts, needsCoast } from '#engine/map/city-rules.ts';
import { allCities, cityTable, editCities } from '#engine/map/city-table.ts';
import { neighbours, OFF_MAP } from '#engine/map/grid.ts';
import { valueOf } from '#engine/map/layer.ts';
import { cityFault } from '#engine/map/placement.ts';
import type { City } from '#schemas/map.ts';
import { messages, term } from '#schemas/message.ts';
import { cityNamer, isOnCoast, moveStarts, removeCities, tooManyCities } from '../cities.ts';
import type { Placement } from '../clip.ts';
import { afterLeaving, regionNamer } from '../regions.ts';
import { citiesNear, citiesOn } from '../search.ts';
import type { Work } from '../work.ts';
import type { MapPart } from './part.ts';

const lost = messages('map.lostCities', {
  /** One item of the list in "Removed …". */
  cities: '{count, plural, one {# city} other {# cities}}',
  /** One item of the list in "Removed …". The traits are Shipworks and Free Port. */
  ports: 'the coastal traits of {count, plural, one {# city that is} other {# cities that are}} now inland',
});

/**
 * A city whose name is free is the same city, moved: it keeps the name, and rejoins its Region by name. One whose name
 * is taken is a copy, and it and its Region get names of their own.
 */
function addCopies(work: Work, placement: Placement, cities: readonly City[]): void {
  const names = cityNamer(work.map, cities[0]!.tile);
  const regionNames = regionNamer(work.map);
  const regions = [...work.map.regions];
  const byName = new Map(regions.map(({ name }, index) => [name, index]));
  const twins = new Map<number, number>();
  const found = (name: string) => regions.push({ name, capital: null }) - 1;
  const keepsName = cities.map(({ name }) => names.claim(name));
  for (const { name } of placement.clip.map.regions) regionNames.claim(name);

  const copies = cities.map((city, index): City => {
    const tile = placement.moveTile(city.tile);
    const name = keepsName[index] ? city.name : names.city();
    if (city.region === null) return { ...city, tile, name };
    const home = placement.clip.map.regions[city.region]!;
    if (keepsName[index] && !byName.has(home.name)) byName.set(home.name, found(home.name));
    if (!keepsName[index] && !twins.has(city.region)) twins.set(city.region, found(regionNames.region()));
    const region = keepsName[index] ? byName.get(home.name)! : twins.get(city.region)!;
    if (home.capital === city.tile && regions[region]!.capital === null)
      regions[region] = { ...regions[region]!, capital: tile };
    return { ...city, tile, name, region };
  });
  // A Region that was founded without its capital takes one of the cities that came.
  for (const { region, tile } of copies) {
    if (region !== null && region >= work.map.regions.length)
      regions[region] = { ...regions[region]!, capital: regions[region]!.capital ?? tile };
  }
  work.update({ regions, cities: editCities(work.map, copies) });
}

function withoutPorts(city: City): City {
  const traits = city.traits.filter((trait) => !needsCoast(trait));
  return { ...city, traits, class: traits.length < cityClassFacts[city.class].minTraits ? 'city' : city.class };
}

export const citiesPart: MapPart = {
  ...term('mapPart.cities', 'Cities', 'Cities, with their Regions and Landmarks.'),

  erase: (work, tiles) => removeCities(citiesOn(work.map, tiles))(work),

  paste(work, placement) {
    const source = placement.clip.map;
    const { x, y } = placement.at;
    const { area, swap, flipX, flipY } = placement.clip;
    const isInPlace = x === area.x && y === area.y && !swap && !flipX && !flipY;
    if (isInPlace && source.cities === work.map.cities && source.regions === work.map.regions) return undefined;
    const covered = citiesOn(work.map, placement.tiles);
    const arriving = citiesOn(source, placement.sourceTiles).filter(({ tile }) => placement.moveTile(tile) !== OFF_MAP);
    removeCities(covered)(work);
    const names = new Set(covered.length > 0 ? arriving.map(({ name }) => name) : []);
    work.lose(lost.cities, covered.filter(({ name }) => !names.has(name)).length);
    if (arriving.length === 0) return undefined;
    return tooManyCities(work.map, arriving.length) ?? addCopies(work, placement, arriving);
  },

  resize(work, placement) {
    const source = placement.clip.map;
    const [dx, dy] = [placement.at.x - placement.clip.area.x, placement.at.y - placement.clip.area.y];
    const move = (tile: number) => {
      const [x, y] = [(tile % source.width) + dx, ((tile / source.width) | 0) + dy];
      return x >= 0 && y >= 0 && x < work.map.width && y < work.map.height ? y * work.map.width + x : undefined;
    };
    const kept: City[] = [];
    const gone: City[] = [];
    for (const city of allCities(source.cities)) {
      const tile = move(city.tile);
      if (tile === undefined) gone.push(city);
      else kept.push(tile === city.tile ? city : { ...city, tile });
    }
    const regions = source.regions.map(({ name, capital }) => ({
      name,
      capital: capital === null ? null : (move(capital) ?? null),
    }));
    work.update({ cities: cityTable(work.map, kept), regions });
    work.lose(lost.cities, gone.length);
    moveStarts(work, move);
    afterLeaving(work, gone);
  },

  tidy(work, touched) {
    const { map, ground } = work;
    const sunk: City[] = [];
    const stranded: City[] = [];
    for (const city of citiesNear(map, touched)) {
      const { tile, traits } = city;
      if (touched.has(tile) && cityFault(ground, valueOf(map.layers.terrain, tile))) sunk.push(city);
      else if (traits.some(needsCoast) && [tile, ...neighbours(map, tile)].some((each) => touched.has(each))) {
        if (!isOnCoast(work, tile)) stranded.push(city);
      }
    }
    work.update({ cities: editCities(map, stranded.map(withoutPorts)) });
    removeCities(sunk)(work);
    work.lose(lost.cities, sunk.length);
    work.lose(lost.ports, stranded.length);
  },
};
