import { cityTable } from '#engine/map/city-table.ts';
import { asDraft, layersOf, type MapDraft, type MapHead } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { filledLayer } from '#engine/map/layer.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { seatCountField } from '#schemas/map.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';

export function newHead(name: string, terrainSet: MapHead['terrainSet'], more?: Partial<MapHead>): MapHead {
  const identity = { schemaVersion: 1, mapId: idFrom(name, new Set(), 'map'), guid: crypto.randomUUID(), revision: 1 };
  return { ...identity, name, description: '', author: '', seatCount: seatCountField.default, terrainSet, ...more };
}

/** A map of one terrain. Its palette is the whole set, in order. */
export function blankMap(head: MapHead, { width, height, topology }: Grid, set: TerrainSet, fill: string): MapDraft {
  const size = { width, height };
  const palette = set.terrains.map(({ id }) => id);
  const layers = layersOf((name) => filledLayer(size, name === 'terrain' ? palette.indexOf(fill) : 0));
  return asDraft({ ...head, ...size, topology, palette, layers, cities: cityTable(size), regions: [] });
}
