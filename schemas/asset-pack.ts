import { idField } from './document-head.ts';
import { boolean, choice, group, integer, list, optional, table, text, type ValueOf } from './fields.ts';
import { assetKeyPattern, oneLinePattern } from './identifiers.ts';
import { messages, term, type Term } from './message.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';

const expected = messages('assetPack.pattern', {
  /** Completes "It must be …". The three names are written as they are in every language. */
  poolKey: 'ai_player, game, or unit. followed by a unit’s id',
});

export const assetKeyField = (about: Term, rule: string) =>
  text(about, rule, { pattern: assetKeyPattern, refersTo: 'asset' });

const fileField = (about: Term, rule: string) => text(about, rule, { minLength: 1, maxLength: 1000 });

const key = assetKeyField(term('assetPack.key', 'Asset key', 'The name that the game asks for.'), 'MOD-460');

/** The side of a map tile in CSS pixels, which stock art is drawn for (MOD-410). */
export const referenceTile = 64;

const imageField = group(term('assetPack.image', 'Picture', 'One picture and its tint mask.'), 'MOD-410', {
  file: fileField(
    term('assetPack.imageFile', 'File', 'A PNG, SVG, WebP or AVIF file, relative to assets.json.'),
    'MOD-410',
  ),
  mask: optional(
    fileField(
      term(
        'assetPack.mask',
        'Tint mask',
        'A picture of the same size. Red marks the seat’s foreground colour, and green its background colour.',
      ),
      'MOD-420',
    ),
  ),
  size: optional(
    integer(
      term('assetPack.size', 'Drawn size', 'The longest side that an SVG is drawn for, in CSS pixels. A tile is 64.'),
      'MOD-410',
      8,
      512,
      { default: referenceTile },
    ),
  ),
});

const soundField = group(term('assetPack.sound', 'Sound', 'One sound.'), 'MOD-470', {
  file: fileField(
    term('assetPack.soundFile', 'File', 'An Ogg Vorbis, Opus, WAV, FLAC or MP3 file, relative to assets.json.'),
    'MOD-470',
  ),
});

const poolField = group(term('assetPack.pool', 'Name pool', 'One list of names.'), 'MOD-480', {
  file: fileField(term('assetPack.poolFile', 'File', 'A JSON list of names, relative to assets.json.'), 'MOD-480'),
  replace: optional(
    boolean(
      term('assetPack.replace', 'Replace', 'Leaves out the names of packs further down, instead of adding to them.'),
      'MOD-490',
    ),
  ),
});

const integration = (about: Term, fallback: number) => integer(about, 'MOD-450', 0, 100, { default: fallback });

const bandField = group(term('cityBand', 'Band', 'A range of Integration that has its own city art.'), 'MOD-450', {
  id: idField(term('cityBand.id', 'Id', 'The last part of the asset key, as in city.depot.raw.'), 'MOD-450'),
  from: integration(term('cityBand.from', 'From', 'The lowest Integration in the band.'), 0),
  to: integration(term('cityBand.to', 'To', 'The highest Integration in the band.'), 100),
});
export type CityBand = ValueOf<typeof bandField>;

export const defaultCityBands: readonly CityBand[] = [
  { id: 'raw', from: 0, to: 24 },
  { id: 'settling', from: 25, to: 59 },
  { id: 'working', from: 60, to: 89 },
  { id: 'ours', from: 90, to: 100 },
];

export const cityStates = vocabulary('cityState', 'MOD-450', {
  garrisoned: ['Garrisoned', 'A unit with the Garrison flag stands in it.'],
  besieged: ['Besieged', 'An enemy surface unit stands beside it.'],
  unrest: ['In unrest', 'Its Integration is below 25, and it has no garrison.'],
});
export type CityState = NameOf<typeof cityStates>;

const citySpriteField = group(term('citySprite', 'City sprite', 'The picture of some cities.'), 'MOD-450', {
  industry: optional(
    integer(term('citySprite.industry', 'Industry', 'The level that it is for. Absent means any.'), 'MOD-450', 1, 4),
  ),
  band: optional(idField(term('citySprite.band', 'Band', 'The band that it is for. Absent means any.'), 'MOD-450')),
  states: list(
    term('citySprite.states', 'States', 'All of these must hold.'),
    'MOD-450',
    choice(term('citySprite.state', 'State', 'Something that is true of the city.'), 'MOD-450', cityStates),
    { unique: true },
  ),
  asset: key,
});
export type CitySprite = ValueOf<typeof citySpriteField>;

export const assetPackField = group(
  term('assetPack', 'Asset pack', 'Gives pictures, sounds and name lists their keys. It never changes a game.'),
  'MOD-400',
  {
    schemaVersion: integer(
      term('assetPack.schemaVersion', 'Schema version', 'The version of the format that this file is written in.'),
      'MOD-400',
      1,
      1,
      { managed: true },
    ),
    images: table(term('assetPack.images', 'Pictures', 'The picture for each asset key.'), 'MOD-410', key, imageField),
    sounds: optional(
      table(term('assetPack.sounds', 'Sounds', 'The sound for each asset key.'), 'MOD-470', key, soundField),
    ),
    names: optional(
      table(
        term('assetPack.names', 'Name pools', 'Names for units, AI players and games.'),
        'MOD-480',
        text(term('assetPack.poolKey', 'Pool', 'What the names are for.'), 'MOD-480', {
          pattern: { regex: /^(ai_player|game|unit\.[a-z][a-z0-9_]{0,31})$/u, expected: expected.poolKey },
        }),
        poolField,
      ),
    ),
    cityBands: optional(
      list(
        term('assetPack.cityBands', 'Integration bands', 'They run upwards from 0 to 100, with no gap or overlap.'),
        'MOD-450',
        bandField,
        { minItems: 1, maxItems: 8, idMember: 'id' },
      ),
    ),
    citySprites: optional(
      list(
        term('assetPack.citySprites', 'City sprites', 'Tried in order before the key city.<level>.<band>.'),
        'MOD-450',
        citySpriteField,
      ),
    ),
  },
);
export type AssetPack = ValueOf<typeof assetPackField>;
export type PackImage = ValueOf<typeof imageField>;

export const namePoolField = group(term('namePool', 'Name pool', 'Names to draw from at random.'), 'MOD-480', {
  unit: optional(
    idField(term('namePool.unit', 'Unit', 'The id of the unit that the names are for.'), 'MOD-480', {
      refersTo: 'unit',
    }),
  ),
  names: list(
    term('namePool.names', 'Names', 'Each is used once before any is used again.'),
    'MOD-480',
    text(term('namePool.name', 'Name', 'One name.'), 'MOD-480', { minLength: 1, pattern: oneLinePattern }),
    { minItems: 1, maxItems: 10_000 },
  ),
});

/** The built-in pack, which every other falls back on. */
export const stockArt = { package: 'elc.base', key: 'stock' } as const;
