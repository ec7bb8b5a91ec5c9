import { layerParameters, termsOf } from '#engine/presets/parameters.ts';
import { doctrineField } from '#schemas/command-library.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { rootFields } from '#schemas/documents.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { idFrom } from '#schemas/identifiers.ts';
import type { JsonObject } from '#schemas/json.ts';
import { manifestField, manifestPath } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import { firstTerrains } from '../terrain/terrain-edits.ts';
import { blankUnit } from '../units/unit-edits.ts';
import type { Project } from './project.ts';

const text = messages('blank', {
  /** The author of a new package, until the user gives a name. */
  author: 'Anonymous',
  /** The name of the one unit in a new unit set. */
  firstUnit: 'Infantry',
  /** The name of the one Doctrine in a new command library. */
  firstDoctrine: 'Guard',
});

/** Puts the first words of a new document into the author's language. */
export type Words = (message: Message) => string;

/** What a new document of a type holds besides the defaults of its fields. */
const firstContent: Partial<Record<ContentType, (t: Words) => JsonObject>> = {
  terrainSets: firstTerrains,
  unitSets: (t) => ({
    units: [{ ...blankUnit('infantry', t(text.firstUnit)), flags: { capture: true, garrison: true } }],
  }),
  assetPacks: () => ({}),
  rulePresets: () => ({}),
  termsPresets: () => ({ ...termsOf(layerParameters().values) }),
  commandLibraries: (t) => ({ doctrines: [{ ...defaultOf(doctrineField), id: 'guard', name: t(text.firstDoctrine) }] }),
};

export const hasBlank = (type: ContentType): boolean => type in firstContent;

/** The root document of a new item. `withItem` gives it its identity. */
export function blankDocument(type: ContentType, t: Words): JsonObject {
  return { ...(defaultOf(rootFields[type]!) as JsonObject), ...firstContent[type]!(t) };
}

/** A legal package id that resembles a name. */
export const packageIdFrom = (name: string): string => `my.${idFrom(name, new Set(), 'mod').replaceAll('_', '-')}`;

/** A valid package with no items. */
export function blankProject(name: string, t: Words, id = packageIdFrom(name)): Project {
  const manifest = { ...defaultOf(manifestField), id, name, authors: [t(text.author)] };
  return { documents: new Map([[manifestPath, manifest]]), blobs: new Map(), unparsed: new Map() };
}
