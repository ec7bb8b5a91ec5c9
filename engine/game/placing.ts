import { messages, say, type Message } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import { maxConditionLevel } from '../combat/fight.ts';
import { pointOf } from '../map/grid.ts';
import { enrol, recruit } from './board/lives.ts';
import { admits, canLoad, canStand, put, stow } from './board/stacks.ts';
import { giveFirstDoctrine } from './command/doctrines.ts';
import type { PlacedUnit } from './setup.ts';
import type { Game, GameUnit } from './state.ts';

const text = messages('game.placing', {
  /** A scenario's unit is not in the game. {unit} is its name or id; {x} and {y} are its column and row. */
  leftOut: '{unit} at {x}, {y} is left out. {reason}',
  /** Why a placed unit is left out. */
  unknown: 'The unit set has no unit “{type}”.',
  /** Why a placed unit is left out. */
  nowhere: 'Its seat or its tile does not exist.',
  /** Why a placed unit is left out. */
  ground: 'It cannot enter that tile.',
  /** Why a placed unit is left out. */
  crowded: 'The tile is full, belongs to another seat, or is not a place for such a unit.',
  /** Why a placed unit is left out. */
  orphaned: 'Its carrier is not in the game.',
  /** Why a placed unit is left out. */
  cannotLoad: 'Its carrier cannot load it.',
  /** A scenario gives a unit more hits than the chosen unit set allows. */
  fewerHits: '{unit} at {x}, {y} is given {hits} hits, but starts with {max}, the most that this unit set allows.',
});

const isWithin = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;

function reasonToOmit(game: Game, placed: PlacedUnit, carrier: GameUnit | undefined): Message | undefined {
  const { type, seat, tile } = placed;
  const kind = game.world.kinds.get(type);
  if (!kind) return say(text.unknown, { type });
  if (!game.seats[seat] || !isWithin(tile, 0, game.occupants.length - 1)) return text.nowhere;
  if (typeof placed.carrier === 'number') {
    if (!carrier) return text.orphaned;
    return canLoad(carrier, { kind, seat, cargo: [] }) ? undefined : text.cannotLoad;
  }
  if (!admits(game, kind, tile)) return text.ground;
  return canStand(game, kind, seat, tile) ? undefined : text.crowded;
}

/**
 * Puts a scenario's units in the game, matched by id alone, and reports each that it must leave out (MOD-770).
 * `omitted` is given the bare reason for each of those.
 */
export function placeUnits(game: Game, units: readonly PlacedUnit[], omitted?: Map<number, Message>): Problem[] {
  const problems: Problem[] = [];
  const carriers = new Map<number | null | undefined, GameUnit>();
  const isCargo = (index: number) => Number(typeof units[index]!.carrier === 'number');
  for (const index of [...units.keys()].sort((a, b) => isCargo(a) - isCargo(b))) {
    const placed = units[index]!;
    const { type, tile, name = '', veterancy = 0 } = placed;
    const about = { unit: name || type, ...pointOf(game.map, tile) };
    const warn = (message: Message) => problems.push(warning('MOD-770', `/units/${index}`, message, { tile }));
    const carrier = carriers.get(placed.carrier);
    const reason = reasonToOmit(game, placed, carrier);
    if (reason) {
      warn(say(text.leftOut, { ...about, reason }));
      omitted?.set(index, reason);
      continue;
    }
    const seat = game.seats[placed.seat]!;
    const unit = enrol(game, { ...recruit(seat, game.world.kinds.get(type)!, carrier?.tile ?? tile), name });
    const { hits = unit.hits } = placed;
    if (hits > unit.hits) warn(say(text.fewerHits, { ...about, hits, max: unit.hits }));
    if (isWithin(hits, 1, unit.hits)) unit.hits = hits;
    if (isWithin(veterancy, 0, maxConditionLevel)) unit.veterancy = veterancy;
    giveFirstDoctrine(seat, unit);
    if (carrier) stow(carrier, unit);
    else put(game, unit, tile);
    carriers.set(index, unit);
  }
  return problems;
}
