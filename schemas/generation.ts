import { group, integer, type ValueOf } from './fields.ts';
import { term } from './message.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';

export const landPresets = vocabulary('landPreset', 'GR-1510', {
  atolls: ['Atolls', 'Specks of land in open water: 200‰ land.'],
  archipelago: ['Archipelago', 'Many small islands: 300‰ land.'],
  islands: ['Islands', 'A few large islands: 400‰ land.'],
  continents: ['Continents', 'As much land as water: 500‰ land.'],
  pangaea: ['Pangaea', 'One great land mass: 650‰ land.'],
  inland: ['Inland', 'Land with lakes and narrow seas: 850‰ land.'],
});

/** The ‰ of tiles that are land under each preset. */
export const landRatios: Readonly<Record<NameOf<typeof landPresets>, number>> = {
  atolls: 200,
  archipelago: 300,
  islands: 400,
  continents: 500,
  pangaea: 650,
  inland: 850,
};

/** The settable parameters whose keys start with `generation.`. */
export const generationField = group(term('generation', 'Generation', 'How a map is made and settled.'), 'GR-1480', {
  landRatio: integer(term('generation.landRatio', 'Land', 'The ‰ of tiles that are land.'), 'GR-1510', 200, 850, {
    default: 500,
    only: Object.values(landRatios),
  }),
  terrainMix: integer(
    term('generation.terrainMix', 'Terrain mix', 'The position of a mix in the terrain set, counted from 0.'),
    'GR-1520',
    0,
    63,
  ),
  cityDensity: integer(
    term('generation.cityDensity', 'City density', 'Cities to 1,000 land tiles.'),
    'GR-1480',
    4,
    40,
    {
      default: 16,
    },
  ),
  minCitySpacing: integer(
    term('generation.minCitySpacing', 'City spacing', 'The least distance between two cities, in tiles.'),
    'GR-1480',
    2,
    10,
    { default: 3 },
  ),
  riverDensity: integer(
    term('generation.riverDensity', 'Rivers', 'How many Rivers there are, from none at 0.'),
    'GR-1480',
    0,
    100,
    { default: 30 },
  ),
  roadDensity: integer(
    term('generation.roadDensity', 'Roads', 'How many cities start joined by Roads, from none at 0.'),
    'GR-1480',
    0,
    100,
    { default: 20 },
  ),
  neutralDefence: integer(
    term('generation.neutralDefence', 'Militia defence', 'The defence of the militia that guards each city.'),
    'GR-1480',
    1,
    20,
    { default: 3 },
  ),
  minStartSeparation: integer(
    term('generation.minStartSeparation', 'Start separation', 'The least distance between two starts, in tiles.'),
    'GR-1560',
    4,
    512,
    { default: 12 },
  ),
  startCities: integer(
    term('generation.startCities', 'Starting cities', 'The cities that each seat begins with.'),
    'GR-1560',
    1,
    4,
  ),
});
export type GenerationParameters = ValueOf<typeof generationField>;

export const sizeTiers = vocabulary('sizeTier', 'GR-240', {
  skirmish: ['Skirmish', '48 × 32 tiles, for 2 to 4 seats.'],
  small: ['Small', '80 × 56 tiles, for 2 to 8 seats.'],
  medium: ['Medium', '128 × 96 tiles, for 2 to 8 seats.'],
  large: ['Large', '256 × 192 tiles, for 2 to 8 seats.'],
  huge: ['Huge', '512 × 384 tiles, for 2 to 8 seats.'],
  vast: ['Vast', '1024 × 768 tiles, for 2 to 8 seats.'],
});
export type SizeTier = NameOf<typeof sizeTiers>;

export const tierSizes: Readonly<Record<SizeTier, { width: number; height: number; maxSeats: number }>> = {
  skirmish: { width: 48, height: 32, maxSeats: 4 },
  small: { width: 80, height: 56, maxSeats: 8 },
  medium: { width: 128, height: 96, maxSeats: 8 },
  large: { width: 256, height: 192, maxSeats: 8 },
  huge: { width: 512, height: 384, maxSeats: 8 },
  vast: { width: 1024, height: 768, maxSeats: 8 },
};
