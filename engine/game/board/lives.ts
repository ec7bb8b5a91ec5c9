import { MAX_SEATS } from '#schemas/map.ts';
import { defaultConduct } from '../command/doctrines.ts';
import { actorOf, announce, type Actor, type LossCause } from '../events.ts';
import { NONE, type Game, type GameSeat, type GameUnit, type UnitRecord } from '../state.ts';
import type { Kind } from './kinds.ts';
import { canStand, lift, put } from './stacks.ts';
import { notice } from './vision.ts';

/** A copy that shares nothing that the game goes on to change. It fixes the order of the members, for speed. */
export function recordOf(unit: UnitRecord): UnitRecord {
  const { id, seat, type, name, tile, carrier, hits, veterancy, wins, disorder, entrenched, unsupplied } = unit;
  const { exposed, away, steps, doctrine, posture, conduct, leader, reflex, disbanding } = unit;
  const { post, goal, route, progress, restUntil, heading } = unit;
  // prettier-ignore
  return {
    id, seat, type, name, tile, carrier, hits, veterancy, wins, disorder, entrenched, unsupplied,
    exposed, away, steps, doctrine, posture, conduct, leader, reflex, disbanding,
    post, goal, route: route.slice(), progress, restUntil, heading,
  };
}

/** Makes a unit part of the game. The caller then puts it on a tile or stows it. */
export function enrol(game: Game, record: UnitRecord): GameUnit {
  const kind = game.world.kinds.get(record.type)!;
  const unit = Object.assign(recordOf(record), {
    kind,
    cargo: [],
    moved: false,
    fired: false,
    fought: false,
    intercepted: false,
    spent: false,
  });
  game.units.set(unit.id, unit);
  game.seats[unit.seat]!.units.push(unit);
  return unit;
}

/** A new unit at full strength that holds its ground. */
export function recruit(seat: GameSeat, kind: Kind, tile: number): UnitRecord {
  // prettier-ignore
  return {
    id: ++seat.raised * MAX_SEATS + seat.index, seat: seat.index, type: kind.unit.id, name: '', tile, carrier: 0,
    hits: kind.unit.hits, veterancy: 0, wins: 0, disorder: 0, entrenched: false, unsupplied: false, exposed: false,
    away: 0, steps: [], doctrine: null, posture: 'hold', conduct: defaultConduct, leader: 0, reflex: null,
    disbanding: false, post: tile, goal: NONE, route: [], progress: 0, restUntil: 0, heading: 0,
  };
}

/** The seats of a mask stop marking a unit where they last saw it. */
export function forget(game: Game, unit: GameUnit, mask: number): void {
  for (const seat of game.seats) if (mask & (1 << seat.index)) seat.sightings.delete(unit.id);
}

/** Removes a unit. Its cargo goes with it, unless the carrier lacks `cargoLost` and the cargo can stand there. */
export function lose(game: Game, unit: GameUnit, cause: LossCause, by?: Actor): void {
  const seenBy = notice(game, unit);
  const { cargo } = unit;
  announce(game, seenBy, { kind: 'lost', unit: actorOf(unit), cause, ...(by && { by }) });
  lift(game, unit);
  for (const carried of cargo) {
    if (unit.kind.flags.cargoLost || !canStand(game, carried.kind, carried.seat, unit.tile)) {
      lose(game, carried, 'carrier', by);
    } else {
      lift(game, carried);
      put(game, carried, unit.tile);
    }
  }
  forget(game, unit, seenBy);
  game.units.delete(unit.id);
  unit.hits = 0;
  if (!by) return;
  const victor = game.seats[by.seat]!;
  victor.destroyed[unit.seat]! += unit.kind.unit.cost;
  victor.destroyedInPeriod += unit.kind.unit.cost;
}
