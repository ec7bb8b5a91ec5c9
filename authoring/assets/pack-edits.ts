import { filesOf } from '#pipeline/assets/jobs.ts';
import { canHoldArt, packPathOf } from '#pipeline/assets/plan.ts';
import { foldCase, pathMistake } from '#pipeline/check/paths.ts';
import { assetPackField, type AssetPack } from '#schemas/asset-pack.ts';
import { folderOf } from '#schemas/content-types.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import { isObject, own, pointerTo, valueAt, withChanges, type Change } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { itemsIn, withDocument, type BlobRef, type Edit, type Project } from '../project/project.ts';

export type PackTable = 'images' | 'sounds' | 'names';

/** The pack that an item is, or the one that is scoped to it. It is empty until the item has one. */
export const packIn = (project: Project, item: Item): AssetPack =>
  conform(assetPackField, project.documents.get(packPathOf(item)));

const pathsNamedBy = (project: Project, item: Item) =>
  filesOf(packIn(project, item)).map(({ file }) => folderOf(packPathOf(item)) + file);

const withoutPaths = <T>(files: ReadonlyMap<string, T>, paths: ReadonlySet<string>) =>
  [...paths].some((path) => files.has(path)) ? new Map([...files].filter(([path]) => !paths.has(path))) : files;

function isEmptyPack(draft: unknown): boolean {
  const isBare = ([name, value]: [string, unknown]) =>
    name === 'schemaVersion' || (isObject(value) && Object.keys(value).length === 0);
  return isObject(draft) && Object.entries(draft).every(isBare);
}

/**
 * Changes an item's pack, which is made on first use. The files that no pack names any longer leave the project, and so
 * does a scoped pack that has become empty.
 */
export function withPackChanges(project: Project, item: Item, changes: readonly Change[]): Project {
  const path = packPathOf(item);
  const before = project.documents.get(path) ?? defaultOf(assetPackField);
  const draft = withChanges(before, changes);
  if (draft === before) return project;
  const changed = withDocument(project, path, path !== item.path && isEmptyPack(draft) ? undefined : draft);
  const dropped = new Set(pathsNamedBy(project, item));
  for (const other of itemsIn(changed)) {
    dropped.delete(other.path);
    if (canHoldArt(other)) for (const named of pathsNamedBy(changed, other)) dropped.delete(named);
  }
  const { documents, blobs, unparsed } = changed;
  return {
    ...changed,
    documents: withoutPaths(documents, dropped),
    blobs: withoutPaths(blobs, dropped),
    unparsed: withoutPaths(unparsed, dropped),
  };
}

/** New content for one key: a picture, its mask, a sound or a name pool. */
export type Assignment = { readonly key: string } & (
  | { readonly slot: 'picture' | 'mask' | 'sound'; readonly blob: BlobRef; readonly extension: string }
  | { readonly slot: 'names'; readonly names: readonly string[] }
);

const slots = {
  picture: { table: 'images', member: 'file', suffix: '' },
  mask: { table: 'images', member: 'mask', suffix: '.mask' },
  sound: { table: 'sounds', member: 'file', suffix: '' },
  names: { table: 'names', member: 'file', suffix: '' },
} as const;

export const namePool = (key: string, names: readonly string[]) =>
  key.startsWith('unit.') ? { unit: key.slice('unit.'.length), names } : { names };

/** Names each new file after its key, and never takes a path that something else still uses. */
function fileNamer(project: Project, item: Item) {
  const folder = folderOf(packPathOf(item));
  const uses = new Map<string, number>();
  for (const other of itemsIn(project).filter(canHoldArt)) {
    for (const path of pathsNamedBy(project, other)) uses.set(path, (uses.get(path) ?? 0) + 1);
  }
  const taken = new Set([...project.documents.keys(), ...project.blobs.keys(), ...uses.keys()].map(foldCase));
  return (stem: string, extension: string, present: unknown): string => {
    const isOwn = typeof present === 'string' && uses.get(folder + present) === 1;
    if (isOwn && present.toLowerCase().endsWith(`.${extension}`) && !pathMistake(present)) return present;
    // Windows keeps names such as `aux` for devices, and limits the length of the rest.
    const safe = pathMistake(`${stem}.${extension}`) ? stem.replace('/', '/_').slice(0, 200) : stem;
    let file = `${safe}.${extension}`;
    for (let count = 2; taken.has(foldCase(folder + file)); count++) file = `${safe}-${count}.${extension}`;
    taken.add(foldCase(folder + file));
    return file;
  };
}

/** Puts files into an item's pack, with no file placement by the author (MOD-390). A mask with no picture is left out. */
export const assignFiles =
  (item: Item, assignments: readonly Assignment[]): Edit =>
  (project) => {
    const folder = folderOf(packPathOf(item));
    const draft = project.documents.get(packPathOf(item));
    const nameFile = fileNamer(project, item);
    const [documents, blobs, unparsed] = [
      new Map(project.documents),
      new Map(project.blobs),
      new Map(project.unparsed),
    ];
    // Whole tables are replaced at once, so that a folder of thousands costs no more than its size.
    const tables = new Map<PackTable, Map<string, unknown>>();
    for (const each of assignments.toSorted((a, b) => Number(a.slot === 'mask') - Number(b.slot === 'mask'))) {
      const { table, member, suffix } = slots[each.slot];
      if (!tables.has(table)) {
        const present = valueAt(draft, `/${table}`);
        tables.set(table, new Map(isObject(present) ? Object.entries(present) : []));
      }
      const entry = tables.get(table)!.get(each.key);
      if (each.slot === 'mask' && entry === undefined) continue;
      const extension = each.slot === 'names' ? 'json' : each.extension;
      const file = nameFile(`${table}/${each.key}${suffix}`, extension, valueAt(entry, `/${member}`));
      tables.get(table)!.set(each.key, withChanges(entry, [{ pointer: `/${member}`, value: file }]));
      if (each.slot === 'names') documents.set(folder + file, namePool(each.key, each.names));
      else blobs.set(folder + file, each.blob);
      unparsed.delete(folder + file);
    }
    if (tables.size === 0) return project;
    const changes = [...tables].map(([table, entries]) => ({
      pointer: `/${table}`,
      value: Object.fromEntries(entries),
    }));
    return withPackChanges({ ...project, documents, blobs, unparsed }, item, changes);
  };

/** Takes a key out of a pack or, with `member`, only its mask. */
export const removeAsset =
  (item: Item, table: PackTable, key: string, member?: 'mask'): Edit =>
  (project) => {
    if (own<unknown>(packIn(project, item)[table], key) === undefined) return project;
    const pointer = pointerTo('', table, key, ...(member ? [member] : []));
    return withPackChanges(project, item, [{ pointer, value: undefined }]);
  };
