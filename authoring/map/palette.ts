import { mapMembers } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { TerrainCounter } from './statistics.ts';
import type { Work } from './work.ts';

const text = messages('map.palette', {
  /** Why a terrain cannot be painted or pasted. */
  unknown: 'This map’s terrain set has no terrain “{id}”.',
  /** Why a terrain cannot be painted or pasted. */
  full: 'A map uses at most {max} terrains.',
});

/** The value of a terrain of the set in the terrain layer. One that the palette lacks is added to it. */
export function paletteValue(work: Work, id: string): number | Refusal {
  const { palette, layers } = work.map;
  if (palette.includes(id)) return palette.indexOf(id);
  if (!work.set.terrains.some((terrain) => terrain.id === id)) return new Refusal('MOD-810', say(text.unknown, { id }));
  const max = mapMembers.palette.maxItems;
  const free = palette.length < max ? palette.length : new TerrainCounter().count(layers.terrain).indexOf(0);
  if (free < 0) return new Refusal('MOD-810', say(text.full, { max }));
  work.update({ palette: palette.toSpliced(free, 1, id) });
  return free;
}

/** What empty map is made of, until the author says otherwise. */
export const deepestTerrain = ({ terrains }: TerrainSet): string =>
  terrains.reduce((best, terrain) => (terrain.depth > best.depth ? terrain : best)).id;
