import { vocabulary, type NameOf } from './vocabulary.ts';

/** In order: a Track's number is its position plus one. */
export const tracks = vocabulary('track', 'VC-880', {
  lastStanding: ['Last Standing', 'Be the only seat with a city. Always on.'],
  dominion: ['Dominion', 'Hold a share of all cities.'],
  census: ['Census', 'Hold a share of all Population.'],
  hegemony: ['Hegemony', 'Control a share of the Regions.'],
  keys: ['The Keys', 'Hold a share of the Landmarks.'],
  ascendancy: ['Ascendancy', 'Score a point each turn for each active Landmark that you hold.'],
  forge: ['The Forge', 'Make a share of all Works.'],
  attrition: ['Attrition', 'Score a point for each war period in which you destroy the most Works.'],
  admiralty: ['Admiralty', 'Hold a share of the coastal cities.'],
  concord: ['Concord', 'Hold a share of all cities at Integration 90 or more.'],
  atlas: ['The Atlas', 'Have seen a share of the map.'],
  charter: ['Charter', 'Keep the goal that you were dealt.'],
  horizon: ['The Horizon', 'Have the highest Standing at the last turn.'],
  throne: ['Throne', 'Hold a share of the Seats, your own among them.'],
});
export type Track = NameOf<typeof tracks>;

/** The Tracks whose progress is a ‰ share, with a threshold that ebbs. */
export const shareTracks = [
  'dominion',
  'census',
  'hegemony',
  'keys',
  'forge',
  'admiralty',
  'concord',
  'atlas',
  'throne',
] as const;
export type ShareTrack = (typeof shareTracks)[number];

export const isShareTrack = (track: Track): track is ShareTrack => (shareTracks as readonly Track[]).includes(track);

export const charterModes = vocabulary('charterMode', 'VC-1630', {
  off: ['Off', 'Nobody has a Charter.'],
  open: ['Open', 'Each seat has a Charter that all can read.'],
  secret: ['Secret', 'Each seat knows only its own Charter.'],
});
export type CharterMode = NameOf<typeof charterModes>;

export const charters = vocabulary('charter', 'VC-1630', {
  usurper: ['Usurper', 'Hold the Seat of a drawn rival.'],
  warden: ['Warden', 'Control a drawn, far Region.'],
  pilgrim: ['Pilgrim', 'Hold two drawn Landmarks.'],
  magnate: ['Magnate', 'Hold three drawn cities.'],
});
export type CharterKind = NameOf<typeof charters>;

export const sealedOrders = vocabulary('sealedOrder', 'VC-1750', {
  take: ['Take a city', 'Take a drawn city.'],
  keep: ['Keep a Landmark', 'Hold a drawn Landmark for 5 turns running.'],
  scout: ['Scout a Region', 'See every city of a drawn Region.'],
  bleed: ['Bleed a rival', 'Destroy 100 Works of a drawn rival.'],
});
export type SealedOrderKind = NameOf<typeof sealedOrders>;

export const warrantModes = vocabulary('warrantMode', 'VC-1810', {
  off: ['Off', 'There are no Warrants.'],
  leader: ['Leader', 'Every 20 turns, a Warrant names a city of the seat with the highest Standing.'],
  rival: ['Rival', 'Every 20 turns, each seat gets a Warrant for a city of a drawn rival.'],
});
export type WarrantMode = NameOf<typeof warrantModes>;
