import { formationRoles, postures, stances } from './command-vocabulary.ts';
import { documentHead, idField, nameField } from './document-head.ts';
import { boolean, choice, group, integer, list, optional, table, type ValueOf } from './fields.ts';
import { messages, term } from './message.ts';
import { unitClasses } from './unit-vocabulary.ts';
import { extensionBlock } from './unit.ts';

const reasons = messages('commandLibrary.ruledOut', {
  /** Why a Doctrine cannot name a place on the map. */
  target: 'A Doctrine holds no route, line, area or target: its Posture picks its own.',
  /** Why a row of a Template or Requisition cannot name one kind of unit. */
  unit: 'Rows go by unit class, never by unit id, so that a library works with any unit set.',
});

const byUnitId = { names: /^(units?|unit_?ids?|id)$/i, rule: 'MOD-1060', reason: reasons.unit };

/** The four Sanctions (CM-570). */
export const sanctionMembers = {
  engage: integer(
    term('sanction.engage', 'Engage', 'Attacks unasked when its ‰ chance to win is at least this. 1000 is never.'),
    'CM-570',
    0,
    1000,
    { default: 600 },
  ),
  seize: boolean(term('sanction.seize', 'Seize', 'Takes cities unasked.'), 'CM-570', { default: true }),
  pursue: integer(
    term('sanction.pursue', 'Pursue', 'The tiles that it may stray from its post or route to attack.'),
    'CM-570',
    0,
    12,
    { default: 1 },
  ),
  withdraw: integer(
    term('sanction.withdraw', 'Withdraw', 'Goes home when it has less than this ‰ of its hits. 0 is never.'),
    'CM-570',
    0,
    1000,
  ),
};

/** How a unit behaves between orders: what a Doctrine hands to it, besides a Posture. */
export const conductMembers = {
  ...sanctionMembers,
  role: optional(
    choice(term('doctrine.role', 'Formation role', 'Where it stands when it escorts.'), 'CM-770', formationRoles, {
      default: 'line',
    }),
  ),
  stance: optional(choice(term('doctrine.stance', 'Stance', 'How boldly it fights and moves.'), 'TM-630', stances)),
};

export const doctrineField = group(
  term('doctrine', 'Doctrine', 'Standing orders that a unit is built with or given.'),
  'CM-770',
  {
    id: idField(term('doctrine.id', 'Id', 'How defaults, Templates and Requisitions name it.'), 'CM-770'),
    name: nameField(term('doctrine.name', 'Name', 'What players see.'), 'CM-770'),
    posture: choice(term('doctrine.posture', 'Posture', 'What it does with no other order.'), 'CM-330', postures),
    ...conductMembers,
  },
  {
    ruledOut: [{ names: /^(target|route|line|area|region|tile|waypoint)s?$/i, rule: 'CM-810', reason: reasons.target }],
  },
);

const doctrineId = (rule: string) =>
  idField(term('commandLibrary.doctrine', 'Doctrine', 'The id of a Doctrine of this library.'), rule, {
    refersTo: 'doctrine',
  });

const unitClass = (rule: string) =>
  choice(term('commandLibrary.class', 'Class', 'The class of unit that this is for.'), rule, unitClasses);

export const templateField = group(term('template', 'Template', 'A Formation that cities fill.'), 'CM-1310', {
  id: idField(term('template.id', 'Id', 'How Requisitions name it.'), 'CM-1310'),
  name: nameField(term('template.name', 'Name', 'What players see.'), 'CM-1310'),
  rows: list(
    term('template.rows', 'Rows', 'Who is in it. A unit of the first row leads, and the others escort it.'),
    'CM-1310',
    group(
      term('template.row', 'Row', 'Some units of one class.'),
      'CM-1310',
      {
        class: unitClass('CM-1310'),
        count: integer(term('template.count', 'Count', 'How many of them.'), 'CM-1310', 1, 16),
        doctrine: doctrineId('CM-1310'),
      },
      { ruledOut: [byUnitId] },
    ),
    { minItems: 1, maxItems: 16 },
  ),
});

const requisitionField = group(
  term('requisition', 'Requisition', 'A standing order that idle cities fill.'),
  'CM-1240',
  {
    class: unitClass('CM-1240'),
    count: integer(term('requisition.count', 'Count', 'How many units of the class to keep.'), 'CM-1240', 1, 999),
    priority: integer(term('requisition.priority', 'Priority', 'Rows with more are filled first.'), 'CM-1240', 1, 9, {
      default: 5,
    }),
    doctrine: optional(doctrineId('CM-1240')),
    template: optional(
      idField(
        term('requisition.template', 'Template', 'In place of a Doctrine: each unit joins a Formation of this kind.'),
        'CM-1240',
        { refersTo: 'template' },
      ),
    ),
  },
  { ruledOut: [byUnitId] },
);

/** The members that a game keeps for each seat. */
export const commandMembers = {
  doctrines: list(
    term('commandLibrary.doctrines', 'Doctrines', 'Each is a Posture with all four Sanctions.'),
    'MOD-1040',
    doctrineField,
    { maxItems: 256, idMember: 'id' },
  ),
  defaults: optional(
    table(
      term('commandLibrary.defaults', 'Class defaults', 'The Doctrine that a new unit of each class starts with.'),
      'CM-790',
      unitClass('CM-790'),
      doctrineId('CM-790'),
    ),
  ),
  templates: optional(
    list(term('commandLibrary.templates', 'Templates', 'Named Formations.'), 'MOD-1060', templateField, {
      maxItems: 256,
      idMember: 'id',
    }),
  ),
  requisitions: optional(
    list(term('commandLibrary.requisitions', 'Requisitions', 'What idle cities build.'), 'MOD-1060', requisitionField, {
      maxItems: 256,
    }),
  ),
};

export const commandLibraryField = group(
  term('commandLibrary', 'Command library', 'How units behave, and what cities build, when nobody tells them.'),
  'MOD-1040',
  { ...documentHead('libraryId', 'MOD-1040'), ...commandMembers },
  { ruledOut: [extensionBlock] },
);

export type Doctrine = ValueOf<typeof doctrineField>;
export type Template = ValueOf<typeof templateField>;
export type Requisition = ValueOf<typeof requisitionField>;
export type CommandLibrary = ValueOf<typeof commandLibraryField>;

/** A library without its document head. */
export type Command = Pick<CommandLibrary, keyof typeof commandMembers>;
