import type { Cell } from '#engine/cells/cell.ts';
import { cellOf, type Translate } from '#engine/cells/values.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, own } from '#schemas/json.ts';
import type { Message } from '#schemas/message.ts';
import type { Problem, Refusal } from '#schemas/problem.ts';

export interface GridColumn<Row = never> {
  /** Names the column in a filter and in a pasted header. */
  readonly name: string;
  /** An integer, text, boolean, choice, flags, or a list of choices or texts. It decides what a cell accepts. */
  readonly field: Field;
  value(row: Row, index: number): unknown;
  /** A heading over this column and its neighbours that have the same one. */
  readonly group?: Message;
  /** In pixels, until the user drags it. */
  readonly width?: number;
  readonly readOnly?: boolean;
  /** Drawn in the cell before its text, such as a swatch. */
  prefix?(row: Row): unknown;
  problem?(row: Row, index: number): Problem | undefined;
}

export interface CellEdit {
  /** Indexes into the grid's `rows` and `columns`, whatever the sort and the filter. */
  readonly row: number;
  readonly column: number;
  /** Within the field's range. Undefined only for a field with `whenAbsent`. */
  readonly value: unknown;
}

/** One gesture's edits, which make one undo step. */
export interface GridEdit {
  readonly label: Message;
  readonly edits: readonly CellEdit[];
  /** For the host to call, while the event lasts, if it cannot make the edits. */
  refuse(refusal: Refusal): void;
}

declare global {
  interface HTMLElementEventMap {
    'elc-grid-edit': CustomEvent<GridEdit>;
    /** The index of the row that holds the cursor. */
    'elc-grid-row': CustomEvent<number>;
    /** Enter or a double click on a cell that cannot be edited. */
    'elc-grid-open': CustomEvent<Omit<CellEdit, 'value'>>;
  }
}

/** What a person sees of a value: labels in place of names. */
export function shownValue(field: Field, value: unknown, t: Translate): Cell {
  if (value === undefined && field.whenAbsent) return t(field.whenAbsent);
  const cell = cellOf(field, value);
  const named = field.kind === 'list' ? field.item : field;
  if (named.kind !== 'choice' && named.kind !== 'flags') return cell;
  const labelOf = (name: string) => {
    const about = own(named.vocabulary.terms, name);
    return about ? t(about.label) : name;
  };
  const isNames = typeof cell === 'string' && (isList(value) || named.kind === 'flags');
  return isNames ? cell.split(', ').map(labelOf).join(', ') : cell && labelOf(String(cell));
}

/** Wide enough for the values, and for the label on two lines. */
export function widthOf({ field, width }: GridColumn, t: Translate): number {
  if (width !== undefined) return width;
  const longestWord = Math.max(
    ...t(field.label)
      .split(' ')
      .map((word) => word.length),
  );
  const absent = field.whenAbsent ? t(field.whenAbsent).length * 6 + 20 : 0;
  const forValues = field.kind === 'integer' || field.kind === 'boolean' ? 56 : field.kind === 'choice' ? 100 : 150;
  return Math.max(forValues, absent, longestWord * 7 + 18);
}
