import { childField } from '#schemas/field-values.ts';
import type { Field, TextField } from '#schemas/fields.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, isObject } from '#schemas/json.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { contentText, messages, say, type Message } from '#schemas/message.ts';
import { fieldsByPath, partsOf } from '../check/layout.ts';
import { manifestOf, type PackageSource } from '../check/source.ts';
import type { Format } from '../messages/formatter.ts';
import { escapeLiteral } from './icu.ts';

const text = messages('contentStrings', {
  /** Tells a translator what a string of a package is. {field} is such as "Role", and {help} explains that field. */
  comment: '{field} of “{owner}”. {help}',
});

/** One string to translate. `source` is an ICU message, also where the package holds literal text. */
export interface SourceString {
  readonly key: string;
  readonly source: string;
  /** For the translator. */
  readonly comment: string;
}

/** The form of `dist/locales/catalogue.json`, the master catalogue of the interface (MOD-510). */
export interface Catalogue {
  readonly format: 1;
  readonly strings: readonly SourceString[];
}

type Visit = (path: string, literal: string, field: TextField, owner: string) => string;

const translatable = new WeakMap<Field, boolean>();

function hasText(field: Field): boolean {
  if (!translatable.has(field)) {
    const inner = field.kind === 'group' ? Object.values(field.members) : [childField(field, '0') ?? []].flat();
    translatable.set(field, field.kind === 'text' ? field.localizable === true : inner.some(hasText));
  }
  return translatable.get(field)!;
}

/** A list's entry is keyed by its id or its tile where it has one, so that reordering keeps its translations. */
function stepOf(entry: unknown, index: number): string {
  const identity = isObject(entry) ? (entry.id ?? entry.tile) : undefined;
  return typeof identity === 'string' || typeof identity === 'number' ? String(identity) : String(index);
}

/** Passes each localizable text through `visit`, and shares whatever that leaves as it was. */
function mapText(field: Field | undefined, value: unknown, path: string, visit: Visit, owner: string): unknown {
  if (!field || !hasText(field)) return value;
  if (field.kind === 'text')
    return typeof value === 'string' && value !== '' ? visit(path, value, field, owner) : value;
  const below = (step: string) => (path === '' ? step : `${path}.${step}`);
  if (isList(value) && field.kind === 'list') {
    const entries = value.map((entry, index) => mapText(field.item, entry, below(stepOf(entry, index)), visit, owner));
    return entries.every((entry, index) => entry === value[index]) ? value : entries;
  }
  if (!isObject(value)) return value;
  const name = typeof value.name === 'string' ? value.name : owner;
  const keys =
    field.kind === 'group'
      ? Object.keys(field.members).filter((key) => Object.hasOwn(value, key))
      : Object.keys(value).sort(compareIds);
  const changed = keys.flatMap((key) => {
    const member = mapText(childField(field, key), value[key], below(key), visit, field.kind === 'table' ? key : name);
    return member === value[key] ? [] : [[key, member] as const];
  });
  return changed.length === 0 ? value : { ...value, ...Object.fromEntries(changed) };
}

/** Where a document's strings lie: its package, its item (empty for the manifest) and, for a companion, its name. */
export interface StringScope {
  readonly package: string;
  readonly key: string;
  readonly companion?: string;
}

const keyIn = ({ package: id, key }: StringScope, path: string) => `${id}:${key}:${path}`;
const rootOf = ({ companion = '' }: StringScope) => companion.replace('.json', '');

/** One text of a package, such as `units.rifles.name`, as a message. */
export const contentMessage = (scope: StringScope, path: string, literal: string): Message =>
  contentText(keyIn(scope, path), literal);

/** A document with its text in the reader's language. It is for display only: the rules get the original (MOD-150). */
export function localized<Document>(t: Format, scope: StringScope, field: Field, document: Document): Document {
  return mapText(
    field,
    document,
    rootOf(scope),
    (path, literal) => t(contentMessage(scope, path, literal)),
    '',
  ) as Document;
}

/** Every string of a package, in the order of its documents. Its documents must be in the form of their files. */
export function sourceStringsOf({ documents }: Pick<PackageSource, 'documents'>, t: Format): SourceString[] {
  const manifest = manifestOf({ documents });
  const fields = fieldsByPath(documents);
  const parts = partsOf(manifest, documents).map(({ item, path, companion }) => ({ key: item.key, path, companion }));
  const strings = new Map<string, SourceString>();
  for (const { path, ...part } of [{ key: '', path: manifestPath }, ...parts]) {
    const scope = { package: manifest.id, ...part };
    const note: Visit = (at, literal, { label: field, help }, owner) => {
      const key = keyIn(scope, at);
      strings.set(key, { key, source: escapeLiteral(literal), comment: t(say(text.comment, { field, help, owner })) });
      return literal;
    };
    mapText(fields.get(path), documents.get(path), rootOf(scope), note, '');
  }
  return [...strings.values()];
}
