import Papa from 'papaparse';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { Rows } from './cell.ts';

const text = messages('delimited', {
  /** A CSV file or pasted text is damaged. {row} is a row's number. */
  openQuote: 'A quotation mark in row {row} opens a cell and nothing closes it properly.',
});

/** Text that a spreadsheet would run, and text that looks like the guarded form of such text. */
const needsGuard = /^'*(?:\s*[=+\-@]|[\t\r])/;

const unguard = (cell: string) => (cell.startsWith("'") && needsGuard.test(cell) ? cell.slice(1) : cell);

/** Rows as CSV, or as the tab-separated text of a clipboard. An apostrophe keeps any text from becoming a formula. */
export function writeDelimited(rows: Rows, delimiter: string): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'boolean' ? String(cell).toUpperCase() : cell)));
  return Papa.unparse(cells, { delimiter, escapeFormulae: needsGuard });
}

/**
 * The inverse of `writeDelimited`, for any line ending. Every cell comes back as text. A line break inside a cell
 * becomes a line feed, unless `breaks` is `exact`.
 */
export function readDelimited(source: string, delimiter: string, breaks?: 'exact'): string[][] | Refusal {
  const lines = breaks ? source : source.replace(/\r+\n?/g, '\n');
  // People type a space after a comma, and the parser sees a quotation mark only at the very start of a cell.
  // A bare cell loses that space only where the first row has one after every comma: a spreadsheet's spaces are text.
  const firstRow = new RegExp(`[${delimiter}].*`).exec(lines)?.[0] ?? '';
  const isSpaced = !new RegExp(`[${delimiter}](?! )`).test(firstRow);
  const untidy = new RegExp(
    `(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|([${delimiter}]) ${isSpaced ? '' : '(?!)'}|\\r+\\n?`,
    'gm',
  );
  const tidy = lines.replace(untidy, (_all, lead?: string, cell?: string, bare?: string) =>
    cell ? lead + cell : (bare ?? '\n'),
  );
  const { data, errors } = Papa.parse<string[]>(tidy.replace(/\n$/, ''), { delimiter, newline: '\n' });
  if (errors[0]) return new Refusal('MOD-310', say(text.openQuote, { row: (errors[0].row ?? 0) + 1 }));
  return data.map((row) => row.map(unguard));
}
