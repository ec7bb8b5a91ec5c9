import { childField, defaultOf } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isObject, own, pointerTo, sameJson, stepsOf, valueAtSteps, withChanges } from '#schemas/json.ts';

/** One leaf of a record, as a column of a table. */
export interface Column {
  /** The leaf's own name in the file. */
  readonly name: string;
  /** Where it lies in the record. */
  readonly pointer: string;
  readonly field: Field;
}

/** A record's leaves in the order of its description, with a column for each flag. */
export function columnsOf(field: Field, pointer = ''): Column[] {
  if (field.kind !== 'group' && field.kind !== 'flags') return [{ name: stepsOf(pointer).at(-1)!, pointer, field }];
  const names = field.kind === 'group' ? Object.keys(field.members) : field.vocabulary.names;
  return names.flatMap((name) => columnsOf(childField(field, name)!, pointerTo(pointer, name)));
}

/** What a member's value means: its default, where it is optional and absent. */
export const meaningOf = (field: Field, value: unknown): unknown =>
  value === undefined && field.optional && !field.whenAbsent ? defaultOf(field) : value;

function put(field: Field, holder: unknown, [step, ...rest]: readonly string[], value: unknown): unknown {
  if (step === undefined) return value;
  const member = childField(field, step);
  const before = valueAtSteps(holder, [step]);
  const after = member ? put(member, before, rest, value) : value;
  const isNeedless = member?.optional && sameJson(after, meaningOf(member, undefined));
  if (member && sameJson(meaningOf(member, before), meaningOf(member, after))) return holder;
  if (field.kind === 'group' && isObject(holder) && own(holder, step) === undefined && !isNeedless) {
    const names = new Set([...Object.keys(field.members), ...Object.keys(holder)]);
    const entries = [...names].map((name) => [name, name === step ? after : own(holder, name)] as const);
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  }
  return withChanges(holder, [{ pointer: pointerTo('', step), value: isNeedless ? undefined : after }]);
}

/**
 * Puts a value into a record and keeps the record tidy: an optional member at its default is left out, and a value
 * that means what was there changes nothing, so that a table can go out and come back without moving a hash.
 */
export const withValue = (field: Field, record: unknown, pointer: string, value: unknown): unknown =>
  put(field, record, stepsOf(pointer), value);
