import type { Issuer } from '#schemas/orders.ts';
import { adoptDoctrine, beginStep, commandOf, doctrineOf, unitsOnDoctrine } from '../command/doctrines.ts';
import { closeRanks, enlist, templateOf } from '../command/formations.ts';
import { siteOf } from '../economy/sites.ts';
import type { Game, GameSeat, LogEntry, Order } from '../state.ts';
import { checkOrder, type OrderBoard, type Rejection } from './check-order.ts';

export function orderBoardOf(game: Game, index: number): OrderBoard {
  const seat = game.seats[index];
  return {
    isOpen: !game.result && seat?.alive === true,
    tileCount: game.occupants.length,
    industryCap: seat?.industryCap ?? 0,
    command: seat?.command ?? { doctrines: [] },
    definition: (type) => game.world.kinds.get(type)?.unit,
    unit(id) {
      const unit = game.units.get(id);
      return unit?.seat === index ? unit.kind.unit : undefined;
    },
    site(tile) {
      const city = game.cities.get(tile);
      return city?.owner === index ? siteOf(game, city) : undefined;
    },
  };
}

function carryOut(game: Game, seat: GameSeat, order: Order): void {
  const unit = game.units.get('unit' in order ? order.unit : 0)!;
  const city = game.cities.get('city' in order ? order.city : -1)!;
  switch (order.kind) {
    case 'stack':
      unit.disbanding = false;
      return beginStep(unit, order.steps);
    case 'assign':
      if (seat.formations.length > 0) closeRanks(game, seat, unit);
      beginStep(unit, []);
      return adoptDoctrine(unit, doctrineOf(seat.command, order.doctrine)!);
    case 'conduct':
      unit.conduct = order.conduct;
      unit.doctrine = null;
      return;
    case 'enlist':
      beginStep(unit, []);
      return enlist(game, seat, unit, templateOf(seat.command, order.template)!);
    case 'disband':
      unit.disbanding = true;
      return;
    case 'produce': {
      const { type, repeat = false, doctrine } = order;
      city.production = type === null ? null : { type, repeat, ...(doctrine && { doctrine }) };
      city.upgrading = false;
      return;
    }
    case 'upgrade':
      city.upgrading = true;
      return;
    case 'command':
      seat.command = commandOf(order.command);
      return;
    case 'apply':
      for (const each of unitsOnDoctrine(seat.units, order.doctrine)) {
        adoptDoctrine(each, doctrineOf(seat.command, order.doctrine)!);
      }
      return;
    case 'resign':
      seat.resigning = true;
  }
}

/** The entry of the log that an issuer's next order goes into. One with no orders records a turn that fell back. */
export function logEntryFor(game: Game, seat: number, issuer: Issuer): LogEntry {
  const { turn, log } = game;
  const last = log.at(-1);
  if (last?.turn !== turn || last.seat !== seat || last.issuer !== issuer) log.push({ turn, seat, issuer, orders: [] });
  return log.at(-1)!;
}

/**
 * Takes one order from a seat, and logs it, or says why not. The board does not change until the Cascade, and no other
 * seat can tell. The game keeps the record, so the caller must not change it afterwards.
 */
export function submit(game: Game, seat: number, order: Order, issuer: Issuer = 'human'): Rejection | undefined {
  const refused = checkOrder(orderBoardOf(game, seat), order);
  if (refused) return refused;
  logEntryFor(game, seat, issuer).orders.push(order);
  carryOut(game, game.seats[seat]!, order);
  return undefined;
}
