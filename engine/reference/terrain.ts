import { edgeCodes } from '#schemas/map.ts';
import { term } from '#schemas/message.ts';
import { entryCostsField, maxSettledFootCost, terrainSetField } from '#schemas/terrain-set.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { movementClasses } from '#schemas/world-vocabulary.ts';
import { groundBonuses } from '../combat/terrain-defence.ts';
import { crossingCost, ROAD_COST } from '../map/movement.ts';
import { labelsOf, rangeOf, ruleArea } from './area.ts';

const { terrains } = terrainSetField.members;

export const terrainRules = ruleArea(
  term('ruleArea.terrain', 'Terrain', 'Types of tile, what it costs to cross them, and what can stand on them.'),
  vocabulary('rule.terrain', 'MOD-320', {
    'MOD-301': [
      'A terrain set',
      'A set is one JSON document with its terrains in display order, one table of movement costs, and its mixes. A game uses exactly one set.',
    ],
    'MOD-302': [
      'A terrain',
      'A terrain has an id, a name, a line that tells players what it means, a family and six attributes. The family only groups terrains on screen.',
    ],
    'GR-350': [
      'The six attributes',
      'Defence is a ‰ bonus for whoever defends there. View is the elevation of whoever stands there. Block hides what lies behind the tile from anyone whose elevation is lower. Sight adds to the vision of whoever stands there. Concealment shortens the distance from which a unit there is seen, to no less than 1. A depth of 0 is land, and more is water.',
    ],
    'GR-260': [
      'The stock terrains',
      'The stock set has Plains, Desert, Tundra, Woods, Hills, Mountains, Marsh and Icefield on land, and Shallows, Sea and Ocean as water. It is ordinary content, and can be reviewed and copied.',
    ],
    'GR-290': [
      'Entry costs',
      'A terrain has a cost, from {costs} movement points, for each class that can enter it: {classes}. A unit has {open} points for each point of its move, so a cost of {open} is open ground.',
    ],
    'MOD-303': [
      'No cost means no entry',
      'The table of costs has one row for each terrain. A class with no cost in a row cannot enter that terrain.',
    ],
    'GR-310': [
      'All land can be walked',
      'Every land terrain has a Foot cost, so no part of a land mass is closed to infantry.',
    ],
    'GR-320': [
      'Wheels',
      'The table always has a Wheeled column, whatever units are loaded. A set in which no land has a Wheeled cost is warned of, since it cannot be played with the stock units.',
    ],
    'GR-370': [
      'A sound terrain set',
      'A set has from {count} terrains. Land has a Foot cost and no Naval cost. Water has a Naval cost, and none for Foot, Tracked or Wheeled. Some land can hold a city. With a unit set, each land or air movement class that a unit uses can enter some land.',
    ],
    'MOD-305': [
      'Ids, rows, land and water',
      'No two terrains share an id. The rows of costs are exactly the terrains. There is at least one land terrain and one water terrain. A set with any error is refused whole.',
    ],
    'MOD-306': [
      'Sets that fit each other',
      'Either set can be installed alone, so the two are checked together at game setup. Every movement class in use must be able to enter some land, and every draft in use must have water that deep.',
    ],
    'MOD-307': [
      'Mixes',
      'A mix gives land terrains their per cent of the land on a generated map, and its shares sum to 100. A set has at least one.',
    ],
    'MOD-308': [
      'A terrain’s art',
      'A terrain lists the asset keys that its tiles are drawn from. The pictures themselves are in an asset pack, and never change a rule.',
    ],
    'GR-420': [
      'Installations',
      'Roads, Forts and Airfields stand on land outside cities, and a tile can hold all three. A Road lowers the entry cost to {road} for a land unit that comes from a Road or a city. A Fort adds {fort}‰ to defence. An Airfield refuels aircraft, and needs a Foot cost of {firm} or less.',
    ],
    'MOD-304': [
      'Forbidding installations',
      'A terrain can forbid Roads, Forts or Airfields. It cannot change what they do.',
    ],
    'GR-450': [
      'Rivers',
      'A River lies on the edge between two land tiles. It costs {river} more points on foot, and stops tracks and wheels. A Ford costs any land unit {ford} more, and a Bridge nothing. A diagonal step takes the cheaper way round the corner.',
    ],
    'GR-590': [
      'Draft',
      'A ship enters water at least as deep as its draft, and any coastal city of its own seat. The water close to a coastal city is a harbour approach, which admits any ship.',
    ],
    'GR-850': [
      'Ground for a city',
      'A city stands on land whose Foot cost is {firm} or less. In the stock set that rules out Mountains, Marsh and Icefield.',
    ],
  }),
  {
    costs: rangeOf(entryCostsField.members.foot),
    open: entryCostsField.members.foot.default,
    classes: labelsOf(movementClasses),
    count: rangeOf({ min: terrains.minItems, max: terrains.maxItems }),
    road: ROAD_COST,
    fort: groundBonuses.fort,
    firm: maxSettledFootCost,
    river: crossingCost('foot', edgeCodes.river),
    ford: crossingCost('foot', edgeCodes.ford),
  },
);
