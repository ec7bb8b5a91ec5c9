import type { Domain } from '#schemas/unit-vocabulary.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { terrainDefence, type Ground, type GroundFactor } from './terrain-defence.ts';

/** All that a fight reads of a unit definition. */
export type CombatProfile = Pick<
  Unit,
  'domain' | 'hits' | 'atkLand' | 'atkSea' | 'atkAir' | 'def' | 'flak' | 'strikeRun' | 'flags'
>;

/** A unit in some condition. Whatever is absent means full strength, in supply, with no Disorder. */
export interface Combatant {
  readonly unit: CombatProfile;
  readonly hits?: number;
  readonly veterancy?: number;
  readonly disorder?: number;
  readonly unsupplied?: boolean;
  /** Helps a defender only. */
  readonly entrenched?: boolean;
}

/** In ‰; veterancy and Disorder are for each level. */
export const conditionBonuses = { veterancy: 100, disorder: -100, unsupplied: -250, entrenched: 250 } as const;
export const maxConditionLevel = 3;
export const roundChanceLimits = { min: 10, max: 990 } as const;
export const maxHits = unitField.members.hits.max;
const maxStrikeRun = unitField.members.strikeRun.max;

export type Side = 'attacker' | 'defender';
export type Factor = GroundFactor | keyof typeof conditionBonuses;

/** A fight reduced to the numbers that decide it. The predictor and the game both start from this. */
export interface Fight {
  /** p: the ‰ chance that a round costs the defender a hit. */
  readonly chance: number;
  /** The ‰ chance that flak costs the attacker a hit before the first round. */
  readonly flakChance: number;
  readonly attackerHits: number;
  readonly defenderHits: number;
  /** The rounds after which the attacker breaks off; 0 is never. */
  readonly strikeRun: number;
  /** The attacker loses no hits in the rounds. */
  readonly bombard: boolean;
}

export function attackAgainst(unit: Pick<Unit, 'atkLand' | 'atkSea' | 'atkAir'>, domain: Domain): number {
  return domain === 'land' ? unit.atkLand : domain === 'sea' ? unit.atkSea : unit.atkAir;
}

type Note = (factor: Factor, amount: number) => void;

/** The ‰ multiplier that a unit's own condition gives it on either side. */
export function conditionMultiplier({ veterancy = 0, disorder = 0, unsupplied }: Combatant, note?: Note): number {
  const skill = veterancy * conditionBonuses.veterancy;
  const confusion = disorder * conditionBonuses.disorder;
  const hunger = unsupplied ? conditionBonuses.unsupplied : 0;
  note?.('veterancy', skill);
  note?.('disorder', confusion);
  note?.('unsupplied', hunger);
  return 1000 + skill + confusion + hunger;
}

export function defenderMultiplier(attacker: Combatant, defender: Combatant, ground: Ground, note?: Note): number {
  const digging = defender.entrenched ? conditionBonuses.entrenched : 0;
  const condition = conditionMultiplier(defender, note);
  note?.('entrenched', digging);
  return condition + digging + terrainDefence(attacker.unit.domain, defender.unit.domain, ground, note);
}

const isHitCount = (hits: number) => hits >= 1 && hits <= maxHits;

/**
 * Undefined when the attacker has no attack against the defender's domain, and for a draft whose numbers describe no
 * fight that ends.
 */
export function fightOf(attacker: Combatant, defender: Combatant, ground: Ground): Fight | undefined {
  const { unit: striker, hits: attackerHits = striker.hits } = attacker;
  const { unit: target, hits: defenderHits = target.hits } = defender;
  const attack = attackAgainst(striker, target.domain);
  const { strikeRun } = striker;
  const bombard = striker.flags?.bombard === true;
  if (attack < 1 || striker.def < 1 || target.def < 1 || target.flak < 0) return undefined;
  if (!isHitCount(attackerHits) || !isHitCount(defenderHits)) return undefined;
  if (strikeRun < (bombard ? 1 : 0) || strikeRun > maxStrikeRun) return undefined;

  const a = attack * conditionMultiplier(attacker);
  const d = target.def * defenderMultiplier(attacker, defender, ground);
  const chance = Math.min(roundChanceLimits.max, Math.max(roundChanceLimits.min, Math.floor((1000 * a) / (a + d))));
  const flakChance = striker.domain === 'air' ? Math.floor((1000 * target.flak) / (target.flak + striker.def)) : 0;
  return { chance, flakChance, attackerHits, defenderHits, strikeRun, bombard };
}

/** The most rounds that a fight can last. */
export function longestFight({ attackerHits, defenderHits, strikeRun, bombard }: Fight): number {
  const toTheEnd = attackerHits + defenderHits - 1;
  return bombard ? strikeRun : Math.min(toTheEnd, strikeRun || toTheEnd);
}

export function canBreakOff(fight: Fight): boolean {
  return fight.bombard || longestFight(fight) < fight.attackerHits + fight.defenderHits - 1;
}

export interface FightResult {
  /** For the attacker. */
  readonly outcome: 'win' | 'loss' | 'breakOff';
  /** The hits that each side has left. */
  readonly attackerHits: number;
  readonly defenderHits: number;
  readonly flakHit: boolean;
  /** For each round, whether the attacker won it. */
  readonly rounds: readonly boolean[];
}

/** Fights it out. `draw(n)` gives a uniform integer below n; it is called once for any flak, then once a round. */
export function resolveFight(fight: Fight, draw: (bound: number) => number): FightResult {
  const flakHit = fight.flakChance > 0 && draw(1000) < fight.flakChance;
  let attackerHits = fight.attackerHits - Number(flakHit);
  let { defenderHits } = fight;
  const rounds: boolean[] = [];
  const longest = longestFight(fight);
  while (attackerHits > 0 && defenderHits > 0 && rounds.length < longest) {
    const isWon = draw(1000) < fight.chance;
    rounds.push(isWon);
    if (isWon) defenderHits--;
    else if (!fight.bombard) attackerHits--;
  }
  const outcome = defenderHits === 0 ? 'win' : attackerHits === 0 ? 'loss' : 'breakOff';
  return { outcome, attackerHits, defenderHits, flakHit, rounds };
}
