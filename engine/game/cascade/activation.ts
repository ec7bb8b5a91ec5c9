import { fightOf } from '../../combat/fight.ts';
import { oddsOf } from '../../combat/odds.ts';
import { distance } from '../../map/grid.ts';
import { forget } from '../board/lives.ts';
import { directionTo, stepCost } from '../board/passage.ts';
import { hasRoom, isAlive, lift, put, stow } from '../board/stacks.ts';
import { look, notice, reveal, sees } from '../board/vision.ts';
import { actorOf, announce, type GameEvent } from '../events.ts';
import { NONE, type Game, type GameSeat, type GameUnit } from '../state.ts';
import { capture, fight } from './battle.ts';
import { combatantOf, groundAt, targetAt } from './targets.ts';

/** What the activations of one Cascade share. */
export interface Cascade {
  /** Every unit with `intercept`. */
  readonly interceptors: readonly GameUnit[];
  /** The front that each seat has found from some tiles. */
  readonly fronts: Map<number, number>;
}

/** One unit's go in a Cascade. */
export interface Activation {
  readonly game: Game;
  readonly seat: GameSeat;
  readonly unit: GameUnit;
  readonly cascade: Cascade;
  points: number;
  attacks: number;
  hasStepped: boolean;
  /** Nothing more can happen in it. */
  over: boolean;
  /** The tiles of the bases that it could reach before its endurance ends, once they have been asked for. */
  bases: number[] | undefined;
  /** The enemy interceptors that it could come within reach of, once it has flown. */
  gauntlet: readonly GameUnit[] | undefined;
  /** The event that its last step went into. */
  move: Extract<GameEvent, { kind: 'move' }> | undefined;
}

export function dropRoute(unit: GameUnit): void {
  unit.goal = NONE;
  unit.route.length = 0;
}

const isConfined = ({ kind }: GameUnit) => kind.points === 0 || kind.flags.garrisonOnly;

export const canWalk = (act: Activation): boolean => !act.over && act.points > 0 && !isConfined(act.unit);

/** A unit may always take one step, whatever it costs. */
const canAfford = (act: Activation, cost: number): boolean => cost <= act.points || !act.hasStepped;

/** A land unit attacks from a carrier only if it is amphibious, and a ship never does. */
export const canFire = ({ carrier, kind }: GameUnit): boolean =>
  carrier === 0 || kind.domain === 'air' || kind.flags.amphibious;

export const canAttack = (act: Activation): boolean =>
  !act.over && act.attacks > 0 && !act.unit.kind.flags.reactiveOnly && canFire(act.unit);

export function markMoved(unit: GameUnit): void {
  unit.moved = unit.exposed = true;
  unit.entrenched = false;
}

/** The intercept Reflex: it asks no Sanction, and `reactiveOnly` does not stop it. */
function runGauntlet(act: Activation): void {
  const { game, unit } = act;
  const gap = (guard: GameUnit) =>
    distance(game.world.grid, guard.tile, unit.tile) - (guard.kind.unit.capabilities?.interceptZone ?? 0);
  const stride = unit.kind.points / unit.kind.cheapest;
  act.gauntlet ??= act.cascade.interceptors.filter((guard) => guard.seat !== unit.seat && gap(guard) <= stride);
  for (const guard of act.gauntlet) {
    if (gap(guard) > 0 || guard.intercepted || !isAlive(guard) || !canFire(guard)) continue;
    if (!sees(game.seats[guard.seat]!, unit)) continue;
    const clash = fightOf(combatantOf(guard), combatantOf(unit), groundAt(game, guard, guard.tile, unit.tile));
    if (!clash) continue;
    guard.intercepted = true;
    fight(
      game,
      guard,
      { tile: unit.tile, defender: unit, captures: false, fight: clash, win: oddsOf(clash).win },
      true,
    );
    if (!isAlive(unit)) return;
  }
}

function recordStep(act: Activation, to: number): NonNullable<Activation['move']> {
  const { game, unit } = act;
  if (!act.move || game.events.at(-1) !== act.move) {
    const seenBy = notice(game, unit);
    act.move = { kind: 'move', unit: actorOf(unit), path: [unit.tile], sightings: [seenBy], seenBy };
    game.events.push(act.move);
  }
  act.move.path.push(to);
  return act.move;
}

/** Steps to a neighbour. It is `spent` without the points, and `barred` by what its seat did not know to be there. */
export function takeStep(act: Activation, to: number): 'moved' | 'spent' | 'barred' {
  const { game, unit, seat } = act;
  const way = directionTo(game.world.grid, unit.tile, to);
  const cost = stepCost(game.world, game.map, unit.kind, unit.tile, to, way);
  if (cost > 0 && !canAfford(act, cost)) return 'spent';
  if (cost === 0 || !hasRoom(game, unit.kind, unit.seat, to)) {
    reveal(game, seat, to);
    return 'barred';
  }
  // Getting off a ship takes the rest of the turn.
  if (!canFire(unit)) act.over = true;
  act.points -= cost;
  act.hasStepped = true;
  const move = recordStep(act, to);
  lift(game, unit);
  put(game, unit, to);
  markMoved(unit);
  unit.heading = way;
  look(game, unit);
  const seenBy = notice(game, unit);
  move.sightings.push(seenBy);
  Object.assign(move, { seenBy: move.seenBy | seenBy });
  if (unit.kind.domain === 'air') runGauntlet(act);
  if (!isAlive(unit)) act.over = true;
  return 'moved';
}

/** Loads a unit that is on or beside its carrier's tile, and that `canLoad` admits. */
export function embark(game: Game, carrier: GameUnit, unit: GameUnit): void {
  const seenBy = notice(game, unit);
  const seenTogether = seenBy & notice(game, carrier);
  announce(game, seenTogether, { kind: 'board', unit: actorOf(unit), carrier: actorOf(carrier) });
  forget(game, unit, seenBy);
  lift(game, unit);
  stow(carrier, unit);
  markMoved(unit);
  dropRoute(unit);
}

/** Attacks a tile within reach, and says whether there was anything there to attack. */
export function strike(act: Activation, tile: number): boolean {
  const { game, unit, seat } = act;
  if (distance(game.world.grid, unit.tile, tile) <= 1) reveal(game, seat, tile);
  const target = targetAt(game, unit, unit.tile, tile);
  if (!target) return false;
  const hasWon = !target.fight || fight(game, unit, target).outcome === 'win';
  act.attacks--;
  if (hasWon && target.captures) {
    capture(game, unit, target.city!);
    dropRoute(unit);
  }
  act.over = !(hasWon && unit.kind.flags.breakthrough && isAlive(unit));
  return true;
}
