import type { TerrainSet } from '#schemas/terrain-set.ts';
import { isWater } from '../terrain/ground.ts';
import { modulo, wrapsX, wrapsY, type Grid } from './grid.ts';
import type { Ground } from './ground.ts';

/** Water this far from land, or further, is the deepest (GR-1540). */
export const OPEN_WATER = 4;
const REACH = OPEN_WATER - 1;

function alongRows(grid: Grid, terrain: Uint8Array, depth: Uint8Array): Uint8Array {
  const { width } = grid;
  const lead = wrapsX(grid) ? REACH : 0;
  const across = new Uint8Array(terrain.length);
  for (let row = 0; row < terrain.length; row += width) {
    let run = OPEN_WATER;
    for (let x = -lead; x < width; x++) {
      if (depth[terrain[row + (x < 0 ? x + width : x)]!] === 0) run = 0;
      else if (run < OPEN_WATER) run++;
      if (x >= 0) across[row + x] = run;
    }
    run = OPEN_WATER;
    for (let x = width - 1 + lead; x >= 0; x--) {
      run = Math.min(run + 1, across[row + (x < width ? x : x - width)]!);
      if (x < width) across[row + x] = run;
    }
  }
  return across;
}

/** Each tile's distance from land, up to 4. */
export function shoreDistances(grid: Grid, terrain: Uint8Array, ground: Ground): Uint8Array {
  const { width, height } = grid;
  const across = alongRows(grid, terrain, ground.depth);
  const distances = new Uint8Array(terrain.length);
  const rowAt = (y: number) => (wrapsY(grid) ? modulo(y, height) : Math.min(height - 1, Math.max(0, y))) * width;
  for (let y = 0; y < height; y++) {
    const north = [0, 1, 2, 3].map((dy) => rowAt(y - dy));
    const south = [0, 1, 2, 3].map((dy) => rowAt(y + dy));
    for (let x = 0, tile = y * width; x < width; x++, tile++) {
      let least = across[tile]!;
      for (let dy = 1; dy < least; dy++) {
        least = Math.min(least, Math.max(dy, Math.min(across[north[dy]! + x]!, across[south[dy]! + x]!)));
      }
      distances[tile] = least;
    }
  }
  return distances;
}

/** The depth that GR-1540 gives at each distance from land, from 0 to 4. All are 0 in a set with no water. */
export function depthsByDistance(set: Pick<TerrainSet, 'terrains'>): number[] {
  const depths = set.terrains.filter(isWater).map(({ depth }) => depth);
  const highest = Math.max(0, ...depths);
  const lowest = Math.min(highest, ...depths);
  const between = depths.includes(2) ? 2 : lowest;
  return [0, lowest, between, between, highest];
}
