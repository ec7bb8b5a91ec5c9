import { checkShape } from '#engine/shape.ts';
import { isReservedId } from '#pipeline/check/package.ts';
import { contentTypeFacts } from '#schemas/content-types.ts';
import { manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { copyOfItem, dependOn, freeItem } from './items.ts';
import {
  changeDocument,
  inOrder,
  itemsIn,
  manifestOf,
  withDocumentChanges,
  type Edit,
  type Project,
} from './project.ts';
import { itemsNaming, rewriteItemReferences, rewriteStringKeys } from './references.ts';

const text = messages('fork', {
  /** Why a package cannot have an id. */
  reserved: 'Ids that start with “elc.” belong to the built-in packages.',
});

export function refuseNewPackageId(id: string): Refusal | undefined {
  if (isReservedId(id)) return new Refusal('MOD-120', text.reserved);
  const [fault] = checkShape(manifestField.members.id, id);
  return fault && new Refusal(fault.rule, fault.message);
}

/** Changes the package's id, and with it every string key and reference by which the package names itself. */
export const renamePackage =
  (id: string): Edit =>
  (project) => {
    const before = manifestOf(project).id;
    if (id === before) return project;
    const refusal = refuseNewPackageId(id);
    if (refusal) return refusal;
    const rekeyed = rewriteStringKeys(project, (key) =>
      key.startsWith(`${before}:`) ? id + key.slice(before.length) : key,
    );
    const redirected = rewriteItemReferences(rekeyed, (each) =>
      each.package === before ? { ...each, package: id } : each,
    );
    return withDocumentChanges(redirected, manifestPath, [{ pointer: '/id', value: id }]);
  };

/** Makes a package a new one, with new guids. It keeps its art, translations, authors and licence. */
export const fork =
  (id: string, name: string): Edit =>
  (project) => {
    const documents = itemsIn(project).filter(
      ({ type, path }) => contentTypeFacts[type].idMember && project.documents.has(path),
    );
    return inOrder(
      renamePackage(id),
      changeDocument(manifestPath, [{ pointer: '/name', value: name }]),
      ...documents.map(({ path }) => changeDocument(path, [{ pointer: '/guid', value: crypto.randomUUID() }])),
    )(project);
  };

/** Fills a blank project with a copy of one item. The copy of a stranger's work keeps their credit and licence. */
export async function projectWithCopy(blank: Project, from: Project, original: Item, name: string): Promise<Project> {
  const { id, authors, license, dependencies } = manifestOf(from);
  const kept = Object.entries(isReservedId(id) ? {} : { authors, license, dependencies });
  const credited = withDocumentChanges(
    blank,
    manifestPath,
    kept.map(([key, value]) => ({ pointer: `/${key}`, value })),
  );
  const copy = freeItem(blank, original.type, name);
  const project = (await copyOfItem(from, original, copy, name))({ ...credited, origin: from.origin });
  // Its references to itself and its neighbours now lead to the package that it came from.
  const namesOrigin = itemsNaming(project, (each) => each.package === id).length > 0;
  return namesOrigin ? dependOn(manifestOf(from))(project) : project;
}
