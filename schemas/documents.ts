import { assetPackField } from './asset-pack.ts';
import { commandLibraryField } from './command-library.ts';
import type { CompanionName, ContentType } from './content-types.ts';
import { encyclopediaField } from './encyclopedia.ts';
import type { Field } from './fields.ts';
import { scenarioField } from './scenario.ts';
import { spritesField } from './sprites.ts';
import { mapField } from './map.ts';
import { rulePresetField } from './rule-preset.ts';
import { termsPresetField } from './terms-preset.ts';
import { terrainSetField } from './terrain-set.ts';
import { unitSetField } from './unit-set.ts';

/** The description of each content type's root document. */
export const rootFields: Readonly<Partial<Record<ContentType, Field>>> = {
  unitSets: unitSetField,
  terrainSets: terrainSetField,
  rulePresets: rulePresetField,
  commandLibraries: commandLibraryField,
  termsPresets: termsPresetField,
  maps: mapField,
  scenarios: scenarioField,
  assetPacks: assetPackField,
};

export const companionFields: Readonly<Partial<Record<CompanionName, Field>>> = {
  'encyclopedia.json': encyclopediaField,
  'sprites.json': spritesField,
  'assets.json': assetPackField,
};
