import type { MapWish } from '#engine/map/feasibility.ts';
import { checkShape } from '#engine/shape.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { group } from '#schemas/fields.ts';
import { generationField, tierSizes } from '#schemas/generation.ts';
import { isObject, type JsonObject } from '#schemas/json.ts';
import { gridMembers, seatCountField, seedField } from '#schemas/map.ts';
import { messages, term } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('plugin.settings', {
  /** A generator's options were given as something else than names with values. */
  options: 'The options must be an object.',
});

/** What a person chooses about a generated map, apart from its generator and terrain set. */
export interface MapSettings extends MapWish {
  /** A decimal u64. */
  readonly seed: string;
  /** Any of the generator's own options. The rest take their defaults. */
  readonly options: JsonObject;
}

/** All but the options, which only their generator can describe. */
export const settingsField = group(term('mapSettings', 'Map settings', 'What a generator is asked for.'), 'MOD-640', {
  seed: seedField,
  ...gridMembers,
  seatCount: seatCountField,
  parameters: generationField,
});

const { width, height } = tierSizes.small;

export const defaultSettings: MapSettings = { ...defaultOf(settingsField), width, height, seed: '1', options: {} };

/** Reads settings from a link, a saved configuration or a recording. What they leave out takes its default. */
export function readSettings(written: JsonObject, pointer = ''): MapSettings | Problem[] {
  const { parameters = {} } = written;
  const { options, ...rest }: JsonObject = {
    ...defaultSettings,
    ...written,
    parameters: isObject(parameters) ? { ...defaultSettings.parameters, ...parameters } : parameters,
  };
  const problems = checkShape(settingsField, rest, {}, pointer);
  if (!isObject(options)) problems.push(error('MOD-630', `${pointer}/options`, text.options));
  return problems.length > 0 ? problems : ({ ...rest, options } as unknown as MapSettings);
}
