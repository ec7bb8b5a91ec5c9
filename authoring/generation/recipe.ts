import { readSettings, defaultSettings, type MapSettings } from '#pipeline/plugins/worldgen/settings.ts';
import { stockGenerator, type GeneratorName } from '#pipeline/plugins/worldgen/generators.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { parseJson } from '#pipeline/json/parse.ts';
import { generationField } from '#schemas/generation.ts';
import { isObject, own, type JsonObject } from '#schemas/json.ts';
import type { Provenance } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('recipe', {
  /** A link to a generated map names its generator or terrain set in the wrong form. */
  badName: '“{written}” does not name an item. The form is package:key, as in elc.base:world.',
});

/** All that a person chooses about a generated map, apart from its terrain set. */
export interface Recipe extends MapSettings {
  readonly generator: GeneratorName;
}

export const defaultRecipe: Recipe = { ...defaultSettings, generator: stockGenerator };

/** Nine digits at most, so that it can be read aloud. Any u64 may be typed. */
export const freshSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000_000);

export function recipeOf({ generator, options, ...settings }: Provenance): Recipe {
  const { value } = parseJson(options);
  return {
    ...settings,
    generator: { package: generator.package, key: generator.key },
    options: isObject(value) ? value : {},
  };
}

/** A recipe as text under short names: the form of a link, and of a saved configuration. */
export type RecipeParams = Readonly<Record<string, string | undefined>>;

export const itemParam = (name: GeneratorName): string => `${name.package}:${name.key}`;

export function itemFromParam(written: string): GeneratorName | Problem[] {
  const [, id, key] = /^([a-z][a-z0-9.-]*):([a-z][a-z0-9_]*)$/.exec(written) ?? [];
  return id && key
    ? { package: id, key }
    : [error('MOD-120', '', say(text.badName, { written: written.slice(0, 100) }))];
}

/** Every value is written, so a link outlives a change of defaults. */
export function paramsOf({
  generator,
  seed,
  width,
  height,
  topology,
  seatCount,
  parameters,
  options,
}: Recipe): RecipeParams {
  const numbers = Object.entries({ width, height, seatCount, ...parameters }).map(
    ([name, value]) => [name, String(value)] as const,
  );
  return {
    generator: itemParam(generator),
    seed,
    topology,
    ...Object.fromEntries(numbers),
    options: canonicalJson(options),
  };
}

/** What is left out takes its default. What is wrong is named, never guessed at. */
export function recipeFrom(params: RecipeParams): Recipe | Problem[] {
  const taken = (names: readonly string[], read: (written: string) => unknown): JsonObject =>
    Object.fromEntries(names.flatMap((name) => (own(params, name) === undefined ? [] : [[name, read(params[name]!)]])));
  const asNumber = (written: string) => (/^-?\d{1,15}$/.test(written) ? Number(written) : written);
  const options = parseJson(params.options ?? '{}');
  if (options.problems.length > 0) return [...options.problems];
  const generator = itemFromParam(params.generator ?? itemParam(stockGenerator));
  if (Array.isArray(generator)) return generator;
  const settings = readSettings({
    ...taken(['seed', 'topology'], String),
    ...taken(['width', 'height', 'seatCount'], asNumber),
    parameters: taken(Object.keys(generationField.members), asNumber),
    options: options.value,
  });
  return Array.isArray(settings) ? settings : { ...settings, generator };
}
