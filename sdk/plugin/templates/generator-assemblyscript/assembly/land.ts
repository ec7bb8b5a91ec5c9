import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBelow, randomBetween } from '@everylastcity/plugin-sdk/assembly/random';
import { Request } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { setWaterDepths, waterAt } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';

/** One tile for each seat, in one or two rows. */
export function spreadStarts(grid: Grid, seats: i32): i32[] {
  const rows = seats > 2 ? 2 : 1;
  const starts = new Array<i32>();
  for (let seat = 0; seat < seats; seat++) {
    const row = seat % rows;
    const columns = (seats + rows - 1 - row) / rows;
    const x = ((2 * (seat / rows) + 1) * grid.width) / (2 * columns);
    const y = ((2 * row + 1) * grid.height) / (2 * rows);
    starts.push(grid.tileAt(x + randomBetween(-1, 1), y + randomBetween(-1, 1)));
  }
  return starts;
}

/** Smooth values from 0 to 255, blended between random ones about `scale` tiles apart. They wrap both ways. */
function noise(grid: Grid, scale: i32): Int32Array {
  const knots = new Grid(max(2, grid.width / scale), max(2, grid.height / scale), true, true);
  const values = new Int32Array(knots.size);
  for (let knot = 0; knot < knots.size; knot++) values[knot] = randomBelow(256);
  const field = new Int32Array(grid.size);
  for (let tile = 0; tile < grid.size; tile++) {
    const x = (16 * grid.xOf(tile) * knots.width) / grid.width;
    const y = (16 * grid.yOf(tile) * knots.height) / grid.height;
    for (let corner = 0; corner < 4; corner++) {
      const weight = (corner & 1 ? x % 16 : 16 - (x % 16)) * (corner & 2 ? y % 16 : 16 - (y % 16));
      field[tile] += weight * values[knots.tileAt(x / 16 + (corner & 1), y / 16 + (corner >> 1))];
    }
    field[tile] /= 256;
  }
  return field;
}

/** The tiles, from the lowest value to the highest. */
function ranked(field: Int32Array): Int32Array {
  const keys = new Int64Array(field.length);
  for (let tile = 0; tile < field.length; tile++) keys[tile] = (i64(field[tile]) << 32) + tile;
  keys.sort();
  const tiles = new Int32Array(field.length);
  for (let rank = 0; rank < field.length; rank++) tiles[rank] = i32(keys[rank]);
  return tiles;
}

/** The tiles nearest to a start, give or take some noise, become land of the requested mix. */
export function raiseLand(request: Request, grid: Grid, layer: Uint8Array, starts: i32[], roughness: i32): void {
  const terrains = request.terrainSet.terrains;
  const reach = max(8, grid.height / 6);
  const remoteness = noise(grid, reach);
  for (let tile = 0; tile < grid.size; tile++) {
    let nearest = i32.MAX_VALUE;
    for (let seat = 0; seat < starts.length; seat++) {
      const dx = grid.deltaX(tile, starts[seat]);
      const dy = grid.deltaY(tile, starts[seat]);
      nearest = min(nearest, dx * dx + dy * dy);
    }
    remoteness[tile] = i32(128 * sqrt<f64>(nearest)) + (remoteness[tile] * roughness * reach) / 100;
  }

  const landCount = i32((i64(grid.size) * request.setupParams.landRatio) / 1000);
  const land = ranked(remoteness).subarray(0, landCount);
  const climate = noise(grid, 5);
  const landClimate = new Int32Array(landCount);
  for (let index = 0; index < landCount; index++) landClimate[index] = climate[land[index]];
  const byClimate = ranked(landClimate);

  layer.fill(waterAt(terrains, 1));
  const shares = request.terrainSet.mixes[request.setupParams.terrainMix].shares;
  let rank = 0;
  for (let terrain = 0, percent = 0; terrain < terrains.length; terrain++) {
    percent += shares[terrain];
    for (; rank * 100 < percent * landCount; rank++) layer[land[byClimate[rank]]] = u8(terrain);
  }
  setWaterDepths(grid, layer, terrains);
}
