import { childField } from '#schemas/field-values.ts';
import type { ChoiceField, Field, FlagsField, IntegerField } from '#schemas/fields.ts';
import { isList, isObject } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { checkShape } from '../shape.ts';
import { foldName, isBlank, type Cell } from './cell.ts';

const text = messages('cell', {
  /** A number in a table can be read in two ways. {value} is as written, such as 1,000. */
  ambiguous: '{field} is “{value}”, which could mean {small} or {large}. Write it with digits only.',
  /** A cell of a yes-or-no column holds something else. */
  notBoolean: '{field} cannot be “{value}”. Write yes or no, TRUE or FALSE, or x and an empty cell.',
});

/** What people type, and what Excel writes for TRUE and FALSE in its larger languages. */
const yes = 'true yes y t x on 1 ✓ ✔ ☑ ✅ wahr vrai verdadero vero verdadeiro waar prawda истина'.split(' ');
const no = 'false no n f off 0 ☐ falsch faux falso onwaar fałsz ложь'.split(' ');
const booleans = new Map([...yes.map((word) => [word, true] as const), ...no.map((word) => [word, false] as const)]);

const dash = /^[-–—]$/;
const decimal = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i;
const thousandsOrDecimals = /^([1-9]\d{0,2})[.,](\d{3})$/;
/** A formula's result may miss a whole number by a rounding error, far below one part in this many. */
const precision = 1_000_000_000;

/** How a reader's own language names things, so that what a screen shows can be typed back. */
export type Translate = (message: Message) => string;
const english: Translate = (message) => message.text;

/** The cell that stands for a value. A draft's ill-typed value shows as it is. */
export function cellOf(field: Field, value: unknown): Cell {
  if (value === undefined)
    return 'default' in field && field.optional && !field.whenAbsent && !field.nullable ? field.default : null;
  if (isList(value)) return value.map((item) => cellOf(childField(field, '0') ?? field, item)).join(', ');
  if (!isObject(value)) return value as Cell;
  return field.kind === 'flags'
    ? field.vocabulary.names.filter((name) => value[name]).join(', ')
    : JSON.stringify(value);
}

function readInteger(field: IntegerField, cell: Cell): unknown {
  const written = String(cell).normalize('NFKC').trim().replace('−', '-');
  const [, head, tail] = (typeof cell === 'string' && thousandsOrDecimals.exec(written)) || [];
  if (head && tail) {
    const args = { field: field.label, value: written, small: Number(`${head}.${tail}`), large: head + tail };
    return new Refusal(field.rule, say(text.ambiguous, args));
  }
  const digits = written.replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '').replace(',', '.');
  if (!decimal.test(digits)) return written;
  const number = Number(digits);
  return Math.abs(number - Math.round(number)) * precision < 1 ? Math.round(number) + 0 : number;
}

function readName({ vocabulary }: ChoiceField | FlagsField, written: string, translate: Translate): string | undefined {
  const wanted = foldName(written);
  const hasLabel = (name: string) => {
    const { label } = vocabulary.terms[name]!;
    return foldName(label.text) === wanted || foldName(translate(label)) === wanted;
  };
  return vocabulary.names.find((name) => foldName(name) === wanted) ?? vocabulary.names.find(hasLabel);
}

/** Splits at commas and the like, and at spaces too where they do not lie inside a name. */
function readNames(field: Field, written: string, translate: Translate): string[] {
  const parts = written.split(/[,;|/\n]/).map((part) => part.trim());
  const present = parts.filter((part) => part !== '' && !dash.test(part));
  if (field.kind !== 'choice' && field.kind !== 'flags') return present;
  const nameOf = (part: string) => readName(field, part, translate);
  return present.flatMap((part) => nameOf(part) ?? part.split(/\s+/).map((word) => nameOf(word) ?? word));
}

function interpret(field: Field, cell: Cell, translate: Translate): unknown {
  const written = String(cell ?? '').trim();
  const isNothing = isBlank(cell) || dash.test(written);
  const { whenAbsent } = field;
  if (whenAbsent && (isNothing || [whenAbsent.text, translate(whenAbsent)].map(foldName).includes(foldName(written)))) {
    return undefined;
  }
  switch (field.kind) {
    case 'integer':
      if (isNothing && field.nullable) return null;
      return isNothing && field.optional ? field.default : readInteger(field, cell ?? '');
    case 'boolean': {
      const value = isNothing ? false : booleans.get(written.toLowerCase().replace(/[.,]0+$/, ''));
      return value ?? new Refusal(field.rule, say(text.notBoolean, { field: field.label, value: written }));
    }
    case 'choice':
      return isNothing && field.nullable ? null : (readName(field, written, translate) ?? written);
    case 'list':
      return readNames(field.item, written, translate);
    case 'flags':
      return Object.fromEntries(readNames(field, written, translate).map((name) => [name, true]));
    default:
      return field.kind === 'text' && field.multiline ? String(cell ?? '').replace(/\r\n?/g, '\n') : written;
  }
}

/**
 * The value that a cell stands for, or a `Refusal` in the shape check's own words. Nothing is clamped or rounded.
 * It is undefined only for a field with `whenAbsent`.
 */
export function readCell(field: Field, cell: Cell, translate = english): unknown {
  const value = interpret(field, cell, translate);
  if (value === undefined || value instanceof Refusal) return value;
  const [problem] = checkShape(field, value);
  return problem ? new Refusal(problem.rule, problem.message) : value;
}
