import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';
import { COAST, LAND, World } from '../base/world';
import { SeaLevel } from './sea-level';

/** Tidying may move the land ratio by this many ‰, which is half of what GR-1510 allows. */
const MOST_DRIFT = 15;

class Coast {
  /** The land tiles that tidying has added, less those that it has taken. */
  private drift: i32 = 0;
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

  private turnOver(tile: i32, toLand: bool): void {
    const world = this.world;
    const drift = this.drift + (toLand ? 1 : -1) * world.symmetry.order;
    if (abs(drift) > (world.grid.size * MOST_DRIFT) / 1000) return;
    for (let copy = 0; copy < world.symmetry.order; copy++) {
      const at = world.symmetry.copyOf(tile, copy);
      if (at === world.centre || world.starts.includes(at)) return;
    }
    this.drift = drift;
    world.height[tile] = toLand ? this.sea : this.sea - 1;
  }

  /** Drowns each rock and fills each pond of one tile. */
  tidyRow(y: i32): void {
    const world = this.world;
    const columns = this.columns;
    this.countColumns(y);
    for (let x = 0, tile = y * world.grid.width, count = world.symmetry.originalsIn(y); x < count; x++, tile++) {
      const land = columns[x] + columns[x + 1] + columns[x + 2];
      if (land === (world.height[tile] < this.sea ? 8 : 1)) this.turnOver(tile, land === 8);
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
export function drawCoast(world: World, sea: SeaLevel): void {
  const coast = new Coast(world, sea.level);
  for (let y = 0; y < world.grid.height; y++) coast.tidyRow(y);
  world.symmetry.spread(world.height);
  world.landTiles = Layer.of<i32>(sea.dry + (world.grid.size * MOST_DRIFT) / 1000);
  for (let y = 0; y < world.grid.height; y++) coast.markRow(y);
  world.symmetry.spread(world.marks);
  world.sea = sea.level;
}
