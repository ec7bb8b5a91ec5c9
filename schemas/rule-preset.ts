import { documentHead } from './document-head.ts';
import { group, integer, optional, type ChoiceField, type IntegerField, type ValueOf } from './fields.ts';
import { generationField, type GenerationParameters } from './generation.ts';
import { messages, term, type Term } from './message.ts';
import { termsMembers, trackParameters } from './terms-preset.ts';
import { extensionBlock } from './unit.ts';
import { tracks, type Track } from './victory-vocabulary.ts';
import { vocabulary, type Vocabulary } from './vocabulary.ts';

/** In order: `fog.mode` is a position in this list, counted from 0. */
const fogModes = vocabulary('fogMode', 'GR-1630', {
  none: ['No fog', 'Every tile is in sight. Submerged and Camouflaged units still hide.'],
  terrainKnown: ['Terrain known', 'The map is known from the start, but units must be seen.'],
  full: ['Full fog', 'Nothing is known until it is seen.'],
});

/** A parameter's value is always an integer. Where it stands for a name, `names` lists them by position. */
export interface ParameterField extends IntegerField {
  readonly names?: Vocabulary;
}

const switches = vocabulary('switch', 'VC-470', {
  off: ['Off', 'This Track cannot win the game.'],
  on: ['On', 'This Track can win the game.'],
});

function byPosition({ label, help }: Term, rule: string, names: Vocabulary, standard = 0): ParameterField {
  return { ...integer({ label, help }, rule, 0, names.names.length - 1, { default: standard }), names };
}

const mode = (field: ChoiceField) => byPosition(field, field.rule, field.vocabulary);

const fog = {
  mode: byPosition(term('fog.mode', 'Fog', 'How much of the map a seat must find for itself.'), 'GR-1630', fogModes, 2),
  decayTurns: integer(
    term('fog.decayTurns', 'Memory of sightings', 'The turns for which an enemy stays marked where it was last seen.'),
    'GR-1630',
    1,
    50,
    { default: 8 },
  ),
};

const economy = {
  industryCap: integer(
    term('economy.industryCap', 'Industry cap', 'The highest Industry that a seat may upgrade to or build from.'),
    'US-900',
    1,
    4,
    { default: 4 },
  ),
  startingWorks: integer(
    term('economy.startingWorks', 'Starting Works', 'A store that doubles the output of cities until it is spent.'),
    'MOD-780',
    0,
    9999,
  ),
  supplyRange: integer(
    term('economy.supplyRange', 'Supply range', 'A land unit is in supply within this many tiles of a friendly city.'),
    'MOD-1010',
    1,
    32,
    { default: 6 },
  ),
};

const victory = {
  H: termsMembers.H,
  SO: termsMembers.SO,
  charterMode: mode(termsMembers.charterMode),
  warrantMode: mode(termsMembers.warrantMode),
};

type Keys<Prefix extends string, M> = `${Prefix}.${keyof M & string}`;
type OptionalTrack = Exclude<Track, 'lastStanding'>;

export type ParameterKey =
  | Keys<'generation', GenerationParameters>
  | Keys<'fog', typeof fog>
  | Keys<'economy', typeof economy>
  | Keys<'victory', typeof victory>
  | { [T in OptionalTrack]: Keys<`victory.${T}`, (typeof trackParameters)[T] & { enabled: 0 }> }[OptionalTrack];

const standardTracks: readonly Track[] = ['dominion', 'hegemony', 'keys', 'horizon', 'throne'];
const enabled = term('track.enabled', 'Enabled', 'Whether the game can be won this way.');

const section = (about: Term, prefix: string, members: Readonly<Record<string, ParameterField>>) => ({
  label: about.label,
  help: about.help,
  members: Object.fromEntries(Object.entries(members).map(([name, field]) => [`${prefix}.${name}`, optional(field)])),
});

/** Every settable parameter (MOD-1010), under the heading that a form gives it. Last Standing has none (VC-450). */
export const parameterSections = [
  section(generationField, 'generation', generationField.members),
  section(term('parameters.fog', 'Fog', 'What seats can see.'), 'fog', fog),
  section(term('parameters.economy', 'Economy', 'Industry, Works and supply.'), 'economy', economy),
  section(term('parameters.victory', 'Victory', 'What applies whichever Tracks are on.'), 'victory', victory),
  ...tracks.names.slice(1).map((track) =>
    section(tracks.terms[track], `victory.${track}`, {
      enabled: byPosition(enabled, 'VC-470', switches, Number(standardTracks.includes(track))),
      ...trackParameters[track],
    }),
  ),
];

export const parameterFields = Object.fromEntries(
  parameterSections.flatMap(({ members }) => Object.entries(members)),
) as Readonly<Record<ParameterKey, ParameterField & { optional: true }>>;

export const parameterKeys = Object.keys(parameterFields) as readonly ParameterKey[];

const reasons = messages('rulePreset.ruledOut', {
  /** Why there is no parameter for the first Track. */
  lastStanding: 'Last Standing is always on, and has no parameters.',
});

export const parametersField = group(
  term('rulePreset.parameters', 'Parameters', 'The values that it sets. Any other keeps the value that it had.'),
  'MOD-1010',
  parameterFields,
  { ruledOut: [{ names: /^victory\.lastStanding/, rule: 'VC-450', reason: reasons.lastStanding }] },
);

export const rulePresetField = group(
  term('rulePreset', 'Rule preset', 'Values for some of the settable parameters.'),
  'MOD-1000',
  { ...documentHead('presetId', 'MOD-1000'), parameters: parametersField },
  { ruledOut: [extensionBlock] },
);

export type RulePreset = ValueOf<typeof rulePresetField>;

/** A value for every parameter. */
export type Parameters = Readonly<Record<ParameterKey, number>>;
