import { distance } from '../../map/grid.ts';
import { findNearest } from '../board/routes.ts';
import { canLoad, ownerAt, stackAt } from '../board/stacks.ts';
import { NONE } from '../state.ts';
import { canWalk, embark, type Activation } from './activation.ts';
import { isAtBase, nearestBase } from './range.ts';
import { travel } from './travel.ts';

const HOME_SEARCH = 3000;

/** Heads for the nearest base, and lands on it if that is a carrier. */
export function refuel(act: Activation): void {
  const { game, unit } = act;
  unit.reflex = 'refuel';
  const base = isAtBase(game, unit) ? NONE : nearestBase(act, unit.tile);
  if (base === NONE) return;
  const deck = game.cities.has(base) ? undefined : stackAt(game, base).find((other) => canLoad(other, unit));
  travel(act, base, { within: deck ? 1 : 0, oneWay: true });
  const gap = distance(game.world.grid, unit.tile, base);
  if (deck && !act.over && (gap === 0 || (gap === 1 && canWalk(act)))) embark(game, deck, unit);
}

/** Heads for the nearest city that it can reach, and says whether there is one. */
function withdraw(act: Activation): boolean {
  const { game, unit } = act;
  const isHome = (tile: number) => ownerAt(game, tile) === unit.seat;
  if (isHome(unit.tile)) return true;
  if (unit.reflex !== 'withdraw' || unit.goal === NONE || !isHome(unit.goal)) {
    const { tiles, goal } = findNearest(game, unit, isHome, HOME_SEARCH);
    if (goal === NONE || tiles[0] !== goal) return false;
    unit.goal = goal;
    unit.route = tiles;
  }
  if (travel(act, unit.goal, { keepsPost: true }) === 'short') refuel(act);
  return true;
}

/** Runs the refuel and withdraw Reflexes, in that priority, and says whether one of them took the unit's turn. */
export function obeysReflex(act: Activation): boolean {
  const { unit } = act;
  if (unit.reflex === 'refuel') {
    refuel(act);
    return true;
  }
  const full = unit.kind.unit.hits;
  const isHurt = unit.reflex === 'withdraw' ? unit.hits < full : unit.hits * 1000 < unit.conduct.withdraw * full;
  const isGoing = isHurt && unit.carrier === 0 && canWalk(act) && withdraw(act);
  // Withdrawing may have set off the refuel Reflex, which comes first.
  if ((unit.reflex as string) !== 'refuel') unit.reflex = isGoing ? 'withdraw' : null;
  return isGoing;
}
