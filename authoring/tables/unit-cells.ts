import { columnsOf, withValue } from '#engine/cells/columns.ts';
import type { Item } from '#schemas/manifest.ts';
import { unitField } from '#schemas/unit.ts';
import { inOrder, type Edit } from '../project/project.ts';
import { recordsIn, renameRecords, withRecords } from '../project/records.ts';
import { unitListOf } from '../units/unit-edits.ts';

export const unitColumns = columnsOf(unitField);

export interface UnitCell {
  /** The unit's position in its set, and the value's pointer in the unit. */
  readonly position: number;
  readonly pointer: string;
  readonly value: unknown;
}

/** Sets any number of values of a set's units. What names a changed id follows it. */
export function setUnitCells(item: Item, cells: readonly UnitCell[]): Edit {
  const list = unitListOf(item);
  const ids = cells
    .filter(({ pointer }) => pointer === '/id')
    .map(({ position, value }) => [position, value as string] as const);
  const setValues: Edit = (project) => {
    const before = recordsIn(project, list);
    const units = [...before];
    for (const { position, pointer, value } of cells)
      units[position] = withValue(unitField, units[position], pointer, value);
    return units.every((unit, position) => unit === before[position]) ? project : withRecords(project, list, units);
  };
  return ids.length > 0 ? inOrder(renameRecords(list, new Map(ids)), setValues) : setValues;
}
