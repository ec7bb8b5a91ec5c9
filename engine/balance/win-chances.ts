import type { Unit } from '#schemas/unit.ts';
import { fightOf } from '../combat/fight.ts';
import { oddsOf } from '../combat/odds.ts';
import { contendersOf, type Arena } from './margin.ts';

/** One unit's ‰ chance to win an attack on each unit of a set; null where it would not start one. */
export function winChancesOf(attacker: Unit, units: readonly Unit[], arena: Arena): (number | null)[] {
  return contendersOf(units, arena).map((defender) => {
    const fight = attacker.flags?.reactiveOnly ? undefined : fightOf({ unit: attacker }, defender, defender.ground);
    return fight ? oddsOf(fight).win : null;
  });
}
