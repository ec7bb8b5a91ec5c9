import { readArithmetic } from '#engine/cells/arithmetic.ts';
import type { Cell } from '#engine/cells/cell.ts';
import { readDelimited, writeDelimited } from '#engine/cells/delimited.ts';
import { readCell } from '#engine/cells/values.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { CellEdit, GridEdit } from './grid-column.ts';
import { range, type GridModel, type Position } from './grid-model.ts';
import { columnNamed } from './row-order.ts';

const text = messages('grid.edit', {
  /** Name of an undo step. {field} is a column's label. */
  change: 'Change {field}',
  /** Name of an undo step in a spreadsheet view. */
  fill: 'Fill {count, plural, one {# cell} other {# cells}}',
  /** Name of an undo step in a spreadsheet view. */
  paste: 'Paste into {count, plural, one {# cell} other {# cells}}',
  /** Name of an undo step in a spreadsheet view. */
  clear: 'Clear {count, plural, one {# cell} other {# cells}}',
  /** Name of an undo step in a spreadsheet view. {sum} is as typed, such as ×1.2. */
  arithmetic: 'Apply {sum} to {count, plural, one {# cell} other {# cells}}',
  /** Why an edit of cells was refused. {row} is a row's first cell, and {problem} is a whole sentence. */
  refused:
    'Nothing was changed. {row}: {problem}{others, plural, =0 {} one { # other cell is wrong too.} other { # other cells are wrong too.}}',
  /** Why a cell was refused. */
  readOnly: '{field} cannot be edited here.',
  /** Why a paste was refused. */
  tooLarge:
    'Nothing was changed. The clipboard holds {rows, plural, one {# row} other {# rows}} by {columns, plural, one {# column} other {# columns}}, which does not fit from this cell on.',
  /** Why a calculation was refused. */
  notArithmetic: '“{sum}” is not a calculation. Try ×1.2, /2, +3, −10% or =5.',
  /** Why a calculation was refused. */
  noNumbers: 'Select some numbers first.',
});

/** What a gesture would do. A cell that it would not change has no edit. */
export type Plan = Omit<GridEdit, 'refuse'> | Refusal;

const rule = 'MOD-310';

/** All of the cells, or a refusal that names the first wrong one. */
function plan(model: GridModel, label: Message, cells: Iterable<readonly [Position, Cell]>): Plan {
  const edits: CellEdit[] = [];
  let first: { refusal: Refusal; row: number } | undefined;
  let wrong = 0;
  for (const [position, cell] of cells) {
    if (String(cell ?? '') === String(model.cellAt(position) ?? '')) continue;
    const { field, readOnly } = model.columns[position.column]!;
    const value = readOnly
      ? new Refusal(rule, say(text.readOnly, { field: field.label }))
      : readCell(field, cell, model.t);
    if (value instanceof Refusal) {
      first ??= { refusal: value, row: position.row };
      wrong++;
    } else edits.push({ row: model.order[position.row]!, column: position.column, value });
  }
  if (!first) return { label: say(label, { ...label.args, count: edits.length }), edits };
  const row = String(model.cellAt({ row: first.row, column: 0 }) ?? '');
  return new Refusal(first.refusal.rule, say(text.refused, { row, problem: first.refusal.message, others: wrong - 1 }));
}

const editable = (model: GridModel) => model.selected.flat().filter(({ column }) => !model.columns[column]!.readOnly);

export function planArithmetic(model: GridModel, sum: string): Plan {
  const apply = readArithmetic(sum);
  if (!apply) return new Refusal(rule, say(text.notArithmetic, { sum }));
  const cells = editable(model).flatMap((position) => {
    const cell = model.cellAt(position);
    return Number.isSafeInteger(cell) ? [[position, apply(cell as number)] as const] : [];
  });
  return cells.length > 0 ? plan(model, say(text.arithmetic, { sum }), cells) : new Refusal(rule, text.noNumbers);
}

/** Typing goes to the cursor's cell, or with `everywhere` to the selection. So does "×1.2" or "+10%" over a number. */
export function planTyping(model: GridModel, typed: string, everywhere: boolean): Plan {
  const { cursor } = model.view;
  const { field } = model.columns[cursor.column]!;
  const isSum = field.kind === 'integer' && /^\s*[*×x/÷=]|%\s*$/i.test(typed) && readArithmetic(typed);
  if (isSum) return planArithmetic(model, typed.trim());
  if (everywhere)
    return plan(
      model,
      text.fill,
      editable(model).map((position) => [position, typed]),
    );
  return plan(model, say(text.change, { field: field.label }), [[cursor, typed]]);
}

/** Sets every selected yes-or-no cell to the opposite of the cursor's. */
export function planToggle(model: GridModel): Plan {
  const { cursor } = model.view;
  const boxes = editable(model).filter(({ column }) => model.columns[column]!.field.kind === 'boolean');
  const label = boxes.length > 1 ? text.fill : say(text.change, { field: model.columns[cursor.column]!.field.label });
  return plan(
    model,
    label,
    boxes.map((position) => [position, model.cellAt(cursor) !== true]),
  );
}

export const planClear = (model: GridModel): Plan =>
  plan(
    model,
    text.clear,
    editable(model).map((position) => [position, null]),
  );

/** Empties only those selected cells whose emptiness has a meaning. */
export const planAbsence = (model: GridModel): Plan =>
  plan(
    model,
    text.clear,
    editable(model).flatMap((position) =>
      model.columns[position.column]!.field.whenAbsent ? [[position, null] as const] : [],
    ),
  );

/** Copies the selection's first row into the rest. */
export const planFillDown = (model: GridModel): Plan =>
  plan(
    model,
    text.fill,
    editable(model).map((position) => [position, model.cellAt({ ...position, row: model.bounds.top })]),
  );

export const selectionAsText = (model: GridModel): string =>
  writeDelimited(
    model.selected.map((row) => row.map((position) => model.cellAt(position))),
    '\t',
  );

/** A block goes in at the selection's start, and repeats to fill a selection that is a multiple of it. Headers place its columns. */
export function planPaste(model: GridModel, pasted: string): Plan {
  const parsed = readDelimited(pasted, '\t');
  // A lone cell, as a text editor copies it, may hold a quotation mark that closes nothing.
  const all = parsed instanceof Refusal && !/[\t\n]/.test(pasted) ? [[pasted]] : parsed;
  if (all instanceof Refusal) return all;
  const named = (all[0] ?? []).map((name) => model.columns.indexOf(columnNamed(model.columns, name, model.t)!));
  const hasHeader = all.length > 1 && named.length > 1 && !named.includes(-1);
  const block = hasHeader ? all.slice(1) : all.length > 0 ? all : [['']];
  const width = block.reduce((widest, row) => Math.max(widest, row.length), 1);
  const { top, bottom, start, end } = model.bounds;
  const spread = (size: number, room: number) => (room % size === 0 ? room : size);
  const rows = range(top, top + spread(block.length, bottom - top + 1) - 1);
  const columns = hasHeader ? named : range(start, start + spread(width, end - start + 1) - 1);
  if (rows.at(-1)! >= model.order.length || columns.at(-1)! >= model.columns.length) {
    return new Refusal(rule, say(text.tooLarge, { rows: block.length, columns: width }));
  }
  const cells = rows.flatMap((row, down) =>
    columns.flatMap((column, across) => {
      const cell = block[down % block.length]![across % width];
      return cell === undefined ? [] : [[{ row, column }, cell] as const];
    }),
  );
  return plan(model, text.paste, cells);
}
