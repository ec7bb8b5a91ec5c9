import { documentHead, idField, itemReferenceMembers, nameField } from './document-head.ts';
import { boolean, choice, group, integer, list, nullable, optional, text, type ValueOf } from './fields.ts';
import { generationField } from './generation.ts';
import { oneLinePattern } from './identifiers.ts';
import { messages, term, type Term } from './message.ts';
import { extensionBlock } from './unit.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';
import { cityClasses, cityTraits, type Crossing, type Installation } from './world-vocabulary.ts';

export const MIN_SIDE = 16;
export const MAX_SIDE = 2048;
export const MAX_CITIES = 200_000;
export const MAX_SEATS = 8;

export const topologies = vocabulary('topology', 'GR-190', {
  flat: ['Flat', 'The map ends at all four sides.'],
  cylinder: ['Cylinder', 'East joins west.'],
  torus: ['Torus', 'East joins west, and north joins south.'],
});
export type Topology = NameOf<typeof topologies>;

/** In the order in which a chunk file holds them. */
export const mapLayers = vocabulary('mapLayer', 'MOD-810', {
  terrain: ['Terrain', 'Each value is a position in the palette, counted from 0.'],
  installations: ['Installations', 'Each value is a sum of 1 for a Road, 2 for a Fort and 4 for an Airfield.'],
  edgeEast: ['East edges', 'What lies on the east edge of each tile: 0 nothing, 1 River, 2 Ford, 3 Bridge.'],
  edgeSouth: ['South edges', 'What lies on the south edge of each tile: 0 nothing, 1 River, 2 Ford, 3 Bridge.'],
});
export type LayerName = NameOf<typeof mapLayers>;

export const installationBits: Readonly<Record<Installation, number>> = { road: 1, fort: 2, airfield: 4 };
export const edgeCodes: Readonly<Record<Crossing, number>> = { river: 1, ford: 2, bridge: 3 };

const expected = messages('map.pattern', {
  /** Completes "It must be …". */
  seed: 'a whole number of up to 20 digits, written as text',
  /** Completes "It must be …". */
  hash: '64 lower-case hexadecimal digits',
});

export const tileField = (about: Term, rule: string) => integer(about, rule, 0, MAX_SIDE * MAX_SIDE - 1);

export const seedField = text(term('map.seed', 'Seed', 'The same seed always gives the same result.'), 'AR-400', {
  default: '0',
  pattern: { regex: /^(0|[1-9][0-9]{0,19})$/u, expected: expected.seed },
});

const traits = term('city.traits', 'Traits', 'A town has up to one, a city up to two, a metropolis one to three.');

export const cityField = group(term('city', 'City', 'One city, neutral until a seat starts in it.'), 'MOD-720', {
  tile: tileField(term('city.tile', 'Tile', 'Where it stands: row × width + column.'), 'GR-140'),
  name: nameField(term('city.name', 'Name', 'What players see.'), 'MOD-720'),
  class: choice(term('city.class', 'Class', 'Sets its Works, its militia and its traits.'), 'EC-320', cityClasses),
  traits: list(traits, 'EC-460', choice(traits, 'EC-460', cityTraits), { maxItems: 3, unique: true }),
  industry: integer(term('city.industry', 'Industry', '1 Depot, 2 Workshop, 3 Foundry, 4 Arsenal.'), 'US-810', 1, 4),
  population: integer(term('city.population', 'Population', 'What units take their manpower from.'), 'EC-320', 1, 100, {
    default: 5,
  }),
  landmark: boolean(term('city.landmark', 'Landmark', 'The Keys and Ascendancy are won with these.'), 'GR-1080'),
  region: nullable(
    integer(term('city.region', 'Region', 'The position of its Region, counted from 0.'), 'GR-1030', 0, MAX_CITIES - 1),
  ),
});
export type City = ValueOf<typeof cityField>;

export const regionField = group(term('region', 'Region', 'A group of cities with one capital.'), 'GR-1030', {
  name: nameField(term('region.name', 'Name', 'What players see.'), 'GR-1030'),
  capital: nullable(tileField(term('region.capital', 'Capital', 'The tile of one of its cities.'), 'GR-1030')),
});
export type Region = ValueOf<typeof regionField>;

/** Names an item of another package by a range of versions, or of the same package with no range. */
export const dependencyField = (about: Term) =>
  group(about, 'MOD-810', {
    ...itemReferenceMembers,
    range: optional(
      text(term('reference.range', 'Versions', 'The versions of that package that will do.'), 'MOD-050', {
        minLength: 1,
        default: '*',
      }),
    ),
  });

const side = (about: Term) => integer(about, 'GR-120', MIN_SIDE, MAX_SIDE, { managed: true });

