import type { Field, ValueOf } from './fields.ts';
import { isList, isObject, own, stepsOf } from './json.ts';
import { isNameOf } from './vocabulary.ts';

function defaultFor(field: Field): unknown {
  if (field.nullable) return null;
  switch (field.kind) {
    case 'flags':
    case 'table':
      return {};
    case 'list':
      return Array.from({ length: field.minItems }, () => defaultFor(field.item));
    case 'group': {
      const required = Object.entries(field.members).filter(([, member]) => !member.optional);
      return Object.fromEntries(required.map(([name, member]) => [name, defaultFor(member)]));
    }
    default:
      return field.default;
  }
}

export const defaultOf = <F extends Field>(field: F) => defaultFor(field) as ValueOf<F>;

/** The description of what lies one step inside a field's value. */
export function childField(field: Field | undefined, step: string): Field | undefined {
  switch (field?.kind) {
    case 'group':
      return own(field.members, step);
    case 'list':
      return field.item;
    case 'table':
      return field.entry;
    case 'flags': {
      const about = own(field.vocabulary.terms, step);
      return about && { kind: 'boolean', ...about, rule: field.rule, default: false, optional: true };
    }
    default:
      return undefined;
  }
}

export function fieldAt(root: Field, pointer: string): Field | undefined {
  return stepsOf(pointer).reduce<Field | undefined>(childField, root);
}

const conformed = new WeakMap<object, { field: Field; value: unknown }>();

function conformParts(field: Field, value: object): unknown {
  if (field.kind === 'list') {
    if (!isList(value)) return defaultFor(field);
    const { item } = field;
    const known = item.kind === 'choice' ? value.filter((name) => isNameOf(item.vocabulary, name)) : value;
    const items = known.map((each) => conformValue(item, each));
    return items.length === value.length && items.every((each, index) => each === value[index]) ? value : items;
  }
  if (!isObject(value) || !['group', 'table', 'flags'].includes(field.kind)) return defaultFor(field);
  const keys = Object.keys(field.kind === 'group' ? field.members : value);
  const entries = keys.flatMap((key): [string, unknown][] => {
    const member = childField(field, key);
    if (!member || (member.optional && !Object.hasOwn(value, key))) return [];
    return [[key, conformValue(member, own(value, key))]];
  });
  const isSame = entries.length === Object.keys(value).length && entries.every(([key, each]) => each === value[key]);
  return isSame ? value : Object.fromEntries(entries);
}

function conformValue(field: Field, value: unknown): unknown {
  if (typeof value === 'object' && value !== null) {
    const known = conformed.get(value);
    if (known?.field === field) return known.value;
    const result = conformParts(field, value);
    conformed.set(value, { field, value: result });
    return result;
  }
  const fits =
    (field.kind === 'integer' && Number.isSafeInteger(value)) ||
    (field.kind === 'text' && typeof value === 'string') ||
    (field.kind === 'boolean' && typeof value === 'boolean') ||
    (field.kind === 'choice' && isNameOf(field.vocabulary, value));
  return fits ? value : defaultFor(field);
}

/**
 * A well-typed view of a draft, for reading only: a part of the wrong type becomes its default, and unknown members
 * and names are left out. Ranges and patterns are not enforced. Sound parts keep their identity, and the work is
 * remembered by identity, so the cost after an edit follows the size of the edit.
 */
export const conform = <F extends Field>(field: F, draft: unknown) => conformValue(field, draft) as ValueOf<F>;
