import { Groups } from '../base/groups';
import { Layer } from '../base/layer';
import { LAND, World } from '../base/world';

/** The land masses and bodies of water (GR-190). Each is known by a number below `limit`. */
export class Masses {
  /** Each row is cut into stretches of land and of water, and stretches that touch are grouped. */
  private readonly stretchOf: Layer<i32>;
  private readonly groups: Groups = new Groups(0);
  private readonly firstTiles: i32[] = [];
  private readonly sizes: i32[] = [];

  constructor(private readonly world: World) {
    const grid = world.grid;
    this.stretchOf = world.scratch;
    for (let y = 0; y < grid.height; y++) this.cutRow(y);
    this.firstTiles.push(grid.size);
    for (let y = 0; y < grid.height; y++) this.joinRow(y);
    this.sizes.length = this.limit;
    for (let stretch = 0; stretch < this.limit; stretch++) {
      this.sizes[this.groups.find(stretch)] += this.firstTiles[stretch + 1] - this.firstTiles[stretch];
    }
  }

  get limit(): i32 {
    return this.groups.count;
  }

  at(tile: i32): i32 {
    return this.groups.find(this.stretchOf[tile]);
  }

  sizeAt(tile: i32): i32 {
    return this.sizes[this.at(tile)];
  }

  private cutRow(y: i32): void {
    const marks = this.world.marks;
    let kind = -1;
    let stretch = 0;
    for (let tile = y * this.world.grid.width, end = tile + this.world.grid.width; tile < end; tile++) {
      if ((marks[tile] & LAND) !== kind) {
        kind = marks[tile] & LAND;
        stretch = this.groups.add();
        this.firstTiles.push(tile);
      }
      this.stretchOf[tile] = stretch;
    }
  }

  private joinAlike(a: i32, b: i32): void {
    const world = this.world;
    if (world.has(this.firstTiles[a], LAND) === world.has(this.firstTiles[b], LAND)) this.groups.join(a, b);
  }

  private joinRow(y: i32): void {
    const grid = this.world.grid;
    const stretchOf = this.stretchOf;
    const row = y * grid.width;
    const last = grid.width - 1;
    if (grid.wrapsX) this.joinAlike(stretchOf[row], stretchOf[row + last]);
    if (y === 0 && !grid.wrapsY) return;
    const north = grid.tileAt(0, y - 1);
    for (let stretch = stretchOf[row]; stretch <= stretchOf[row + last]; stretch++) {
      const from = stretchOf[north + max(0, this.firstTiles[stretch] - row - 1)];
      const to = stretchOf[north + min(last, this.firstTiles[stretch + 1] - row)];
      for (let other = from; other <= to; other++) this.joinAlike(stretch, other);
    }
    if (!grid.wrapsX) return;
    this.joinAlike(stretchOf[row], stretchOf[north + last]);
    this.joinAlike(stretchOf[row + last], stretchOf[north]);
  }
}
