import { documentHead } from './document-head.ts';
import { choice, group, integer, optional, type Members, type ValueOf } from './fields.ts';
import { messages, term } from './message.ts';
import { extensionBlock } from './unit.ts';
import { charterModes, tracks, warrantModes, type Track } from './victory-vocabulary.ts';

const about = {
  threshold: term('track.threshold', 'Threshold', 'The ‰ share that wins at the start of the game.'),
  floor: term('track.floor', 'Floor', 'The Ebb never takes the threshold below this. At most the threshold.'),
  ebb: term('track.ebb', 'Ebb', 'The ‰ that the threshold falls every ten turns. 0 holds it still.'),
  vigil: term('track.vigil', 'Vigil', 'The turns running for which the goal must be kept.'),
  points: term('track.points', 'Points to win', 'The score that wins the game.'),
  active: term('track.active', 'Active Landmarks', 'How many Landmarks score at a time.'),
  rotation: term('track.rotation', 'Rotation', 'The turns before other Landmarks become active.'),
  warPeriod: term('track.warPeriod', 'War period', 'The turns over which destroyed Works are counted for one point.'),
};

const setting = (name: keyof typeof about, min: number, max: number, standard: number) =>
  optional(integer(about[name], 'VC-470', min, max, { default: standard }));

const vigil = setting('vigil', 1, 20, 5);

const share = (threshold: number, floor: number) => ({
  threshold: setting('threshold', 100, 1000, threshold),
  floor: setting('floor', 100, 1000, floor),
  ebb: setting('ebb', 0, 50, 10),
  vigil,
});

/** The settable parameters of each Track, with their ranges and defaults (VC-470). */
export const trackParameters = {
  lastStanding: {},
  dominion: share(700, 510),
  census: share(700, 510),
  hegemony: share(650, 510),
  keys: share(800, 510),
  ascendancy: {
    threshold: setting('points', 10, 2000, 150),
    A: setting('active', 1, 5, 3),
    RotP: setting('rotation', 5, 40, 15),
  },
  forge: share(700, 510),
  attrition: { threshold: setting('points', 2, 20, 5), WarPeriod: setting('warPeriod', 5, 40, 20) },
  admiralty: share(750, 550),
  concord: share(700, 510),
  atlas: share(980, 900),
  charter: { vigil },
  horizon: {},
  throne: share(1000, 600),
} satisfies Record<Track, Members>;

const reasons = messages('termsPreset.ruledOut', {
  /** Why Terms cannot change how Standing is counted. */
  scoring: 'Standing weights, tie chains and rewards are rules, not content.',
  /** Why a Track of a Terms preset has no on/off switch. */
  enabled: 'A Terms preset turns on the Tracks that it lists. To turn one off, leave it out.',
});

const ruledOut = [
  { names: /standing.?weight|^weights?$|^standing$|^tie|reward/i, rule: 'MOD-1090', reason: reasons.scoring },
  { names: /^enabled$/, rule: 'MOD-1070', reason: reasons.enabled },
  extensionBlock,
];

const trackField = <T extends Track>(track: T) =>
  optional(group(tracks.terms[track], 'VC-880', trackParameters[track], { ruledOut }));

const trackMembers = Object.fromEntries(tracks.names.map((track) => [track, trackField(track)])) as {
  [T in Track]: ReturnType<typeof trackField<T>>;
};

/** What a Terms preset sets, and what a scenario may fix. */
export const termsMembers = {
  H: integer(term('terms.H', 'Horizon', 'The last turn, at which the highest Standing wins.'), 'VC-470', 20, 1000, {
    default: 200,
  }),
  SO: integer(
    term('terms.SO', 'Sealed Orders', 'Private goals for each seat, worth 30 Standing each.'),
    'VC-1750',
    0,
    3,
  ),
  charterMode: choice(
    term('terms.charterMode', 'Charters', 'Whether each seat is dealt a goal of its own, and who can read it.'),
    'VC-1630',
    charterModes,
  ),
  warrantMode: choice(
    term('terms.warrantMode', 'Warrants', 'Whether cities are named as prizes, worth 20 Standing each.'),
    'VC-1810',
    warrantModes,
  ),
  tracks: group(
    term('terms.tracks', 'Tracks', 'The ways to win. Those listed are on, and Last Standing always is.'),
    'VC-880',
    trackMembers,
  ),
};

export const termsPresetField = group(
  term('termsPreset', 'Terms preset', 'How a game is won.'),
  'MOD-1070',
  { ...documentHead('termsId', 'MOD-1070'), ...termsMembers },
  { ruledOut },
);

export type TermsPreset = ValueOf<typeof termsPresetField>;

/** A Terms preset without its document head. */
export type Terms = Pick<TermsPreset, keyof typeof termsMembers>;
