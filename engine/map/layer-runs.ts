import { chunksAlong } from './chunk-table.ts';
import { CHUNK_BITS, CHUNK_SIDE, chunkOfRuns, LONGEST_RUN, RUN_BITS, RUN_MASK, type Chunk } from './chunk.ts';
import type { Size } from './grid.ts';
import { filledLayer, type Layer } from './layer.ts';

// Files and chunks both hold runs, so a map opens and saves without ever having a byte for each tile.

/** `[value, run, value, run, …]` in tile order. */
export type Runs = ArrayLike<number>;

const CHUNK_AREA = CHUNK_SIDE * CHUNK_SIDE;

/** The runs must cover the map exactly. */
export function layerOfRuns({ width, height }: Size, runs: Runs): Layer {
  if (runs.length === 2) return filledLayer({ width, height }, runs[0]!);
  const columns = chunksAlong(width);
  const units = new Uint16Array(columns * CHUNK_AREA);
  const ends = new Int32Array(columns);
  const chunks: Chunk[][] = [];
  for (let top = 0, next = 0, left = 0, value = 0; top < height; top += CHUNK_SIDE) {
    for (let column = 0; column < columns; column++) ends[column] = column * CHUNK_AREA;
    for (let y = top; y < Math.min(height, top + CHUNK_SIDE); y++) {
      for (let x = 0; x < width;) {
        if (left === 0) value = runs[next]!;
        for (; left < LONGEST_RUN && next < runs.length && runs[next] === value; next += 2) left += runs[next + 1]!;
        const length = Math.min(left, LONGEST_RUN - (x & RUN_MASK), width - x);
        units[ends[x >> CHUNK_BITS]!++] = (value << RUN_BITS) | (length - 1);
        x += length;
        left -= length;
      }
    }
    chunks.push(Array.from(ends, (end, column) => chunkOfRuns(units.subarray(column * CHUNK_AREA, end))));
  }
  return { width, height, chunks };
}

export function runsOfLayer({ width, height, chunks }: Layer): Runs {
  const most = chunks.flat().reduce((sum, chunk) => sum + Math.max(CHUNK_SIDE, chunk.length), 0);
  const runs = new Int32Array(2 * most);
  let end = 0;
  chunks.forEach((row, index) => {
    const cursors = new Int32Array(row.length);
    for (let y = index << CHUNK_BITS, bottom = Math.min(height, y + CHUNK_SIDE); y < bottom; y++) {
      for (let x = 0; x < width;) {
        const column = x >> CHUNK_BITS;
        const chunk = row[column]!;
        const unit = chunk.charCodeAt(chunk.length === 1 ? 0 : cursors[column]!++);
        const length = chunk.length === 1 ? Math.min(CHUNK_SIDE, width - x) : (unit & RUN_MASK) + 1;
        if (end === 0 || runs[end - 2] !== unit >> RUN_BITS) runs[(end += 2) - 2] = unit >> RUN_BITS;
        runs[end - 1]! += length;
        x += length;
      }
    }
  });
  return runs.subarray(0, end);
}

/** A byte for each tile, from runs that are sound. */
export function expandRuns(runs: Runs, tiles: number): Uint8Array {
  const values = new Uint8Array(tiles);
  for (let index = 0, at = 0; index < runs.length; index += 2) {
    const value = runs[index]!;
    const end = at + runs[index + 1]!;
    if (value !== 0 && end - at > 32) values.fill(value, at, end);
    else if (value !== 0) while (at < end) values[at++] = value;
    at = end;
  }
  return values;
}