export const gridMembers = {
  width: side(term('map.width', 'Width', 'Columns of tiles.')),
  height: side(term('map.height', 'Height', 'Rows of tiles.')),
  topology: choice(term('map.topology', 'Topology', 'Which sides of the map join.'), 'GR-190', topologies),
};

export const seatCountField = integer(
  term('map.seatCount', 'Seats', 'The number of seats that the map is made, and checked, for.'),
  'MOD-810',
  2,
  MAX_SEATS,
);

/** A layer as `[value, run, value, run, …]`, in tile order. */
export const runsField = (about: Term) =>
  list(
    about,
    'MOD-810',
    integer(
      term('map.run', 'Value or run', 'A value, then how many tiles in a row have it.'),
      'MOD-810',
      0,
      MAX_SIDE ** 2,
    ),
    { minItems: 2, maxItems: 2 * MAX_SIDE ** 2 },
  );

const provenanceField = group(
  term('map.provenance', 'Provenance', 'The generator call that made the map, before any editing.'),
  'AR-400',
  {
    generator: group(term('provenance.generator', 'Generator', 'The plugin that made it.'), 'AR-400', {
      ...itemReferenceMembers,
      version: text(term('provenance.version', 'Version', 'The version of its package.'), 'AR-400', { minLength: 1 }),
      simHash: text(term('provenance.simHash', 'Sim hash', 'The sim hash of its package.'), 'AR-400', {
        pattern: { regex: /^[0-9a-f]{64}$/u, expected: expected.hash },
      }),
    }),
    seed: seedField,
    ...gridMembers,
    seatCount: seatCountField,
    parameters: generationField,
    options: text(term('provenance.options', 'Options', 'The generator’s own options, as JSON text.'), 'MOD-630', {
      default: '{}',
      maxLength: 65_536,
    }),
  },
  { managed: true },
);
export type Provenance = ValueOf<typeof provenanceField>;

const count = (about: Term, rule: string) => integer(about, rule, 0, MAX_CITIES, { managed: true });

/** What a map and a scenario have in common. */
export const mapMembers = {
  ...documentHead('mapId', 'MOD-810'),
  author: text(term('map.author', 'Author', 'Who made it.'), 'MOD-810', { pattern: oneLinePattern }),
  ...gridMembers,
  seatCount: seatCountField,
  regionCount: count(term('map.regionCount', 'Region count', 'M, repeated here for indexes.'), 'MOD-810'),
  landmarkCount: count(term('map.landmarkCount', 'Landmark count', 'L, repeated here for indexes.'), 'MOD-810'),
  terrainSet: dependencyField(term('map.terrainSet', 'Terrain set', 'The set that gives the palette its meaning.')),
  palette: list(
    term('map.palette', 'Palette', 'The terrain ids that the terrain layer counts through.'),
    'MOD-810',
    idField(term('map.palette.entry', 'Terrain', 'The id of a terrain of the set.'), 'MOD-810', {
      refersTo: 'terrain',
    }),
    { minItems: 1, maxItems: 256, unique: true, managed: true },
  ),
  layers: optional(
    group(term('map.layers', 'Layers', 'The tiles, written out. A map has this or a chunk.'), 'MOD-810', {
      terrain: runsField(mapLayers.terms.terrain),
      installations: runsField(mapLayers.terms.installations),
      edgeEast: runsField(mapLayers.terms.edgeEast),
      edgeSouth: runsField(mapLayers.terms.edgeSouth),
    }),
  ),
  chunk: optional(
    text(term('map.chunk', 'Chunk', 'The gzip file that holds the tiles, as a path from this file.'), 'MOD-810', {
      minLength: 1,
      managed: true,
    }),
  ),
  cities: list(term('map.cities', 'Cities', 'Every city, at most one to a tile.'), 'MOD-720', cityField, {
    maxItems: MAX_CITIES,
  }),
  regions: list(term('map.regions', 'Regions', 'Every city belongs to one of these.'), 'GR-1030', regionField, {
    maxItems: MAX_CITIES,
  }),
  starts: optional(
    list(
      term('map.starts', 'Starts', 'The cities of each seat. Without them, setup picks fair ones.'),
      'GR-1560',
      list(
        term('map.starts.seat', 'Cities of a seat', 'Their tiles, the start first.'),
        'GR-1560',
        tileField(term('map.starts.tile', 'Tile', 'The tile of a city.'), 'GR-1560'),
        { minItems: 1, maxItems: generationField.members.startCities.max },
      ),
      { minItems: 2, maxItems: MAX_SEATS },
    ),
  ),
  provenance: optional(provenanceField),
};

export const mapField = group(term('map', 'Map', 'Geography, Regions and neutral cities.'), 'MOD-810', mapMembers, {
  ruledOut: [extensionBlock],
});

/** A map as its file holds it. */
export type MapDocument = ValueOf<typeof mapField>;
