import { readFileSync } from 'node:fs';

const read = (path: string) =>
  JSON.parse(readFileSync(new URL(`../../content/elc.base/${path}`, import.meta.url), 'utf8'));

export const stockUnits = read('units/standard/unitset.json');
export const stockTerrain = read('terrain/world/terrainset.json');
export const stockEncyclopedia = read('units/standard/encyclopedia.json');

export const stockUnit = (id: string) => stockUnits.units.find((unit) => unit.id === id);
