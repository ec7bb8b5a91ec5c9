import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { Unit } from '#schemas/unit.ts';
import { fightOf, type Combatant } from '../combat/fight.ts';
import { oddsOf } from '../combat/odds.ts';
import type { Ground } from '../combat/terrain-defence.ts';
import { standingGround } from '../terrain/ground.ts';
import { hasFlag } from '../units/traits.ts';

/** The least margin, in ‰, by which one unit beats another. */
export const decisiveMargin = 200;

/** Stands for the margin of a unit that cannot attack. It is below every real margin, and fits an Int16Array. */
export const noAttack = -32768;

/** The conditions under which units are compared. */
export interface Arena {
  readonly terrainSet: TerrainSet;
  /** A terrain's id. A defender that cannot stand there, or any if none is given, has its lowest-defence terrain. */
  readonly terrain?: string;
  /** Scales an attacker's losses by its cost over its target's. */
  readonly byCost?: boolean;
}

/** A unit at full strength, on the ground that it defends. */
export interface Contender extends Combatant {
  readonly unit: Unit;
  readonly ground: Ground;
  readonly byCost: boolean;
  /** Two contenders with the same key have the same margins. */
  readonly key: string;
}

export function contendersOf(units: readonly Unit[], { terrainSet, terrain, byCost = false }: Arena): Contender[] {
  const wanted = terrainSet.terrains.find(({ id }) => id === terrain);
  return units.map((unit) => {
    const { defence, view } = standingGround(terrainSet, unit, wanted) ?? { defence: 0, view: 0 };
    const { domain, hits, atkLand, atkSea, atkAir, def, flak, strikeRun, cost } = unit;
    const flags = (['bombard', 'expendable', 'reactiveOnly', 'intercept'] as const).map((flag) => hasFlag(unit, flag));
    const key = [
      domain,
      hits,
      atkLand,
      atkSea,
      atkAir,
      def,
      flak,
      strikeRun,
      cost,
      flags,
      defence,
      view,
      byCost,
    ].join();
    return { unit, ground: { terrain: { defence, view } }, byCost, key };
  });
}

/** In ‰: the expected share of the defender's hits removed, less the expected share of the attacker's own lost. */
export function marginOf(attacker: Contender, defender: Contender): number {
  const { flags, hits, cost } = attacker.unit;
  if (flags?.reactiveOnly && !(flags.intercept && defender.unit.domain === 'air')) return noAttack;
  const fight = fightOf(attacker, defender, defender.ground);
  if (!fight) return noAttack;
  const { attackerLost, defenderLost } = oddsOf(fight);
  const removed = Math.floor(defenderLost / defender.unit.hits);
  const lost = flags?.expendable ? 1000 : Math.floor(attackerLost / hits);
  if (!flags?.expendable && !attacker.byCost) return removed - lost;
  return removed - Math.min(1000, Math.floor((lost * Math.max(1, cost)) / Math.max(1, defender.unit.cost)));
}

/** 1 if A beats B, -1 if B beats A, and 0 if neither does. */
export type Verdict = -1 | 0 | 1;

/** From A's margin on B and B's margin on A. */
export function verdictOf(margin: number, reply: number): Verdict {
  if (margin >= decisiveMargin && margin > reply) return 1;
  return reply >= decisiveMargin && reply > margin ? -1 : 0;
}
