import { CHUNK_BITS, CHUNK_SIDE } from './chunk.ts';
import type { Rect, Size } from './grid.ts';

/** One entry for each 32 × 32 block of a map, by row and then by column. An edit copies only the rows that it touches. */
export type ChunkTable<T> = readonly (readonly T[])[];

export const chunksAlong = (tiles: number): number => (tiles + CHUNK_SIDE - 1) >> CHUNK_BITS;

/** The tiles of one block. Those along the east and south sides may be smaller than the rest. */
export function chunkRect(size: Size, column: number, row: number): Rect {
  const x = column << CHUNK_BITS;
  const y = row << CHUNK_BITS;
  return { x, y, width: Math.min(CHUNK_SIDE, size.width - x), height: Math.min(CHUNK_SIDE, size.height - y) };
}

export function makeTable<T>(size: Size, entry: (column: number, row: number) => T): T[][] {
  return Array.from({ length: chunksAlong(size.height) }, (_, row) =>
    Array.from({ length: chunksAlong(size.width) }, (_, column) => entry(column, row)),
  );
}

/** Visits each block that a rectangle inside the map touches. */
export function forEachChunkIn(rect: Rect, visit: (column: number, row: number) => void): void {
  const columns = chunksAlong(rect.x + rect.width);
  const rows = chunksAlong(rect.y + rect.height);
  for (let row = rect.y >> CHUNK_BITS; row < rows; row++) {
    for (let column = rect.x >> CHUNK_BITS; column < columns; column++) visit(column, row);
  }
}

/** Visits each block that differs between two tables of the same size, and skips the rows that they share. */
export function forEachChange<T>(
  before: ChunkTable<T>,
  after: ChunkTable<T>,
  visit: (column: number, row: number) => void,
): void {
  if (before === after) return;
  after.forEach((entries, row) => {
    const earlier = before[row]!;
    if (entries === earlier) return;
    for (let column = 0; column < entries.length; column++) if (entries[column] !== earlier[column]) visit(column, row);
  });
}

/** The table after `edit` has put its entries. It shares every other row, and is the same table if nothing changed. */
export function editTable<T>(
  table: ChunkTable<T>,
  edit: (put: (column: number, row: number, entry: T) => void) => void,
): ChunkTable<T> {
  let rows = table;
  edit((column, row, entry) => {
    if (rows[row]![column] === entry) return;
    if (rows === table) rows = table.slice();
    if (rows[row] === table[row]) (rows as T[][])[row] = table[row]!.slice();
    (rows[row] as T[])[column] = entry;
  });
  return rows;
}
