import type { CompanionName, ContentType } from '#schemas/content-types.ts';
import type { FileChecker } from './checker.ts';

type Load = () => Promise<FileChecker>;

/** The checker of each content type's root file. An item of a type that has none is refused. */
export const itemCheckers: Readonly<Partial<Record<ContentType, Load>>> = {
  unitSets: async () => (await import('./sets.ts')).unitSetChecker,
  terrainSets: async () => (await import('./sets.ts')).terrainSetChecker,
  aiPlayers: async () => (await import('./plugin.ts')).pluginChecker,
  mapGenerators: async () => (await import('./plugin.ts')).pluginChecker,
  maps: async () => (await import('../map/checker.ts')).mapChecker,
  scenarios: async () => (await import('../map/scenario-checker.ts')).scenarioChecker,
  assetPacks: async () => (await import('./assets.ts')).assetPackChecker,
  rulePresets: async () => ({ check: (await import('#engine/presets/check-parameters.ts')).checkRulePreset }),
  commandLibraries: async () => ({ check: (await import('#engine/presets/check-command.ts')).checkCommandLibrary }),
  termsPresets: async () => ({ check: (await import('#engine/terms/lint.ts')).lintPreset }),
  localizations: async () => (await import('./localization.ts')).localizationChecker,
};

export const companionCheckers: Readonly<Partial<Record<CompanionName, Load>>> = {
  'encyclopedia.json': async () => (await import('./sets.ts')).encyclopediaChecker,
  'sprites.json': async () => (await import('./assets.ts')).spritesChecker,
  'assets.json': async () => (await import('./assets.ts')).assetPackChecker,
};
