import type { City } from '#schemas/map.ts';
import { Refusal } from '#schemas/problem.ts';
import { changeCities } from './cities.ts';
import { electCapitals, makeCapital } from './regions.ts';
import type { Step } from './work.ts';

/** One cell of the city table. Its Region goes by name, and `capital` is a column of its own. */
export interface CityRowEdit {
  readonly city: City;
  readonly name: Exclude<keyof City, 'tile'> | 'capital';
  readonly value: unknown;
}

/** Makes all the edits or none. A Region's name that is new founds one. */
export const editCityRows =
  (edits: readonly CityRowEdit[]): Step =>
  (work) => {
    const regions = [...work.map.regions];
    const indexes = new Map(regions.map(({ name }, index) => [name, index]));
    const regionNamed = (name: string) => {
      if (name !== '' && !indexes.has(name)) indexes.set(name, regions.push({ name, capital: null }) - 1);
      return indexes.get(name) ?? null;
    };
    const changed = new Map<number, City>();
    for (const { city, name, value } of edits) {
      const home = regions[city.region ?? -1];
      if (name === 'capital' && !value && home?.capital === city.tile)
        regions[city.region!] = { ...home, capital: null };
      if (name === 'capital') continue;
      changed.set(city.tile, {
        ...(changed.get(city.tile) ?? city),
        [name]: name === 'region' ? regionNamed(String(value).trim()) : value,
      });
    }
    const isFounding = regions.length > work.map.regions.length;
    if (regions.some((region, index) => region !== work.map.regions[index])) work.update({ regions });
    const crowned = edits
      .filter(({ name, value }) => name === 'capital' && value)
      .map(({ city }) => makeCapital(city.tile));
    for (const step of [changeCities([...changed.values()]), ...crowned, ...(isFounding ? [electCapitals] : [])]) {
      const refusal = step(work);
      if (refusal instanceof Refusal) return refusal;
    }
    return undefined;
  };
