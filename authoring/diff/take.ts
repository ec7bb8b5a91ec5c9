import { withValue } from '#engine/cells/columns.ts';
import { contentTypeFacts, type CompanionName } from '#schemas/content-types.ts';
import { rootFields } from '#schemas/documents.ts';
import { isObject, pointerTo, stepsOf, valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { copyOfItem, filesByItem } from '../project/items.ts';
import { changeDocument, editDocument, inOrder, withDocument, type Edit, type Project } from '../project/project.ts';
import {
  deleteRecord,
  idOf,
  insertRecord,
  recordsIn,
  renameRecord,
  withDraft,
  withRecords,
  type RecordList,
} from '../project/records.ts';
import { targetOfList } from '../project/references.ts';
import { deleteTerrain } from '../terrain/delete-terrain.ts';
import type { Difference } from './differences.ts';
import { fieldOfPart, pathOfPart, rootOf, type Version } from './versions.ts';

/**
 * Whether single changes to a part can be taken across. A map's layers, and the entries that name pictures, make
 * sense only together with the rest.
 */
export const canTakeFrom = ({ type }: Item, companion?: CompanionName): boolean =>
  companion ? companion === 'encyclopedia.json' : !['maps', 'scenarios', 'assetPacks'].includes(type);

/** A removed record comes back with its rows in the document's tables, as a terrain has its costs. */
function bringBack(list: RecordList, position: number, record: unknown, source: unknown): Edit {
  const root = rootFields[list.item.type];
  const target = targetOfList(list.member);
  const tables = Object.entries(root?.kind === 'group' ? root.members : {}).filter(
    ([, field]) => target && field.kind === 'table' && field.key.kind === 'text' && field.key.refersTo === target,
  );
  const rows = tables
    .map(([name]) => pointerTo('', name, idOf(record)))
    .map((pointer) => ({ pointer, value: valueAt(source, pointer) }));
  return inOrder(insertRecord(list, position, record), changeDocument(list.item.path, rows));
}

const reorder =
  (list: RecordList, ids: readonly string[]): Edit =>
  (project) => {
    const records = recordsIn(project, list);
    const ranks = new Map(ids.map((id, rank) => [id, rank]));
    const rankOf = (record: unknown) => ranks.get(idOf(record));
    const ranked = records.filter((record) => rankOf(record) !== undefined).sort((a, b) => rankOf(b)! - rankOf(a)!);
    return withRecords(
      project,
      list,
      records.map((record) => (rankOf(record) === undefined ? record : ranked.pop())),
    );
  };

/** Gives an item of the project what `source` has in one respect. `difference` is from `source` to the item as it stands. */
export function takeDifference(item: Item, source: Version, difference: Difference, companion?: CompanionName): Edit {
  const { kind, pointer, subject, before } = difference;
  const [member = '', step] = stepsOf(pointer);
  const [list, position] = [{ item, member }, Number(step)];
  if (kind === 'added') return member === 'terrains' ? deleteTerrain(item, position) : deleteRecord(list, position);
  if (kind === 'removed') return bringBack(list, position, before, rootOf(source));
  if (kind === 'reordered') return reorder(list, before as string[]);
  if (pointer === `${subject?.pointer}/id` && typeof before === 'string') return renameRecord(list, position, before);
  return editDocument(pathOfPart(item, companion), (draft) =>
    withValue(fieldOfPart(item, companion)!, draft, pointer, before),
  );
}

/**
 * The edit that makes an item what `source` is, with its companions and assets (MOD-360). It keeps its own id, `guid`
 * and `revision`. The project must hold the bytes of the assets, as it does for each of its own checkpoints.
 */
export async function restorationOf(project: Project, item: Item, source: Version): Promise<Edit> {
  const files = await filesByItem(project);
  const copy = await copyOfItem(source.files, source.item, item);
  const shared = new Set([...files].flatMap(([key, paths]) => (key === item.key ? [] : [...paths])));
  const others = <T>(map: ReadonlyMap<string, T>) =>
    new Map([...map].filter(([path]) => shared.has(path) || !files.get(item.key)?.has(path)));
  return (state) => {
    const [now, then] = [state.documents.get(item.path), rootOf(source)];
    const kept = [contentTypeFacts[item.type].idMember ?? '', 'guid', 'revision'];
    const identity = kept.flatMap((name) => (isObject(now) && name in now ? [[name, now[name]] as const] : []));
    const draft = isObject(then) ? { ...then, ...Object.fromEntries(identity) } : then;
    const followed = withDraft(state, item, draft);
    const { documents, blobs, unparsed } = followed;
    const restored = copy({
      ...followed,
      documents: others(documents),
      blobs: others(blobs),
      unparsed: others(unparsed),
    });
    return withDocument(restored, item.path, draft);
  };
}
