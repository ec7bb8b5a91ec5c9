import { chunksAlong } from './chunk-table.ts';
import {
  CHUNK_BITS,
  CHUNK_SIDE,
  chunkOfRuns,
  LONGEST_RUN,
  RUN_BITS,
  RUN_MASK,
  uniformValue,
  type Chunk,
} from './chunk.ts';
import type { Size } from './grid.ts';
import { filledLayer, type Layer } from './layer.ts';

// Files and chunks both hold runs, so a map opens and saves without ever having a byte for each tile. Each row is a call
// of its own, since these run once for a map, and an engine compiles a function that is called often sooner than a loop.

/** `[value, run, value, run, …]` in tile order. */
export type Runs = ArrayLike<number>;

const CHUNK_AREA = CHUNK_SIDE * CHUNK_SIDE;

/** How far some runs have been read: the next entry, and what is left of the value in hand. */
interface Reading {
  next: number;
  left: number;
  value: number;
}

/** Adds one row to the chunks across the map, whose units so far stop at `ends`. */
function dealRow(runs: Runs, reading: Reading, width: number, units: Uint16Array, ends: Int32Array): void {
  let { next, left, value } = reading;
  for (let x = 0; x < width;) {
    if (left === 0) value = runs[next]!;
    for (; left < LONGEST_RUN && next < runs.length && runs[next] === value; next += 2) left += runs[next + 1]!;
    const length = Math.min(left, LONGEST_RUN - (x & RUN_MASK), width - x);
    units[ends[x >> CHUNK_BITS]!++] = (value << RUN_BITS) | (length - 1);
    x += length;
    left -= length;
  }
  Object.assign(reading, { next, left, value });
}

/** The runs must cover the map exactly. */
export function layerOfRuns({ width, height }: Size, runs: Runs): Layer {
  if (runs.length === 2) return filledLayer({ width, height }, runs[0]!);
  const starts = Int32Array.from({ length: chunksAlong(width) }, (_, column) => column * CHUNK_AREA);
  const units = new Uint16Array(starts.length * CHUNK_AREA);
  const reading = { next: 0, left: 0, value: 0 };
  const chunks: Chunk[][] = [];
  for (let top = 0; top < height; top += CHUNK_SIDE) {
    const ends = starts.slice();
    for (let y = top; y < Math.min(height, top + CHUNK_SIDE); y++) dealRow(runs, reading, width, units, ends);
    chunks.push(Array.from(ends, (end, column) => chunkOfRuns(units.subarray(starts[column], end))));
  }
  return { width, height, chunks };
}

/** Adds the next row of some chunks to the runs, which stop at `end`, and returns where they stop then. */
function gatherRow(
  chunks: readonly Chunk[],
  cursors: Int32Array,
  width: number,
  runs: Int32Array,
  end: number,
): number {
  for (let column = 0; column < chunks.length; column++) {
    const chunk = chunks[column]!;
    const isUniform = chunk.length === 1;
    let cursor = isUniform ? 0 : cursors[column]!;
    for (let left = Math.min(CHUNK_SIDE, width - column * CHUNK_SIDE); left > 0;) {
      const unit = chunk.charCodeAt(cursor++);
      const length = isUniform ? left : (unit & RUN_MASK) + 1;
      // 2 when the value is a new one, without a branch that would be mispredicted.
      end += (((runs[end - 2]! ^ (unit >> RUN_BITS)) + 255) >> 8) << 1;
      runs[end - 2] = unit >> RUN_BITS;
      runs[end - 1]! += length;
      left -= length;
    }
    cursors[column] = cursor;
  }
  return end;
}

export function runsOfLayer({ width, height, chunks }: Layer): Runs {
  const all = chunks.flat();
  const only = uniformValue(all[0]!);
  if (only !== undefined && all.every((chunk) => chunk === all[0])) return Int32Array.of(only, width * height);
  const runs = new Int32Array(2 * all.reduce((sum, chunk) => sum + Math.max(CHUNK_SIDE, chunk.length), 0));
  runs[0] = all[0]!.charCodeAt(0) >> RUN_BITS;
  let end = 2;
  chunks.forEach((row, index) => {
    const cursors = new Int32Array(row.length);
    const rows = Math.min(CHUNK_SIDE, height - index * CHUNK_SIDE);
    for (let y = 0; y < rows; y++) end = gatherRow(row, cursors, width, runs, end);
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
