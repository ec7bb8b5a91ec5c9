import { checkShape } from '#engine/shape.ts';
import { rootFields } from '#schemas/documents.ts';
import { childField } from '#schemas/field-values.ts';
import type { ListField } from '#schemas/fields.ts';
import { isList, pointerTo, valueAtSteps } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { pairRecords } from '../diff/differences.ts';
import { withDocument, withDocumentChanges, type Edit, type Project } from './project.ts';
import { redirectReferences, targetOfList } from './references.ts';

const text = messages('records', {
  /** Why a unit, a terrain or the like cannot take an id. {list} is a label such as “Units”. */
  idTaken: 'Another entry of {list} already has the id “{id}”.',
  /** Why nothing more can be added. {list} is a label such as “Units”. */
  full: '{list} is full: it holds at most {max, number}.',
  /** Why a unit, a terrain or the like cannot be deleted. {list} is a label such as “Units”. */
  last: '{list} needs at least {min, plural, one {one entry} other {# entries}}. Add another before you delete this one.',
});

/** A member of an item's root document that lists records with ids: its units, say, or its terrains. */
export interface RecordList {
  readonly item: Item;
  readonly member: string;
}

export interface NewRecord {
  readonly id: string;
  readonly name: string;
  /** The position of the one to copy. */
  readonly like?: number;
}

/** Each old id's new one, or undefined where its record has gone. */
export type IdMoves = ReadonlyMap<string, string | undefined>;

export const fieldOfList = ({ item, member }: RecordList) => childField(rootFields[item.type], member) as ListField;

export function recordListsOf(item: Item): RecordList[] {
  const root = rootFields[item.type];
  const members = root?.kind === 'group' ? Object.entries(root.members) : [];
  return members
    .filter(([, field]) => field.kind === 'list' && field.idMember === 'id')
    .map(([member]) => ({ item, member }));
}

/** The drafts in one list of a root document. */
export function recordsOf(draft: unknown, member: string): readonly unknown[] {
  const records = valueAtSteps(draft, [member]);
  return isList(records) ? records : [];
}

export const recordsIn = (project: Project, { item, member }: RecordList) =>
  recordsOf(project.documents.get(item.path), member);

export function idOf(record: unknown): string {
  const id = valueAtSteps(record, ['id']);
  return typeof id === 'string' ? id : '';
}

export const withRecords = (project: Project, { item, member }: RecordList, value: readonly unknown[]) =>
  withDocumentChanges(project, item.path, [{ pointer: pointerTo('', member), value }]);

/** Makes every use in the project follow some ids at once, so that two may be swapped. */
function withUsesMoved(project: Project, { item, member }: RecordList, moves: IdMoves): Project {
  const target = targetOfList(member);
  if (!target) return project;
  const all = [...moves];
  const isChained = (to: string | undefined) => to !== undefined && moves.has(to);
  const away = all.map(([id, to], index) => [id, isChained(to) ? `moving_${index}__` : to] as const);
  const back = all.flatMap(([, to], index) => (isChained(to) ? [[`moving_${index}__`, to] as const] : []));
  return [...away, ...back].reduce((state, [id, to]) => redirectReferences(state, { target, item, id }, to), project);
}

/** How the ids of one list of records became those of another. */
export function idMovesBetween(before: readonly unknown[], after: readonly unknown[]): IdMoves {
  const pairs = before === after ? [] : pairRecords('id', before, after);
  const successors = new Map(pairs.map((earlier, later) => [earlier, idOf(after[later])]));
  const remaining = new Set(after.map(idOf));
  const gone = [...before.keys()].filter((place) => !remaining.has(idOf(before[place])));
  return new Map(gone.map((place) => [idOf(before[place]), successors.get(place)]));
}

/** Replaces an item's root document, and lets the rest of the project follow the records that were renamed or removed. */
export function withDraft(project: Project, item: Item, draft: unknown): Project {
  const follow = (state: Project, list: RecordList) =>
    withUsesMoved(state, list, idMovesBetween(recordsIn(project, list), recordsOf(draft, list.member)));
  return withDocument(recordListsOf(item).reduce(follow, project), item.path, draft);
}

function refuseAmong(list: RecordList, id: string, isTaken: boolean): Refusal | undefined {
  const field = fieldOfList(list);
  const [fault] = checkShape(childField(field.item, 'id')!, id);
  if (fault) return new Refusal(fault.rule, fault.message);
  return isTaken ? new Refusal('MOD-120', say(text.idTaken, { id, list: field.label })) : undefined;
}

/** Why a new or renamed record cannot have an id, if it cannot. */
export const refuseId = (project: Project, list: RecordList, id: string): Refusal | undefined =>
  refuseAmong(
    list,
    id,
    recordsIn(project, list).some((record) => idOf(record) === id),
  );

export const insertRecord =
  (list: RecordList, position: number, record: unknown): Edit =>
  (project) => {
    const records = recordsIn(project, list);
    const { label, maxItems: max } = fieldOfList(list);
    if (records.length >= max) return new Refusal('MOD-085', say(text.full, { list: label, max }));
    return refuseId(project, list, idOf(record)) ?? withRecords(project, list, records.toSpliced(position, 0, record));
  };

/** Gives records new ids, by position. What named an old id follows it, unless a second record keeps that id. */
export const renameRecords =
  (list: RecordList, ids: ReadonlyMap<number, string>): Edit =>
  (project) => {
    const before = recordsIn(project, list).map(idOf);
    const renames = [...ids].filter(([position, id]) => before[position] !== id);
    const renamed = new Set(renames.map(([position]) => position));
    const kept = new Set(before.filter((_, position) => !renamed.has(position)));
    const taken = new Set(kept);
    for (const [, id] of renames) {
      const refusal = refuseAmong(list, id, taken.has(id));
      if (refusal) return refusal;
      taken.add(id);
    }
    const moves = renames.map(([position, id]) => [before[position]!, id] as const).filter(([id]) => !kept.has(id));
    const changes = renames.map(([position, id]) => ({
      pointer: pointerTo('', list.member, position, 'id'),
      value: id,
    }));
    return withDocumentChanges(withUsesMoved(project, list, new Map(moves)), list.item.path, changes);
  };

export const renameRecord = (list: RecordList, position: number, id: string): Edit =>
  renameRecords(list, new Map([[position, id]]));

/** Removes a record and every use of it. */
export const deleteRecord =
  (list: RecordList, position: number): Edit =>
  (project) => {
    const ids = recordsIn(project, list).map(idOf);
    const { label, rule, minItems: min } = fieldOfList(list);
    if (ids.length <= min) return new Refusal(rule, say(text.last, { list: label, min }));
    const id = ids[position]!;
    const cleared =
      ids.indexOf(id) === ids.lastIndexOf(id) ? withUsesMoved(project, list, new Map([[id, undefined]])) : project;
    return withRecords(cleared, list, recordsIn(cleared, list).toSpliced(position, 1));
  };

export const moveRecord =
  (list: RecordList, from: number, to: number): Edit =>
  (project) => {
    const records = recordsIn(project, list);
    if (from === to || to < 0 || to >= records.length) return project;
    return withRecords(project, list, records.toSpliced(from, 1).toSpliced(to, 0, records[from]));
  };
