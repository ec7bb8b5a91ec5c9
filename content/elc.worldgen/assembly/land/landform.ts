import { Lattice } from '../base/lattice';
import { Fractal, Noise } from '../base/noise';
import { clamp, squared } from '../base/numbers';
import { HEIGHTS, World } from '../base/world';
import { Plates } from './plates';

enum Form {
  Rings,
  Masses,
  Dome,
  Open,
}

/** How a land ratio shapes its land. */
class Style {
  constructor(
    readonly form: Form,
    /** The size of a feature on a medium map, in tiles. */
    readonly size: f64,
    /** 1 if features grow as the map does, and 0 if they keep their size. */
    readonly growth: f64,
    /** The ‰ of cells that join a neighbour's plate. */
    readonly joining: i32,
    /** The strength of the noise, against 1 for the form. */
    readonly noise: f64,
  ) {}
}

function styleOf(landRatio: i32): Style {
  if (landRatio <= 200) return new Style(Form.Rings, 17, 0.2, 0, 0.9);
  if (landRatio <= 300) return new Style(Form.Masses, 15, 0.4, 300, 1.0);
  if (landRatio <= 400) return new Style(Form.Masses, 25, 0.65, 400, 1.05);
  if (landRatio <= 500) return new Style(Form.Masses, 38, 0.9, 750, 1.05);
  if (landRatio <= 650) return new Style(Form.Dome, 40, 1, 650, 1.35);
  return new Style(Form.Open, 32, 0.7, 0, 1.2);
}

const MEDIUM_SIDE: f64 = 110;
/** The height of a form of strength 1. */
const UNIT: f64 = 2600;

/** The broad shape of the land, worked out on lattices and then roughened tile by tile. */
class Landform {
  private readonly style: Style;
  private readonly size: f64;
  private readonly plates: Plates;
  private readonly warpU: Fractal;
  private readonly warpV: Fractal;
  private readonly bumps: Fractal;
  private readonly folding: Fractal;
  /** Gathers small islands into groups, with open ocean between. */
  private readonly swell: Noise;
  private readonly lifting: Noise;
  private readonly ground: Lattice;
  /** Ranges run along the lines where this is 0. */
  private readonly fold: Lattice;
  /** Ranges rise where this is high, and break off where it is low. */
  private readonly uplift: Lattice;
  private readonly shore: Lattice;
  private readonly knolls: Lattice;
  private readonly shoreStrength: f64;

  constructor(private readonly world: World) {
    const grid = world.grid;
    const style = styleOf(world.params.landRatio);
    const scale = world.side / MEDIUM_SIDE;
    const size = max(9.0, (style.size * Math.pow(scale, style.growth) * f64(world.settings.landSize.value)) / 100);
    const gain = 0.47 + f64(world.settings.roughness.value) * 0.004;
    const rangeLength = 30 * Math.pow(scale, 0.35);
    const step = size < 30 && scale < 2 ? 2.0 : 3.0;
    this.style = style;
    this.size = size;
    this.plates = new Plates(grid, size, style.joining);
    this.warpU = new Fractal(grid, size * 1.1, size / 4, 0.5);
    this.warpV = new Fractal(grid, size * 1.1, size / 4, 0.5);
    this.bumps = new Fractal(grid, size * 0.8, 1.8 * step, gain);
    this.folding = new Fractal(grid, rangeLength, 9, 0.35);
    this.swell = new Noise(grid, size * 4);
    this.lifting = new Noise(grid, rangeLength * 0.8);
    this.ground = new Lattice(world.symmetry, step);
    this.fold = new Lattice(world.symmetry, step);
    this.uplift = new Lattice(world.symmetry, step);
    this.shore = Lattice.random(world.symmetry, 2);
    this.knolls = Lattice.random(world.symmetry, 2.4);
    this.shoreStrength = 0.36 * style.noise * Math.pow(gain, Math.log2((size * 0.8) / 3));
    world.grain = 0.5 * UNIT * style.noise * Math.pow(0.62, Math.log2((size * 0.8) / 10));
  }

