// The chores that every map generator has.
import { Grid, OFF_MAP } from './grid';
import { GeneratedMap, Request, Terrain, Topology } from './worldgen';

/** From this far out, water is of the deepest kind (GR-1540). */
const OPEN_SEA: i32 = 4;

export function gridOf(request: Request): Grid {
  const topology = request.topology;
  return new Grid(request.width, request.height, topology !== Topology.Flat, topology === Topology.Torus);
}

/** A map whose layers are all 0, with no cities. */
export function blankMap(grid: Grid): GeneratedMap {
  const map = new GeneratedMap();
  map.terrain = new Uint8Array(grid.size);
  map.installations = new Uint8Array(grid.size);
  map.edgeEast = new Uint8Array(grid.size);
  map.edgeSouth = new Uint8Array(grid.size);
  return map;
}

/** The index of the first terrain of the depth that GR-1540 gives to water this far from land. */
export function waterAt(terrains: Terrain[], distance: i32): u8 {
  let lowest = -1;
  let middle = -1;
  let highest = -1;
  for (let index = 0; index < terrains.length; index++) {
    const depth = terrains[index].depth;
    if (depth === 0) continue;
    if (lowest < 0 || depth < terrains[lowest].depth) lowest = index;
    if (highest < 0 || depth > terrains[highest].depth) highest = index;
    if (middle < 0 && depth === 2) middle = index;
  }
  return u8(distance >= OPEN_SEA ? highest : distance > 1 && middle >= 0 ? middle : lowest);
}

/** How far each tile is from land along its own row, up to `OPEN_SEA`. */
function rowDistances(grid: Grid, layer: Uint8Array, isLand: StaticArray<bool>): Uint8Array {
  const distances = new Uint8Array(grid.size).fill(u8(OPEN_SEA));
  const width = grid.width;
  const runUp = grid.wrapsX ? OPEN_SEA : 0;
  for (let row = 0; row < grid.size; row += width) {
    let fromWest = OPEN_SEA;
    let fromEast = OPEN_SEA;
    for (let count = -runUp; count < width; count++) {
      const x = count < 0 ? count + width : count;
      const west = row + x;
      const east = row + width - 1 - x;
      fromWest = unchecked(isLand[layer[west]]) ? 0 : fromWest + 1;
      fromEast = unchecked(isLand[layer[east]]) ? 0 : fromEast + 1;
      unchecked((distances[west] = u8(min<i32>(distances[west], fromWest))));
      unchecked((distances[east] = u8(min<i32>(distances[east], fromEast))));
    }
  }
  return distances;
}

/** Gives each water tile of a terrain layer the depth that its distance from land calls for (GR-1540). */
export function setWaterDepths(grid: Grid, layer: Uint8Array, terrains: Terrain[]): void {
  assert(layer.length === grid.size, 'The layer must have one byte for each tile');
  const isLand = new StaticArray<bool>(256);
  for (let index = 0; index < terrains.length; index++) isLand[index] = terrains[index].depth === 0;
  const waters = new StaticArray<u8>(OPEN_SEA + 1);
  for (let distance = 1; distance <= OPEN_SEA; distance++) waters[distance] = waterAt(terrains, distance);
  const inRow = rowDistances(grid, layer, isLand);
  const width = grid.width;
  const nearest = new Uint8Array(width);
  for (let y = 0; y < grid.height; y++) {
    nearest.fill(u8(OPEN_SEA));
    for (let dy = 1 - OPEN_SEA; dy < OPEN_SEA; dy++) {
      const row = grid.tileAt(0, y + dy);
      if (row === OFF_MAP) continue;
      const rise = i8x16.splat(i8(abs(dy)));
      // Sixteen tiles at a time. The last step overlaps the one before it, which does no harm.
      for (let x = 0; x < width; x += 16) {
        const at = min(x, width - 16);
        const through = i8x16.max_u(v128.load(inRow.dataStart + row + at), rise);
        v128.store(nearest.dataStart + at, i8x16.min_u(v128.load(nearest.dataStart + at), through));
      }
    }
    for (let x = 0; x < width; x++) {
      const distance = unchecked(nearest[x]);
      if (distance > 0) unchecked((layer[y * width + x] = waters[distance]));
    }
  }
}

/**
 * Grows the memory once for all that a large map will need. Each growth is slow on the host, and past half of the
 * limit the allocator grows by one page at a time. Asking for more than the limit does nothing.
 */
export function reserveMemory(bytes: i32): void {
  const pages = (bytes >> 16) + 1 - memory.size();
  if (pages > 0) memory.grow(pages);
}
