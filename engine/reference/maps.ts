import { landRatios, sizeTiers, tierSizes } from '#schemas/generation.ts';
import { MAX_SIDE, MIN_SIDE } from '#schemas/map.ts';
import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { LAND_TOLERANCE, MIN_REGIONS } from '../map/check-generated.ts';
import { FAIR_SHARE, MIN_NEUTRALS, MIN_WALKABLE } from '../map/fairness.ts';
import { NEAR } from '../map/survey.ts';
import { OPEN_WATER } from '../map/water-depth.ts';
import { labelsOf, listOf, rangeOf, ruleArea } from './area.ts';

export const mapRules = ruleArea(
  term('ruleArea.maps', 'Maps', 'The shape of a map, and how it is stored.'),
  vocabulary('rule.maps', 'MOD-320', {
    'GR-120': ['Size', 'A map is a grid of square tiles, from {sides} on each side.'],
    'GR-140': ['Tile numbers', 'Tiles are numbered row by row from the north-west corner: y × width + x.'],
    'GR-190': [
      'Topology and distance',
      'A flat map has four edges, a cylinder joins east to west, and a torus joins both ways. A tile has eight neighbours. Distance is the larger of the steps across and the steps down, the short way round. A city is coastal when a neighbour is water.',
    ],
    'GR-240': [
      'Size tiers',
      'The named sizes are {tiers}, which are {widths} tiles wide. A map can also be of any size between them.',
    ],
    'MOD-690': [
      'Maps and scenarios',
      'A map holds geography and neutral cities, and game setup chooses the starts. A scenario adds seats, units and rules of its own, and leaves nothing to chance.',
    ],
    'MOD-700': [
      'A new map',
      'A map starts with a size, a topology and a terrain set. It is then filled with one terrain, generated, or made from a picture or a Tiled map.',
    ],
    'MOD-720': [
      'A city on a map',
      'A city has a name, a class, traits, an Industry level, a Population and a Region, and may be a Landmark.',
    ],
    'MOD-730': [
      'Regions and Landmarks before publishing',
      'A city with no Region, a Region with no capital and an even number of Landmarks are warnings while you work, and errors when you publish.',
    ],
    'MOD-740': [
      'Symmetry',
      'Symmetry copies one part of a map onto the rest, once or as you paint. Across a side that wraps it is a rotation, not a mirror.',
    ],
    'MOD-770': [
      'What a scenario places',
      'A scenario can give each seat cities, a Seat, known tiles and units. A unit is placed only where it could stand in a game. It is found by its id alone: under a unit set that lacks it, setup lists it and leaves it out, with its cargo.',
    ],
    'MOD-780': [
      'Seats',
      'Each seat of a scenario has two colours, an Industry cap and a grant of Works, and can have a Charter. Game setup cannot add or remove a seat.',
    ],
    'MOD-800': [
      'Checks before play',
      'Before a playtest or publishing, a map is checked for fair starts, Regions and Landmarks, and a scenario for its seats, units and Terms too. These are warnings while you work, and errors when you publish.',
    ],
    'MOD-810': [
      'The map file',
      'A map is a JSON document. Its tile layers are runs of values in tile order, written in the document or, for a large map, in a gzip file beside it.',
    ],
  }),
  {
    sides: rangeOf({ min: MIN_SIDE, max: MAX_SIDE }),
    tiers: labelsOf(sizeTiers),
    widths: listOf(sizeTiers.names.map((name) => tierSizes[name].width)),
  },
);

export const generationRules = ruleArea(
  term('ruleArea.generation', 'Generation and fair starts', 'What every generated map must meet.'),
  vocabulary('rule.generation', 'MOD-320', {
    'GR-1480': [
      'Generation parameters',
      'Every generator is given the same parameters: the land ratio, the terrain mix, the density and spacing of cities, the density of rivers and roads, and the distance between starts. A generated map has at least {regions} Regions and {regions} Landmarks.',
    ],
    'GR-1510': [
      'Land ratio',
      'The presets make {ratios}‰ of the tiles land. A generator must come within {tolerance}‰ of the one chosen.',
    ],
    'GR-1520': [
      'Terrain mix',
      'The mix is chosen by its place in the terrain set, counted from 0. The stock set has Temperate, Arid, Rugged and Boreal.',
    ],
    'GR-1540': [
      'Depth of water',
      'Water beside land is the shallowest that the set has, and water {open} or more tiles out is the deepest. Water between them has depth 2 if the set has it, and is otherwise the shallowest.',
    ],
    'GR-1550': ['Fords', 'Every chain of four or more River edges has a Ford.'],
    'GR-1560': [
      'Starts',
      'Each seat has the same number of cities, and its first is its start. Starts are at least the start separation apart, and no seat begins in control of a Region. A generated start is a plain city at Industry 1. A generator whose map breaks a rule is asked again, a limited number of times.',
    ],
    'GR-1570': [
      'Cities to take',
      'Each start has at least {neutrals} neutral cities within {near} tiles, and the poorest start has at least {share}‰ as many as the richest.',
    ],
    'GR-1580': [
      'Distance to rivals',
      'No start is more than twice as far from its nearest rival as the closest two starts are from each other.',
    ],
    'GR-1590': [
      'Cities within a march',
      'From each start, at least {walkable} neutral cities can be reached on foot within {near} steps.',
    ],
    'GR-1600': [
      'Room to grow',
      'The start with the least land within {near} tiles has at least {share}‰ as much as the start with the most.',
    ],
    'GR-1610': [
      'Landmarks are contested',
      'No start is a Landmark, and none is the nearest start to more than half of them, rounded up. A tie counts for nobody.',
    ],
    'GR-1620': [
      'Everyone can be reached',
      'Every start can reach every other, over land and over water between coastal cities.',
    ],
    'AR-400': [
      'Seeds',
      'One seed gives separate streams of random numbers to map generation, combat, victory and each AI. A generated map records its generator, seed and options, which always give that map again.',
    ],
  }),
  {
    regions: MIN_REGIONS,
    ratios: listOf(Object.values(landRatios)),
    tolerance: LAND_TOLERANCE,
    open: OPEN_WATER,
    neutrals: MIN_NEUTRALS,
    walkable: MIN_WALKABLE,
    near: NEAR,
    share: FAIR_SHARE,
  },
);