  private formAt(u: f64, v: f64): f64 {
    const form = this.style.form;
    if (form === Form.Open) return 0.5;
    const plates = this.plates;
    plates.visit(u, v);
    // The borders of the plates cut gulfs into the rim of a dome, and inland seas into its middle.
    if (form === Form.Dome)
      return 0.5 + 0.55 * plates.inside - 3.0 * (squared(u - floor(u) - 0.5) + squared(v - floor(v) - 0.5));
    if (form === Form.Masses) return plates.inside * (0.9 + 0.3 * plates.character);
    // A plate is a reef around a lagoon, or a plain island where the ring is too small to have one.
    const radius = 0.17 + 0.17 * plates.character;
    return min(plates.inside * 2, 1.0) * max(0.0, 1 - abs(plates.fromMiddle - radius) * 4.2);
  }

  /** Sinks the land towards a side that does not wrap, so that the edge of the map seldom cuts it off. */
  private edgeDropAt(u: f64, v: f64, warpedU: f64, warpedV: f64): f64 {
    if (this.style.form === Form.Open) return 0;
    const grid = this.world.grid;
    const acrossU = grid.wrapsX ? 1e9 : (0.5 - abs(u - 0.5)) * f64(grid.width);
    const acrossV = grid.wrapsY ? 1e9 : (0.5 - abs(v - 0.5)) * f64(grid.height);
    const margin = this.size * 0.22 + (abs(warpedU - u) * f64(grid.width) + abs(warpedV - v) * f64(grid.height)) * 0.9;
    return 0.9 * (squared(max(0.0, 1 - acrossU / margin)) + squared(max(0.0, 1 - acrossV / margin)));
  }

  private sampleRow(row: i32): void {
    const grid = this.world.grid;
    const ground = this.ground;
    const warp = this.size * (this.style.form === Form.Rings ? 0.22 : 0.45);
    const v = ground.vOf(row);
    for (let column = 0, node = row * ground.columns; column < ground.columns; column++, node++) {
      const u = ground.uOf(column);
      const shiftU = (this.warpU.at(u, v) * warp) / f64(grid.width);
      const shiftV = (this.warpV.at(u, v) * warp) / f64(grid.height);
      const form = this.formAt(u + shiftU, v + shiftV) - this.edgeDropAt(u, v, u + shiftU, v + shiftV);
      const swell = this.world.params.landRatio <= 300 ? 0.6 * this.swell.at(u, v) : 0.0;
      ground.values[node] = form + swell + this.style.noise * this.bumps.at(u + shiftU * 0.4, v + shiftV * 0.4);
      this.fold.values[node] = this.folding.at(u, v);
      this.uplift.values[node] = clamp(0.62 + 1.9 * this.lifting.at(u, v), 0.0, 1.0);
    }
  }

  private fillRow(y: i32): void {
    const world = this.world;
    this.ground.moveToRow(y);
    this.fold.moveToRow(y);
    this.uplift.moveToRow(y);
    this.shore.moveToRow(y);
    this.knolls.moveToRow(y);
    const ridgeHeight = world.grain * 0.5;
    for (let x = 0, tile = y * world.grid.width, count = world.symmetry.originalsIn(y); x < count; x++, tile++) {
      const ridge = squared(1 - min(1.0, abs(this.fold.at(x)) * 4.4)) * this.uplift.at(x);
      const height = (this.ground.at(x) + this.shore.at(x) * this.shoreStrength) * UNIT + ridge * ridgeHeight;
      world.height[tile] = clamp(HEIGHTS / 2 + i32(height), 0, HEIGHTS - 1);
      world.relief[tile] = i32(ridge * 700 + this.knolls.at(x) * 300);
    }
  }

  raise(): void {
    for (let row = 0; row < this.ground.rows; row++) this.sampleRow(row);
    this.ground.blendSeams();
    this.fold.blendSeams();
    this.uplift.blendSeams();
    for (let y = 0; y < this.world.grid.height; y++) this.fillRow(y);
    this.world.symmetry.spread(this.world.height);
  }
}

/** Gives every tile its height, and every original its relief. */
export function raiseLand(world: World): void {
  new Landform(world).raise();
}
