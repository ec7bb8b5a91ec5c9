import { DisjointSets } from './disjoint-sets.ts';
import type { FlatMap } from './game-map.ts';
import { wrapsX, wrapsY, type Grid } from './grid.ts';
import type { Ground } from './ground.ts';

/** The land masses and bodies of water (GR-190), held as the stretches of land or of water along each row. */
export interface Masses {
  /** The first tile of each stretch, in order, and then the number of tiles. */
  readonly firstTiles: readonly number[];
  /** The mass of each stretch. */
  readonly massOf: Int32Array;
  /** By mass, in the order of their first tiles. */
  readonly masses: readonly { readonly isLand: boolean; readonly firstTile: number; readonly tiles: number }[];
}

function stretchesOf({ width, height }: Grid, terrain: Uint8Array, isLand: Uint8Array) {
  const firstTiles: number[] = [];
  const rowStarts: number[] = [];
  for (let y = 0, tile = 0; y < height; y++) {
    rowStarts.push(firstTiles.length);
    for (let previous = -1, end = tile + width; tile < end; tile++) {
      const kind = isLand[terrain[tile]!]!;
      if (kind !== previous) firstTiles.push(tile);
      previous = kind;
    }
  }
  rowStarts.push(firstTiles.length);
  firstTiles.push(width * height);
  return { firstTiles, rowStarts };
}

export function findMasses(map: FlatMap, ground: Ground): Masses {
  const { width, height, layers } = map;
  const isLand = ground.depth.map((depth) => Number(depth === 0));
  const { firstTiles, rowStarts } = stretchesOf(map, layers.terrain, isLand);
  const count = firstTiles.length - 1;
  const sets = new DisjointSets(count);
  const kindOf = (stretch: number) => isLand[layers.terrain[firstTiles[stretch]!]!];
  const joinAlike = (a: number, b: number) => kindOf(a) === kindOf(b) && sets.join(a, b);

  for (let y = 0; y < height; y++) {
    const [first, last] = [rowStarts[y]!, rowStarts[y + 1]! - 1];
    if (wrapsX(map)) joinAlike(first, last);
    if (y === 0 && !wrapsY(map)) continue;
    const above = (y + height - 1) % height;
    const [firstAbove, lastAbove] = [rowStarts[above]!, rowStarts[above + 1]! - 1];
    const shift = (y - above) * width;
    for (let stretch = first, from = firstAbove; stretch <= last; stretch++) {
      while (firstTiles[from + 1]! + shift < firstTiles[stretch]!) from++;
      for (let other = from; other <= lastAbove && firstTiles[other]! + shift <= firstTiles[stretch + 1]!; other++) {
        joinAlike(stretch, other);
      }
    }
    if (wrapsX(map)) {
      joinAlike(first, lastAbove);
      joinAlike(last, firstAbove);
    }
  }

  const massOf = new Int32Array(count);
  const masses: { isLand: boolean; firstTile: number; tiles: number }[] = [];
  for (let stretch = 0; stretch < count; stretch++) {
    const root = sets.find(stretch);
    if (root === stretch) masses.push({ isLand: kindOf(stretch) === 1, firstTile: firstTiles[stretch]!, tiles: 0 });
    massOf[stretch] = root === stretch ? masses.length - 1 : massOf[root]!;
    masses[massOf[stretch]!]!.tiles += firstTiles[stretch + 1]! - firstTiles[stretch]!;
  }
  return { firstTiles, massOf, masses };
}

export function massAt({ firstTiles, massOf }: Masses, tile: number): number {
  let low = 0;
  let high = massOf.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (firstTiles[middle]! <= tile) low = middle;
    else high = middle - 1;
  }
  return massOf[low]!;
}
