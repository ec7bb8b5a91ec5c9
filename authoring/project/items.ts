import { checkShape } from '#engine/shape.ts';
import { reachedParts } from '#pipeline/check/layout.ts';
import { contentTypeFacts, folderOf, type ContentType } from '#schemas/content-types.ts';
import { itemReferenceMembers } from '#schemas/document-head.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { isObject, own, pointerTo, valueAt, withChanges } from '#schemas/json.ts';
import { manifestPath, type Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { itemsIn, manifestOf, withDocument, withDocumentChanges, type Edit, type Project } from './project.ts';
import { itemsNaming, rewriteItemReferences, rewriteStringKeys } from './references.ts';

const text = messages('items', {
  /** Why an item cannot take a key. */
  keyTaken: 'Another item of this package already has the key “{key}”.',
});

const entryOf = ({ type, key }: Item) => pointerTo('/content', type, key);
const pathsIn = ({ documents, blobs, unparsed }: Project) =>
  new Set([...documents.keys(), ...blobs.keys(), ...unparsed.keys()]);

/** The name that people know an item by. */
export function nameOfItem(project: Project, { path, key }: Item): string {
  const name = valueAt(project.documents.get(path), '/name');
  return typeof name === 'string' && name.trim() ? name : key;
}

/** A key like `wish` that no item has, and a path for it that no file has. */
export function freeItem(project: Project, type: ContentType, wish: string): Item {
  const key = idFrom(wish, new Set(itemsIn(project).map((item) => item.key)));
  const pattern = contentTypeFacts[type].path;
  const [before = ''] = pattern.split('*');
  const stems = [...pathsIn(project)]
    .filter((path) => path.startsWith(before))
    .map((path) => path.slice(before.length).split(/[/.]/)[0]!);
  // Windows keeps these names for devices.
  const stem = idFrom(/^(con|prn|aux|nul|com\d|lpt\d)$/.test(key) ? `${key}_1` : key, new Set(stems));
  return { type, key, path: pattern.replace('*', stem) };
}

/** Lists an item in the manifest. A document that has an identity gets a new one: the key, a fresh guid and `name`. */
export function withItem(project: Project, item: Item, draft: unknown, name?: string): Project {
  const { idMember } = contentTypeFacts[item.type];
  const identity = idMember && { [idMember]: item.key, guid: crypto.randomUUID(), revision: 1, ...(name && { name }) };
  const root = identity && isObject(draft) ? { ...draft, ...identity } : draft;
  const listed = withDocumentChanges(project, manifestPath, [{ pointer: entryOf(item), value: item.path }]);
  return root === undefined ? listed : withDocument(listed, item.path, root);
}

/** The paths of each item's files, by item key: its root, its companions and what they name. */
export async function filesByItem(project: Project): Promise<Map<string, Set<string>>> {
  const present = pathsIn(project);
  const files = new Map(itemsIn(project).map(({ key }) => [key, new Set<string>()]));
  for (const { item, path, reaches } of await reachedParts(project.documents, present)) {
    for (const each of [path, ...reaches.map((reach) => reach.path)])
      if (present.has(each)) files.get(item.key)?.add(each);
  }
  return files;
}

/** The edit that adds a copy of an item, with its scoped assets, from this or another project (MOD-310). */
export async function copyOfItem(
  from: Project,
  original: Item,
  copy: Item,
  name?: string,
): Promise<(project: Project) => Project> {
  const paths = [...((await filesByItem(from)).get(original.key) ?? [])];
  const moved = (path: string) =>
    path === original.path ? copy.path : folderOf(copy.path) + path.slice(folderOf(original.path).length);
  const carry = <T>(source: ReadonlyMap<string, T>, target: ReadonlyMap<string, T>) =>
    new Map([
      ...target,
      ...paths.filter((path) => source.has(path)).map((path) => [moved(path), source.get(path)!] as const),
    ]);
  return (project) => {
    const filled = {
      ...project,
      documents: carry(from.documents, project.documents),
      blobs: carry(from.blobs, project.blobs),
    };
    return withItem(filled, copy, from.documents.get(original.path), name);
  };
}

const withStringsMoved = (project: Project, from: string, to: string | undefined) => {
  const { id } = manifestOf(project);
  const prefix = `${id}:${from}:`;
  return rewriteStringKeys(project, (key) =>
    key.startsWith(prefix) ? to && `${id}:${to}:${key.slice(prefix.length)}` : key,
  );
};

/** The edit that removes an item, its translations, and those of its files that no other item needs. */
export async function removalOfItem(from: Project, item: Item): Promise<Edit> {
  const files = await filesByItem(from);
  const needed = new Set([...files].flatMap(([key, paths]) => (key === item.key ? [] : [...paths])));
  const stays = ([path]: [string, unknown]) => needed.has(path) || !files.get(item.key)?.has(path);
  return (project) => {
    const isLast = itemsIn(project).filter(({ type }) => type === item.type).length === 1;
    const pointer = isLast ? pointerTo('/content', item.type) : entryOf(item);
    const unlisted = withDocumentChanges(withStringsMoved(project, item.key, undefined), manifestPath, [
      { pointer, value: undefined },
    ]);
    const keep = <T>(map: ReadonlyMap<string, T>) => new Map([...map].filter(stays));
    return {
      ...unlisted,
      documents: keep(unlisted.documents),
      blobs: keep(unlisted.blobs),
      unparsed: keep(unlisted.unparsed),
    };
  };
}

/** Why an item of the project cannot be given a key, if it cannot. */
export function refuseKey(project: Project, key: string): Refusal | undefined {
  const [fault] = checkShape(itemReferenceMembers.key, key);
  if (fault) return new Refusal(fault.rule, fault.message);
  return itemsIn(project).some((item) => item.key === key)
    ? new Refusal('MOD-120', say(text.keyTaken, { key }))
    : undefined;
}

/** Changes an item's key, its own id, and every use of it in the project. Its files stay where they are. */
export const renameItem =
  (item: Item, key: string): Edit =>
  (project) => {
    if (key === item.key) return project;
    const refusal = refuseKey(project, key);
    if (refusal) return refusal;
    const { id } = manifestOf(project);
    const { idMember } = contentTypeFacts[item.type];
    const redirected = rewriteItemReferences(withStringsMoved(project, item.key, key), (reference) =>
      reference.package === id && reference.key === item.key ? { ...reference, key } : reference,
    );
    const draft = redirected.documents.get(item.path);
    const renamed = idMember
      ? withDocument(redirected, item.path, withChanges(draft, [{ pointer: `/${idMember}`, value: key }]))
      : redirected;
    return withDocumentChanges(renamed, manifestPath, [
      { pointer: entryOf({ ...item, key }), value: item.path },
      { pointer: entryOf(item), value: undefined },
    ]);
  };

/** The other items whose documents name this one. */
export function itemsUsing(project: Project, item: Item): Item[] {
  const { id } = manifestOf(project);
  return itemsNaming(project, (each) => each.package === id && each.key === item.key);
}

/** Declares a dependency, unless it is the project's own package or is declared already. */
export const dependOn =
  (other: { readonly id: string; readonly version: string }) =>
  (project: Project): Project => {
    const { id, dependencies } = manifestOf(project);
    if (other.id === id || own(dependencies, other.id) !== undefined) return project;
    return withDocumentChanges(project, manifestPath, [
      { pointer: pointerTo('/dependencies', other.id), value: `^${other.version}` },
    ]);
  };
