import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';
import { COAST, LAND, World } from '../base/world';

class Coast {
  /** For the current row, from the column before the first: the land among each tile and the two above and below. */
  private readonly columns: Layer<u8>;

  constructor(
    private readonly world: World,
    private readonly sea: i32,
  ) {
    this.columns = Layer.of<u8>(world.grid.width + 2);
  }

  /** Past a side that does not wrap, the nearest tiles count again, so that the side itself is no coast. */
  private countColumns(y: i32): void {
    const grid = this.world.grid;
    const height = this.world.height;
    const width = grid.width;
    const row = y * width;
    const north = grid.tileAt(0, y - 1) === OFF_MAP ? row : grid.tileAt(0, y - 1);
    const south = grid.tileAt(0, y + 1) === OFF_MAP ? row : grid.tileAt(0, y + 1);
    const columns = this.columns;
    const sea = this.sea;
    for (let x = 0; x < width; x++) {
      columns[x + 1] = i32(height[north + x] >= sea) + i32(height[row + x] >= sea) + i32(height[south + x] >= sea);
    }
    columns[0] = columns[grid.wrapsX ? width : 1];
    columns[width + 1] = columns[grid.wrapsX ? 1 : width];
  }

  /** Drowns each rock and fills each pond of one tile. */
  tidyRow(y: i32): void {
    const world = this.world;
    const columns = this.columns;
    this.countColumns(y);
    for (let x = 0, tile = y * world.grid.width, count = world.symmetry.originalsIn(y); x < count; x++, tile++) {
      const land = columns[x] + columns[x + 1] + columns[x + 2];
      if (land === 8) world.height[tile] = max(world.height[tile], this.sea);
      else if (land === 1 && tile !== world.centre && !world.starts.includes(tile)) {
        world.height[tile] = min(world.height[tile], this.sea - 1);
      }
    }
  }

  markRow(y: i32): void {
    const world = this.world;
    const columns = this.columns;
    let landCount = world.landCount;
    this.countColumns(y);
    for (let x = 0, tile = y * world.grid.width, count = world.symmetry.originalsIn(y); x < count; x++, tile++) {
      if (world.height[tile] < this.sea) continue;
      world.marks[tile] = columns[x] + columns[x + 1] + columns[x + 2] === 9 ? LAND : LAND | COAST;
      world.landTiles[landCount++] = tile;
    }
    world.landCount = landCount;
  }
}

/** Fixes which tiles are land, and which of those touch water. */
export function drawCoast(world: World, sea: i32): void {
  const coast = new Coast(world, sea);
  for (let y = 0; y < world.grid.height; y++) coast.tidyRow(y);
  world.symmetry.spread(world.height);
  for (let y = 0; y < world.grid.height; y++) coast.markRow(y);
  world.symmetry.spread(world.marks);
  world.sea = sea;
}
