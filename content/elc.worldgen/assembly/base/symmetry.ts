import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from './layer';

export const FLIP_X: i32 = 1;
export const FLIP_Y: i32 = 2;

/**
 * The copies that every feature of a map has. A natural map has one: the feature itself. Seats, cities and Regions are
 * numbered in runs of `order`, so that copy `k` of number `n` is number `n ^ k`.
 */
export class Symmetry {
  readonly order: i32;
  /** What each copy does to the original, which is copy 0. */
  readonly flips: i32[];

  constructor(
    readonly grid: Grid,
    others: i32[],
  ) {
    this.order = others.length + 1;
    this.flips = [0].concat(others);
  }

  get isHalfTurn(): bool {
    return this.order === 2 && this.flips[1] === (FLIP_X | FLIP_Y);
  }

  copyOf(tile: i32, copy: i32): i32 {
    if (copy === 0) return tile;
    const grid = this.grid;
    const flip = this.flips[copy];
    const x = flip & FLIP_X ? grid.width - 1 - grid.xOf(tile) : grid.xOf(tile);
    const y = flip & FLIP_Y ? grid.height - 1 - grid.yOf(tile) : grid.yOf(tile);
    return y * grid.width + x;
  }

  /** How many tiles of a row are originals. They are the first ones, and every other tile is a copy. */
  originalsIn(y: i32): i32 {
    const width = this.grid.width;
    const beyondMiddle = 2 * y + 1 - this.grid.height;
    if (this.order === 1) return width;
    if (this.isHalfTurn) return beyondMiddle < 0 ? width : beyondMiddle === 0 ? (width + 1) / 2 : 0;
    return this.order === 4 && beyondMiddle > 0 ? 0 : (width + 1) / 2;
  }

  /** The distance from a tile to its nearest copy. */
  distanceToCopies(tile: i32): i32 {
    let least = i32.MAX_VALUE;
    for (let copy = 1; copy < this.order; copy++) least = min(least, this.grid.distance(tile, this.copyOf(tile, copy)));
    return least;
  }

  /** Gives each copy the value of its original. */
  spread<T>(layer: Layer<T>): void {
    for (let copy = 1; copy < this.order; copy++) {
      for (let y = 0; y < this.grid.height; y++) this.spreadRow(layer, y, copy);
    }
  }

  private spreadRow<T>(layer: Layer<T>, y: i32, copy: i32): void {
    const first = y * this.grid.width;
    const target = this.copyOf(first, copy);
    const direction = this.flips[copy] & FLIP_X ? -1 : 1;
    for (let x = 0, count = this.originalsIn(y); x < count; x++) layer[target + x * direction] = layer[first + x];
  }
}
