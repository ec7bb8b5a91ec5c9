import type { RuleArea, RuleEntry } from './area.ts';
import { artRules } from './art.ts';
import { cityRules } from './cities.ts';
import { combatRules } from './combat.ts';
import { commandRules } from './command.ts';
import { gameRules } from './games.ts';
import { linterRules } from './linter.ts';
import { generationRules, mapRules } from './maps.ts';
import { packageRules } from './packages.ts';
import { parameterRules } from './parameters.ts';
import { pluginRules } from './plugins.ts';
import { terrainRules } from './terrain.ts';
import { turnRules } from './turns.ts';
import { unitRules, unitSetRules } from './units.ts';
import { victoryRules } from './victory.ts';
import { workshopRules } from './workshop.ts';

/** The rules reference, in reading order. It is large, so load it with a dynamic import. */
export const ruleAreas: readonly RuleArea[] = [
  unitRules,
  unitSetRules,
  combatRules,
  terrainRules,
  cityRules,
  mapRules,
  generationRules,
  turnRules,
  commandRules,
  victoryRules,
  linterRules,
  parameterRules,
  packageRules,
  workshopRules,
  artRules,
  pluginRules,
  gameRules,
];

const entries = new Map(ruleAreas.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule])));

export const ruleById = (id: string): RuleEntry | undefined => entries.get(id);
