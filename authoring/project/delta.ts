/** What turns one immutable value into another. It is plain data, for storage and for workers. */
export type Delta =
  | { readonly set: unknown }
  | { readonly members: readonly KeyedDelta[] }
  | { readonly entries: readonly KeyedDelta[] }
  | { readonly items: readonly (readonly [index: number, delta: Delta])[] }
  | { readonly start: number; readonly removed: number; readonly added: readonly unknown[] };

/** A null delta removes the key. */
type KeyedDelta = readonly [key: unknown, delta: Delta | null];
type Keyed = ReadonlyMap<unknown, unknown>;

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function diffKeyed(before: Keyed, after: Keyed): KeyedDelta[] {
  const deltas: KeyedDelta[] = [];
  for (const key of before.keys()) if (!after.has(key)) deltas.push([key, null]);
  for (const [key, value] of after) {
    if (!before.has(key)) deltas.push([key, { set: value }]);
    else if (before.get(key) !== value) deltas.push([key, diff(before.get(key), value)]);
  }
  return deltas;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Delta {
  if (before.length === after.length) {
    const items: [number, Delta][] = [];
    for (let index = 0; index < after.length; index++) {
      if (before[index] !== after[index]) items.push([index, diff(before[index], after[index])]);
    }
    return { items };
  }
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, removed: before.length - start - tail, added: after.slice(start, after.length - tail) };
}

/** Compares by identity and goes down only into parts that differ, so its cost follows the size of the change. */
export function diff(before: unknown, after: unknown): Delta {
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (before instanceof Map && after instanceof Map) return { entries: diffKeyed(before, after) };
  if (!isPlain(before) || !isPlain(after)) return { set: after };
  const members: KeyedDelta[] = [];
  for (const key in before) if (!Object.hasOwn(after, key)) members.push([key, null]);
  for (const key in after) {
    if (!Object.hasOwn(before, key)) members.push([key, { set: after[key] }]);
    else if (before[key] !== after[key]) members.push([key, diff(before[key], after[key])]);
  }
  return { members };
}

function patchKeyed(copy: Map<unknown, unknown>, deltas: readonly KeyedDelta[]): Map<unknown, unknown> {
  for (const [key, delta] of deltas) {
    if (delta) copy.set(key, patch(copy.get(key), delta));
    else copy.delete(key);
  }
  return copy;
}

/** Rebuilds the later value of a `diff` from the earlier one, and shares every untouched part with it. */
export function patch<T>(before: T | undefined, delta: Delta): T {
  if ('set' in delta) return delta.set as T;
  if ('entries' in delta) return patchKeyed(new Map(before as Keyed), delta.entries) as T;
  if ('members' in delta) {
    return Object.fromEntries(patchKeyed(new Map(Object.entries(before as object)), delta.members)) as T;
  }
  const list = before as readonly unknown[];
  if ('added' in delta)
    return list.slice(0, delta.start).concat(delta.added, list.slice(delta.start + delta.removed)) as T;
  const copy = list.slice();
  for (const [index, each] of delta.items) copy[index] = patch(list[index], each);
  return copy as T;
}
