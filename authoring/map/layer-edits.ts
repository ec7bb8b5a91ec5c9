import { chunkRect, chunksAlong } from '#engine/map/chunk-table.ts';
import {
  CHUNK_BITS,
  CHUNK_SIDE,
  packChunk,
  recodeChunk,
  uniformChunk,
  uniformValue,
  unpackChunk,
  type Chunk,
} from '#engine/map/chunk.ts';
import { xOf, yOf, type Rect } from '#engine/map/grid.ts';
import { editLayer, type Layer } from '#engine/map/layer.ts';
import { TileSet } from './tile-set.ts';

/** A new value for each old one. */
export type Recoding = Uint8Array;

export const recoding = (change: (value: number) => number): Recoding =>
  Uint8Array.from({ length: 256 }, (_, value) => change(value));

const scratch = new Uint8Array(CHUNK_SIDE * CHUNK_SIDE);

/** Unpacks a chunk with its rows 32 apart, lets `change` write to it, and packs it again. */
export function rewriteChunk(chunk: Chunk, { width, height }: Rect, change: (values: Uint8Array) => void): Chunk {
  unpackChunk(chunk, scratch, 0, CHUNK_SIDE, width, height);
  change(scratch);
  return packChunk(scratch, 0, CHUNK_SIDE, width, height);
}

/** Gives some tiles one value, or passes their values through a recoding. */
export function paintLayer(layer: Layer, tiles: TileSet, paint: number | Recoding): Layer {
  const table = typeof paint === 'number' ? new Uint8Array(256).fill(paint) : paint;
  return editLayer(layer, (put) => {
    tiles.forEachBlock((column, row, bits, isWhole) => {
      const chunk = layer.chunks[row]![column]!;
      const only = uniformValue(chunk);
      if (only !== undefined && table[only] === only) return;
      if (isWhole && (only !== undefined || typeof paint === 'number'))
        put(column, row, uniformChunk(table[only ?? 0]!));
      else {
        const { width, height } = chunkRect(layer, column, row);
        put(column, row, recodeChunk(chunk, width, height, bits, table));
      }
    });
  });
}

/** Gives each of some scattered tiles its own value. */
export function setValues(layer: Layer, values: ReadonlyMap<number, number>): Layer {
  return editLayer(layer, (put) => {
    TileSet.of({ ...layer, topology: 'flat' }, values.keys()).forEachBlock((column, row, bits) => {
      const block = chunkRect(layer, column, row);
      const write = (target: Uint8Array) =>
        bits.forEach((word, line) => {
          const first = (block.y + line) * layer.width + block.x;
          for (let x = 0; word !== 0; word >>>= 1, x++)
            if (word & 1) target[line * CHUNK_SIDE + x] = values.get(first + x)!;
        });
      put(column, row, rewriteChunk(layer.chunks[row]![column]!, block, write));
    });
  });
}

/** Reads tiles at random, and unpacks each chunk once. */
export function readerOf(layer: Layer): (tile: number) => number {
  const columns = chunksAlong(layer.width);
  const unpacked = new Map<number, Uint8Array>();
  return (tile) => {
    const x = xOf(layer, tile);
    const y = yOf(layer, tile);
    const column = x >> CHUNK_BITS;
    const row = y >> CHUNK_BITS;
    let values = unpacked.get(row * columns + column);
    if (!values) {
      const { width, height } = chunkRect(layer, column, row);
      values = new Uint8Array(CHUNK_SIDE * CHUNK_SIDE);
      unpackChunk(layer.chunks[row]![column]!, values, 0, CHUNK_SIDE, width, height);
      unpacked.set(row * columns + column, values);
    }
    return values[(y % CHUNK_SIDE) * CHUNK_SIDE + (x % CHUNK_SIDE)]!;
  };
}
