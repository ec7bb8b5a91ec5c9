import { Layer } from '../base/layer';
import { clamp } from '../base/numbers';
import { HEIGHTS, World } from '../base/world';

/** Keeps the sea at the level that gives the land ratio (GR-1510), while the ground is reshaped. */
export class SeaLevel {
  /** Tiles of this height or more are land. */
  level: i32 = HEIGHTS;
  /** How many there are. */
  dry: i32 = 0;
  private readonly tilesAt: Layer<i32> = Layer.of<i32>(HEIGHTS);

  constructor(private readonly world: World) {
    for (let y = 0; y < world.grid.height; y++) this.countRow(y);
    this.settle();
  }

  private countRow(y: i32): void {
    const width = this.world.grid.width;
    const height = this.world.height;
    const tilesAt = this.tilesAt;
    for (let tile = y * width, end = tile + width; tile < end; tile++)
      tilesAt[height[tile]] = tilesAt[height[tile]] + 1;
  }

  /** Changes the height of a tile and of its copies. */
  lift(tile: i32, amount: i32): void {
    const world = this.world;
    const before = world.height[tile];
    const after = clamp(before + amount, 0, HEIGHTS - 1);
    for (let copy = 0; copy < world.symmetry.order; copy++) {
      const at = world.symmetry.copyOf(tile, copy);
      if (world.height[at] === after) continue;
      world.height[at] = after;
      this.tilesAt[before] = this.tilesAt[before] - 1;
      this.tilesAt[after] = this.tilesAt[after] + 1;
      this.dry += i32(after >= this.level) - i32(before >= this.level);
    }
  }

  settle(): void {
    const wanted = i32((i64(this.world.grid.size) * this.world.params.landRatio) / 1000);
    while (this.dry > wanted) this.dry -= this.tilesAt[this.level++];
    while (this.dry < wanted) this.dry += this.tilesAt[--this.level];
  }
}
