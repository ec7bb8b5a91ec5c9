import { conform } from '#schemas/field-values.ts';
import { withChanges, type Change } from '#schemas/json.ts';
import { itemsOf, manifestField, manifestPath, type Item, type Manifest } from '#schemas/manifest.ts';
import { Refusal } from '#schemas/problem.ts';

/** Bytes named by their SHA-256. The session holds the bytes, so history includes them at no cost. */
export interface BlobRef {
  readonly hash: string;
  readonly size: number;
}

/** One package being written. It is immutable plain data, and shares every untouched part with its past. */
export interface Project {
  /** The draft of each JSON file, the manifest included, by path. A draft may be invalid. */
  readonly documents: ReadonlyMap<string, unknown>;
  /** Every other file, by path. */
  readonly blobs: ReadonlyMap<string, BlobRef>;
  /** Text that does not parse, by path. `documents` keeps the last draft that did. */
  readonly unparsed: ReadonlyMap<string, string>;
  /** The package that this one was forked or continued from. */
  readonly origin?: { readonly id: string; readonly version: string; readonly packageHash: string };
}

/** Returns the same project when there is nothing to do. */
export type Edit = (project: Project) => Project | Refusal;

export const manifestOf = (project: Project): Manifest => conform(manifestField, project.documents.get(manifestPath));

const itemLists = new WeakMap<object, readonly Item[]>();

/** The same array, of the same items, for as long as the manifest's `content` is untouched. */
export function itemsIn(project: Project): readonly Item[] {
  const manifest = manifestOf(project);
  if (!itemLists.has(manifest.content)) itemLists.set(manifest.content, itemsOf(manifest));
  return itemLists.get(manifest.content)!;
}

export const findItem = (project: Project, key: string): Item | undefined =>
  itemsIn(project).find((item) => item.key === key);

/** Sets an entry, or removes it when `value` is undefined. */
function withEntry<T>(map: ReadonlyMap<string, T>, key: string, value: T | undefined): ReadonlyMap<string, T> {
  if (map.get(key) === value) return map;
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

/** Replaces a draft, and with it any text of that file that did not parse. Undefined removes the file. */
export function withDocument(project: Project, path: string, draft: unknown): Project {
  const documents = withEntry(project.documents, path, draft);
  if (documents === project.documents && draft !== undefined) return project;
  return { ...withUnparsed(project, path, undefined), documents };
}

export function withUnparsed(project: Project, path: string, text: string | undefined): Project {
  const unparsed = withEntry(project.unparsed, path, text);
  return unparsed === project.unparsed ? project : { ...project, unparsed };
}

export function withBlob(project: Project, path: string, blob: BlobRef | undefined): Project {
  const blobs = withEntry(project.blobs, path, blob);
  return blobs === project.blobs ? project : { ...project, blobs };
}

export const withDocumentChanges = (project: Project, path: string, changes: readonly Change[]): Project =>
  changes.length === 0 ? project : withDocument(project, path, withChanges(project.documents.get(path), changes));

/** The edit that applies some changes to one document. */
export const changeDocument =
  (path: string, changes: readonly Change[]): Edit =>
  (project) =>
    withDocumentChanges(project, path, changes);

/** The edit that replaces one draft by a function of it, which may refuse. */
export const editDocument =
  (path: string, edit: (draft: unknown) => unknown): Edit =>
  (project) => {
    const draft = edit(project.documents.get(path));
    return draft instanceof Refusal ? draft : withDocument(project, path, draft);
  };

/** Several edits as one. The first refusal refuses them all. */
export const inOrder =
  (...edits: readonly Edit[]): Edit =>
  (project) =>
    edits.reduce<Project | Refusal>((state, edit) => (state instanceof Refusal ? state : edit(state)), project);
