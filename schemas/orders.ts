import { conductMembers } from './command-library.ts';
import { postures } from './command-vocabulary.ts';
import { idField } from './document-head.ts';
import { boolean, choice, group, integer, list, nullable, optional, type ValueOf } from './fields.ts';
import { tileField } from './map.ts';
import { term } from './message.ts';
import { buildables } from './unit-vocabulary.ts';
import { vocabulary, type NameOf, type Vocabulary } from './vocabulary.ts';

export const STACK_DEPTH = 4;

export const actions = vocabulary('action', 'CM-230', {
  attack: ['Attack', 'Goes to a tile or an enemy and attacks it, whatever the odds.'],
  build: ['Build', 'Builds a Road, a Fort, an Airfield or a Bridge.'],
  load: ['Load', 'Boards a carrier, or fetches a passenger.'],
  unload: ['Unload', 'Goes to a tile and puts its cargo there.'],
  paradrop: ['Paradrop', 'Jumps to a tile from a city or an Airfield.'],
});

export const stepKinds: Vocabulary<NameOf<typeof postures> | NameOf<typeof actions>> = {
  rule: 'CM-230',
  names: [...postures.names, ...actions.names],
  terms: { ...postures.terms, ...actions.terms },
};

const unit = integer(term('order.unit', 'Unit', 'The number of a unit in this game.'), 'TM-200', 1, 2 ** 31 - 1);
const tile = tileField(term('order.tile', 'Tile', 'Row × width + column.'), 'GR-140');
const doctrine = idField(term('order.doctrine', 'Doctrine', 'The id of one of the seat’s Doctrines.'), 'CM-770');

/**
 * What each kind reads. A Posture with no target picks its own.
 *
 * | kind     | `tiles`                                    | others                        |
 * |----------|--------------------------------------------|-------------------------------|
 * | march    | waypoints                                  |                               |
 * | screen   | the line                                   |                               |
 * | survey   | the centre of the area                     | `radius`                      |
 * | escort   |                                            | `unit`                        |
 * | attack   | the target                                 | `unit`, to follow if it moves |
 * | build    | the site; for a Bridge, then the far bank  | `what`                        |
 * | load     |                                            | `unit`: carrier or passenger  |
 * | unload   | the beach                                  | `unit`, to land only that one |
 * | paradrop | where to land                              |                               |
 */
export const stepField = group(term('step', 'Step', 'A Posture with its target, or one action.'), 'CM-230', {
  kind: choice(term('step.kind', 'Kind', 'What the unit does.'), 'CM-230', stepKinds),
  tiles: optional(list(term('step.tiles', 'Tiles', 'The places that it concerns.'), 'CM-230', tile, { maxItems: 16 })),
  unit: optional(unit),
  radius: optional(
    integer(term('step.radius', 'Radius', 'How far from the centre to explore.'), 'CM-330', 1, 64, { default: 8 }),
  ),
  what: optional(choice(term('step.what', 'Construction', 'What to build.'), 'GR-420', buildables)),
});
export type Step = ValueOf<typeof stepField>;

const conductField = group(
  term('order.newConduct', 'Sanctions', 'What a unit may do unasked.'),
  'CM-570',
  conductMembers,
);
export type Conduct = ValueOf<typeof conductField>;

export const orderKinds = vocabulary('order', 'TM-200', {
  stack: ['Give orders', 'Replaces the order stack of a unit.'],
  assign: ['Assign a Doctrine', 'Gives a unit a Doctrine’s Posture and Sanctions, and clears its order stack.'],
  conduct: ['Set Sanctions', 'Sets the Sanctions, role and Stance of one unit.'],
  enlist: ['Join a Formation', 'Puts a unit in a Formation of a Template.'],
  disband: ['Disband', 'Removes a unit, and its cargo, when the Cascade starts.'],
  produce: ['Set production', 'Tells a city what to build, or leaves it to the Requisitions.'],
  upgrade: ['Upgrade Industry', 'Turns the output of a city to its next Industry level.'],
  command: ['Change Doctrines', 'Replaces the seat’s Doctrines, Templates and Requisitions. No unit changes.'],
  apply: ['Apply a Doctrine', 'Brings the units that are on a Doctrine up to date with it.'],
  resign: ['Resign', 'Gives up the seat’s cities at the Seal.'],
});
export type OrderKind = NameOf<typeof orderKinds>;

/** The members of each kind of order record, besides `kind`. A `command` record is checked as a library is. */
export const orderFields = {
  stack: group(orderKinds.terms.stack, 'TM-200', {
    unit,
    steps: list(term('order.steps', 'Order stack', 'Steps, carried out in turn.'), 'CM-230', stepField, {
      maxItems: STACK_DEPTH,
    }),
  }),
  assign: group(orderKinds.terms.assign, 'TM-200', { unit, doctrine }),
  conduct: group(orderKinds.terms.conduct, 'TM-200', { unit, conduct: conductField }),
  enlist: group(orderKinds.terms.enlist, 'TM-200', {
    unit,
    template: idField(term('order.template', 'Template', 'The id of one of the seat’s Templates.'), 'CM-1310'),
  }),
  disband: group(orderKinds.terms.disband, 'TM-200', { unit }),
  produce: group(orderKinds.terms.produce, 'TM-200', {
    city: tile,
    type: nullable(idField(term('order.type', 'Unit type', 'The id of a unit of the set.'), 'TM-200')),
    repeat: optional(boolean(term('order.repeat', 'Repeat', 'Starts another when one is finished.'), 'TM-200')),
    doctrine: optional(doctrine),
  }),
  upgrade: group(orderKinds.terms.upgrade, 'TM-200', { city: tile }),
  apply: group(orderKinds.terms.apply, 'TM-200', { doctrine }),
  resign: group(orderKinds.terms.resign, 'TM-200', {}),
};

export const issuers = vocabulary('issuer', 'AR-260', {
  human: ['Human', 'A player gave the order.'],
  ai: ['AI', 'The seat’s own AI gave the order.'],
  fallback: ['Fallback', 'The seat’s AI faulted, and its standing orders played.'],
  substitute: ['Substitute', 'The stock AI gave the order, having taken over the seat.'],
});
export type Issuer = NameOf<typeof issuers>;
