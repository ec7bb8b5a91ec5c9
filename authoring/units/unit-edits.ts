import { conform, defaultOf } from '#schemas/field-values.ts';
import { isObject } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import type { Edit, Project } from '../project/project.ts';
import { insertRecord, recordsIn, type NewRecord, type RecordList } from '../project/records.ts';

export const blankUnit = (id: string, name: string): Unit => ({ ...defaultOf(unitField), id, name });

export const unitListOf = (item: Item): RecordList => ({ item, member: 'units' });

/** A typed view of a set's units, at the same positions as their drafts. */
export const unitsIn = (project: Project, set: Item): readonly Unit[] =>
  conform(unitSetField, project.documents.get(set.path)).units;

/** Inserts a blank unit or a copy. A copy gets no sprites (MOD-330). */
export const addUnit =
  (set: Item, position: number, { id, name, like = -1 }: NewRecord): Edit =>
  (project) => {
    const model = recordsIn(project, unitListOf(set))[like];
    return insertRecord(
      unitListOf(set),
      position,
      isObject(model) ? { ...model, id, name } : blankUnit(id, name),
    )(project);
  };
