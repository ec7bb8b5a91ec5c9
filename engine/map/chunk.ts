/**
 * Up to 32 × 32 byte values, as text: one code unit, `value << 4 | length - 1`, for each run of each half of a row, or a
 * single unit when all the values are the same. Text is immutable, is compared by content and has no buffer to allocate
 * or to clone. With up to 16 terrains a run is one byte, which is what lets history keep whole-map edits.
 */
export type Chunk = string;

export const CHUNK_BITS = 5;
export const CHUNK_SIDE = 1 << CHUNK_BITS;
export const RUN_BITS = 4;
export const LONGEST_RUN = 1 << RUN_BITS;
export const RUN_MASK = LONGEST_RUN - 1;
const EVERY_BYTE = 0x01010101;

// The loops below take one step for each run and avoid branches on its length, which a processor cannot foresee.

/** One chunk's tiles with rows 32 apart, and room for a write that overshoots. */
const tiles = new Uint8Array(CHUNK_SIDE * CHUNK_SIDE + LONGEST_RUN);
const tileWords = new DataView(tiles.buffer);
const wholeTiles = tiles.subarray(0, CHUNK_SIDE * CHUNK_SIDE);
const runs = new Uint16Array(CHUNK_SIDE * CHUNK_SIDE);

const views = new WeakMap<Uint8Array, DataView>();

