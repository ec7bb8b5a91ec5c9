import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { chance, randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { Layer, Reals } from '../base/layer';
import { cellsAlong } from '../base/noise';
import { scatter } from '../base/numbers';

/** From this far inside its border, in cells, a plate rises no further. */
const SHELF: f64 = 0.6;

/**
 * Divides the map into plates, each of one or more cells around scattered points. Land that rises from the plates'
 * borders comes as separate masses with sea lanes between them, which noise alone does not give.
 */
export class Plates {
  private readonly columns: i32;
  private readonly rows: i32;
  private readonly plateOf: Layer<i32>;
  private readonly offsets: Reals;
  private readonly seed: u32 = randomBits();

  /** Of the last place visited: from 0 on a border to 1 well inside. */
  inside: f64 = 0;
  /** Its distance from its cell's point, in cells. */
  fromMiddle: f64 = 0;
  /** A number from -1 to 1 that its whole plate shares. */
  character: f64 = 0;

  /** `joining` is the ‰ of cells that join the plate of a neighbour. */
  constructor(grid: Grid, size: f64, joining: i32) {
    const columns = cellsAlong(grid.width, size);
    const rows = cellsAlong(grid.height, size);
    this.columns = columns;
    this.rows = rows;
    this.plateOf = Layer.of<i32>(columns * rows);
    this.offsets = Reals.of(2 * columns * rows);
    const members = Layer.of<i32>(columns * rows);
    const largest = max(1, min(5, (columns * rows) / 3));
    for (let cell = 0; cell < columns * rows; cell++) {
      const neighbour = chance(500) && cell % columns > 0 ? cell - 1 : cell - columns;
      const joins = neighbour >= 0 && members[this.plateOf[neighbour]] < largest && chance(joining);
      const plate = joins ? this.plateOf[neighbour] : cell;
      this.plateOf[cell] = plate;
      members[plate] = members[plate] + 1;
      this.offsets[2 * cell] = 0.5 + 0.38 * scatter(this.seed, 2 * cell);
      this.offsets[2 * cell + 1] = 0.5 + 0.38 * scatter(this.seed, 2 * cell + 1);
    }
  }

  visit(u: f64, v: f64): void {
    const columns = this.columns;
    const rows = this.rows;
    const x = (u - floor(u)) * f64(columns);
    const y = (v - floor(v)) * f64(rows);
    let nearest = 9.0;
    let foreign = 9.0;
    let plate = -1;
    for (let row = i32(y) - 1; row <= i32(y) + 1; row++) {
      const first = (row < 0 ? row + rows : row >= rows ? row - rows : row) * columns;
      for (let column = i32(x) - 1; column <= i32(x) + 1; column++) {
        const cell = first + (column < 0 ? column + columns : column >= columns ? column - columns : column);
        const dx = f64(column) + this.offsets[2 * cell] - x;
        const dy = f64(row) + this.offsets[2 * cell + 1] - y;
        const distance = dx * dx + dy * dy;
        if (this.plateOf[cell] !== plate) foreign = min(foreign, max(nearest, distance));
        if (distance < nearest) {
          nearest = distance;
          plate = this.plateOf[cell];
        }
      }
    }
    this.fromMiddle = sqrt(nearest);
    const depth = min(1.0, (sqrt(foreign) - this.fromMiddle) / SHELF);
    this.inside = depth * (2 - depth);
    this.character = scatter(this.seed, -1 - plate);
  }
}
