import { messages, say, type Message } from '#schemas/message.ts';
import { distributionOf, type Distribution } from './distribution.ts';
import {
  attackAgainst,
  conditionMultiplier,
  defenderMultiplier,
  fightOf,
  type Combatant,
  type Factor,
  type Fight,
  type Side,
} from './fight.ts';
import type { Ground } from './terrain-defence.ts';

const factorLabels: Record<Factor, Message> = messages('combat.factor', {
  /** Names a modifier in a list of combat modifiers: the defence of the ground. */
  terrain: 'Terrain',
  /** Names a combat modifier. */
  fort: 'In a Fort',
  /** Names a combat modifier. */
  city: 'In a city',
  /** Names a combat modifier. */
  citadel: 'In a city with a Citadel',
  /** Names a combat modifier: the defender stands higher or lower than the attacker. */
  elevation: 'Elevation',
  /** Names a combat modifier. */
  river: 'Behind a River',
  /** Names a combat modifier. */
  ford: 'Behind a Ford',
  /** Names a combat modifier. */
  bridge: 'Behind a Bridge',
  /** Names the combat modifier that brings the terrain defence value back into its range. */
  limit: 'Limit on terrain defence',
  /** Names a combat modifier: experience from won fights. */
  veterancy: 'Veterancy',
  /** Names a combat modifier: confusion after recent fights. */
  disorder: 'Disorder',
  /** Names a combat modifier. */
  unsupplied: 'Out of supply',
  /** Names a combat modifier: the unit has dug in. */
  entrenched: 'Entrenched',
});

const text = messages('combat.noFight', {
  /** Shown in place of combat odds. */
  noAttack:
    'The attacker has no attack against {domain, select, land {land units} sea {ships} other {aircraft}}, so there is no fight.',
  /** Shown in place of combat odds while a unit's numbers break a rule. */
  unsound: 'The odds will show when the errors in the combat numbers of these units are fixed.',
});

/** One line of the sum that gives a side's multiplier. */
export interface Modifier {
  readonly factor: Factor;
  readonly label: Message;
  /** In ‰, and never 0. */
  readonly amount: number;
}

export interface Strength {
  /** The attack against the defender's domain, or `def`. */
  readonly value: number;
  /** In ‰: 1000 and the modifiers. */
  readonly multiplier: number;
  readonly modifiers: readonly Modifier[];
}

export interface Prediction extends Distribution, Readonly<Record<Side, Strength>> {
  readonly fight: Fight;
}

export interface NoFight {
  readonly reason: Message;
}

function strengthOf(value: number, total: (note: (factor: Factor, amount: number) => void) => number): Strength {
  const modifiers: Modifier[] = [];
  const multiplier = total((factor, amount) => {
    if (amount !== 0) modifiers.push({ factor, label: factorLabels[factor], amount });
  });
  return { value, multiplier, modifiers };
}

/** The exact forecast of one fight, with its reasons. It is plain data. Tell the two results apart by `'reason' in`. */
export function predict(attacker: Combatant, defender: Combatant, ground: Ground): Prediction | NoFight {
  const { domain } = defender.unit;
  const attack = attackAgainst(attacker.unit, domain);
  const fight = fightOf(attacker, defender, ground);
  if (!fight) return { reason: attack === 0 ? say(text.noAttack, { domain }) : text.unsound };
  return {
    ...distributionOf(fight),
    fight,
    attacker: strengthOf(attack, (note) => conditionMultiplier(attacker, note)),
    defender: strengthOf(defender.unit.def, (note) => defenderMultiplier(attacker, defender, ground, note)),
  };
}
