import { idField, nameField, proseField } from './document-head.ts';
import { choice, group, integer, list, nullable, optional, text, type ValueOf } from './fields.ts';
import { oneLinePattern } from './identifiers.ts';
import { dependencyField, mapMembers, MAX_CITIES, MAX_SEATS, runsField, tileField } from './map.ts';
import { messages, term, type Term } from './message.ts';
import { parameterFields, parameterKeys, parametersField } from './rule-preset.ts';
import { extensionBlock, unitField } from './unit.ts';
import { charters } from './victory-vocabulary.ts';
import { vocabulary } from './vocabulary.ts';

export const MAX_PLACED_UNITS = 20_000;

export const seatPlayers = vocabulary('seatPlayer', 'MOD-780', {
  anyone: ['Anyone', 'Setup offers it to a human or to an AI.'],
  human: ['A human', 'Setup gives it to a human. An AI stands in when games are simulated.'],
  ai: ['An AI', 'No human may take it.'],
});

const words = messages('scenario.format', {
  /** Completes "It must be …". */
  colour: 'a colour such as #d8322a, in lower case',
  /** What a seat has when no Charter is chosen for it. */
  drawn: 'Drawn at the start',
  /** The hits of a placed unit that is not damaged. */
  unharmed: 'Full strength',
  /** Why a scenario has no list of starts. */
  starts: 'A scenario gives each seat its cities under “seats”.',
  /** Why a scenario has no member of such a name. */
  pools: 'Charters, Sealed Orders and Warrants come from closed pools. A seat may only choose its Charter.',
  /** Why a scenario has no member of such a name. The quoted names stay as they are. */
  victory: 'Victory parameters go under “parameters”, as in “victory.H”.',
});

const colourField = (about: Term) =>
  text(about, 'MOD-420', { default: '#ffffff', pattern: { regex: /^#[0-9a-f]{6}$/u, expected: words.colour } });

const limit = (name: 'industryCap' | 'startingWorks') => {
  const field = parameterFields[`economy.${name}`];
  return integer(field, field.rule, field.min, field.max, { default: field.default });
};

const held = term('scenarioSeat.cities', 'Cities', 'The tiles of the cities that it holds at the start.');

export const seatField = group(term('scenarioSeat', 'Seat', 'One side of the scenario.'), 'MOD-780', {
  name: nameField(term('scenarioSeat.name', 'Name', 'What this side is called.'), 'MOD-780'),
  playedBy: choice(term('scenarioSeat.playedBy', 'Played by', 'Who may take this seat.'), 'MOD-780', seatPlayers),
  background: colourField(term('scenarioSeat.background', 'Main colour', 'The larger part of its units and cities.')),
  foreground: colourField(term('scenarioSeat.foreground', 'Trim colour', 'The markings on its units and cities.')),
  industryCap: limit('industryCap'),
  startingWorks: limit('startingWorks'),
  charter: optional(
    choice(term('scenarioSeat.charter', 'Charter', 'Its own goal, when Charters are on.'), 'MOD-1110', charters, {
      whenAbsent: words.drawn,
    }),
  ),
  cities: list(held, 'MOD-780', tileField(held, 'MOD-780'), { maxItems: MAX_CITIES }),
  capital: nullable(
    tileField(
      term('scenarioSeat.capital', 'Seat city', 'The tile of its Seat, which is one of its cities.'),
      'MOD-770',
    ),
  ),
  known: optional(
    runsField(term('scenarioSeat.known', 'Known tiles', 'A layer in which 1 marks each tile that it knows already.')),
  ),
});
export type Seat = ValueOf<typeof seatField>;

export const placedUnitField = group(
  term('placedUnit', 'Placed unit', 'A unit that is there from the start.'),
  'MOD-770',
  {
    type: idField(term('placedUnit.type', 'Unit', 'The id of a unit. Nothing else is used to find it.'), 'MOD-770', {
      refersTo: 'unit',
    }),
    seat: integer(
      term('placedUnit.seat', 'Owner', 'Its seat. A file counts them from 0.'),
      'MOD-770',
      0,
      MAX_SEATS - 1,
    ),
    tile: tileField(term('placedUnit.tile', 'Tile', 'Where it stands. Cargo has the tile of its carrier.'), 'GR-140'),
    carrier: optional(
      integer(
        term('placedUnit.carrier', 'Carrier', 'The unit that it is aboard. A file gives that unit’s position, from 0.'),
        'US-310',
        0,
        MAX_PLACED_UNITS - 1,
      ),
    ),
    hits: optional(
      integer(
        term('placedUnit.hits', 'Hits left', 'Fewer than its full hits make it start damaged.'),
        'MOD-770',
        1,
        unitField.members.hits.max,
        {
          whenAbsent: words.unharmed,
        },
      ),
    ),
    veterancy: optional(
      integer(term('placedUnit.veterancy', 'Veterancy', 'The rank that it starts with.'), 'MOD-770', 0, 3),
    ),
    name: optional(
      text(term('placedUnit.name', 'Name', 'A name of its own, if it has one.'), 'MOD-770', {
        maxLength: 60,
        pattern: oneLinePattern,
      }),
    ),
  },
);
export type ScenarioUnit = ValueOf<typeof placedUnitField>;

/** What a scenario has that a map has not. */
export const scenarioMembers = {
  unitSet: dependencyField(
    term('scenario.unitSet', 'Unit set', 'The set that it is designed for. It can be played with any other.'),
  ),
  briefing: proseField(term('scenario.briefing', 'Briefing', 'What players read before the first turn.'), 'MOD-690'),
  parameters: parametersField,
  seats: list(term('scenario.seats', 'Seats', 'Setup can neither add one nor remove one.'), 'MOD-780', seatField, {
    minItems: 2,
    maxItems: MAX_SEATS,
  }),
  units: list(term('scenario.units', 'Units', 'The units that are placed.'), 'MOD-770', placedUnitField, {
    maxItems: MAX_PLACED_UNITS,
  }),
};

const { starts, layers, chunk, cities, regions, provenance, ...head } = mapMembers;

export const scenarioField = group(
  term('scenario', 'Scenario', 'A map with its seats, units and briefing.'),
  'MOD-690',
  { ...head, ...scenarioMembers, layers, chunk, cities, regions, provenance },
  {
    ruledOut: [
      { names: /^starts$/, rule: 'MOD-690', reason: words.starts },
      { names: /^(charters|sealedOrders|warrants)$/, rule: 'MOD-1110', reason: words.pools },
      { names: /^(victory|terms)$/, rule: 'MOD-1080', reason: words.victory },
      extensionBlock,
    ],
  },
);

/** The parameters that mean nothing to a scenario: its map is made, and each seat has its own cap and grant. */
export const idleParameters: readonly string[] = parameterKeys.filter((key) =>
  /^(generation\.|economy\.(industryCap|startingWorks)$)/.test(key),
);

export type ScenarioLayer = Pick<ValueOf<typeof scenarioField>, keyof typeof scenarioMembers>;

/** For a map in any form that has been read: a map's own file never has these members. */
export const isScenario = <M extends object>(map: M): map is M & ScenarioLayer => 'seats' in map && 'units' in map;
