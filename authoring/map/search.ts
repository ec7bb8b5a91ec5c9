import { chunkRect, chunksAlong } from '#engine/map/chunk-table.ts';
import { CHUNK_BITS, CHUNK_SIDE, forEachMarkedRun, matchChunk, uniformValue } from '#engine/map/chunk.ts';
import { citiesIn } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { distance, modulo, wrapsX, wrapsY, xOf, yOf } from '#engine/map/grid.ts';
import { valueOf, type Layer } from '#engine/map/layer.ts';
import type { City } from '#schemas/map.ts';
import { recoding } from './layer-edits.ts';
import { newBits, piecesOf, TileSet, type Bits } from './tile-set.ts';

function matchBlock(layer: Layer, column: number, row: number, accepts: Uint8Array, among?: Bits): Bits {
  const { width, height } = chunkRect(layer, column, row);
  const bits = matchChunk(layer.chunks[row]![column]!, width, height, accepts, newBits());
  for (let line = 0; among && line < height; line++) bits[line] = bits[line]! & among[line]!;
  return bits;
}

/** Those of some tiles whose value passes a test. */
export function matching(layer: Layer, among: TileSet, accepts: (value: number) => boolean): TileSet {
  const table = recoding((value) => Number(accepts(value)));
  const found = new TileSet(among.grid);
  among.forEachBlock((column, row, bits) => found.setBlock(column, row, matchBlock(layer, column, row, table, bits)));
  return found;
}

/** The cities of the blocks that have some tiles in them or beside them. */
export function citiesNear({ cities }: ChunkedMap, tiles: TileSet): City[] {
  const columns = cities[0]!.length;
  const found: City[] = [];
  for (const key of tiles.blocksAround())
    for (const city of cities[(key / columns) | 0]![key % columns]!) found.push(city);
  return found;
}

/** Visits each tile whose value is not 0, in the blocks that have some tiles in them or beside them. */
export function forEachMarkedNear(layer: Layer, tiles: TileSet, visit: (tile: number, value: number) => void): void {
  const columns = chunksAlong(layer.width);
  for (const key of tiles.blocksAround()) {
    const chunk = layer.chunks[(key / columns) | 0]![key % columns]!;
    if (uniformValue(chunk) === 0) continue;
    const block = chunkRect(layer, key % columns, (key / columns) | 0);
    forEachMarkedRun(chunk, block.width, block.height, (x, y, length, value) => {
      for (let step = 0; step < length; step++) visit((block.y + y) * layer.width + block.x + x + step, value);
    });
  }
}

export function citiesOn(map: ChunkedMap, tiles: TileSet): City[] {
  const found: City[] = [];
  tiles.forEachBlock((column, row, _bits, isWhole) => {
    for (const city of map.cities[row]![column]!) if (isWhole || tiles.has(city.tile)) found.push(city);
  });
  return found;
}

export function nearestCity(map: ChunkedMap, tile: number): City | undefined {
  for (let radius = 16; radius < 2 * Math.max(map.width, map.height); radius *= 2) {
    const side = 2 * radius + 1;
    const square = { x: xOf(map, tile) - radius, y: yOf(map, tile) - radius, width: side, height: side };
    const near = piecesOf(map, square).flatMap((piece) => citiesIn(map, piece));
    if (near.length > 0)
      return near.reduce((a, b) => (distance(map, tile, b.tile) < distance(map, tile, a.tile) ? b : a));
  }
  return undefined;
}

/** Spreads some bits of a word both ways along the stretches of `open` that they lie in. */
function spread(seeds: number, open: number): number {
  for (let shift = 1, up = open, down = open; shift < CHUNK_SIDE; shift <<= 1) {
    seeds |= (up & (seeds << shift)) | (down & (seeds >>> shift));
    up &= up << shift;
    down &= down >>> shift;
  }
  return seeds;
}

interface FloodBlock {
  readonly column: number;
  readonly row: number;
  readonly open: Bits;
  readonly wet: Bits;
}

function floodBlock({ open, wet }: FloodBlock): void {
  for (let line = 0; line < CHUNK_SIDE;) {
    const word = spread(
      (wet[line]! | wet[Math.max(0, line - 1)]! | wet[Math.min(CHUNK_SIDE - 1, line + 1)]!) & open[line]!,
      open[line]!,
    );
    wet[line] = word;
    line += line > 0 && word & open[line - 1]! & ~wet[line - 1]! ? -1 : 1;
  }
}

/** The tiles of one terrain that join a tile side by side, across any side that wraps. It moves 32 tiles at a time. */
export function floodFrom(map: ChunkedMap, start: number, limit?: TileSet): TileSet {
  const layer = map.layers.terrain;
  const terrain = valueOf(layer, start);
  const accepts = recoding((value) => Number(value === terrain));
  const [columns, rows] = [chunksAlong(map.width), chunksAlong(map.height)];
  const blocks = new Map<number, FloodBlock>();
  const queue = new Set<FloodBlock>();

  function blockAt(column: number, row: number): FloodBlock | undefined {
    if (wrapsX(map)) column = modulo(column, columns);
    if (wrapsY(map)) row = modulo(row, rows);
    if (!layer.chunks[row]?.[column] || (limit && !limit.block(column, row))) return undefined;
    const key = row * columns + column;
    if (!blocks.has(key)) {
      const open = matchBlock(layer, column, row, accepts, limit?.block(column, row));
      blocks.set(key, { column, row, open, wet: newBits() });
    }
    return blocks.get(key);
  }
  function wet(block: FloodBlock | undefined, line: number, word: number): void {
    if (!block || (word & block.open[line]! & ~block.wet[line]!) === 0) return;
    block.wet[line]! |= word & block.open[line]!;
    queue.add(block);
  }

  const [x, y] = [xOf(map, start), yOf(map, start)];
  wet(blockAt(x >> CHUNK_BITS, y >> CHUNK_BITS), y % CHUNK_SIDE, 1 << x);
  for (const block of queue) {
    queue.delete(block);
    floodBlock(block);
    const { column, row } = block;
    const { width, height } = chunkRect(map, column, row);
    const [north, west, east] = [blockAt(column, row - 1), blockAt(column - 1, row), blockAt(column + 1, row)];
    if (north) wet(north, chunkRect(map, column, north.row).height - 1, block.wet[0]!);
    wet(blockAt(column, row + 1), 0, block.wet[height - 1]!);
    const westEnd = west ? chunkRect(map, west.column, row).width - 1 : 0;
    for (let line = 0; line < height; line++) {
      wet(west, line, (block.wet[line]! & 1) << westEnd);
      wet(east, line, (block.wet[line]! >>> (width - 1)) & 1);
    }
  }
  const flooded = new TileSet(map);
  for (const { column, row, wet } of blocks.values()) flooded.setBlock(column, row, wet);
  return flooded;
}
