import { chunkRect, chunksAlong, forEachChunkIn } from '#engine/map/chunk-table.ts';
import { CHUNK_BITS, CHUNK_SIDE } from '#engine/map/chunk.ts';
import { boundsOf, modulo, overlap, tileAt, wrapsX, wrapsY, xOf, yOf, type Grid, type Rect } from '#engine/map/grid.ts';

/** One word for each row of a 32 × 32 block, in which bit 0 is the westmost tile. */
export type Bits = Int32Array;

/** A set as plain data. The rectangle may run past a side that wraps. Without a mask, all of its tiles belong. */
export interface Area extends Rect {
  readonly mask?: Uint8Array;
}

/** Shared by every block that is wholly in a set, and so never written to. */
const FULL: Bits = new Int32Array(CHUNK_SIDE).fill(-1);

let spare = { buffer: new ArrayBuffer(0), used: 0 };

/** Empty bits. They are cut from a larger buffer, since making one for each of thousands of blocks is slow. */
export function newBits(): Bits {
  if (spare.used === spare.buffer.byteLength) spare = { buffer: new ArrayBuffer(64 * FULL.byteLength), used: 0 };
  const bits = new Int32Array(spare.buffer, spare.used, CHUNK_SIDE);
  spare.used += bits.byteLength;
  return bits;
}

/** The word with `length` bits set, from bit `start`. The length is from 1 to 32. */
const bitRun = (start: number, length: number): number => (-1 >>> (CHUNK_SIDE - length)) << start;

function fills(bits: Bits, { width, height }: Rect): boolean {
  let whole = 0;
  while (whole < height && bits[whole] === bitRun(0, width)) whole++;
  return whole === height;
}

const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

/** The parts of a rectangle that lie on the map, once it is taken round the sides that wrap. No tile comes twice. */
export function piecesOf(grid: Grid, rect: Rect): Rect[] {
  const starts = (start: number, side: number, wraps: boolean) =>
    wraps ? [modulo(start, side), modulo(start, side) - side] : [start];
  const width = wrapsX(grid) ? Math.min(rect.width, grid.width) : rect.width;
  const height = wrapsY(grid) ? Math.min(rect.height, grid.height) : rect.height;
  return starts(rect.y, grid.height, wrapsY(grid)).flatMap((y) =>
    starts(rect.x, grid.width, wrapsX(grid)).flatMap((x) => overlap({ x, y, width, height }, boundsOf(grid)) ?? []),
  );
}

/** The shortest stretch that holds every marked position. On an axis that wraps, it may run past the end. */
function extentOf(marked: Uint8Array, wraps: boolean): [start: number, length: number] {
  const [first, last] = [marked.indexOf(1), marked.lastIndexOf(1)];
  let best: [number, number] = [first, last - first + 1];
  for (let at = first + 1, previous = first; wraps && at <= last; at++) {
    if (!marked[at]) continue;
    const length = marked.length - (at - previous - 1);
    if (length < best[1]) best = [at, length];
    previous = at;
  }
  return best;
}

/** Some tiles of a map. It costs by the blocks that it touches, whether it is one dab of a brush or an ocean. */
export class TileSet {
  readonly grid: Grid;
  readonly #blocks = new Map<number, Bits>();
  readonly #columns: number;
  #around: { blocks: number; keys: readonly number[] } | undefined;

  constructor({ width, height, topology }: Grid) {
    this.grid = { width, height, topology };
    this.#columns = chunksAlong(width);
  }

  static all = (grid: Grid): TileSet => new TileSet(grid).addRect(boundsOf(grid));

  static of(grid: Grid, tiles: Iterable<number>): TileSet {
    const set = new TileSet(grid);
    for (const tile of tiles) set.add(tile);
    return set;
  }

  static covering = (grid: Grid, rects: readonly Rect[]): TileSet =>
    rects.reduce((set, rect) => set.addRect(rect), new TileSet(grid));

  /** The reverse of `toArea`. */
  static ofArea(grid: Grid, { mask, ...rect }: Area): TileSet {
    const set = new TileSet(grid);
    mask?.forEach(
      (isIn, index) =>
        isIn && set.add(tileAt(grid, rect.x + (index % rect.width), rect.y + ((index / rect.width) | 0))),
    );
    return mask ? set : set.addRect(rect);
  }

  get isEmpty(): boolean {
    return this.#blocks.size === 0;
  }

  get size(): number {
    let count = 0;
    this.forEachSpan((_x, _y, length) => (count += length));
    return count;
  }

  has(tile: number): boolean {
    const [x, y] = [xOf(this.grid, tile), yOf(this.grid, tile)];
    return ((this.block(x >> CHUNK_BITS, y >> CHUNK_BITS)?.[y % CHUNK_SIDE] ?? 0) & (1 << x)) !== 0;
  }

