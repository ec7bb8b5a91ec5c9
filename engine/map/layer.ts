import { chunkRect, editTable, forEachChunkIn, makeTable, type ChunkTable } from './chunk-table.ts';
import {
  CHUNK_BITS,
  CHUNK_SIDE,
  chunkValue,
  packChunk,
  uniformChunk,
  uniformValue,
  unpackChunk,
  type Chunk,
} from './chunk.ts';
import { boundsOf, overlap, xOf, yOf, type Rect, type Size } from './grid.ts';

/** One byte for each tile, immutable. Two versions share every row of chunks that is the same in both. */
export interface Layer extends Size {
  readonly chunks: ChunkTable<Chunk>;
}

export function filledLayer({ width, height }: Size, value: number): Layer {
  const chunk = uniformChunk(value);
  return { width, height, chunks: makeTable({ width, height }, () => chunk) };
}

/** A layer from its values in tile order. */
export function packLayer({ width, height }: Size, values: Uint8Array): Layer {
  const size = { width, height };
  const chunks = makeTable(size, (column, row) => {
    const block = chunkRect(size, column, row);
    return packChunk(values, block.y * width + block.x, width, block.width, block.height);
  });
  return { width, height, chunks };
}

/** One tile's value. For many tiles, `readRect` is much faster. */
export function valueOf(layer: Layer, tile: number): number {
  const x = xOf(layer, tile);
  const y = yOf(layer, tile);
  const width = Math.min(CHUNK_SIDE, layer.width - (x & -CHUNK_SIDE));
  return chunkValue(layer.chunks[y >> CHUNK_BITS]![x >> CHUNK_BITS]!, (y % CHUNK_SIDE) * width + (x % CHUNK_SIDE));
}

const scratch = new Uint8Array(CHUNK_SIDE * CHUNK_SIDE);

/** The values of a rectangle inside the map, row by row. By default, the whole layer in tile order. */
export function readRect(layer: Layer, rect: Rect = boundsOf(layer), into?: Uint8Array): Uint8Array {
  const target = into ?? new Uint8Array(rect.width * rect.height);
  forEachChunkIn(rect, (column, row) => {
    const chunk = layer.chunks[row]![column]!;
    if (!into && uniformValue(chunk) === 0) return;
    const block = chunkRect(layer, column, row);
    const part = overlap(block, rect)!;
    const offset = (part.y - rect.y) * rect.width + part.x - rect.x;
    if (part.width === block.width && part.height === block.height) {
      return unpackChunk(chunk, target, offset, rect.width, block.width, block.height);
    }
    unpackChunk(chunk, scratch, 0, CHUNK_SIDE, block.width, block.height);
    for (let y = 0; y < part.height; y++) {
      const from = (part.y - block.y + y) * CHUNK_SIDE + part.x - block.x;
      for (let x = 0; x < part.width; x++) target[offset + y * rect.width + x] = scratch[from + x]!;
    }
  });
  return target;
}

/** The layer with some of its chunks replaced, or the same layer if none of them changed. */
export function editLayer(
  layer: Layer,
  edit: (put: (column: number, row: number, chunk: Chunk) => void) => void,
): Layer {
  const chunks = editTable(layer.chunks, edit);
  return chunks === layer.chunks ? layer : { width: layer.width, height: layer.height, chunks };
}
