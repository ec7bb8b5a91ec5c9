import { term, type Term } from './message.ts';

/** A closed set of names (MOD-185), in display order. */
export interface Vocabulary<Name extends string = string> {
  readonly rule: string;
  readonly names: readonly Name[];
  readonly terms: Readonly<Record<Name, Term>>;
}

export type NameOf<V> = V extends Vocabulary<infer Name> ? Name : never;

/** Declares each name's label and help under `ui.term.<key>.<name>`. The texts are literals, as for `messages`. */
export function vocabulary<Name extends string>(
  key: string,
  rule: string,
  texts: Record<Name, readonly [label: string, help: string]>,
): Vocabulary<Name> {
  const names = Object.keys(texts) as Name[];
  const terms = Object.fromEntries(names.map((name) => [name, term(`${key}.${name}`, texts[name][0], texts[name][1])]));
  return { rule, names, terms: terms as Record<Name, Term> };
}

export function isNameOf<Name extends string>(words: Vocabulary<Name>, value: unknown): value is Name {
  return typeof value === 'string' && Object.hasOwn(words.terms, value);
}
