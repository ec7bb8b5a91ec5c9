import { MAX_SEATS } from '#schemas/map.ts';
import type { Step } from '#schemas/orders.ts';
import { unitField } from '#schemas/unit.ts';
import { maxConditionLevel } from '../../combat/fight.ts';
import { distance } from '../../map/grid.ts';
import { lose } from '../board/lives.ts';
import { isAlive } from '../board/stacks.ts';
import { beginStep } from '../command/doctrines.ts';
import { NONE, type Game, type GameUnit } from '../state.ts';
import { runAction } from './actions.ts';
import type { Activation, Cascade } from './activation.ts';
import { engageUnasked } from './engage.ts';
import { runPosture } from './postures.ts';
import { canReturnFrom, isAtBase, nearestBase } from './range.ts';
import { obeysReflex, refuel } from './reflexes.ts';

const TOP_INITIATIVE = unitField.members.initiativeBase.max + maxConditionLevel;

const run = { ...runPosture, ...runAction };

/** What a unit does when its stack is empty. Cargo waits, unless it can fly off. */
function standingStep({ leader, posture, carrier, kind }: GameUnit): Step {
  if (carrier !== 0 && kind.domain !== 'air') return { kind: 'hold' };
  return leader === 0 ? { kind: posture } : { kind: 'escort', unit: leader };
}

/** An order that is out of range, with no base on the way, would send the unit out and back for ever. */
function isHopeless(act: Activation, { kind }: Step): boolean {
  const { game, unit } = act;
  if (kind === 'hold' || kind === 'screen' || kind === 'survey' || kind === 'hunt' || kind === 'escort') return false;
  const left = (from: number) => distance(game.world.grid, from, unit.goal);
  return unit.goal === NONE || left(nearestBase(act, unit.tile)) >= left(unit.tile);
}

/** Works through the stack, and says whether the unit had to turn back for want of endurance. */
function followOrders(act: Activation): boolean {
  const { unit } = act;
  while (isAlive(unit)) {
    const [step] = unit.steps;
    const current = step ?? standingStep(unit);
    const journey = run[current.kind](act, current);
    if (journey === 'underway' || !step) return journey === 'short';
    if (journey !== 'short' || isHopeless(act, step)) beginStep(unit, unit.steps.slice(1));
    if (journey === 'short' || act.over) return journey === 'short';
  }
  return false;
}

function activate(game: Game, unit: GameUnit, cascade: Cascade): void {
  const { kind } = unit;
  const act: Activation = {
    game,
    seat: game.seats[unit.seat]!,
    unit,
    cascade,
    points: kind.points,
    attacks: kind.flags.breakthrough ? 2 : 1,
    hasStepped: false,
    over: false,
    bases: undefined,
    gauntlet: undefined,
    move: undefined,
  };
  if (obeysReflex(act)) return;
  const isShort = followOrders(act);
  // The second call finds an attack left only after a breakthrough.
  if (!isShort && engageUnasked(act)) engageUnasked(act);
  if (!isAlive(unit) || kind.unit.endurance === 0 || isAtBase(game, unit)) return;
  const isOnItsWay = kind.flags.expendable && !isShort && unit.route.length > 0;
  const canWait = unit.away < kind.unit.endurance && canReturnFrom(act, unit.tile, 0);
  if (isShort || !(isOnItsWay || canWait)) refuel(act);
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
  const cascade: Cascade = { interceptors: order.filter(({ kind }) => kind.flags.intercept), fronts: new Map() };
  for (const unit of order) if (isAlive(unit) && !unit.spent) activate(game, unit, cascade);
}
