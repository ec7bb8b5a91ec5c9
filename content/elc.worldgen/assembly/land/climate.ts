import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Lattice } from '../base/lattice';
import { Layer } from '../base/layer';
import { Fractal } from '../base/noise';
import { clamp, squared } from '../base/numbers';
import { LAND, World } from '../base/world';

/** How far the lee of a range reaches, in tiles. */
const SHADOW = 4;
/** The ground within this many tiles of a start is made mild. */
const HEARTH = 6;

/** What decides the terrain of each original land tile. Each layer runs from about -1000 to 1000. */
export class Climate {
  readonly warmth: Layer<i16>;
  readonly moisture: Layer<i16>;
  /** Breaks a belt of climate into groves and clearings. It is kept in eighths. */
  readonly patch: Layer<i8>;
  private readonly heat: Lattice;
  private readonly rain: Lattice;
  private readonly groves: Lattice;
  private readonly glades: Lattice;

  constructor(private readonly world: World) {
    const grid = world.grid;
    this.warmth = Layer.of<i16>(grid.size);
    this.moisture = Layer.of<i16>(grid.size);
    this.patch = Layer.of<i8>(grid.size);
    this.heat = new Lattice(world.symmetry, 4);
    this.rain = new Lattice(world.symmetry, 4);
    this.groves = Lattice.random(world.symmetry, 4.3);
    this.glades = Lattice.random(world.symmetry, 1.9);
    const weatherSize = 30 * Math.pow(world.side / 110, 0.6);
    const heat = new Fractal(grid, weatherSize, 9, 0.55);
    const rain = new Fractal(grid, weatherSize, 9, 0.6);
    for (let row = 0; row < this.heat.rows; row++) this.sampleRow(row, heat, rain);
    this.heat.blendSeams();
    this.rain.blendSeams();
    for (let y = 0; y < grid.height; y++) this.fillRow(y);
    for (let y = 0; y < grid.height; y++) this.raiseRow(y);
    for (let seat = 0; seat < world.seats; seat++) this.temper(world.starts[seat]);
  }

  /** From 0 at the equator to 1 at a pole. A torus has no north, and a symmetric map may have no south of its own. */
  private latitudeAt(v: f64): f64 {
    const world = this.world;
    const isLopsided = !world.grid.wrapsY && world.symmetry.originalsIn(world.grid.height - 1) > 0;
    return world.settings.climate.value === 'north' && isLopsided ? 1 - v : abs(2 * v - 1);
  }

  private sampleRow(row: i32, heat: Fractal, rain: Fractal): void {
    const v = this.heat.vOf(row);
    const hasBelts = this.world.settings.climate.value !== 'patches';
    const latitude = this.latitudeAt(v);
    const sun = hasBelts ? 0.7 - 1.6 * latitude : 0.0;
    // Air sinks, and deserts lie, a third of the way to the pole.
    const drought = hasBelts ? 0.3 * max(0.0, 1 - abs(latitude - 0.3) * 5) : 0.0;
    for (let column = 0, node = row * this.heat.columns; column < this.heat.columns; column++, node++) {
      const u = this.heat.uOf(column);
      this.heat.values[node] = sun + heat.at(u, v) * (hasBelts ? 0.55 : 1.5);
      this.rain.values[node] = rain.at(u, v) * 1.3 - drought;
    }
  }

  /** From 0 at the shore to 1000 far inland or high up. */
  @inline
  altitudeOf(tile: i32): i32 {
    return min(1000, i32((f64(this.world.height[tile] - this.world.sea) * 400) / this.world.grain));
  }

  private fillRow(y: i32): void {
    const world = this.world;
    const row = y * world.grid.width;
    const count = world.symmetry.originalsIn(y);
    const wraps = world.grid.wrapsX && count === world.grid.width;
    this.heat.moveToRow(y);
    this.rain.moveToRow(y);
    this.groves.moveToRow(y);
    this.glades.moveToRow(y);
    for (let x = 0, tile = row; x < count; x++, tile++) {
      if (!world.has(tile, LAND)) continue;
      // The wind is from the west, so a range keeps the rain from the land to its east.
      const upwind = x >= SHADOW ? x - SHADOW : wraps ? x - SHADOW + count : 0;
      const patch = i32(this.groves.at(x) * 78 + this.glades.at(x) * 47);
      this.patch[tile] = patch;
      this.warmth[tile] = i32(this.heat.at(x) * 1000) - world.relief[tile] / 6;
      this.moisture[tile] = i32(this.rain.at(x) * 1000) - world.relief[row + upwind] / 4 - this.altitudeOf(tile) / 4;
    }
  }

  /** Ranges stand back from the shore. */
  private raiseRow(y: i32): void {
    const world = this.world;
    for (let tile = y * world.grid.width, end = tile + world.symmetry.originalsIn(y); tile < end; tile++) {
      if (world.has(tile, LAND)) world.relief[tile] = world.relief[tile] + min(this.altitudeOf(tile), 400) / 2;
    }
  }

  /** No seat begins among peaks or on the ice, whatever its latitude. */
  private temper(start: i32): void {
    const world = this.world;
    for (let dy = -HEARTH; dy <= HEARTH; dy++) {
      for (let dx = -HEARTH; dx <= HEARTH; dx++) {
        const tile = world.grid.step(start, dx, dy);
        if (tile === OFF_MAP) continue;
        const calm = clamp(1 - f64(squared(dx) + squared(dy)) / f64(squared(HEARTH)), 0.0, 1.0);
        world.relief[tile] = world.relief[tile] - i32(f64(max(0, world.relief[tile] - 250)) * calm);
        this.warmth[tile] = this.warmth[tile] + i32(f64(max(0, -this.warmth[tile])) * calm);
        this.moisture[tile] = i32(f64(this.moisture[tile] + 150) * (1 - calm)) - 150;
      }
    }
  }
}
