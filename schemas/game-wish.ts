import { fuelClasses } from './ai-players.ts';
import { contentTypes, type ContentType } from './content-types.ts';
import { itemReferenceMembers } from './document-head.ts';
import { choice, group, integer, list, optional, text, type ValueOf } from './fields.ts';
import { gridMembers, MAX_SEATS, seedField } from './map.ts';
import { term } from './message.ts';
import { parametersField } from './rule-preset.ts';
import { seatPalettes } from './seat-colours.ts';
import { vocabulary } from './vocabulary.ts';

export const playerKinds = vocabulary('playerKind', 'MOD-780', {
  human: ['Human', 'Played at this computer. Several humans take turns in the hot seat.'],
  ai: ['AI', 'Played by an AI plugin.'],
  passive: ['Passive', 'Gives no orders, so only its Doctrines and Requisitions play it.'],
});

const item = (type: ContentType) => group(contentTypes.terms[type], 'MOD-100', itemReferenceMembers);

const options = optional(
  text(term('wish.options', 'Options', 'The plugin’s own settings, as JSON.'), 'MOD-630', { maxLength: 100_000 }),
);

export const seatWishField = group(term('wish.seat', 'Seat', 'Who plays one side.'), 'MOD-780', {
  kind: choice(term('wish.kind', 'Player', 'Who gives this seat’s orders.'), 'MOD-780', playerKinds),
  name: optional(text(term('wish.name', 'Name', 'What this seat is called.'), 'MOD-780', { maxLength: 60 })),
  colours: integer(
    term('wish.colours', 'Colours', 'The two colours of its units and cities.'),
    'MOD-420',
    0,
    seatPalettes.length - 1,
  ),
  ai: optional(item('aiPlayers')),
  options,
  fuel: optional(
    choice(term('wish.fuel', 'Thinking budget', 'How much work the AI may do each turn.'), 'AI-400', fuelClasses, {
      default: 'standard',
    }),
  ),
});

/** All that is chosen at game setup. It names content by identity, and holds none of it. */
export const gameWishField = group(term('wish', 'Game setup', 'What a game is played with, and by whom.'), 'MOD-100', {
  seed: seedField,
  unitSet: item('unitSets'),
  terrainSet: item('terrainSets'),
  rulePreset: optional(item('rulePresets')),
  terms: optional(item('termsPresets')),
  library: item('commandLibraries'),
  /** A scenario comes first, then a map, then the generator. */
  scenario: optional(item('scenarios')),
  map: optional(item('maps')),
  generator: item('mapGenerators'),
  options,
  ...gridMembers,
  seats: list(term('wish.seats', 'Seats', 'Each side of the game.'), 'GR-240', seatWishField, {
    minItems: 2,
    maxItems: MAX_SEATS,
  }),
  parameters: parametersField,
});

export type GameWish = ValueOf<typeof gameWishField>;
export type SeatWish = ValueOf<typeof seatWishField>;
