import { unitColumns } from '#authoring/tables/unit-cells.ts';
import type { GridColumn } from '#components/grid/grid-column.ts';
import { conform } from '#schemas/field-values.ts';
import { stepsOf, valueAtSteps } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { unitField, unitPanels } from '#schemas/unit.ts';
import { derivedFigures } from './roster-columns.ts';

const text = messages('sheetColumns', {
  /** Heading over columns that follow from the others and cannot be edited. */
  derived: 'Worked out',
  /** Heading over the columns of longer text. */
  prose: 'Text',
});

export interface SheetColumn extends GridColumn<unknown> {
  /** Into the unit. Absent for a figure that is worked out. */
  readonly pointer?: string;
}

const widths: Readonly<Record<string, number>> = {
  name: 140,
  id: 116,
  role: 260,
  description: 420,
  domain: 76,
  minCityClass: 92,
};

/** The numbers that balance a unit come first, and its prose last. `problemAt` is given pointers into the set. */
export function sheetColumns(problemAt: (pointer: string) => Problem | undefined): SheetColumn[] {
  const column =
    (group: Message | undefined) =>
    ({ name, field, pointer }: (typeof unitColumns)[number]): SheetColumn => {
      const steps = stepsOf(pointer);
      const problem = (_: unknown, index: number) =>
        problemAt(`/units/${index}${pointer}`) ?? (name === 'name' ? problemAt(`/units/${index}`) : undefined);
      return { name, field, pointer, group, problem, width: widths[name], value: (unit) => valueAtSteps(unit, steps) };
    };
  const named = (group: Message | undefined, ...names: string[]) =>
    names.flatMap((name) => unitColumns.filter((each) => each.name === name)).map(column(group));
  const panel = ({ label, members }: (typeof unitPanels)[keyof typeof unitPanels]) =>
    named(label, ...Object.keys(members));
  const nested = (member: 'buildRequirements' | 'flags' | 'capabilities') =>
    unitColumns.filter(({ pointer }) => pointer.startsWith(`/${member}/`)).map(column(unitField.members[member].label));
  const { identity, combat, cost, ...others } = unitPanels;
  return [
    ...named(undefined, 'name'),
    ...named(identity.label, 'id', 'class'),
    ...panel(combat),
    ...panel(cost),
    ...derivedFigures.map(({ name, field, of }) => ({
      name,
      field,
      group: text.derived,
      readOnly: true,
      value: (unit: unknown) => of(conform(unitField, unit)),
    })),
    ...nested('buildRequirements'),
    ...Object.values(others).flatMap(panel),
    ...nested('flags'),
    ...nested('capabilities'),
    ...named(text.prose, 'role', 'description'),
  ];
}
