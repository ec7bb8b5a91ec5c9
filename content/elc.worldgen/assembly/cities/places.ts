import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';

/** Finds the numbered places around a tile, in a time that does not grow with the map. */
export class Places {
  /** What the last `search` found, and the square of the straight distance to each. */
  readonly found: i32[] = [];
  readonly squares: i32[] = [];
  private readonly columns: i32;
  private readonly rows: i32;
  /** Each cell is a linked list. Numbers are stored plus one, so that 0 ends it. */
  private readonly firsts: Layer<i32>;
  private readonly nexts: Layer<i32>;
  private readonly xs: Layer<i16>;
  private readonly ys: Layer<i16>;

  constructor(
    private readonly grid: Grid,
    cellSize: i32,
    capacity: i32,
  ) {
    const columns = max(1, grid.width / cellSize);
    const rows = max(1, grid.height / cellSize);
    this.columns = columns;
    this.rows = rows;
    this.firsts = Layer.of<i32>(columns * rows);
    this.nexts = Layer.of<i32>(capacity);
    this.xs = Layer.of<i16>(capacity);
    this.ys = Layer.of<i16>(capacity);
  }

  add(place: i32, tile: i32): void {
    const grid = this.grid;
    const x = grid.xOf(tile);
    const y = grid.yOf(tile);
    const cell = ((y * this.rows) / grid.height) * this.columns + (x * this.columns) / grid.width;
    this.xs[place] = x;
    this.ys[place] = y;
    this.nexts[place] = this.firsts[cell];
    this.firsts[cell] = place + 1;
  }

  private searchCell(cell: i32, x: i32, y: i32, radius: i32): void {
    const grid = this.grid;
    for (let place = this.firsts[cell] - 1; place >= 0; place = this.nexts[place] - 1) {
      let dx = abs(this.xs[place] - x);
      let dy = abs(this.ys[place] - y);
      if (grid.wrapsX) dx = min(dx, grid.width - dx);
      if (grid.wrapsY) dy = min(dy, grid.height - dy);
      if (dx * dx + dy * dy > radius * radius) continue;
      this.found.push(place);
      this.squares.push(dx * dx + dy * dy);
    }
  }

  /** Finds the places within a circle, and gives their number. */
  search(tile: i32, radius: i32): i32 {
    const grid = this.grid;
    const x = grid.xOf(tile);
    const y = grid.yOf(tile);
    // Cells are counted from one whole map to the north-west, so that none is negative.
    const left = ((x - min(radius, grid.width) + grid.width) * this.columns) / grid.width;
    const right = min(left + this.columns - 1, ((x + radius + grid.width) * this.columns) / grid.width);
    const top = ((y - min(radius, grid.height) + grid.height) * this.rows) / grid.height;
    const bottom = min(top + this.rows - 1, ((y + radius + grid.height) * this.rows) / grid.height);
    this.found.length = 0;
    this.squares.length = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        this.searchCell((row % this.rows) * this.columns + (column % this.columns), x, y, radius);
      }
    }
    return this.found.length;
  }
}
