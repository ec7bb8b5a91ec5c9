import { lab, lch } from 'd3';
import { checkReferences } from '#engine/map/check-structure.ts';
import { Findings } from '#engine/map/findings.ts';
import { asDraft, chunked, layersOf, type FlatMap, type Layers, type MapHead } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { MIN_SIDE } from '#schemas/map.ts';
import type { Message } from '#schemas/message.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { deepestTerrain } from '../palette.ts';
import { tidy } from '../parts.ts';
import { resize } from '../resize.ts';
import { TileSet } from '../tile-set.ts';
import { perform, type Outcome } from '../work.ts';

/** One colour, height or tile of the source, for the author to map to a terrain. */
export interface Swatch {
  /** How the command line names it. */
  readonly key: string;
  readonly label: Message;
  readonly colour?: string;
  readonly tiles: number;
  /** The id of the likeliest terrain. */
  readonly suggested: string;
}

/** A picture or another editor's map, read but not yet given terrains. It may be smaller than a map can be. */
export interface Imported extends Grid, Partial<Pick<FlatMap, 'cities' | 'regions' | 'starts'>> {
  readonly swatches: readonly Swatch[];
  /** The swatch of each tile. */
  readonly indexes: Uint16Array;
  readonly layers?: Partial<Layers<Uint8Array>>;
  readonly head?: Partial<MapHead>;
  /** What was left out or assumed. */
  readonly notes: readonly Message[];
}

export function colourDistance(a: string, b: string): number {
  const [first, second] = [lab(a), lab(b)];
  return Math.hypot(first.l - second.l, first.a - second.a, first.b - second.b);
}

/** No terrain is as vivid as a paint program's colours, so those are matched by their hue and lightness. */
const MOST_CHROMA = 50;

export function terrainByColour({ terrains }: TerrainSet, colour: string): string {
  const { l, c, h } = lch(colour);
  const muted = c > MOST_CHROMA ? lch(l, MOST_CHROMA, h).formatHex() : colour;
  const distances = terrains.map((terrain) => colourDistance(terrainColour(terrain), muted));
  return terrains[distances.indexOf(Math.min(...distances))]!.id;
}

/** `terrains` has an id of the set for each swatch. A source that is too small gets water around it. */
export function buildImported(source: Imported, terrains: readonly string[], head: MapHead, set: TerrainSet): Outcome {
  const { width, height, topology, indexes, cities = [], regions = [], starts } = source;
  const palette = set.terrains.map(({ id }) => id);
  const values = terrains.map((id) => palette.indexOf(id));
  const layers = layersOf((name) => source.layers?.[name] ?? new Uint8Array(indexes.length));
  for (let tile = 0; tile < indexes.length; tile++) layers.terrain[tile] = values[indexes[tile]!]!;
  const flat = { ...head, width, height, topology, palette, layers, cities, regions, ...(starts && { starts }) };
  const findings = new Findings(flat);
  checkReferences(flat, findings);
  if (findings.problems.length > 0) throw new ProblemError(findings.problems);
  const [across, down] = [Math.max(0, MIN_SIDE - width), Math.max(0, MIN_SIDE - height)];
  const margins = { west: across >> 1, east: across - (across >> 1), north: down >> 1, south: down - (down >> 1) };
  return perform(
    { map: asDraft(chunked(flat)), set },
    tidy(TileSet.all(flat)),
    resize(margins, deepestTerrain(set)),
  ) as Outcome;
}
