import { foldName, type Cell } from '#engine/cells/cell.ts';
import { cellOf, readCell, type Translate } from '#engine/cells/values.ts';
import { shownValue, type GridColumn } from './grid-column.ts';

export interface Sort {
  readonly name: string;
  readonly descending: boolean;
}

type Test<Row> = (row: Row, index: number) => boolean;

/** The column that a typed or pasted word names, by its name or its label. */
export function columnNamed<Row>(columns: readonly GridColumn<Row>[], word: string, t: Translate) {
  const wanted = foldName(word);
  const byName = columns.find(({ name }) => foldName(name) === wanted);
  return byName ?? columns.find(({ field }) => foldName(t(field.label)) === wanted);
}

/** A cell as a filter searches it: by its name in the file and by its label. */
function wordsIn<Row>(column: GridColumn<Row>, row: Row, index: number, t: Translate): string[] {
  const value = column.value(row, index);
  return [cellOf(column.field, value), shownValue(column.field, value, t)].map((cell) =>
    String(cell ?? '').toLowerCase(),
  );
}

const comparisons: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function testOf<Row>(term: string, columns: readonly GridColumn<Row>[], t: Translate): Test<Row> {
  const [, name = '', operator = '', operand = ''] = /^(.+?)(<=|>=|!=|[<>=:])(.*)$/.exec(term) ?? [];
  const column = name === '' ? undefined : columnNamed(columns, name, t);
  const cellIn = (each: GridColumn<Row>, row: Row, index: number) => cellOf(each.field, each.value(row, index));
  if (!column) {
    const texts = columns.filter(({ field }) => field.kind !== 'integer' && field.kind !== 'boolean');
    const flag = columnNamed(columns, term, t);
    return (row, index) =>
      (flag !== undefined && cellIn(flag, row, index) === true) ||
      texts.some((each) => wordsIn(each, row, index, t).some((words) => words.includes(term)));
  }
  if (operand === '') return () => true;
  const compare = comparisons[operator];
  const wanted = column.field.kind === 'boolean' ? readCell(column.field, operand, t) : undefined;
  const isPartial = column.field.kind !== 'integer' && (operator === ':' || column.field.kind === 'list');
  return (row, index) => {
    const cell = cellIn(column, row, index);
    if (compare) return typeof cell === 'number' && compare(cell, Number(operand));
    const matches = (words: string) => (isPartial ? words.includes(operand) : words === operand);
    return (cell === wanted || wordsIn(column, row, index, t).some(matches)) !== (operator === '!=');
  };
}

const collator = new Intl.Collator(undefined, { numeric: true });

function compareCells(a: Cell, b: Cell): number {
  return typeof a === 'string' || typeof b === 'string'
    ? collator.compare(String(a), String(b))
    : Number(a) - Number(b);
}

/**
 * The indexes of the rows to show, in order. Every term of the filter must hold: a word, or a comparison such as
 * `cost>20` or `class=armour`. Empty cells sort last either way.
 */
export function rowOrder<Row>(
  rows: readonly Row[],
  columns: readonly GridColumn<Row>[],
  filter: string,
  sort: Sort | undefined,
  t: Translate,
): number[] {
  const terms = filter
    .toLowerCase()
    .replace(/\s*(<=|>=|!=|[<>=])\s*/g, '$1')
    .split(/\s+/)
    .filter(Boolean);
  const tests = terms.map((term) => testOf(term, columns, t));
  const order = [...rows.keys()].filter((index) => tests.every((test) => test(rows[index]!, index)));
  const column = columns.find(({ name }) => name === sort?.name);
  if (!column) return order;
  const cells = rows.map((row, index) => cellOf(column.field, column.value(row, index)));
  const direction = sort?.descending ? -1 : 1;
  const isEmpty = (index: number) => Number(cells[index] === null || cells[index] === '');
  return order.sort((a, b) => isEmpty(a) - isEmpty(b) || direction * compareCells(cells[a]!, cells[b]!));
}
