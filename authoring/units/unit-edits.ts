import { checkShape } from '#engine/shape.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import { isList, isObject, valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { withDocumentChanges, type Edit, type Project } from '../project/project.ts';
import { redirectReferences } from '../project/references.ts';

const text = messages('unitEdits', {
  /** Why a unit cannot take an id. */
  idTaken: 'Another unit of this set already has the id “{id}”.',
  /** Why a unit cannot be added. */
  full: 'A set holds at most {max, number} units.',
  /** Why a unit cannot be deleted. */
  last: 'A set needs at least one unit. Add another before you delete this one.',
});

export const blankUnit = (id: string, name: string): Unit => ({ ...defaultOf(unitField), id, name });

/** A typed view of a set's units, at the same positions as their drafts. */
export const unitsIn = (project: Project, set: Item): readonly Unit[] =>
  conform(unitSetField, project.documents.get(set.path)).units;

function draftsIn(project: Project, set: Item): readonly unknown[] {
  const units = valueAt(project.documents.get(set.path), '/units');
  return isList(units) ? units : [];
}

const withDrafts = (project: Project, set: Item, value: readonly unknown[]) =>
  withDocumentChanges(project, set.path, [{ pointer: '/units', value }]);

/** Why a new or renamed unit cannot have an id, if it cannot. */
export function refuseUnitId(project: Project, set: Item, id: string): Refusal | undefined {
  const [fault] = checkShape(unitField.members.id, id);
  if (fault) return new Refusal(fault.rule, fault.message);
  return unitsIn(project, set).some((unit) => unit.id === id)
    ? new Refusal('MOD-120', say(text.idTaken, { id }))
    : undefined;
}

/** Inserts a blank unit or, with `like`, a copy of the unit at that position. A copy gets no sprites (MOD-330). */
export const addUnit =
  (set: Item, position: number, { id, name, like }: { id: string; name: string; like?: number }): Edit =>
  (project) => {
    const drafts = draftsIn(project, set);
    const max = unitSetField.members.units.maxItems;
    if (drafts.length >= max) return new Refusal('MOD-085', say(text.full, { max }));
    const model = like === undefined ? undefined : drafts[like];
    const unit = isObject(model) ? { ...model, id, name } : blankUnit(id, name);
    return refuseUnitId(project, set, id) ?? withDrafts(project, set, drafts.toSpliced(position, 0, unit));
  };

/** What names the unit's id follows it, unless a second unit has that id too and so keeps those uses. */
function withUsesMoved(project: Project, set: Item, position: number, to: string | undefined): Project {
  const units = unitsIn(project, set);
  const id = units[position]?.id;
  if (id === undefined || units.some((unit, index) => unit.id === id && index !== position)) return project;
  return redirectReferences(project, { target: 'unit', item: set, id }, to);
}

export const renameUnit =
  (set: Item, position: number, id: string): Edit =>
  (project) => {
    if (unitsIn(project, set)[position]?.id === id) return project;
    const change = { pointer: `/units/${position}/id`, value: id };
    return (
      refuseUnitId(project, set, id) ??
      withDocumentChanges(withUsesMoved(project, set, position, id), set.path, [change])
    );
  };

/** Removes a unit, and its card, sprites and translations. */
export const deleteUnit =
  (set: Item, position: number): Edit =>
  (project) => {
    const drafts = draftsIn(project, set);
    if (drafts.length <= 1) return new Refusal('US-700', text.last);
    return withDrafts(withUsesMoved(project, set, position, undefined), set, drafts.toSpliced(position, 1));
  };

export const moveUnit =
  (set: Item, from: number, to: number): Edit =>
  (project) => {
    const drafts = draftsIn(project, set);
    if (from === to || to < 0 || to >= drafts.length) return project;
    return withDrafts(project, set, drafts.toSpliced(from, 1).toSpliced(to, 0, drafts[from]));
  };
