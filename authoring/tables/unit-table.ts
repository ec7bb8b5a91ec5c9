import { foldName, isBlank, type Cell } from '#engine/cells/cell.ts';
import { withValue, type Column } from '#engine/cells/columns.ts';
import { cellOf, readCell } from '#engine/cells/values.ts';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { checkUnitSet } from '#engine/units/check.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { isWithin, pointerTo, stepsOf, valueAt, withChanges } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, isError, Refusal, type Problem } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { unitField } from '#schemas/unit.ts';
import { idOf, recordsOf } from '../project/records.ts';
import { cellProblem, readTable, writeTable, type Table, type TableFormat } from './table-file.ts';
import { unitColumns } from './unit-cells.ts';

const text = messages('unitTable', {
  /** A column of an imported table is not a field. */
  unknownColumn: 'A unit has no field “{name}”. Rename this column, or remove it.',
  /** A warning about a column of an imported table, such as the author's own notes. */
  ignoredColumn: 'A unit has no field “{name}”, so this column is left out.',
  /** Two columns of an imported table hold the same field. */
  repeatedColumn: 'There is already a column for “{name}”.',
  /** A row of an imported table is longer than its header. */
  noHeader: 'This value has no header above it. A separator inside a text needs quotation marks around the text.',
  /** A row of an imported table is shorter than its header. */
  shortRow: 'The row ends here, before the last of the columns. The file may be cut short.',
  /** A warning about a row such as a footnote or a heading between units. */
  notAUnit: 'This row is left out, since it holds only “{value}”.',
  /** Two rows of an imported table have one id. {row} is a row's number. */
  repeatedId: 'The id “{id}” is already used in row {row}.',
  /** An imported table has only its header. */
  noUnits: 'The table has no units below its header.',
  /** An imported table is too long. */
  tooMany: 'The table would give the set {count, number} units, and a set may have at most {max, number}.',
});

/** A table may also hold all the flags in one column, as a list. */
const flagsColumn: Column = { name: 'flags', pointer: '/flags', field: unitField.members.flags };

/** A header is a field's name, its path (`buildRequirements.coastal`) or its English label. Names win. */
const columnByHeader = new Map(
  [
    (column: Column) => column.field.label.text,
    (column: Column) => column.pointer,
    (column: Column) => column.name,
  ].flatMap((spell) => [...unitColumns, flagsColumn].map((column) => [foldName(spell(column)), column] as const)),
);

const unitsOf = (set: unknown) => recordsOf(set, 'units');

/** A row for each unit, under its field names. */
export function exportUnitTable(set: unknown, format: TableFormat): Promise<Uint8Array<ArrayBuffer>> {
  const rowOf = (unit: unknown) => unitColumns.map(({ field, pointer }) => cellOf(field, valueAt(unit, pointer)));
  const rows = [unitColumns.map(({ name }) => name), ...unitsOf(set).map(rowOf)];
  return writeTable(format, { rows, sheetName: 'units', fields: unitColumns.map(({ field }) => field) });
}

const coversUnit = (columns: readonly (Column | undefined)[]) =>
  unitColumns.every((column) => column.field.optional ?? columns.includes(column));

const cause = (message: Message) => ({ rule: 'MOD-310', message });
const mild = (problem: Problem): Problem => ({ ...problem, severity: 'warning' });

/**
 * Each cell's column. An unknown one is taken for the author's notes, unless it may be an absent field under another
 * name: its header is close to that field's, or it holds numbers while a required field has no column.
 */
function matchColumns({ header, headerRow, records }: Table, problems: Problem[]): (Column | undefined)[] {
  const columns = header.map((name) => columnByHeader.get(foldName(name)));
  const absent = unitColumns.filter((column) => !columns.includes(column)).map(({ name }) => name);
  const lacksField = !coversUnit(columns);
  const holdsNumbers = (at: number) =>
    records.every(({ cells }) => /^[\d\s.,+-]*$/.test(String(cells[at] ?? ''))) &&
    records.some(({ cells }) => !isBlank(cells[at]));
  header.forEach((name, at) => {
    const report = (message: Message) => cellProblem(headerRow, at, cause(message));
    if (columns[at] && columns.indexOf(columns[at]) < at) problems.push(report(say(text.repeatedColumn, { name })));
    if (columns[at] || name === '') return;
    const meant = nearestName(name, absent);
    if (meant !== undefined || (lacksField && holdsNumbers(at)))
      problems.push(report(withSuggestion(say(text.unknownColumn, { name }), meant)));
    else problems.push(mild(report(say(text.ignoredColumn, { name }))));
  });
  return columns;
}

/** A spreadsheet pads text and changes its line endings, and neither is an edit. */
const tidy = (cell: Cell) =>
  String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .trim();

function readUnit(
  base: unknown,
  { row, cells }: Table['records'][number],
  columns: readonly (Column | undefined)[],
  problems: Problem[],
) {
  let unit = base;
  columns.forEach((column, at) => {
    if (!column) return;
    const { field, pointer } = column;
    const cell = cells[at] ?? null;
    const held = valueAt(unit, pointer);
    if (field.kind === 'text' && held !== '' && typeof held === 'string' && tidy(held) === tidy(cell)) return;
    const value = readCell(field, typeof cell === 'string' ? tidy(cell) : cell);
    if (value instanceof Refusal) problems.push(cellProblem(row, at, value));
    else unit = withValue(unitField, unit, pointer, value);
  });
  return unit;
}

