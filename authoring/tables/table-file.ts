import { cellName, foldName, isBlank, type Cell, type Rows } from '#engine/cells/cell.ts';
import { readDelimited, writeDelimited } from '#engine/cells/delimited.ts';
import type { Field } from '#schemas/fields.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, Refusal, type Problem } from '#schemas/problem.ts';

const text = messages('tableFile', {
  /** A table file is refused. {limit} is a number of mebibytes. */
  tooLarge: 'The table is larger than {limit} MiB.',
  /** A CSV file is in an old or unusual encoding. “CSV UTF-8” is the name of a choice in Excel's Save As. */
  encoding: 'The table is not UTF-8 text. Save it again as “CSV UTF-8”, or as an .xlsx workbook.',
  /** The file is an .xls workbook, or one with a password. */
  oldWorkbook: 'This is an old or password-protected workbook. Save it again as .xlsx or CSV, with no password.',
  /** No header row was found. {names} lists column names. */
  noHeader: 'No row of the table has the column headers that it needs: {names}.',
  /** Places a problem in a table. {cell} is a name such as C7, and {problem} is a whole sentence. */
  inCell: 'Cell {cell}: {problem}',
});

export const tableFormats = ['csv', 'tsv', 'xlsx'] as const;
export type TableFormat = (typeof tableFormats)[number];

export const tableFormatOf = (fileName: string): TableFormat | undefined =>
  tableFormats.find((format) => fileName.toLowerCase().endsWith(`.${format}`));

const limitInMiB = 64;
/** How far down a file the header may lie, below titles and notes. */
const headerDepth = 50;

export interface Table {
  /** The header row's cells as text, and its index among the file's rows. */
  readonly header: readonly string[];
  readonly headerRow: number;
  /** The rows below the header that hold something, each with its index among the file's rows. */
  readonly records: readonly { readonly row: number; readonly cells: readonly Cell[] }[];
}

/** The headers to look for, in any spelling that `foldName` makes alike. */
export interface Headers {
  readonly required: readonly string[];
  readonly others?: readonly string[];
  /** Keeps each line break inside a cell as it is written. */
  readonly breaks?: 'exact';
}

/** The row with the most known headers, among those that have all the required ones. */
function findHeader(rows: Rows, headers: Headers): { row: number; score: number } {
  const required = headers.required.map(foldName);
  const known = new Set([...required, ...(headers.others ?? []).map(foldName)]);
  let best = { row: -1, score: 0 };
  rows.slice(0, headerDepth).forEach((cells, row) => {
    const names = new Set(cells.map((cell) => foldName(String(cell ?? ''))));
    const score = [...names].filter((name) => known.has(name)).length;
    if (score > best.score && required.every((name) => names.has(name))) best = { row, score };
  });
  return best;
}

function bestOf<T>(candidates: readonly T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.max(...scores))];
}

function readText(bytes: Uint8Array, headers: Headers): Rows | Refusal {
  let source: string;
  try {
    source = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new Refusal('MOD-310', text.encoding);
  }
  if (source.includes('\0')) return new Refusal('MOD-310', text.encoding);
  const top = source.split(/\r\n?|\n/, headerDepth);
  const delimiter = bestOf([',', ';', '\t', '|'], (each) => {
    const rows = top.map((line) => line.split(each));
    return findHeader(rows, headers).score;
  });
  return readDelimited(source, delimiter!, headers.breaks);
}

async function readRows(bytes: Uint8Array, headers: Headers): Promise<Rows | Refusal> {
  const startsWith = (...magic: number[]) => magic.every((byte, index) => bytes[index] === byte);
  const tooLarge = new Refusal('MOD-085', say(text.tooLarge, { limit: limitInMiB }));
  if (bytes.length > limitInMiB * 2 ** 20) return tooLarge;
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) return new Refusal('MOD-310', text.oldWorkbook);
  if (!startsWith(0x50, 0x4b, 3, 4)) return readText(bytes, headers);
  const { readWorkbook } = await import('./workbook.ts');
  const sheets = (await readWorkbook(bytes, limitInMiB * 2 ** 20)) ?? tooLarge;
  return sheets instanceof Refusal ? sheets : (bestOf(sheets, (rows) => findHeader(rows, headers).score) ?? []);
}

/**
 * Reads CSV with any common separator, or a workbook, by its bytes and not its name. The header may lie below a title
 * and on any sheet. Blank rows and repeats of the header are left out.
 */
export async function readTable(bytes: Uint8Array, headers: Headers): Promise<Table | Refusal> {
  const rows = await readRows(bytes, headers);
  if (rows instanceof Refusal) return rows;
  const headerRow = findHeader(rows, headers).row;
  const header = rows[headerRow]?.map((cell) => String(cell ?? '').trim());
  if (!header) return new Refusal('MOD-310', say(text.noHeader, { names: headers.required }));
  const isHeader = (cells: readonly Cell[]) => header.every((name, at) => name === String(cells[at] ?? '').trim());
  const below = rows.map((cells, row) => ({ row, cells })).slice(headerRow + 1);
  return { header, headerRow, records: below.filter(({ cells }) => !cells.every(isBlank) && !isHeader(cells)) };
}

export interface TableContent {
  /** The first is the header. */
  readonly rows: Rows;
  readonly sheetName: string;
  /** Each column's field, from which a workbook gets its drop-down lists and ranges. */
  readonly fields?: readonly Field[];
}

/** The file's bytes. No cell is a formula. Text starts with a byte-order mark, which Excel needs to read UTF-8. */
export async function writeTable(format: TableFormat, content: TableContent): Promise<Uint8Array<ArrayBuffer>> {
  if (format === 'xlsx') return (await import('./workbook.ts')).writeWorkbook(content);
  return new TextEncoder().encode(`\uFEFF${writeDelimited(content.rows, format === 'csv' ? ',' : '\t')}\r\n`);
}

/** An error that names its cell. Both indexes count from 0. */
export function cellProblem(row: number, column: number, cause: { rule: string; message: Message }): Problem {
  const message = say(text.inCell, { cell: cellName(row, column), problem: cause.message });
  return error(cause.rule, '', message, { position: { line: row + 1, column: column + 1 } });
}
