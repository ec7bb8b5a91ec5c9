import type { TextPattern } from './fields.ts';
import { messages } from './message.ts';

const expected = messages('pattern', {
  /** Completes "It must be …". */
  id: 'a lower-case letter followed by up to 31 lower-case letters, digits or underscores, as in heavy_tanks',
  /** Completes "It must be …". */
  packageId: 'two or more lower-case words joined by dots, as in example.skirmish',
  /** Completes "It must be …". */
  assetKey: 'lower-case ids joined by dots, as in unit.rifles',
  /** Completes "It must be …". */
  guid: 'a UUID, as in 7d1c5a52-3b0e-4f6b-9c47-2e8a61d0b9f3',
  /** Completes "It must be …". */
  oneLine: 'a single line',
});

/** Item keys, and the ids of sets, units and terrains (MOD-120). */
export const idPattern: TextPattern = { regex: /^[a-z][a-z0-9_]{0,31}$/u, expected: expected.id };

export const packageIdPattern: TextPattern = {
  regex: /^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+$/u,
  expected: expected.packageId,
};

export const assetKeyPattern: TextPattern = {
  regex: /^[a-z][a-z0-9_]{0,31}(\.[a-z][a-z0-9_]{0,31})*$/u,
  expected: expected.assetKey,
};

export const guidPattern: TextPattern = {
  regex: /^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$/u,
  expected: expected.guid,
};

export const oneLinePattern: TextPattern = { regex: /^[^\r\n]*$/u, expected: expected.oneLine };

/** The nearest legal id to some text, made unique among `taken` by a number. */
export function idFrom(wish: string, taken: ReadonlySet<string> = new Set(), fallback = 'item'): string {
  const letters = wish.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const stem = letters.replace(/[^a-z0-9]+/g, '_').replace(/^[^a-z]+|_$/g, '') || fallback;
  let id = stem.slice(0, 32);
  for (let count = 2; taken.has(id); count++) id = `${stem.slice(0, 31 - String(count).length)}_${count}`;
  return id;
}

/** Orders ids and keys by code unit, the same in every locale (MOD-545). */
export const compareIds = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
