import { commandLibraryField, commandMembers, type Command } from '#schemas/command-library.ts';
import { conform } from '#schemas/field-values.ts';
import { group } from '#schemas/fields.ts';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { unitClasses } from '#schemas/unit-vocabulary.ts';
import { unitField } from '#schemas/unit.ts';
import { checkShape } from '../shape.ts';
import { nearestName, withSuggestion } from '../suggest.ts';

/** The size of a Formation whose leader has no command rating (CM-850). */
export const FORMATION_SIZE = 8;
const largestFormation = unitField.members.capabilities.members.commandRating.max;

const text = messages('command.check', {
  /** A default, a Template or a Requisition names something that the library lacks. */
  unknown: 'This library has no {kind, select, template {Template} other {Doctrine}} “{id}”.',
  /** Button of a one-click repair. */
  change: 'Change to “{id}”',
  /** A Requisition row has both, or neither, of two fields. */
  oneOf: 'A Requisition names a Doctrine or a Template: one, and not both.',
  /** A Requisition builds units for a Formation that has no place for them. */
  noPlace: 'The Template “{template}” has no row for {class}.',
  /** A Template is larger than any Formation can be. */
  tooLarge: 'This Template has {size} units, but no Formation holds more than {max}.',
  /** A Template is larger than an ordinary unit can lead. */
  needsLeader:
    'This Template has {size} units. Unless its leader has a command rating that high, it fills only to {max}.',
});

function checkReference(kind: string, known: readonly string[], id: string | undefined, pointer: string): Problem[] {
  if (!id || known.includes(id)) return [];
  const near = nearestName(id, known);
  const details = near ? { fix: { label: say(text.change, { id: near }), changes: [{ pointer, value: near }] } } : {};
  return [error('MOD-1040', pointer, withSuggestion(say(text.unknown, { kind, id }), near), details)];
}

function checkAcross({ doctrines, defaults, templates = [], requisitions = [] }: Command): Problem[] {
  const problems: Problem[] = [];
  const doctrineIds = doctrines.map(({ id }) => id);
  const templateIds = templates.map(({ id }) => id);
  const doctrineAt = (id: string | undefined, pointer: string) =>
    problems.push(...checkReference('doctrine', doctrineIds, id, pointer));

  for (const name of unitClasses.names) doctrineAt(own(defaults, name), `/defaults/${name}`);
  templates.forEach(({ rows }, index) => {
    const pointer = `/templates/${index}/rows`;
    rows.forEach((row, at) => doctrineAt(row.doctrine, `${pointer}/${at}/doctrine`));
    const size = rows.reduce((sum, { count }) => sum + count, 0);
    if (size > largestFormation) {
      problems.push(error('CM-850', pointer, say(text.tooLarge, { size, max: largestFormation })));
    } else if (size > FORMATION_SIZE) {
      problems.push(warning('CM-850', pointer, say(text.needsLeader, { size, max: FORMATION_SIZE })));
    }
  });
  requisitions.forEach((row, index) => {
    const pointer = `/requisitions/${index}`;
    if ((row.doctrine === undefined) === (row.template === undefined)) {
      problems.push(error('CM-1240', pointer, text.oneOf));
    }
    doctrineAt(row.doctrine, `${pointer}/doctrine`);
    problems.push(...checkReference('template', templateIds, row.template, `${pointer}/template`));
    const template = templates.find(({ id }) => id === row.template);
    if (template && !template.rows.some((place) => place.class === row.class)) {
      const args = { template: template.name, class: unitClasses.terms[row.class].label };
      problems.push(error('CM-1240', `${pointer}/class`, say(text.noPlace, args)));
    }
  });
  return problems;
}

export function checkCommandLibrary(document: unknown): Problem[] {
  return [...checkShape(commandLibraryField, document), ...checkAcross(conform(commandLibraryField, document))];
}

const commandField = group(commandLibraryField, 'MOD-1040', commandMembers);

/** Checks what a seat holds in a game: a library without its document head. */
export function checkCommand(command: unknown): Problem[] {
  return [...checkShape(commandField, command), ...checkAcross(conform(commandField, command))];
}
