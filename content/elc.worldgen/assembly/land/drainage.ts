import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { BATCH, Layer } from '../base/layer';
import { clamp, scramble } from '../base/numbers';
import { LAND, World } from '../base/world';
import { LevelQueue, LEVELS } from '../base/level-queue';

/** Where the water at a corner goes. The first three mean that it goes nowhere. */
export enum Flow {
  Barred,
  Unreached,
  Mouth,
  North,
  East,
  South,
  West,
}

/** The ground rises over this many tiles to a border that rivers cannot cross, or they would run straight along it. */
const WATERSHED = 6;
const WATERSHED_RISE = 20;

/**
 * The way down to the water from every corner between four land tiles. A corner has the number of the tile to its
 * south-east. The land is flooded from the shore, lowest corner first, and each corner drains to the one that reached
 * it: so water runs downhill, and leaves a hollow by its lowest pass.
 */
export class Drainage {
  readonly flow: Layer<u8>;
  /** Every corner that drains, each after the one that it drains to. */
  readonly order: Layer<i32>;
  count: i32 = 0;
  private readonly levels: Layer<i16>;
  private readonly queue: LevelQueue;
  private readonly seed: u32 = randomBits();
  private readonly perHeight: f64;

  constructor(private readonly world: World) {
    this.flow = Layer.of<u8>(world.grid.size);
    this.order = Layer.of<i32>(world.landCount);
    this.levels = world.shortScratch;
    this.queue = new LevelQueue(world.scratch);
    this.perHeight = min(0.12, 45 / world.grain);
    for (let y = 0; y < world.grid.height; y++) this.classifyRow(y);
    while (!this.queue.isEmpty) this.flood();
  }

  private rowsFromBorder(y: i32): i32 {
    const grid = this.world.grid;
    const rows = this.world.symmetry.originalsIn(grid.height - 1) > 0 ? grid.height : (grid.height + 1) / 2;
    return grid.wrapsY && rows === grid.height ? WATERSHED : min(y, rows - y);
  }

  /** Rivers keep to the originals of a symmetric map, and off the sides that do not wrap. */
  private classifyRow(y: i32): void {
    const world = this.world;
    const width = world.grid.width;
    const north = world.grid.tileAt(0, y - 1);
    if (north === OFF_MAP) return;
    const count = min(world.symmetry.originalsIn(y), world.symmetry.originalsIn(north / width));
    const row = y * width;
    const marks = world.marks;
    const first = world.grid.wrapsX && count === width ? 0 : 1;
    const before = first === 0 ? width - 1 : 0;
    const rowsFromBorder = this.rowsFromBorder(y);
    let west = (marks[north + before] & LAND) + (marks[row + before] & LAND);
    for (let x = first; x < count; x++) {
      const east = (marks[north + x] & LAND) + (marks[row + x] & LAND);
      const land = west + east;
      west = east;
      if (land < 2) continue;
      const fromBorder = first === 0 ? rowsFromBorder : min(rowsFromBorder, min(x, count - x));
      const level = this.levelOf(row + x, WATERSHED_RISE * max(0, WATERSHED - fromBorder));
      this.levels[row + x] = level;
      this.flow[row + x] = land === 4 ? Flow.Unreached : Flow.Mouth;
      if (land < 4) this.queue.push(row + x, level);
    }
  }

  @inline
  private levelOf(corner: i32, rise: i32): i32 {
    const world = this.world;
    const height = i32(f64(world.height[corner] - world.sea) * this.perHeight);
    return clamp(height + world.relief[corner] / 9 + i32(scramble(this.seed, corner) & 31) + 24 + rise, 0, LEVELS - 1);
  }

  /** The next corner in some direction. Those along a side that does not wrap are barred, so any side may wrap here. */
  @inline
  beside(corner: i32, x: i32, direction: Flow): i32 {
    const width = this.world.grid.width;
    const size = this.world.grid.size;
    if (direction === Flow.East) return x + 1 === width ? corner - x : corner + 1;
    if (direction === Flow.West) return x === 0 ? corner + width - 1 : corner - 1;
    if (direction === Flow.North) return corner < width ? corner + size - width : corner - width;
    return corner + width >= size ? x : corner + width;
  }

  downstreamOf(corner: i32): i32 {
    return this.beside(corner, this.world.grid.xOf(corner), this.flow[corner]);
  }

  @inline
  private reach(corner: i32, back: Flow): void {
    if (this.flow[corner] !== Flow.Unreached) return;
    this.flow[corner] = back;
    this.order[this.count++] = corner;
    this.queue.push(corner, this.levels[corner]);
  }

  private flood(): void {
    for (let left = BATCH; left > 0 && !this.queue.isEmpty; left--) {
      const corner = this.queue.pop();
      const x = this.world.grid.xOf(corner);
      this.reach(this.beside(corner, x, Flow.North), Flow.South);
      this.reach(this.beside(corner, x, Flow.East), Flow.West);
      this.reach(this.beside(corner, x, Flow.South), Flow.North);
      this.reach(this.beside(corner, x, Flow.West), Flow.East);
    }
  }
}