  /** Some tile of the set. */
  first(): number | undefined {
    const [[key, bits] = []] = this.#blocks;
    if (key === undefined || !bits) return undefined;
    const { x, y } = chunkRect(this.grid, key % this.#columns, (key / this.#columns) | 0);
    const line = bits.findIndex((word) => word !== 0);
    return (y + line) * this.grid.width + x + lowestBit(bits[line]!);
  }

  block(column: number, row: number): Bits | undefined {
    return this.#blocks.get(row * this.#columns + column);
  }

  /** The blocks that have a tile of the set in them or beside them, each as row × columns + column. */
  blocksAround(): readonly number[] {
    if (this.#around?.blocks === this.#blocks.size) return this.#around.keys;
    const [columns, rows] = [this.#columns, chunksAlong(this.grid.height)];
    const isNear = new Uint8Array(columns * rows);
    const keys: number[] = [];
    for (const key of this.#blocks.keys()) {
      for (let row = ((key / columns) | 0) + rows - 1, last = row + 2; row <= last; row++) {
        for (let step = columns - 1; step <= columns + 1; step++) {
          const near = (row % rows) * columns + ((key + step) % columns);
          if (!isNear[near]) keys.push(near);
          isNear[near] = 1;
        }
      }
    }
    return (this.#around = { blocks: this.#blocks.size, keys }).keys;
  }

  /** Takes over `bits`, as the whole of one block. */
  setBlock(column: number, row: number, bits: Bits): void {
    let line = 0;
    while (line < CHUNK_SIDE && bits[line] === 0) line++;
    if (line < CHUNK_SIDE) this.#blocks.set(row * this.#columns + column, bits);
  }

  add(tile: number): void {
    const [x, y] = [xOf(this.grid, tile), yOf(this.grid, tile)];
    this.#open(x >> CHUNK_BITS, y >> CHUNK_BITS)[y % CHUNK_SIDE]! |= 1 << x;
  }

  /** The rectangle may lie anywhere: it wraps where the map does, and is cut off where it does not. */
  addRect(rect: Rect): this {
    for (const piece of piecesOf(this.grid, rect)) {
      forEachChunkIn(piece, (column, row) => {
        const { x, y, width, height } = overlap(piece, chunkRect(this.grid, column, row))!;
        if (width * height === CHUNK_SIDE ** 2) return void this.#blocks.set(row * this.#columns + column, FULL);
        const bits = this.#open(column, row);
        for (let line = y; line < y + height; line++) bits[line % CHUNK_SIDE]! |= bitRun(x % CHUNK_SIDE, width);
      });
    }
    return this;
  }

  /** `isWhole` says that every tile of the block is in the set. */
  forEachBlock(visit: (column: number, row: number, bits: Bits, isWhole: boolean) => void): void {
    this.#blocks.forEach((bits, key) => {
      const column = key % this.#columns;
      const row = (key / this.#columns) | 0;
      visit(column, row, bits, bits === FULL || fills(bits, chunkRect(this.grid, column, row)));
    });
  }

  /** Visits each stretch of tiles along a row of a block. */
  forEachSpan(visit: (x: number, y: number, length: number) => void): void {
    this.forEachBlock((column, row, bits) => {
      for (let line = 0; line < CHUNK_SIDE; line++) {
        for (let word = bits[line]!; word !== 0;) {
          const start = lowestBit(word);
          const length = word === -1 ? CHUNK_SIDE : lowestBit(~(word >>> start));
          visit((column << CHUNK_BITS) + start, (row << CHUNK_BITS) + line, length);
          word &= ~bitRun(start, length);
        }
      }
    });
  }

  forEach(visit: (tile: number) => void): void {
    this.forEachSpan((x, y, length) => {
      for (let step = 0; step < length; step++) visit(y * this.grid.width + x + step);
    });
  }

  /** The smallest rectangle around a set that is not empty. It may run past a side that wraps. */
  bounds(): Rect {
    const columns = new Uint8Array(this.grid.width);
    const rows = new Uint8Array(this.grid.height);
    const words = new Int32Array(this.#columns);
    this.forEachBlock((column, row, bits) => {
      for (let line = 0; line < CHUNK_SIDE; line++) {
        words[column]! |= bits[line]!;
        if (bits[line] !== 0) rows[(row << CHUNK_BITS) + line] = 1;
      }
    });
    columns.forEach((_, x) => (columns[x] = (words[x >> CHUNK_BITS]! >>> x) & 1));
    const [x, width] = extentOf(columns, wrapsX(this.grid));
    const [y, height] = extentOf(rows, wrapsY(this.grid));
    return { x, y, width, height };
  }

  /** The bounds of a set that is not empty and, unless it fills them, a byte for each of their tiles. */
  toArea(): Area {
    const rect = this.bounds();
    if (new TileSet(this.grid).addRect(rect).without(this).isEmpty) return rect;
    const mask = new Uint8Array(rect.width * rect.height);
    this.forEachSpan((x, y, length) => {
      const start = modulo(y - rect.y, this.grid.height) * rect.width + modulo(x - rect.x, this.grid.width);
      for (let at = start; at < start + length; at++) mask[at] = 1;
    });
    return { ...rect, mask };
  }

  union = (other: TileSet): TileSet => this.#combine(other, (mine, theirs) => mine | theirs, other.#blocks.keys());
  without = (other: TileSet): TileSet => this.#combine(other, (mine, theirs) => mine & ~theirs);
  within = (other: TileSet | undefined): TileSet =>
    other ? this.#combine(other, (mine, theirs) => mine & theirs) : this;

  #combine(other: TileSet, merge: (mine: number, theirs: number) => number, more: Iterable<number> = []): TileSet {
    const result = new TileSet(this.grid);
    for (const key of new Set([...this.#blocks.keys(), ...more])) {
      const [mine, theirs] = [this.#blocks.get(key), other.#blocks.get(key)];
      const isPlain = (mine ?? FULL) === FULL && (theirs ?? FULL) === FULL;
      if (isPlain) {
        if (merge(mine ? -1 : 0, theirs ? -1 : 0) !== 0) result.#blocks.set(key, FULL);
        continue;
      }
      const bits = newBits();
      for (let line = 0; line < CHUNK_SIDE; line++) bits[line] = merge(mine?.[line] ?? 0, theirs?.[line] ?? 0);
      result.setBlock(key % this.#columns, (key / this.#columns) | 0, bits);
    }
    return result;
  }

  /** Bits to add to. Adding to a full block leaves it as it is. */
  #open(column: number, row: number): Bits {
    let bits = this.block(column, row);
    if (!bits) this.#blocks.set(row * this.#columns + column, (bits = newBits()));
    return bits;
  }
}
