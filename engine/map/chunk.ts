/**
 * Up to 32 × 32 byte values, as text: one code unit, `value << 5 | length - 1`, for each run of each row, or a single
 * unit when all the values are the same. Text is immutable, is compared by content, has no buffer to allocate or to
 * clone, and on real maps is a fraction of the size of the bytes, which is what lets history keep whole-map edits.
 */
export type Chunk = string;

export const CHUNK_BITS = 5;
export const CHUNK_SIDE = 1 << CHUNK_BITS;
const RUN_MASK = CHUNK_SIDE - 1;

export const uniformChunk = (value: number): Chunk => String.fromCharCode(value << CHUNK_BITS);

/** The value of every tile of a chunk, or undefined if they differ. */
export const uniformValue = (chunk: Chunk): number | undefined =>
  chunk.length === 1 ? chunk.charCodeAt(0) >> CHUNK_BITS : undefined;

/** Packs a block of `source` that starts at `offset`, and whose rows lie `stride` apart. */
export function packChunk(source: Uint8Array, offset: number, stride: number, width: number, height: number): Chunk {
  const runs: number[] = [];
  const first = source[offset]!;
  let differences = 0;
  for (let row = 0; row < height; row++) {
    let at = offset + row * stride;
    const end = at + width;
    while (at < end) {
      const start = at;
      const value = source[at++]!;
      while (at < end && source[at] === value) at++;
      runs.push((value << CHUNK_BITS) | (at - start - 1));
      differences |= value ^ first;
    }
  }
  return differences === 0 ? uniformChunk(first) : String.fromCharCode(...runs);
}

const unpacked = new Uint8Array(CHUNK_SIDE * (CHUNK_SIDE + 1));
const words = new DataView(unpacked.buffer);

/** The reverse of `packChunk`. */
export function unpackChunk(
  chunk: Chunk,
  target: Uint8Array,
  offset: number,
  stride: number,
  width: number,
  height: number,
): void {
  const only = uniformValue(chunk);
  if (only !== undefined) unpacked.fill(only);
  // Each run is written at the greatest length, and the next overwrites the excess: that leaves no branch to mispredict.
  for (let next = 0, at = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    const four = Math.imul(run >> CHUNK_BITS, 0x01010101);
    words.setInt32(at, four, true);
    words.setInt32(at + 4, four, true);
    words.setInt32(at + 8, four, true);
    words.setInt32(at + 12, four, true);
    words.setInt32(at + 16, four, true);
    words.setInt32(at + 20, four, true);
    words.setInt32(at + 24, four, true);
    words.setInt32(at + 28, four, true);
    at += (run & RUN_MASK) + 1;
  }
  if (stride === width) return target.set(unpacked.subarray(0, width * height), offset);
  const output = new DataView(target.buffer, target.byteOffset, target.byteLength);
  for (let row = 0, from = 0; row < height; row++) {
    let at = offset + row * stride;
    const end = at + width;
    for (; at + 4 <= end; at += 4, from += 4) output.setInt32(at, words.getInt32(from, true), true);
    while (at < end) target[at++] = unpacked[from++]!;
  }
}

/** The value of the tile that comes `index`th in a chunk's rows. */
export function chunkValue(chunk: Chunk, index: number): number {
  let next = 0;
  if (chunk.length > 1) while ((index -= (chunk.charCodeAt(next) & RUN_MASK) + 1) >= 0) next++;
  return chunk.charCodeAt(next) >> CHUNK_BITS;
}

/** Adds `weight` to `counts[value]` for each of a chunk's `area` tiles. */
export function countChunk(chunk: Chunk, area: number, counts: Int32Array, weight: number): void {
  const only = uniformValue(chunk);
  if (only !== undefined) return void (counts[only]! += area * weight);
  for (let next = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    counts[run >> CHUNK_BITS]! += ((run & RUN_MASK) + 1) * weight;
  }
}

/** Visits each run of a chunk whose value is not 0, with its place in the chunk. */
export function forEachMarkedRun(
  chunk: Chunk,
  width: number,
  height: number,
  visit: (x: number, y: number, length: number, value: number) => void,
): void {
  const only = uniformValue(chunk);
  if (only !== undefined) {
    for (let y = 0; only !== 0 && y < height; y++) visit(0, y, width, only);
    return;
  }
  for (let next = 0, x = 0, y = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    const length = (run & RUN_MASK) + 1;
    if (run > RUN_MASK) visit(x, y, length, run >> CHUNK_BITS);
    x += length;
    if (x === width) [x, y] = [0, y + 1];
  }
}

/** A word for each row of a chunk, in which bit x is set where `accepts` is not 0 for that tile's value. */
export function matchChunk(chunk: Chunk, width: number, height: number, accepts: Uint8Array): Int32Array {
  const bits = new Int32Array(CHUNK_SIDE);
  const only = uniformValue(chunk);
  if (only !== undefined) return accepts[only] ? bits.fill(-1 >>> (CHUNK_SIDE - width), 0, height) : bits;
  for (let y = 0, next = 0; y < height; y++) {
    let word = 0;
    for (let x = 0; x < width;) {
      const run = chunk.charCodeAt(next++);
      if (accepts[run >> CHUNK_BITS]) word |= (-1 >>> (RUN_MASK - (run & RUN_MASK))) << x;
      x += (run & RUN_MASK) + 1;
    }
    bits[y] = word;
  }
  return bits;
}
