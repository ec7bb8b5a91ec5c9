import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { isInterfaceKey } from '#pipeline/translation/phrasebook.ts';
import { isObject, own, type JsonObject } from '#schemas/json.ts';
import { manifestPath, type Item } from '#schemas/manifest.ts';
import { contentTypeFacts, sourceTextPath } from '#schemas/content-types.ts';
import { withItem } from '../project/items.ts';
import { manifestOf, withDocument, withDocumentChanges, type Project } from '../project/project.ts';

/** One language's two files, as drafts. */
export interface Translation {
  readonly strings: JsonObject;
  readonly sources: JsonObject;
}

/** One string of a translation. An empty `text` means that it has none. */
export interface Entry {
  readonly key: string;
  readonly text: string;
  /** The source that it was made from, where that is recorded. */
  readonly source?: string;
  readonly review?: boolean;
}

const none: JsonObject = {};

export function translationAt(documents: ReadonlyMap<string, unknown>, path: string | undefined): Translation {
  const [strings, sources] = path === undefined ? [] : [documents.get(path), documents.get(sourceTextPath(path))];
  return { strings: isObject(strings) ? strings : none, sources: isObject(sources) ? sources : none };
}

export function entryIn({ strings, sources }: Translation, key: string): Entry {
  const [text, record] = [own(strings, key), own(sources, key)];
  const { source, review } = isObject(record) ? record : none;
  return {
    key,
    text: typeof text === 'string' ? text : '',
    source: typeof source === 'string' ? source : undefined,
    review: review === true,
  };
}

export type Progress = 'missing' | 'stale' | 'review' | 'done';

export function progressOf(entry: Entry, { source }: SourceString): Progress {
  if (entry.text === '') return 'missing';
  if (entry.source !== undefined && entry.source !== source) return 'stale';
  return entry.review ? 'review' : 'done';
}

export const translationItem = (locale: string): Item => ({
  type: 'localizations',
  key: locale,
  path: contentTypeFacts.localizations.path.replace('*', locale),
});

export const withTranslation = (project: Project, locale: string): Project =>
  withItem(project, translationItem(locale), {});

/** Names other packages in the manifest's `translates`. */
export function withTranslated(project: Project, ids: Iterable<string>): Project {
  const { id, translates = [] } = manifestOf(project);
  const added = [...new Set(ids)].filter((other) => other !== id && !translates.includes(other));
  return added.length === 0
    ? project
    : withDocumentChanges(project, manifestPath, [{ pointer: '/translates', value: [...translates, ...added] }]);
}

/** Sets some strings, or removes those whose text is empty, and keeps the manifest's `translates` right. */
export const setEntries =
  ({ path }: Item, entries: readonly Entry[]) =>
  (project: Project): Project => {
    const before = translationAt(project.documents, path);
    const isSame = ({ key, text, source, review = false }: Entry, old = entryIn(before, key)) =>
      old.text === text && (text === '' || (old.source === source && old.review === review));
    const changed = entries.filter((entry) => !isSame(entry));
    if (changed.length === 0) return project;
    const strings: Record<string, unknown> = { ...before.strings };
    const sources: Record<string, unknown> = { ...before.sources };
    for (const { key, text, source, review } of changed) {
      if (text === '') delete strings[key];
      else strings[key] = text;
      if (text === '' || source === undefined) delete sources[key];
      else sources[key] = review ? { source, review } : { source };
    }
    const packages = changed.flatMap(({ key, text }) => (text === '' || isInterfaceKey(key) ? [] : key.split(':', 1)));
    return withTranslated(withDocument(withDocument(project, path, strings), sourceTextPath(path), sources), packages);
  };
