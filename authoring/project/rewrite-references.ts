import { childField } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, isObject } from '#schemas/json.ts';
import type { Referent } from './references.ts';

const names = (field: Field, value: unknown, referent: Referent) =>
  field.kind === 'text' && field.refersTo === referent.target && value === referent.id;

/** Rewrites every value and table key that `refersTo` marks. A removed reference takes its entry with it. */
export function rewriteReferences(field: Field | undefined, value: unknown, referent: Referent, to?: string): unknown {
  if (!field) return value;
  if (names(field, value, referent)) return to;
  if (isList(value) && field.kind === 'list') {
    const items = value.map((item) => rewriteReferences(field.item, item, referent, to));
    return items.every((item, index) => item === value[index]) ? value : items.filter((item) => item !== undefined);
  }
  if (!isObject(value)) return value;
  let isChanged = false;
  const entries = Object.entries(value).flatMap(([key, member]) => {
    const newKey = field.kind === 'table' && names(field.key, key, referent) ? to : key;
    const newMember = rewriteReferences(childField(field, key), member, referent, to);
    isChanged ||= newKey !== key || newMember !== member;
    return newKey === undefined || newMember === undefined ? [] : [[newKey, newMember] as const];
  });
  return isChanged ? Object.fromEntries(entries) : value;
}
