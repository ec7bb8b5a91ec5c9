import { MAX_SEATS } from '#schemas/map.ts';
import { STACK_DEPTH, type Step } from '#schemas/orders.ts';
import { unitField } from '#schemas/unit.ts';
import { maxConditionLevel } from '../../combat/fight.ts';
import { lose } from '../board/lives.ts';
import { isAlive } from '../board/stacks.ts';
import { beginStep } from '../command/doctrines.ts';
import type { Game, GameUnit } from '../state.ts';
import { runAction } from './actions.ts';
import type { Activation } from './activation.ts';
import { engageUnasked } from './engage.ts';
import { runPosture } from './postures.ts';
import { canReturnFrom, isAtBase } from './range.ts';
import { obeysReflex, refuel } from './reflexes.ts';

const TOP_INITIATIVE = unitField.members.initiativeBase.max + maxConditionLevel;

const run = { ...runPosture, ...runAction };

/** What a unit does when its stack is empty. Cargo waits, unless it can fly off. */
function standingStep({ leader, posture, carrier, kind }: GameUnit): Step {
  if (carrier !== 0 && kind.domain !== 'air') return { kind: 'hold' };
  return leader === 0 ? { kind: posture } : { kind: 'escort', unit: leader };
}

/** Works through the stack, and says whether the unit had to turn back for want of endurance. */
function followOrders(act: Activation): boolean {
  const { unit } = act;
  for (let done = 0; done <= STACK_DEPTH && isAlive(unit); done++) {
    const step = unit.steps[0] ?? standingStep(unit);
    const journey = run[step.kind](act, step);
    if (journey === 'underway') return false;
    // A goal that is out of range even from a base would send the unit out and back for ever.
    const isHopeless =
      journey === 'short' && (step.kind === 'march' || step.kind === 'attack') && unit.steps.length > 0;
    if (unit.steps.length > 0 && (journey !== 'short' || isHopeless)) beginStep(unit, unit.steps.slice(1));
    else if (journey !== 'short') return false;
    if (journey === 'short') return true;
    if (act.over) return false;
  }
  return false;
}

function activate(game: Game, unit: GameUnit, interceptors: readonly GameUnit[]): void {
  const { kind } = unit;
  const act: Activation = {
    game,
    seat: game.seats[unit.seat]!,
    unit,
    interceptors,
    points: kind.points,
    attacks: kind.flags.breakthrough ? 2 : 1,
    hasStepped: false,
    over: false,
    bases: undefined,
    move: undefined,
  };
  if (obeysReflex(act)) return;
  const isShort = followOrders(act);
  // The second call finds an attack left only after a breakthrough.
  if (!isShort && engageUnasked(act)) engageUnasked(act);
  if (!isAlive(unit) || kind.unit.endurance === 0 || isAtBase(game, unit)) return;
  const isOnItsWay = kind.flags.expendable && !isShort && unit.route.length > 0;
  if (isShort || !(isOnItsWay || canReturnFrom(act, unit.tile, 0))) refuel(act);
}

/** The units in the order in which they act: by initiative, then by a seat order that rotates, then by id. */
export function initiativeOrder(game: Game): GameUnit[] {
  const ranks: GameUnit[][] = [];
  const seats = game.seats.length;
  for (const seat of game.seats) {
    const place = (seat.index + seats - ((game.turn - 1) % seats)) % seats;
    for (const unit of seat.units) {
      const lateness = TOP_INITIATIVE - (unit.kind.unit.initiativeBase + unit.veterancy - unit.disorder);
      (ranks[lateness * MAX_SEATS + place] ??= []).push(unit);
    }
  }
  return ranks.flat();
}

/** Every unit acts once. */
export function runCascade(game: Game): void {
  const order = initiativeOrder(game);
  for (const unit of order) if (unit.disbanding && isAlive(unit)) lose(game, unit, 'disbanded');
  const interceptors = order.filter(({ kind }) => kind.flags.intercept);
  for (const unit of order) if (isAlive(unit) && !unit.spent) activate(game, unit, interceptors);
}
