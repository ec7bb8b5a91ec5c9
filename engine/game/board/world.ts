import { edgeCodes, installationBits } from '#schemas/map.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import { isCoastal } from '../../map/city-rules.ts';
import { layersOf, type FlatMap } from '../../map/game-map.ts';
import { forEachWithin, neighbours, OFF_MAP, step, type Grid } from '../../map/grid.ts';
import { groundOf, type Ground } from '../../map/ground.ts';
import { kindsOf, type Kind } from './kinds.ts';

/** Bits of `World.marks`. They spare the common tile a slower look. */
export const Mark = { city: 1, harbour: 2, riverside: 4, constructed: 8 } as const;

export const HARBOUR_RADIUS = 3;
const DEEPEST = 3;

/** What a game works out once from its map and its sets. */
export interface World {
  readonly grid: Grid;
  readonly terrain: Uint8Array;
  readonly ground: Ground;
  /** `block` and `concealment` for each value of the terrain layer. */
  readonly block: Uint8Array;
  readonly concealment: Uint8Array;
  readonly marks: Uint8Array;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** The tiles of each Region's cities. */
  readonly regions: readonly { readonly capital: number | null; readonly cities: number[] }[];
  readonly hasAirfields: boolean;
  readonly deepest: Map<number, number>;
}

export const depthAt = (world: World, tile: number): number => world.ground.depth[world.terrain[tile]!]!;
export const terrainAt = (world: World, tile: number) => world.ground.terrains[world.terrain[tile]!]!;
export const isCityTile = (world: World, tile: number): boolean => (world.marks[tile]! & Mark.city) !== 0;
export const isCoastalTile = (world: World, tile: number): boolean =>
  isCoastal(world.grid, tile, (next) => depthAt(world, next));

function markRivers({ grid, marks }: World, edges: Uint8Array, dx: number, dy: number): void {
  for (let tile = 0; tile < edges.length; tile++) {
    if (edges[tile] === 0) continue;
    const across = step(grid, tile, dx, dy);
    marks[tile]! |= Mark.riverside;
    if (across !== OFF_MAP) marks[across]! |= Mark.riverside;
  }
}

export function worldOf(map: FlatMap, terrainSet: TerrainSet, unitSet: Pick<UnitSet, 'units'>): World {
  const { width, height, topology } = map;
  const ground = groundOf(terrainSet, map.palette);
  const world: World = {
    grid: { width, height, topology },
    terrain: map.layers.terrain,
    ground,
    block: Uint8Array.from(ground.terrains, (terrain) => terrain?.block ?? 0),
    concealment: Uint8Array.from(ground.terrains, (terrain) => terrain?.concealment ?? 0),
    marks: new Uint8Array(width * height),
    kinds: kindsOf(unitSet.units, ground),
    regions: map.regions.map(({ capital }) => ({ capital, cities: [] })),
    hasAirfields: map.layers.installations.some((mask) => mask & installationBits.airfield),
    deepest: new Map(),
  };
  markRivers(world, map.layers.edgeEast, 1, 0);
  markRivers(world, map.layers.edgeSouth, 0, 1);
  for (const { tile, region } of map.cities.toSorted((a, b) => a.tile - b.tile)) {
    world.marks[tile]! |= Mark.city;
    if (region !== null) world.regions[region]?.cities.push(tile);
    if (!isCoastalTile(world, tile)) continue;
    forEachWithin(world.grid, tile, HARBOUR_RADIUS, (near) => {
      if (depthAt(world, near) > 0) world.marks[near]! |= Mark.harbour;
    });
  }
  return world;
}

/** The greatest draft of a ship that can get from a city to water of its own draft; 0 inland (GR-590). */
export function deepestDraft(world: World, city: number): number {
  let deepest = world.deepest.get(city);
  if (deepest !== undefined) return deepest;
  deepest = 0;
  const reached = new Set([city]);
  for (const tile of reached) {
    for (const next of neighbours(world.grid, tile)) {
      deepest = Math.max(deepest, depthAt(world, next));
      if (world.marks[next]! & Mark.harbour) reached.add(next);
    }
    if (deepest === DEEPEST) break;
  }
  world.deepest.set(city, deepest);
  return deepest;
}

const EAST_SHIFT = 3;
const SOUTH_SHIFT = 5;
const EDGE_MASK = 3;

/** A tile's installations in the low three bits, then two bits each for its east and its south edge. */
export const featuresAt = ({ layers }: FlatMap, tile: number): number =>
  layers.installations[tile]! | (layers.edgeEast[tile]! << EAST_SHIFT) | (layers.edgeSouth[tile]! << SOUTH_SHIFT);

export const bridgeBits = { east: edgeCodes.bridge << EAST_SHIFT, south: edgeCodes.bridge << SOUTH_SHIFT };

/** Sets a tile's features. The map that the game started with is never written to: the first change copies it. */
export function withFeatures(map: FlatMap, original: FlatMap, tile: number, features: number): FlatMap {
  const copy = (name: keyof FlatMap['layers']) => (name === 'terrain' ? map.layers.terrain : map.layers[name].slice());
  const own = map === original ? { ...map, layers: layersOf(copy) } : map;
  own.layers.installations[tile] = features & ((1 << EAST_SHIFT) - 1);
  own.layers.edgeEast[tile] = (features >> EAST_SHIFT) & EDGE_MASK;
  own.layers.edgeSouth[tile] = (features >> SOUTH_SHIFT) & EDGE_MASK;
  return own;
}
