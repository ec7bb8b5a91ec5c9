export type JsonObject = Readonly<Record<string, unknown>>;

/** Puts `value` at `pointer`, or removes what is there when `value` is undefined. */
export interface Change {
  readonly pointer: string;
  readonly value: unknown;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Reads a member without reaching the prototype, since `constructor` is a legal id. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Extends an RFC 6901 pointer by some steps. */
export function pointerTo(base: string, ...steps: readonly (string | number)[]): string {
  let pointer = base;
  for (const step of steps) pointer += `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`;
  return pointer;
}

export function stepsOf(pointer: string): string[] {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Whether `pointer` is `ancestor` or lies below it. */
export function isWithin(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

function childOf(parent: unknown, step: string): unknown {
  if (isList(parent)) return parent[Number(step)];
  return isObject(parent) ? own(parent, step) : undefined;
}

export const valueAtSteps = (document: unknown, steps: readonly string[]): unknown => steps.reduce(childOf, document);

export const valueAt = (document: unknown, pointer: string): unknown => valueAtSteps(document, stepsOf(pointer));

function put(parent: unknown, [step, ...rest]: readonly string[], value: unknown): unknown {
  if (step === undefined) return value;
  const before = childOf(parent, step);
  const after = put(before, rest, value);
  if (after === before) return parent;
  if (isList(parent) && /^\d+$/.test(step)) {
    return after === undefined ? parent.toSpliced(Number(step), 1) : parent.toSpliced(Number(step), 1, after);
  }
  const members = isObject(parent) ? parent : {};
  if (after !== undefined) return { ...members, [step]: after };
  return Object.fromEntries(Object.entries(members).filter(([key]) => key !== step));
}

/**
 * Returns the changed document, which shares every untouched part with the old one, and is the old one when nothing
 * changes. Missing parents become objects; an index just past a list's end appends.
 */
export function withChanges(document: unknown, changes: readonly Change[]): unknown {
  return changes.reduce((current, { pointer, value }) => put(current, stepsOf(pointer), value), document);
}

/** Deep equality of JSON values. Key order does not count. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}
