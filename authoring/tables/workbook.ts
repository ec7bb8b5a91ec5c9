import { unzipSync, zipSync } from 'fflate';
import { readXlsx, writeXlsx, type CellValue, type DataValidation, type Sheet } from 'hucre/xlsx';
import { columnName, type Cell, type Rows } from '#engine/cells/cell.ts';
import type { Field } from '#schemas/fields.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { TableContent } from './table-file.ts';

const text = messages('workbook', {
  /** A workbook cannot be read. {detail} is a technical remark in English. */
  damaged: 'The workbook is damaged or cannot be read ({detail}). Save the table again as .xlsx or CSV.',
});

/** A formula that no program has worked out yet shows as itself, so that it is never taken for an empty cell. */
function rowsOf({ rows, cells }: Sheet): Rows {
  const plain = (cell: CellValue, row: number, column: number): Cell => {
    const formula = cell === null ? cells?.get(`${row},${column}`)?.formula : undefined;
    if (formula !== undefined) return `=${formula}`;
    return cell instanceof Date ? cell.toISOString().slice(0, 10) : cell;
  };
  return rows.map((cellsOfRow, row) => cellsOfRow.map((cell, column) => plain(cell, row, column)));
}

/** The rows of each visible sheet, with formulas as their last results. Undefined if it expands past `limit` bytes. */
export async function readWorkbook(bytes: Uint8Array, limit: number): Promise<Rows[] | Refusal | undefined> {
  try {
    // The workbook library would inflate up to 2 GiB, so it is given the parts already inflated under our limit.
    let size = 0;
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => /\.(xml|rels)$/i.test(name) && (size += originalSize) <= limit,
    });
    if (size > limit) return undefined;
    const { sheets } = await readXlsx(zipSync(parts, { level: 0 }));
    const visible = sheets.filter((sheet) => !sheet.hidden && !sheet.veryHidden);
    return visible.map(rowsOf);
  } catch (fault) {
    return new Refusal('MOD-310', say(text.damaged, { detail: (fault as Error).message.split('. ')[0]! }));
  }
}

/** A workbook writes a control character as `_x000D_`, so text that looks like that must be marked as text. */
const escaped = (cell: Cell) => (typeof cell === 'string' ? cell.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_') : cell);

function validationOf(field: Field, column: number): DataValidation[] {
  const common = { range: `${columnName(column)}2:${columnName(column)}1048576`, showErrorMessage: true };
  if (field.kind === 'choice') return [{ ...common, type: 'list', values: [...field.vocabulary.names] }];
  if (field.kind !== 'integer') return [];
  const bounds = { formula1: String(field.min), formula2: String(field.max) };
  return [{ ...common, ...bounds, type: 'whole', operator: 'between', allowBlank: true }];
}

/** One sheet, with a frozen header that filters. The same content gives the same bytes. */
export async function writeWorkbook({ rows, sheetName, fields = [] }: TableContent): Promise<Uint8Array<ArrayBuffer>> {
  const header = rows[0] ?? [];
  const widthOf = (column: number) =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? '').length), 0);
  const epoch = new Date(0);
  const sheet = {
    name: sheetName.slice(0, 31),
    rows: rows.map((row) => row.map(escaped)),
    columns: header.map((_, column) => ({ width: Math.min(48, widthOf(column) + 4) })),
    freezePane: { rows: 1, columns: 1 },
    autoFilter: { range: `A1:${columnName(header.length - 1)}${rows.length}` },
    dataValidations: fields.flatMap(validationOf),
  };
  return new Uint8Array(await writeXlsx({ sheets: [sheet], properties: { created: epoch, modified: epoch } }));
}
