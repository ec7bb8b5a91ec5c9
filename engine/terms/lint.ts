import { conform } from '#schemas/field-values.ts';
import { tierSizes } from '#schemas/generation.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, isError, warning, type Problem } from '#schemas/problem.ts';
import { termsPresetField } from '#schemas/terms-preset.ts';
import { shareTracks, tracks, type Track } from '#schemas/victory-vocabulary.ts';
import { checkTermsPreset } from '../presets/check-parameters.ts';
import { layerParameters, termsLayer, termsOf, type FullTerms } from '../presets/parameters.ts';
import { expectedFacts, type SetupFacts } from './facts.ts';
import { estimateLength } from './length.ts';

const text = messages('termsLint', {
  /** A Track is on, but the map has too few Regions for it. */
  regions: '{track} needs at least {least} Regions, but the map has {count}.',
  /** A Track is on, but the map's Landmarks do not suit it. */
  landmarks: '{track} needs an odd number of Landmarks, at least {least}, but the map has {count}.',
  /** A Track is on, but the map has too few cities beside water. */
  coast: '{track} needs at least {least} coastal cities, but the map has {count}.',
  /** The Charter Track is on while nobody has a Charter. */
  charters: '{track} is on, but Charters are off, so nobody could win it.',
  /** The Atlas is on while the map is known from the start. */
  fog: '{track} needs full fog, or every seat has seen the whole map from the start.',
  /** A Track could be won without a move. */
  metAtStart:
    'With {seats} seats, one starts with {share}‰ of {track}, which already meets its floor of {floor}‰. Raise the floor above that.',
  /** The Terms do not make sure that the game ends. */
  endless: 'The Horizon is off, so this game might never end.',
  /** The Terms leave a long stretch in which nothing is due. */
  silent:
    'Nothing is scheduled before the Horizon at turn {H}, and at most {most} turns may pass without an event. Turn on a share Track, Ascendancy, Attrition or Warrants, or bring the Horizon closer.',
  /** The Terms are legal, but most games would run to the last turn. */
  toHorizon:
    'With {seats} seats, most games would run to the Horizon at turn {H}. Move it later, or make another Track easier to win.',
  /** Button of a one-click repair. */
  turnOn: 'Turn on the Horizon',
  /** Button of a one-click repair. */
  openCharters: 'Deal open Charters',
});

export const termsLimits = { regions: 3, landmarks: 3, coastalCities: 5, silentTurns: 40 } as const;

/** L2: why a Track has nothing to be played for, if that is so. */
function lackOf(track: Track, terms: FullTerms, facts: SetupFacts): Message | undefined {
  const about = (message: Message, least = 0, count = 0) =>
    say(message, { track: tracks.terms[track].label, least, count });
  const fewer = (message: Message, least: number, count: number) =>
    count < least ? about(message, least, count) : undefined;
  if (track === 'hegemony') return fewer(text.regions, termsLimits.regions, facts.regions);
  if (track === 'admiralty') return fewer(text.coast, termsLimits.coastalCities, facts.coastalCities);
  if (track === 'charter' && terms.charterMode === 'off') return about(text.charters);
  if (track === 'atlas' && !facts.hasFullFog) return about(text.fog);
  if (track !== 'keys' && track !== 'ascendancy') return undefined;
  const least = Math.max(termsLimits.landmarks, track === 'ascendancy' ? terms.tracks.ascendancy!.A : 0);
  return facts.landmarks % 2 === 0
    ? about(text.landmarks, least, facts.landmarks)
    : fewer(text.landmarks, least, facts.landmarks);
}

function checkTrack(track: Track, terms: FullTerms, facts: SetupFacts): Problem[] {
  const pointer = `/tracks/${track}`;
  const lack = lackOf(track, terms, facts);
  const fix = { label: text.openCharters, changes: [{ pointer: '/charterMode', value: 'open' }] };
  if (lack) return [error('MOD-1100', pointer, lack, track === 'charter' ? { fix } : {})];
  const shared = shareTracks.find((each) => each === track);
  if (!shared) return [];
  const [share = 0, { floor }] = [facts.startShares[shared], terms.tracks[shared]!];
  const args = { seats: facts.seats, share, floor, track: tracks.terms[track].label };
  return share >= floor ? [error('MOD-1100', `${pointer}/floor`, say(text.metAtStart, args))] : [];
}

/** L4. No rotation, war period or Warrant period is longer than the limit, so any of them will do. */
function checkEnding({ tracks: on, warrantMode, H }: FullTerms): Problem[] {
  const fix = { label: text.turnOn, changes: [{ pointer: '/tracks/horizon', value: {} }] };
  if (!on.horizon) return [error('VC-090', '/tracks/horizon', text.endless, { fix })];
  const hasEvents =
    warrantMode !== 'off' || [...shareTracks, 'ascendancy' as const, 'attrition' as const].some((track) => on[track]);
  const most = termsLimits.silentTurns;
  return hasEvents || H <= most ? [] : [error('VC-060', '/H', say(text.silent, { H, most }))];
}

/** L2 to L5 of the setup linter, on Terms that are within their ranges (L1). Pointers are into a Terms preset. */
export function lintTerms(terms: FullTerms, facts: SetupFacts): Problem[] {
  const problems = [
    ...tracks.names.flatMap((track) => (terms.tracks[track] ? checkTrack(track, terms, facts) : [])),
    ...checkEnding(terms),
  ];
  const isDecidedByHorizon = problems.length === 0 && estimateLength(terms, facts).track === 'horizon';
  return isDecidedByHorizon
    ? [warning('MOD-1100', '/H', say(text.toHorizon, { seats: facts.seats, H: terms.H }))]
    : problems;
}

/**
 * Lints a preset that has no map yet, against a small one for the fewest and the most seats. What would refuse such a
 * game only warns here, since other maps may suit it, but it blocks publishing (MOD-1100).
 */
export function lintPreset(draft: unknown): Problem[] {
  const outOfRange = checkTermsPreset(draft);
  if (outOfRange.some(isError)) return outOfRange;
  const { values } = layerParameters({ terms: termsLayer(conform(termsPresetField, draft)) });
  const { small } = tierSizes;
  const found = [2, small.maxSeats].flatMap((seats) => lintTerms(termsOf(values), expectedFacts(small, seats, values)));
  return found
    .filter((problem, index) => found.findIndex(({ pointer }) => pointer === problem.pointer) === index)
    .map((problem) => (isError(problem) ? { ...problem, severity: 'warning', blocksPublish: true } : problem));
}
