// Smooth random fields. A place is given as fractions of the map's sides, and every field repeats at 1, so a map that
// wraps has no seam.
import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { Reals } from './layer';
import { scatter } from './numbers';

/** How many cells of about this size fit along a side. */
export function cellsAlong(length: i32, size: f64): i32 {
  return max(2, i32(f64(length) / size + 0.5));
}

/** Gradient noise with one wavelength, mostly within ±0.5. */
export class Noise {
  private readonly columns: i32;
  private readonly rows: i32;
  private readonly slopes: Reals;
  private readonly shiftU: f64;
  private readonly shiftV: f64;

  constructor(grid: Grid, wavelength: f64) {
    const columns = cellsAlong(grid.width, wavelength);
    const rows = cellsAlong(grid.height, wavelength);
    const seed = randomBits();
    // Two spare columns and rows repeat the first ones, so that a sample never needs a remainder.
    const slopes = Reals.of(2 * (columns + 2) * (rows + 2));
    for (let row = 0, at = 0; row < rows + 2; row++) {
      for (let column = 0; column < columns + 2; column++, at += 2) {
        const node = 2 * ((row % rows) * columns + (column % columns));
        const east = scatter(seed, node);
        const south = scatter(seed, node + 1);
        const length = sqrt(east * east + south * south) + 0.001;
        slopes[at] = east / length;
        slopes[at + 1] = south / length;
      }
    }
    this.columns = columns;
    this.rows = rows;
    this.slopes = slopes;
    this.shiftU = scatter(seed, -1);
    this.shiftV = scatter(seed, -2);
  }

  at(u: f64, v: f64): f64 {
    u += this.shiftU;
    v += this.shiftV;
    const x = (u - floor(u)) * f64(this.columns);
    const y = (v - floor(v)) * f64(this.rows);
    const dx = x - floor(x);
    const dy = y - floor(y);
    const slopes = this.slopes;
    const above = 2 * (i32(y) * (this.columns + 2) + i32(x));
    const below = above + 2 * (this.columns + 2);
    const northWest = slopes[above] * dx + slopes[above + 1] * dy;
    const northEast = slopes[above + 2] * (dx - 1) + slopes[above + 3] * dy;
    const southWest = slopes[below] * dx + slopes[below + 1] * (dy - 1);
    const southEast = slopes[below + 2] * (dx - 1) + slopes[below + 3] * (dy - 1);
    const across = dx * dx * (3 - 2 * dx);
    const north = northWest + (northEast - northWest) * across;
    const south = southWest + (southEast - southWest) * across;
    return north + (south - north) * dy * dy * (3 - 2 * dy);
  }
}

/** Noise at halving wavelengths, from `longest` down to `shortest`, each `gain` times as strong as the one before. */
export class Fractal {
  private readonly octaves: Noise[] = [];

  constructor(
    grid: Grid,
    longest: f64,
    shortest: f64,
    private readonly gain: f64,
  ) {
    this.octaves.push(new Noise(grid, longest));
    for (let length = longest / 2; length >= shortest; length /= 2) this.octaves.push(new Noise(grid, length));
  }

  at(u: f64, v: f64): f64 {
    let sum = 0.0;
    for (let octave = this.octaves.length - 1; octave >= 0; octave--) {
      sum = sum * this.gain + unchecked(this.octaves[octave]).at(u, v);
    }
    return sum;
  }
}
