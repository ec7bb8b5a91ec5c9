import type { Command } from '#schemas/command-library.ts';
import { isObject } from '#schemas/json.ts';
import type { Message } from '#schemas/message.ts';
import { orderFields, orderKinds, type Step } from '#schemas/orders.ts';
import { isError } from '#schemas/problem.ts';
import type { Unit } from '#schemas/unit.ts';
import { isNameOf, vocabulary, type NameOf } from '#schemas/vocabulary.ts';
import { checkCommand } from '../../presets/check-command.ts';
import { checkShape } from '../../shape.ts';
import { canCarry, hasFlag } from '../../units/traits.ts';
import { doctrineOf } from '../command/doctrines.ts';
import { templateOf } from '../command/formations.ts';
import { buildFault, type Site } from '../economy/sites.ts';
import type { Order } from '../state.ts';

const rejections = vocabulary('rejection', 'TM-250', {
  closed: ['Orders are closed', 'The game is over, or this seat is out of it.'],
  malformed: ['Not an order', 'The record lacks something that its kind needs, or a value is out of range.'],
  unknownUnit: ['No such unit', 'The seat has no unit with that number.'],
  unknownCity: ['No such city', 'The seat has no city on that tile.'],
  unknownType: ['No such unit type', 'The unit set has no unit with that id.'],
  unknownDoctrine: ['No such Doctrine', 'The seat has no Doctrine with that id.'],
  unknownTemplate: ['No such Template', 'The seat has no Template with that id, or it has no row for that class.'],
  offMap: ['Off the map', 'A step names a tile that the map does not have.'],
  immobile: ['Cannot move', 'This unit cannot move by itself.'],
  unarmed: ['Cannot attack', 'This unit has no attack, or never starts one.'],
  cannotConstruct: ['Cannot construct', 'This unit cannot build that.'],
  cannotCarry: ['Cannot carry', 'Neither of these units can carry the other.'],
  cannotDrop: ['Cannot paradrop', 'This unit cannot paradrop.'],
  requirements: ['Cannot be built here', 'The city does not meet the build requirements of that unit.'],
  harbour: ['Harbour too shallow', 'That ship could not get from this city to water of its draft.'],
  industryCap: ['At the cap', 'The Industry of this city is already as high as the seat may raise it.'],
});
export type RejectionCode = NameOf<typeof rejections>;

export interface Rejection {
  readonly code: RejectionCode;
  readonly message: Message;
}

/** All that the order checks read. It holds nothing that the seat cannot see, and no order but `command` changes it. */
export interface OrderBoard {
  readonly isOpen: boolean;
  readonly tileCount: number;
  readonly industryCap: number;
  readonly command: Command;
  definition(type: string): Unit | undefined;
  /** The definition of one of the seat's own units. */
  unit(id: number): Unit | undefined;
  /** One of the seat's own cities. */
  site(tile: number): Site | undefined;
}

export const rejection = (code: RejectionCode, message = rejections.terms[code].help): Rejection => ({
  code,
  message,
});

/** Whether a step has all that its kind reads. */
export function isComplete({ kind, tiles = [], what }: Step): boolean {
  if (kind === 'build') return what !== undefined && (what !== 'bridge' || tiles.length >= 2);
  return tiles.length > 0 || (kind !== 'attack' && kind !== 'paradrop');
}

function stepFault(
  board: Pick<OrderBoard, 'tileCount' | 'unit'>,
  id: number,
  unit: Unit,
  step: Step,
): RejectionCode | undefined {
  const { kind, tiles = [], what } = step;
  if (!isComplete(step)) return 'malformed';
  if (tiles.some((tile) => tile >= board.tileCount)) return 'offMap';
  const other = step.unit === undefined || step.unit === id ? undefined : board.unit(step.unit);
  switch (kind) {
    case 'hold':
      return undefined;
    case 'attack':
      return hasFlag(unit, 'reactiveOnly') || unit.atkLand + unit.atkSea + unit.atkAir === 0 ? 'unarmed' : undefined;
    case 'build':
      return hasFlag(unit, 'construct') && unit.capabilities?.buildables?.includes(what!)
        ? undefined
        : 'cannotConstruct';
    case 'load':
      if (!other) return 'unknownUnit';
      return canCarry(unit, other) || canCarry(other, unit) ? undefined : 'cannotCarry';
    case 'unload':
      return unit.capacity === 0 ? 'cannotCarry' : undefined;
    case 'paradrop':
      return hasFlag(unit, 'paradrop') ? undefined : 'cannotDrop';
    default:
      if (unit.move === 0 || hasFlag(unit, 'garrisonOnly')) return 'immobile';
      return kind === 'escort' && step.unit !== undefined && !other ? 'unknownUnit' : undefined;
  }
}

/** Whether a unit could be given a kind of step, with some target among the tiles and the unit types of its game. */
export function canTakeStep(unit: Unit, { kind, what }: Step, others: readonly Unit[]): boolean {
  const fits = (other: Unit) =>
    !stepFault({ tileCount: 1, unit: () => other }, 1, unit, { kind, what, tiles: [0, 0], unit: 2 });
  return kind === 'load' ? others.some(fits) : fits(unit);
}

function faultOf(board: OrderBoard, order: Exclude<Order, { kind: 'command' }>): RejectionCode | undefined {
  const unit = 'unit' in order ? board.unit(order.unit) : undefined;
  const site = 'city' in order ? board.site(order.city) : undefined;
  if ('unit' in order && !unit) return 'unknownUnit';
  if ('city' in order && !site) return 'unknownCity';
  if ('doctrine' in order && !doctrineOf(board.command, order.doctrine)) return 'unknownDoctrine';
  switch (order.kind) {
    case 'stack':
      return order.steps.map((step) => stepFault(board, order.unit, unit!, step)).find(Boolean);
    case 'enlist':
      return templateOf(board.command, order.template)?.rows.some((row) => row.class === unit!.class)
        ? undefined
        : 'unknownTemplate';
    case 'produce': {
      if (order.type === null) return undefined;
      const definition = board.definition(order.type);
      return definition ? buildFault(definition, site!) : 'unknownType';
    }
    case 'upgrade':
      return site!.industry >= board.industryCap ? 'industryCap' : undefined;
    default:
      return undefined;
  }
}

/**
 * Why a record, which may be anything, is illegal (TM-250). An order that is legal now and cannot be carried out when
 * its turn comes is no error (TM-270).
 */
export function checkOrder(board: OrderBoard, record: unknown): Rejection | undefined {
  if (!board.isOpen) return rejection('closed');
  if (!isObject(record)) return rejection('malformed');
  const { kind, ...members } = record;
  if (!isNameOf(orderKinds, kind)) return rejection('malformed');
  const problems = kind === 'command' ? checkCommand(members.command) : checkShape(orderFields[kind], members);
  const flaw = problems.find(isError);
  if (flaw) return rejection('malformed', flaw.message);
  const code = kind === 'command' ? undefined : faultOf(board, record as Parameters<typeof faultOf>[1]);
  return code && rejection(code);
}