/** What a table says of a set's units. */
interface UnitTable {
  /** In the table's order. A unit that the set has keeps its values for the columns that the table lacks. */
  readonly units: readonly unknown[];
  /** Whether it has a column for every required field, and so can stand for the whole roster. */
  readonly isComplete: boolean;
  readonly problems: readonly Problem[];
  /** Where a value of one of `units` came from. */
  locate?(id: string, pointer: string): [row: number, column: number] | undefined;
}

/** Reads a table against a set, and reports every faulty cell in one pass. */
async function readUnitTable(bytes: Uint8Array, set: unknown): Promise<UnitTable> {
  const refuse = ({ rule, message }: Refusal) => ({
    units: [],
    isComplete: false,
    problems: [error(rule, '', message)],
  });
  const table = await readTable(bytes, { required: ['id'], others: [...columnByHeader.keys()] });
  if (table instanceof Refusal) return refuse(table);
  const max = unitSetField.members.units.maxItems;
  const count = table.records.filter(({ cells }) => cells.filter((cell) => !isBlank(cell)).length > 1).length;
  if (count > max) return refuse(new Refusal('MOD-085', say(text.tooMany, { count, max })));

  const problems: Problem[] = [];
  const columns = matchColumns(table, problems);
  const idAt = columns.findIndex((column) => column?.pointer === '/id');
  const firstAt = table.header.findIndex((name) => name !== '');
  const lastRequiredAt = columns.findLastIndex((column) => column !== undefined && !column.field.optional);
  const isShort = ({ cells }: Table['records'][number]) => cells.length <= columns.findLastIndex(Boolean);
  // Some programs leave the empty cells off the end of every row. A last row that alone is short has been cut.
  const cutShort =
    table.records.length > 1 && table.records.find(isShort) === table.records.at(-1) ? table.records.at(-1) : undefined;
  const existing = new Map(unitsOf(set).map((unit) => [idOf(unit), unit]));
  const rowOfId = new Map<string, number>();
  const units: unknown[] = [];
  for (const record of table.records) {
    const { row, cells } = record;
    const id = tidy(cells[idAt] ?? null);
    const filled = cells.flatMap((cell, at) => (isBlank(cell) ? [] : [at]));
    const report = (at: number, message: Message) => problems.push(cellProblem(row, at, cause(message)));
    const isId = !(readCell(unitField.members.id, id) instanceof Refusal);
    if (filled.length === 1 && !isId) {
      problems.push(mild(cellProblem(row, filled[0]!, cause(say(text.notAUnit, { value: tidy(cells[filled[0]!]!) })))));
      continue;
    }
    const stray = filled.find((at) => at > firstAt && !table.header[at]);
    if (stray !== undefined) report(stray, text.noHeader);
    else if (cells.length <= lastRequiredAt || record === cutShort) report(cells.length, text.shortRow);
    else if (isId && rowOfId.has(id)) report(idAt, say(text.repeatedId, { id, row: rowOfId.get(id)! + 1 }));
    else {
      const blank = () => ({ ...defaultOf(unitField), name: id });
      units.push(readUnit(existing.get(id) ?? blank(), record, columns, problems));
      rowOfId.set(id, row);
    }
  }
  if (units.length === 0 && !problems.some(isError)) problems.push(error('US-700', '', text.noUnits));
  const locate: UnitTable['locate'] = (id, pointer) => {
    const row = rowOfId.get(id);
    const column = columns.findIndex((each) => each && isWithin(pointer, each.pointer));
    return row === undefined ? undefined : [row, column < 0 ? idAt : column];
  };
  return {
    units,
    isComplete: coversUnit(columns),
    problems,
    locate,
  };
}

export interface UnitImport {
  /** The set as the table would leave it. It is the same object if nothing changes. */
  readonly draft: unknown;
  /** Of the table itself. If any is an error, the draft is the set as it was. */
  readonly problems: readonly Problem[];
  /** The errors of the draft, such as two fields that disagree. Each names its cell, if the table has one for it. */
  readonly faults: readonly Problem[];
  /** How many of the set's units the table lacks, and whether the draft keeps them. */
  readonly missing: number;
  readonly keepsMissing: boolean;
}

/**
 * Reads a table into a set. A table with every required column is the whole roster, in its own order; one with fewer
 * only updates and adds units. `keepMissing` overrides that.
 */
export async function importUnitTable(bytes: Uint8Array, set: unknown, keepMissing?: boolean): Promise<UnitImport> {
  const { units, isComplete, problems, locate } = await readUnitTable(bytes, set);
  const keepsMissing = keepMissing ?? !isComplete;
  if (problems.some(isError)) return { draft: set, problems, faults: [], missing: 0, keepsMissing };
  const before = unitsOf(set);
  const listed = new Map(units.map((unit) => [idOf(unit), unit]));
  const known = new Set(before.map(idOf));
  const kept = before.map((unit) => listed.get(idOf(unit)) ?? unit);
  const after = keepsMissing ? [...kept, ...units.filter((unit) => !known.has(idOf(unit)))] : units;
  const isSame = after.length === before.length && after.every((unit, index) => unit === before[index]);
  const draft = isSame ? set : withChanges(set, [{ pointer: '/units', value: after }]);
  const faults = checkUnitSet(draft)
    .filter(isError)
    .map((fault) => {
      const [member, position, ...rest] = stepsOf(fault.pointer);
      const cell = member === 'units' ? locate?.(idOf(after[Number(position)]), pointerTo('', ...rest)) : undefined;
      return cell ? cellProblem(...cell, fault) : fault;
    });
  return { draft, problems, faults, missing: before.filter((unit) => !listed.has(idOf(unit))).length, keepsMissing };
}
