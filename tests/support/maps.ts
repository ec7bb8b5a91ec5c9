import { asDraft, chunked, layersOf, type MapDraft } from '#engine/map/game-map.ts';
import { groundOf } from '#engine/map/ground.ts';
import { nextU32, openStream } from '#engine/random/stream.ts';
import type { WholeMap } from '#pipeline/map/codec.ts';
import type { City, Topology } from '#schemas/map.ts';
import { stockTerrain } from './stock.ts';

export const world = stockTerrain;
export const palette = world.terrains.map(({ id }) => id);
export const ground = groundOf(world);
/** The value of each stock terrain in the maps made here. */
export const T = Object.fromEntries(palette.map((id, value) => [id, value]));

export function plainMap(width: number, height: number, topology: Topology = 'flat', fill = 'plains'): WholeMap {
  const layers = layersOf(() => new Uint8Array(width * height));
  layers.terrain.fill(T[fill]);
  return {
    ...{ schemaVersion: 1, mapId: 'isle', guid: '7d1c5a52-3b0e-4f6b-9c47-2e8a61d0b9f3', revision: 1 },
    ...{ name: 'Isle', description: '', author: '', seatCount: 2, width, height, topology },
    terrainSet: { package: 'elc.base', key: 'world', range: '^1.0.0' },
    ...{ palette, layers, cities: [], regions: [] },
  };
}

export const draftOf = (map: WholeMap): MapDraft => asDraft(chunked(map));

export const town = (tile: number, more: Partial<City> = {}): City => ({
  ...{ tile, name: `Town ${tile}`, class: 'town', traits: [], industry: 1, population: 5 },
  ...{ landmark: false, region: null, ...more },
});

/** Smooth value noise, in which each octave has half the cell and half the weight of the last. */
function noise(width: number, height: number, cell: number, octaves: number, seed: number): Float32Array {
  const stream = openStream(BigInt(seed), `noise.${cell}`);
  const field = new Float32Array(width * height);
  for (let weight = 1; octaves-- > 0; weight /= 2, cell = Math.max(2, cell / 2)) {
    const columns = Math.ceil(width / cell) + 1;
    const knots = Float32Array.from(
      { length: columns * (Math.ceil(height / cell) + 1) },
      () => nextU32(stream) / 2 ** 32,
    );
    const ease = Float32Array.from({ length: cell }, (_, step) => (step / cell) ** 2 * (3 - (2 * step) / cell));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const knot = ((y / cell) | 0) * columns + ((x / cell) | 0);
        const top = knots[knot] + (knots[knot + 1] - knots[knot]) * ease[x % cell];
        const bottom = knots[knot + columns] + (knots[knot + columns + 1] - knots[knot + columns]) * ease[x % cell];
        field[y * width + x] += weight * (top + (bottom - top) * ease[y % cell]);
      }
    }
  }
  return field;
}

/** For a field, the function that says how many of some quantiles a tile lies above. */
function bands(field: Float32Array, quantiles: number[]) {
  const sample = field.filter((_, tile) => field.length < 100_000 || tile % 61 === 0).sort();
  const cuts = quantiles.map((share) => sample[Math.floor(share * sample.length)]);
  return (tile: number) => cuts.findLastIndex((cut) => field[tile] >= cut) + 1;
}

/** Seas and varied land, whose features are the same size on a map of any size. `cell` is that of the largest. */
export function landscape(width: number, height: number, seed = 1, topology: Topology = 'flat', cell = 64): WholeMap {
  const map = plainMap(width, height, topology);
  const altitude = bands(noise(width, height, cell, 5, seed), [0.55, 0.63, 0.92, 0.97, 0.995]);
  const climate = bands(noise(width, height, cell / 2, 4, seed), [0.35, 0.6, 0.7, 0.78, 0.9]);
  const byAltitude = [T.ocean, T.shallows, undefined, T.hills, T.mountains, T.icefield];
  const byClimate = [T.plains, T.woods, T.marsh, T.tundra, T.desert, T.sea];
  map.layers.terrain.forEach(
    (_, tile, terrain) => (terrain[tile] = byAltitude[altitude(tile)] ?? byClimate[climate(tile)]),
  );
  return map;
}

/** Puts a town on every firm tile of a lattice. */
export function withTowns(map: WholeMap, spacing: number, most = Infinity): WholeMap {
  const cities: City[] = [];
  for (let y = spacing >> 1; y < map.height; y += spacing) {
    for (let x = spacing >> 1; x < map.width && cities.length < most; x += spacing) {
      if (ground.holdsCity[map.layers.terrain[y * map.width + x]]) cities.push(town(y * map.width + x));
    }
  }
  return { ...map, cities };
}
