import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { decisiveMargin } from '../balance/margin.ts';
import { conditionBonuses, maxConditionLevel, roundChanceLimits } from '../combat/fight.ts';
import { groundBonuses, maxTerrainDefence } from '../combat/terrain-defence.ts';
import { rangeOf, ruleArea } from './area.ts';

export const combatRules = ruleArea(
  term('ruleArea.combat', 'Combat', 'How a fight goes, and how its odds are worked out.'),
  vocabulary('rule.combat', 'MOD-320', {
    'US-230': [
      'A fight',
      'The attacker uses its attack against the defender’s domain, and cannot attack with 0. Against an aircraft, the defender first fires once, and takes a hit off it with a chance of flak ÷ (flak + the aircraft’s defence). Each round then costs one side a hit: the defender with a chance of attack ÷ (attack + defence), held from {chance}‰, and otherwise the attacker, unless it has Bombard. The fight ends when a side has no hits, or when the attacker’s strike run is over.',
    ],
    'US-260': [
      'Condition',
      'Attack and defence are each multiplied by 1000‰, with {veterancy}‰ more for each level of veterancy and {disorder}‰ less for each level of Disorder, up to {levels} levels, and {unsupplied}‰ less out of supply. A defender adds its terrain defence, and {entrenched}‰ if it is entrenched.',
    ],
    'GR-380': [
      'Terrain defence',
      'A defender on the surface gets its tile’s defence, {fort}‰ more in a Fort, and {city}‰ more in a city, or {citadel}‰ with a Citadel. Between two land units it also gets {elevation}‰ for each level that it stands above the attacker, or loses that for each level below, and {river}‰ behind a River or {ford}‰ behind a Ford or a Bridge. The sum is held from 0 to {most, number}‰. An aircraft gets none of it.',
    ],
    'MOD-340': [
      'Predicted odds',
      'The odds are exact, not sampled, and come from the code that fights the game’s battles. The chance of a win is rounded down, and the three outcomes sum to 1000‰. The editor shows them for units at full strength, in supply and with no Disorder.',
    ],
    'MOD-370': [
      'The counter web',
      'The margin of one unit on another is the share of the target’s hits that it can expect to remove by attacking, less the share of its own that it can expect to lose. An Expendable unit loses its cost as a share of the target’s. A unit beats another when its margin is at least {margin}‰, and greater than the other’s margin on it. A Reactive-only unit attacks only aircraft, and only if it can intercept. Weighed by cost, an attacker’s share lost is multiplied by its cost over its target’s, up to 1000‰.',
    ],
  }),
  {
    ...groundBonuses,
    ...Object.fromEntries(Object.entries(conditionBonuses).map(([name, amount]) => [name, Math.abs(amount)])),
    chance: rangeOf(roundChanceLimits),
    levels: maxConditionLevel,
    most: maxTerrainDefence,
    margin: decisiveMargin,
  },
);
