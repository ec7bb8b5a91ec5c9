import type { City } from '#schemas/map.ts';
import type { Terrain, TerrainSet } from '#schemas/terrain-set.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { MapCityLook } from './types.ts';

/** Loud on purpose: the palette names a terrain that the set lacks. */
export const missingTerrainColour = '#c86bb4';
export const unknownColour = '#161a22';

/** `#rrggbb` or `#rrggbbaa` as the four bytes of one pixel, red first. */
export function pixelOf(colour: string): number {
  const value = parseInt(colour.slice(1).padEnd(8, 'f'), 16);
  return ((value >>> 24) | ((value >>> 8) & 0xff00) | ((value & 0xff00) << 8) | (value << 24)) >>> 0;
}

/** What each value of a map's terrain layer stands for. */
export interface Legend {
  readonly terrains: readonly (Terrain | undefined)[];
  readonly colours: readonly string[];
}

export function legendOf(palette: readonly string[], set: TerrainSet | undefined): Legend {
  const byId = new Map(set?.terrains.map((terrain) => [terrain.id, terrain]));
  const terrains = palette.map((id) => byId.get(id));
  return { terrains, colours: terrains.map((terrain) => (terrain ? terrainColour(terrain) : missingTerrainColour)) };
}

/** What stands for a city from afar. Undefined if it is hidden. */
export function cityDotColour(city: City, look: MapCityLook | undefined): string | undefined {
  return look?.hidden ? undefined : (look?.tint?.background ?? (city.landmark ? '#ffd24a' : '#fffaf0'));
}
