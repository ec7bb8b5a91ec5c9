import { meaningOf } from '#engine/cells/columns.ts';
import { childField } from '#schemas/field-values.ts';
import type { Field, ListField } from '#schemas/fields.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, isObject, own, pointerTo, sameJson, type JsonObject } from '#schemas/json.ts';
import type { Message } from '#schemas/message.ts';

/** The record that a difference belongs to: a unit, a terrain, a row of a table. */
export interface Subject {
  /** Where it lies in the later document or, once removed, where it lay in the earlier one. */
  readonly pointer: string;
  readonly id: string;
  readonly name: string;
}

/** One way in which a later document departs from an earlier one. It is plain data. */
export interface Difference {
  /** Records of a list with ids are added, removed and reordered. Everything else is changed. */
  readonly kind: 'changed' | 'added' | 'removed' | 'reordered';
  /** Into the later document; for a removed record, into the earlier one. */
  readonly pointer: string;
  /** The labels and table keys on the way from the subject, or else from the document, to the value. */
  readonly trail: readonly (Message | string)[];
  readonly subject?: Subject;
  /** Undefined is absent. For a reordering, the ids that both documents have. */
  readonly before: unknown;
  readonly after: unknown;
}

type Place = Pick<Difference, 'pointer' | 'trail' | 'subject'>;

const textOf = (record: unknown, member: string): string => {
  const value = isObject(record) ? own(record, member) : undefined;
  return typeof value === 'string' ? value : '';
};

/**
 * For each later record, the place of the earlier one that it continues, or -1. A record with a new id continues one
 * whose id has gone if it has that one's name, or all of its other values.
 */
export function pairRecords(idMember: string, before: readonly unknown[], after: readonly unknown[]): number[] {
  const pairs = after.map(() => -1);
  const free = new Set(before.keys());
  const valuesOf = (record: unknown) =>
    JSON.stringify(isObject(record) && { ...record, [idMember]: '', name: '' }, (_, value: unknown) =>
      isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareIds(a, b))) : value,
    );
  const marks = [(record: unknown) => textOf(record, idMember), (record: unknown) => textOf(record, 'name'), valuesOf];
  for (const markOf of marks) {
    const places = new Map<string, number[]>();
    for (const place of free) {
      const mark = markOf(before[place]);
      if (!places.get(mark)?.push(place)) places.set(mark, [place]);
    }
    after.forEach((record, place) => {
      const mark = pairs[place] === -1 && free.size > 0 ? markOf(record) : '';
      const earlier = mark === '' ? undefined : places.get(mark)?.shift();
      if (earlier !== undefined && free.delete(earlier)) pairs[place] = earlier;
    });
  }
  return pairs;
}

function* compareRecords(
  field: ListField,
  idMember: string,
  before: readonly unknown[],
  after: readonly unknown[],
  place: Place,
): Generator<Difference, void> {
  const placeOf = (record: unknown, index: number): Place => {
    const [id, pointer] = [textOf(record, idMember), pointerTo(place.pointer, index)];
    return { pointer, trail: [], subject: { pointer, id, name: textOf(record, 'name') || id } };
  };
  const pairs = pairRecords(idMember, before, after);
  for (const [index, record] of after.entries()) {
    const earlier = before[pairs[index]!];
    if (earlier === undefined) yield { kind: 'added', ...placeOf(record, index), before: undefined, after: record };
    else if (earlier !== record) yield* compare(field.item, earlier, record, placeOf(record, index));
  }
  const kept = new Set(pairs);
  for (const [index, record] of before.entries()) {
    if (!kept.has(index)) yield { kind: 'removed', ...placeOf(record, index), before: record, after: undefined };
  }
  const shared = [...after.keys()].filter((index) => pairs[index] !== -1);
  const earlierOrder = shared.toSorted((a, b) => pairs[a]! - pairs[b]!);
  const idsOf = (order: number[]) => order.map((index) => textOf(after[index], idMember));
  if (!sameJson(shared, earlierOrder))
    yield { kind: 'reordered', ...place, before: idsOf(earlierOrder), after: idsOf(shared) };
}

function stepsInto(field: Field, before: JsonObject, after: JsonObject): readonly string[] | undefined {
  if (field.kind === 'group') return Object.keys(field.members);
  if (field.kind === 'flags') return field.vocabulary.names;
  return field.kind === 'table'
    ? [...new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareIds)
    : undefined;
}

function labelOfStep(field: Field, step: string, member: Field): Message | string {
  if (field.kind !== 'table') return member.label;
  return (field.key.kind === 'choice' && own(field.key.vocabulary.terms, step)?.label) || step;
}

function* compare(field: Field, earlier: unknown, later: unknown, place: Place): Generator<Difference, void> {
  if (earlier === later || field.managed) return;
  const [before, after] = [meaningOf(field, earlier), meaningOf(field, later)];
  if (field.kind === 'list' && field.idMember !== undefined && isList(before) && isList(after)) {
    return yield* compareRecords(field, field.idMember, before, after, place);
  }
  const isWhole = (value: unknown): value is JsonObject | undefined => isObject(value) || value === undefined;
  const steps = isWhole(before) && isWhole(after) && stepsInto(field, before ?? {}, after ?? {});
  if (!steps) {
    if (!sameJson(before, after)) yield { kind: 'changed', ...place, before, after };
    return;
  }
  for (const step of steps) {
    const [was, is] = [own(before as JsonObject, step), own(after as JsonObject, step)];
    if (was === is) continue;
    const member = childField(field, step)!;
    // A unit's flags and requirements have names that stand on their own, so their headings are left out.
    const isHeading = place.subject && (member.kind === 'group' || member.kind === 'flags') && field.kind === 'group';
    const trail = isHeading ? place.trail : [...place.trail, labelOfStep(field, step, member)];
    const pointer = pointerTo(place.pointer, step);
    const isRow = !place.subject && field.kind === 'table' && field.key.kind === 'text' && member.kind === 'group';
    yield* compare(
      member,
      was,
      is,
      isRow ? { pointer, trail: [], subject: { pointer, id: step, name: step } } : { ...place, pointer, trail },
    );
  }
}

/**
 * Every difference between two drafts of one description, in the description's order. Key order, managed members and
 * a default written out or left out are not differences. Parts that the two share are skipped.
 */
export const differencesBetween = (field: Field, before: unknown, after: unknown): Difference[] => [
  ...compare(field, before, after, { pointer: '', trail: [] }),
];

/** The runs of differences that change one subject, or that have none. An addition or a removal stands alone. */
export function bySubject(differences: readonly Difference[]): Difference[][] {
  const groups: Difference[][] = [];
  for (const difference of differences) {
    const group = groups.at(-1);
    if (group && group[0]!.subject?.pointer === difference.subject?.pointer && group[0]!.kind === difference.kind)
      group.push(difference);
    else groups.push([difference]);
  }
  return groups;
}
