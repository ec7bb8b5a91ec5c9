import { childField } from '#schemas/field-values.ts';
import type { Field, ReferenceTarget } from '#schemas/fields.ts';
import { isList, isObject } from '#schemas/json.ts';
import type { Referent } from './references.ts';

const names = (field: Field, value: unknown, referent: Referent) =>
  field.kind === 'text' && field.refersTo === referent.target && value === referent.id;

function partsOf(field: Field): readonly Field[] {
  if (field.kind === 'group') return Object.values(field.members);
  if (field.kind === 'table') return [field.key, field.entry];
  return field.kind === 'list' ? [field.item] : [];
}

const targets = new WeakMap<Field, ReadonlySet<ReferenceTarget>>();

/** All that a field's value can name, so that a walk can pass over the parts that name nothing. */
function targetsOf(field: Field): ReadonlySet<ReferenceTarget> {
  if (!targets.has(field)) {
    const own = field.kind === 'text' && field.refersTo ? [field.refersTo] : [];
    targets.set(field, new Set([...own, ...partsOf(field).flatMap((part) => [...targetsOf(part)])]));
  }
  return targets.get(field)!;
}

/** Rewrites every value and table key that `refersTo` marks. A removed reference takes its entry with it. */
export function rewriteReferences(field: Field | undefined, value: unknown, referent: Referent, to?: string): unknown {
  if (!field || !targetsOf(field).has(referent.target)) return value;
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
