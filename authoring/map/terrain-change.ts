import type { ChunkedMap, MapDraft } from '#engine/map/game-map.ts';
import { nearestName } from '#engine/suggest.ts';
import { terrainAttributes, type Terrain, type TerrainSet } from '#schemas/terrain-set.ts';
import { paintLayer, recoding } from './layer-edits.ts';
import { tidy } from './parts.ts';
import { TerrainCounter } from './statistics.ts';
import { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

export interface MissingTerrain {
  readonly id: string;
  readonly tiles: number;
  /** The id of the terrain of the new set that is most like it. */
  readonly suggested: string;
}

const attributes = Object.keys(terrainAttributes) as (keyof typeof terrainAttributes)[];

/** Land stays land and water stays water; after that, each attribute counts by its share of its range. */
function unlikeness(a: Terrain, b: Terrain): number {
  const apart = attributes.reduce((sum, name) => sum + Math.abs(a[name] - b[name]) / terrainAttributes[name].max, 0);
  return apart + (a.depth > 0 === b.depth > 0 ? 0 : attributes.length) + (a.family === b.family ? 0 : 0.25);
}

/** The terrains that a map uses and a set lacks. `former` is the set that it was made with, if that is at hand. */
export function missingTerrains(map: ChunkedMap, set: TerrainSet, former?: TerrainSet): MissingTerrain[] {
  const counts = new TerrainCounter().count(map.layers.terrain);
  const ids = set.terrains.map(({ id }) => id);
  return map.palette.flatMap((id, value) => {
    if (counts[value] === 0 || ids.includes(id)) return [];
    const old = former?.terrains.find((terrain) => terrain.id === id);
    const likest = old && set.terrains.reduce((a, b) => (unlikeness(old, b) < unlikeness(old, a) ? b : a)).id;
    return [{ id, tiles: counts[value]!, suggested: likest ?? nearestName(id, ids) ?? ids[0]! }];
  });
}

/** Moves a map to the work's terrain set. `mapping` gives an id of that set for each missing one. */
export const adoptTerrainSet =
  (terrainSet: MapDraft['terrainSet'], mapping: ReadonlyMap<string, string>): Step =>
  (work) => {
    const { map } = work;
    const palette = work.set.terrains.map(({ id }) => id);
    const ids = map.palette.map((id) => mapping.get(id) ?? id);
    const table = recoding((value) => Math.max(0, palette.indexOf(ids[value]!)));
    work.setLayer('terrain', paintLayer(map.layers.terrain, TileSet.all(map), table));
    work.update({ terrainSet, palette });
    return tidy(TileSet.all(map))(work);
  };