function wordsOf(bytes: Uint8Array): DataView {
  if (!views.has(bytes)) views.set(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  return views.get(bytes)!;
}

export const uniformChunk = (value: number): Chunk => String.fromCharCode(value << RUN_BITS);

/** The value of every tile of a chunk, or undefined if they differ. */
export const uniformValue = (chunk: Chunk): number | undefined =>
  chunk.length === 1 ? chunk.charCodeAt(0) >> RUN_BITS : undefined;

export function chunkOfRuns(units: Uint16Array): Chunk {
  let alike = 1;
  while (alike < units.length && (units[alike]! ^ units[0]!) <= RUN_MASK) alike++;
  if (alike === units.length) return uniformChunk(units[0]! >> RUN_BITS);
  return String.fromCharCode.apply(null, units as unknown as number[]);
}

/** A word in which bit x is set where a row's tile x differs from the one before it. */
function changesIn(source: Uint8Array, words: DataView, start: number, width: number): number {
  let changes = 0;
  let x = 1;
  for (; x + 4 <= width; x += 4) {
    const difference = words.getInt32(start + x, true) ^ words.getInt32(start + x - 1, true);
    // The top bit of each byte that is not 0, and then those four bits side by side.
    const tops = (((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | difference) & 0x80808080;
    changes |= (Math.imul(tops >>> 7, 0x10204080) >>> 28) << x;
  }
  for (; x < width; x++) changes |= (((source[start + x]! ^ source[start + x - 1]!) + 255) >> 8) << x;
  return changes;
}

/** Packs a block of `source` that starts at `offset`, and whose rows lie `stride` apart. */
export function packChunk(source: Uint8Array, offset: number, stride: number, width: number, height: number): Chunk {
  const words = wordsOf(source);
  const middle = width > LONGEST_RUN ? 1 << LONGEST_RUN : 0;
  let count = 0;
  for (let row = 0, start = offset; row < height; row++, start += stride) {
    let x = 0;
    for (let ends = changesIn(source, words, start, width) | middle; ends !== 0; ends &= ends - 1) {
      const end = 31 - Math.clz32(ends & -ends);
      runs[count++] = (source[start + x]! << RUN_BITS) | (end - x - 1);
      x = end;
    }
    runs[count++] = (source[start + x]! << RUN_BITS) | (width - x - 1);
  }
  return chunkOfRuns(runs.subarray(0, count));
}

/** Leaves a chunk's values in `tiles`, with no gaps between its rows. */
function expand(chunk: Chunk): void {
  if (chunk.length === 1) return void tiles.fill(uniformValue(chunk)!);
  for (let next = 0, at = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    const word = Math.imul(run >> RUN_BITS, EVERY_BYTE);
    tileWords.setInt32(at, word, true);
    tileWords.setInt32(at + 4, word, true);
    tileWords.setInt32(at + 8, word, true);
    tileWords.setInt32(at + 12, word, true);
    at += (run & RUN_MASK) + 1;
  }
}

/** The reverse of `packChunk`. */
export function unpackChunk(
  chunk: Chunk,
  target: Uint8Array,
  offset: number,
  stride: number,
  width: number,
  height: number,
): void {
  expand(chunk);
  if (stride === CHUNK_SIDE && width * height === wholeTiles.length) return target.set(wholeTiles, offset);
  const words = wordsOf(target);
  for (let row = 0, from = 0; row < height; row++) {
    let at = offset + row * stride;
    const end = at + width;
    for (; at + 4 <= end; at += 4, from += 4) words.setInt32(at, tileWords.getInt32(from, true), true);
    while (at < end) target[at++] = tiles[from++]!;
  }
}

/** The value of the tile that comes `index`th in a chunk's rows. */
export function chunkValue(chunk: Chunk, index: number): number {
  let next = 0;
  if (chunk.length > 1) while ((index -= (chunk.charCodeAt(next) & RUN_MASK) + 1) >= 0) next++;
  return chunk.charCodeAt(next) >> RUN_BITS;
}

/** Adds `weight` to `counts[value]` for each of a chunk's `area` tiles. */
export function countChunk(chunk: Chunk, area: number, counts: Int32Array, weight: number): void {
  const only = uniformValue(chunk);
  if (only !== undefined) return void (counts[only]! += area * weight);
  for (let next = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    counts[run >> RUN_BITS]! += ((run & RUN_MASK) + 1) * weight;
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
  for (let next = 0, at = 0; next < chunk.length; next++) {
    const run = chunk.charCodeAt(next);
    if (run > RUN_MASK) visit(at % width, (at / width) | 0, (run & RUN_MASK) + 1, run >> RUN_BITS);
    at += (run & RUN_MASK) + 1;
  }
}

/** Sets bit x of a row's word, in `bits`, where the table `accepts`, of 0s and 1s, has 1 for that tile's value. */
export function matchChunk(
  chunk: Chunk,
  width: number,
  height: number,
  accepts: Uint8Array,
  bits: Int32Array,
): Int32Array {
  const only = uniformValue(chunk);
  if (only !== undefined) return accepts[only] ? bits.fill(-1 >>> (CHUNK_SIDE - width), 0, height) : bits;
  for (let y = 0, next = 0; y < height; y++) {
    let word = 0;
    for (let x = 0; x < width;) {
      const run = chunk.charCodeAt(next++);
      word |= (-accepts[run >> RUN_BITS]! >>> (31 - (run & RUN_MASK))) << x;
      x += (run & RUN_MASK) + 1;
    }
    bits[y] = word;
  }
  return bits;
}

/** Passes the tiles whose bits are set, in a word for each row, through a table of new values. */
export function recodeChunk(chunk: Chunk, width: number, height: number, bits: Int32Array, table: Uint8Array): Chunk {
  const isUniform = chunk.length === 1;
  let count = 0;
  for (let y = 0, next = 0; y < height; y++) {
    const word = bits[y]!;
    const flips = word ^ (word << 1);
    for (let x = 0, last = -1; x < width;) {
      const run = isUniform ? chunk.charCodeAt(0) | Math.min(RUN_MASK, width - x - 1) : chunk.charCodeAt(next++);
      const old = run >> RUN_BITS;
      const end = x + (run & RUN_MASK) + 1;
      if (x === LONGEST_RUN) last = -1;
      do {
        const stops = ((flips >>> x) & ~1) | (1 << (end - x));
        const length = 31 - Math.clz32(stops & -stops);
        const value = old ^ ((old ^ table[old]!) & -((word >>> x) & 1));
        if (value === last) runs[count - 1]! += length;
        else runs[count++] = (value << RUN_BITS) | (length - 1);
        last = value;
        x += length;
      } while (x < end);
    }
  }
  return chunkOfRuns(runs.subarray(0, count));
}
