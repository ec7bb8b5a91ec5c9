import { generationField, type GenerationParameters } from '#schemas/generation.ts';
import { parameterFields, parameterKeys, type ParameterKey, type Parameters } from '#schemas/rule-preset.ts';
import { trackParameters, type Terms } from '#schemas/terms-preset.ts';
import { charterModes, tracks, warrantModes, type Track } from '#schemas/victory-vocabulary.ts';
import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';

/** In order: a later source wins. */
export const parameterSources = vocabulary('parameterSource', 'MOD-1010', {
  default: ['Default', 'Nothing sets it.'],
  suggested: ['Suggested preset', 'The rule preset that the unit set suggests sets it.'],
  preset: ['Rule preset', 'The chosen rule preset sets it.'],
  terms: ['Terms preset', 'The chosen Terms preset sets it.'],
  player: ['Set here', 'It was changed at game setup.'],
  scenario: ['Scenario', 'The scenario fixes it.'],
});
export type ParameterSource = NameOf<typeof parameterSources>;

export type ParameterLayers = Partial<Record<Exclude<ParameterSource, 'default'>, Partial<Parameters>>>;

export interface LayeredParameters {
  readonly values: Parameters;
  readonly sources: Readonly<Record<ParameterKey, ParameterSource>>;
}

/** Gives each parameter its value from the last layer that sets it. Pass a Terms preset through `termsLayer`. */
export function layerParameters(layers: ParameterLayers = {}): LayeredParameters {
  const values = {} as Record<ParameterKey, number>;
  const sources = {} as Record<ParameterKey, ParameterSource>;
  for (const key of parameterKeys) {
    for (const source of parameterSources.names) {
      const value = source === 'default' ? parameterFields[key].default : layers[source]?.[key];
      if (value === undefined) continue;
      values[key] = value;
      sources[key] = source;
    }
  }
  return { values, sources };
}

/** What some Terms set. Their list of Tracks turns every other Track off; a parameter left out is not set. */
export function termsLayer(terms: Partial<Terms>): Partial<Parameters> {
  const layer: Record<string, number> = {};
  if (terms.H !== undefined) layer['victory.H'] = terms.H;
  if (terms.SO !== undefined) layer['victory.SO'] = terms.SO;
  if (terms.charterMode) layer['victory.charterMode'] = charterModes.names.indexOf(terms.charterMode);
  if (terms.warrantMode) layer['victory.warrantMode'] = warrantModes.names.indexOf(terms.warrantMode);
  for (const track of terms.tracks ? tracks.names.slice(1) : []) {
    const settings: Readonly<Record<string, number>> | undefined = terms.tracks?.[track];
    layer[`victory.${track}.enabled`] = Number(settings !== undefined);
    for (const [name, value] of Object.entries(settings ?? {})) layer[`victory.${track}.${name}`] = value;
  }
  return layer;
}

/** Terms with nothing left out of the Tracks that are on. */
export interface FullTerms extends Terms {
  readonly tracks: { readonly [T in Track]?: Required<NonNullable<Terms['tracks'][T]>> };
}

const membersUnder = (values: Parameters, prefix: string, members: object) =>
  Object.fromEntries(Object.keys(members).map((name) => [name, values[`${prefix}.${name}` as ParameterKey]]));

/** The victory parameters in the shape of a Terms preset. Its Tracks are in the order of their numbers. */
export function termsOf(values: Parameters): FullTerms {
  const enabled = tracks.names.filter((track) => track === 'lastStanding' || values[`victory.${track}.enabled`] === 1);
  return {
    H: values['victory.H'],
    SO: values['victory.SO'],
    charterMode: charterModes.names[values['victory.charterMode']]!,
    warrantMode: warrantModes.names[values['victory.warrantMode']]!,
    tracks: Object.fromEntries(
      enabled.map((track) => [track, membersUnder(values, `victory.${track}`, trackParameters[track])]),
    ),
  };
}

export const generationOf = (values: Parameters) =>
  membersUnder(values, 'generation', generationField.members) as GenerationParameters;
