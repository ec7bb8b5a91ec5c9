import { childField } from '#schemas/field-values.ts';
import type { Field, ReferenceTarget } from '#schemas/fields.ts';
import { stepsOf, valueAtSteps } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { idMovesBetween, idOf, recordListsOf, recordsOf } from '../project/records.ts';
import { targetOfList, type Referent } from '../project/references.ts';
import { rewriteReferences } from '../project/rewrite-references.ts';
import { differencesBetween, type Difference } from './differences.ts';

/** The records of an item that were renamed, added or removed, so that each of these shows once and not at every use. */
export class RecordChanges {
  readonly #renames: { referent: Referent; to: string }[] = [];
  /** The ids that only one side has. */
  readonly #unpaired = new Map<ReferenceTarget, Set<string>>();
  readonly #names = new Map<string, unknown>();

  constructor(item: Item, earlierRoot: unknown, laterRoot: unknown) {
    for (const { member } of recordListsOf(item)) {
      const target = targetOfList(member);
      const [before, after] = [recordsOf(earlierRoot, member), recordsOf(laterRoot, member)];
      if (target !== 'mix') for (const record of after) this.#names.set(idOf(record), valueAtSteps(record, ['name']));
      if (!target || before === after) continue;
      const unpaired = new Set(after.map(idOf));
      for (const record of before) unpaired.delete(idOf(record));
      for (const [id, to] of idMovesBetween(before, after)) {
        if (to === undefined) unpaired.add(id);
        else if (unpaired.delete(to)) this.#renames.push({ referent: { target, item, id }, to });
      }
      this.#unpaired.set(target, unpaired);
    }
  }

  /** Whether a pointer leads into the row that a document's own table has for an unpaired record, as a terrain has its costs. */
  #isInUnpairedRow(field: Field | undefined, [step = '', ...rest]: readonly string[]): boolean {
    if (field?.kind === 'group') return this.#isInUnpairedRow(childField(field, step), rest);
    const target = field?.kind === 'table' && field.key.kind === 'text' ? field.key.refersTo : undefined;
    return target !== undefined && this.#unpaired.get(target)?.has(step) === true;
  }

  /** For the item's root document, or one of its companions. */
  differencesBetween(field: Field, before: unknown, after: unknown): Difference[] {
    const renamed = this.#renames.reduce(
      (draft, { referent, to }) => rewriteReferences(field, draft, referent, to),
      before,
    );
    const differences = differencesBetween(field, renamed, after);
    return differences
      .filter(({ pointer }) => !this.#isInUnpairedRow(field, stepsOf(pointer)))
      .map((each) => this.#named(each));
  }

  /** A row of a table is known by the name of the record that it is for. */
  #named(difference: Difference): Difference {
    const { subject } = difference;
    const name = subject && stepsOf(subject.pointer).at(-1) === subject.id ? this.#names.get(subject.id) : undefined;
    return subject && typeof name === 'string' && name !== ''
      ? { ...difference, subject: { ...subject, name } }
      : difference;
  }
}
