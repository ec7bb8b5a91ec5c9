import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { Layer, Reals } from './layer';
import { cellsAlong } from './noise';
import { clamp, scatter } from './numbers';
import { Symmetry } from './symmetry';

/** The share of a map's height over which the two halves of a half turn fade into each other. */
const FADE: f64 = 0.16;

function nodeAt(index: i32, count: i32, wraps: bool): i32 {
  return wraps ? (index + count) % count : clamp(index, 0, count - 1);
}

/** A field that is worked out only every few tiles, and read between them one row at a time. */
export class Lattice {
  readonly columns: i32;
  readonly rows: i32;
  readonly values: Reals;
  /** The current row at each column of nodes, with one more at each end. */
  private readonly line: Reals;
  private readonly nodeBefore: Layer<i32>;
  private readonly pastNode: Reals;

  constructor(
    private readonly symmetry: Symmetry,
    step: f64,
  ) {
    const width = symmetry.grid.width;
    const columns = cellsAlong(width, step);
    const rows = cellsAlong(symmetry.grid.height, step);
    this.columns = columns;
    this.rows = rows;
    this.values = Reals.of(columns * rows);
    this.line = Reals.of(columns + 2);
    this.nodeBefore = Layer.of<i32>(width);
    this.pastNode = Reals.of(width);
    for (let x = 0; x < width; x++) {
      const place = ((f64(x) + 0.5) * f64(columns)) / f64(width) + 0.5;
      this.nodeBefore[x] = i32(place);
      this.pastNode[x] = place - floor(place);
    }
  }

  /** Unrelated values from -1 to 1, which read as patches about `step` tiles across. */
  static random(symmetry: Symmetry, step: f64): Lattice {
    const lattice = new Lattice(symmetry, step);
    const seed = randomBits();
    for (let node = 0; node < lattice.columns * lattice.rows; node++) lattice.values[node] = scatter(seed, node);
    return lattice;
  }

  uOf(column: i32): f64 {
    return (f64(column) + 0.5) / f64(this.columns);
  }

  vOf(row: i32): f64 {
    return (f64(row) + 0.5) / f64(this.rows);
  }

  /** A mirror joins its copies smoothly. A half turn does so only once the field has been blended where they meet. */
  blendSeams(): void {
    if (!this.symmetry.isHalfTurn) return;
    const values = this.values;
    const last = this.columns * this.rows - 1;
    for (let node = 0; 2 * node < last; node++) {
      const v = this.vOf(node / this.columns);
      const own = min(1.0, 0.5 + min(0.5 - v, this.symmetry.grid.wrapsY ? v : 1.0) / FADE);
      values[node] = values[node] * own + values[last - node] * (1 - own);
      values[last - node] = values[node];
    }
  }

  moveToRow(y: i32): void {
    const grid = this.symmetry.grid;
    const columns = this.columns;
    const place = ((f64(y) + 0.5) * f64(this.rows)) / f64(grid.height) + 0.5;
    const above = nodeAt(i32(place) - 1, this.rows, grid.wrapsY) * columns;
    const below = nodeAt(i32(place), this.rows, grid.wrapsY) * columns;
    const down = place - floor(place);
    const values = this.values;
    const line = this.line;
    for (let column = 0; column < columns; column++) {
      line[column + 1] = values[above + column] + (values[below + column] - values[above + column]) * down;
    }
    line[0] = line[nodeAt(-1, columns, grid.wrapsX) + 1];
    line[columns + 1] = line[nodeAt(columns, columns, grid.wrapsX) + 1];
  }

  @inline
  at(x: i32): f64 {
    const node = this.nodeBefore[x];
    return this.line[node] + (this.line[node + 1] - this.line[node]) * this.pastNode[x];
  }
}
