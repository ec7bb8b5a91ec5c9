import { canHoldArt, packPathOf } from '#pipeline/assets/plan.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { assetPackField } from '#schemas/asset-pack.ts';
import { folderOf } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { own, pointerTo, valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { spritesField } from '#schemas/sprites.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { itemsIn, withDocument, withDocumentChanges, type Project } from '../project/project.ts';
import { rewriteReferences } from '../project/rewrite-references.ts';
import type { ReferenceHolder } from '../project/references.ts';
import { packIn, withPackChanges, type PackTable } from './pack-edits.ts';
import { spritesPathOf } from './sprite-edits.ts';

/** The documents that can name a picture of an item's pack, with their descriptions: for a global pack, every item's. */
function documentsNaming(project: Project, pack: Item) {
  return (pack.type === 'assetPacks' ? itemsIn(project).filter(canHoldArt) : [pack]).flatMap((item) => [
    { item, path: packPathOf(item), pointer: '/citySprites', field: assetPackField.members.citySprites },
    ...(item.type === 'unitSets' ? [{ item, path: spritesPathOf(item), pointer: '', field: spritesField }] : []),
    ...(item.type === 'terrainSets' ? [{ item, path: item.path, pointer: '', field: terrainSetField }] : []),
  ]);
}

/** Points the sprite entries, city sprites and terrains that name a picture at another key. */
function withUsesRenamed(project: Project, pack: Item, id: string, to: string): Project {
  return documentsNaming(project, pack).reduce((state, { item, path, pointer, field }) => {
    const before = valueAt(state.documents.get(path), pointer);
    // An item with a picture of its own under the key means that one.
    const isHidden = item.key !== pack.key && item.type !== 'assetPacks' && own(packIn(state, item).images, id);
    const value = isHidden ? before : rewriteReferences(field, before, { target: 'asset', item, id }, to);
    return value === before ? state : withDocumentChanges(state, path, [{ pointer, value }]);
  }, project);
}

/** Gives a picture, sound or name pool another key, which must be free. Every use in the project follows. */
export function withKeyRenamed(project: Project, pack: Item, table: PackTable, key: string, to: string): Project {
  const value = valueAt(project.documents.get(packPathOf(pack)), pointerTo('', table, key));
  const moved = withPackChanges(project, pack, [
    { pointer: pointerTo('', table, to), value },
    { pointer: pointerTo('', table, key), value: undefined },
  ]);
  if (table !== 'names') return table === 'images' ? withUsesRenamed(moved, pack, key, to) : moved;
  const path = folderOf(packPathOf(pack)) + own(packIn(moved, pack).names, to)?.file;
  const pool = moved.documents.get(path);
  return pool ? withDocument(moved, path, { ...pool, unit: to.slice(unitKey('').length) }) : moved;
}

const isNamed = (project: Project, pack: Item, key: string) =>
  withUsesRenamed(project, pack, key, `${key}_`) !== project;

/**
 * A unit's pictures, sounds and names follow its id. They go with the unit, except a picture that another still shows.
 * The project's global packs follow a rename too, unless another of its sets has a unit with the old id.
 */
export const inUnitArt: ReferenceHolder = (project, { target, item: set, id }, to) => {
  if (target !== 'unit') return project;
  const hasUnit = ({ path }: Item) =>
    conform(unitSetField, project.documents.get(path)).units.some((unit) => unit.id === id);
  const isShared = itemsIn(project).some((item) => item.type === 'unitSets' && item.key !== set.key && hasUnit(item));
  const globals = to === undefined || isShared ? [] : itemsIn(project).filter(({ type }) => type === 'assetPacks');
  let state = project;
  for (const pack of [set, ...globals]) {
    for (const table of ['images', 'sounds', 'names'] as const) {
      const entries: Readonly<Record<string, unknown>> = packIn(state, pack)[table] ?? {};
      for (const key of Object.keys(entries).filter((each) => `${each}.`.startsWith(`${unitKey(id)}.`))) {
        if (to !== undefined) {
          const newKey = unitKey(to) + key.slice(unitKey(id).length);
          if (!Object.hasOwn(entries, newKey)) state = withKeyRenamed(state, pack, table, key, newKey);
        } else if (table !== 'images' || !isNamed(state, pack, key)) {
          state = withPackChanges(state, pack, [{ pointer: pointerTo('', table, key), value: undefined }]);
        }
      }
    }
  }
  return state;
};
