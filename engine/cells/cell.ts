/** One cell of a table, as a file or the clipboard holds it. An empty cell is null or the empty text. */
export type Cell = string | number | boolean | null;

/** Rows keep their places, blank ones included, so that a message can name a cell as a spreadsheet does. */
export type Rows = readonly (readonly Cell[])[];

export const isBlank = (cell: Cell | undefined): boolean => String(cell ?? '').trim() === '';

/** A spreadsheet's letters for a column counted from 0. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** A spreadsheet's name for a cell, such as C7. Both indexes count from 0. */
export const cellName = (row: number, column: number): string => `${columnName(column)}${row + 1}`;

/** Reduces a header or a name to what people mean by it: case, spaces and punctuation do not count. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
