import { term } from '#schemas/message.ts';
import { capturedIntegration } from '#schemas/unit.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { POINTS_PER_MOVE } from '../game/board/kinds.ts';
import { EXACT_DISTANCE } from '../game/board/routes.ts';
import { stackLimits } from '../game/board/stacks.ts';
import { CITY_VISION } from '../game/board/vision.ts';
import { constructionTurns } from '../game/cascade/actions.ts';
import { WINS_PER_LEVEL } from '../game/cascade/battle.ts';
import { UNREST_BELOW, UPKEEP_LIMIT } from '../game/economy/output.ts';
import { GROWTH_TURNS } from '../game/economy/production.ts';
import { ruleArea } from './area.ts';

export const turnRules = ruleArea(
  term('ruleArea.turns', 'A turn', 'Orders, the Cascade, the Reckoning and the Seal.'),
  vocabulary('rule.turns', 'MOD-320', {
    'TM-200': [
      'Orders',
      'A turn is Orders, the Cascade, the Reckoning and the Seal. In Orders, every seat sees the same unchanging board through its own fog, and gives orders that no other seat can see. Order stacks and production persist, so a seat that gives none still plays. A seat can also disband a unit, or resign, which makes its cities neutral.',
    ],
    'TM-250': [
      'Illegal orders',
      'An order that the seat could tell to be illegal is rejected with its reason. One that is legal, and cannot be carried out when its time comes, ends without a word, and the unit takes its next step.',
    ],
    'TM-400': [
      'The Cascade',
      'Every unit acts once, in descending initiative + veterancy − Disorder. Ties go by a seat order that moves on by one each turn, and then to the older unit. A unit acts only on what its seat can see.',
    ],
    'TM-415': [
      'Movement',
      'A unit has {points} points for each of its Move, and can always take one legal step unless its Move is 0. An attack costs no points, but ends its turn. A unit that runs into a hidden enemy sees it, and looks for a way round.',
    ],
    'TM-420': [
      'Routes',
      'A route is planned on what the seat knows, with unseen tiles taken for open ground, and is mended as the unit goes. Up to {exact} tiles away it is the cheapest; a longer one goes more directly, and can miss a Road. A unit that cannot reach its goal goes as near as it can.',
    ],
    'GR-720': [
      'Stacking',
      'A tile holds {tile} surface units of one seat and {tile} aircraft of one seat, and neither kind blocks the other. A city holds {city} units, all its owner’s. Cargo is not counted. No unit passes through a full tile, or through a city that is not its own.',
    ],
    'TM-430': [
      'Boarding and landing',
      'A unit boards from its carrier’s tile or one beside it. Cargo with a step of its own waits until it has a way there, and then gets off by itself. Getting off takes the rest of the turn, except for aircraft and Amphibious units, which alone can attack from aboard.',
    ],
    'TM-440': [
      'Construction',
      'A Road takes {road, plural, one {# whole turn} other {# whole turns}} on its site, a Fort {fort}, an Airfield {airfield} and a Bridge {bridge}. A Bridge replaces a River or a Ford. What is built belongs to nobody, and a seat learns of it when it next sees the tile.',
    ],
    'TM-450': [
      'Who defends',
      'Of the enemies that an attacker can see on a tile and can attack, the one that gives it the lowest chance defends. The attacker shows itself to the seat that it attacks. A winner stays where it is, unless it takes a city.',
    ],
    'TM-460': [
      'Taking a city',
      'Against a unit with Capture, the land units in a city defend it, and then its militia. Beating the militia takes the city, if the winner can step into it; the ships and aircraft there are lost, and so are its Works in hand. Any unit can be ordered to wear down a militia, which is whole again next turn. A neutral city is taken at Integration {captured}, and a rival’s at 0.',
    ],
    'TM-470': [
      'After a fight',
      'Each survivor gains a level of Disorder, and loses one after each turn without a fight. {wins, plural, one {Each win gives} other {Every # wins give}} a level of veterancy, to attacker or defender. A land unit that neither moves nor attacks for a turn is entrenched.',
    ],
    'TM-500': [
      'The Reckoning',
      'After the Cascade come production, supply, endurance, Integration, growth and repair, in that order. A unit in a city of its own seat regains a hit. A land unit is in supply aboard a carrier, within the supply range of a friendly city, or within the radius of a Supply unit.',
    ],
    'TM-510': [
      'Output and upkeep',
      'A city makes its class’s Works, times its Industry, its traits, and 500‰ + 5‰ for each point of Integration. Upkeep comes out of all cities in proportion, up to {upkeep}‰ of their output; past that, no unit with upkeep is finished. A starting grant doubles what working cities put by, until it is spent.',
    ],
    'TM-520': [
      'Production',
      'A city finishes at most one unit or upgrade a turn, and keeps what is left over, also when its production changes. An idle city puts nothing by. A finished unit waits for room, and for manpower that leaves 1 Population. A city above its seat’s Industry cap keeps its output, but builds only the tiers up to the cap.',
    ],
    'TM-530': [
      'Unrest, siege and growth',
      'Below Integration {unrest}, a city with no Garrison unit makes nothing. With an enemy surface unit beside it, it makes half and gains no Integration. The rates of all its Administer units add up. A seat’s city gains 1 Population every {growth} turns, up to twice the default of its class; a neutral city does not grow.',
    ],
    'TM-540': [
      'Endurance',
      'A unit can end as many turns away from a base as its endurance, and is lost if it ends one more. A base is a city of its own seat, a carrier that it is aboard or, for an aircraft, any Airfield. It must end its turn there.',
    ],
    'TM-550': [
      'Vision',
      'A unit sees the ground and surface units out to its vision + the sight of its tile, and aircraft out to its air vision. A city sees {cityVision} tiles. Aircraft get no sight from their tile, and neither they nor those who look for them are blocked. What a seat sees at any point of a Cascade stays in sight until the Reckoning. A Camouflaged unit hides again after a turn in which it neither moves nor fires.',
    ],
    'GR-1630': [
      'Fog',
      'Each seat keeps a Terrain Record of the tiles that it has seen, each city as it last saw it, and its last sighting of each enemy until that decays. With the terrain known, the record starts complete. With no fog, everything is in sight but Submerged and Camouflaged units. Standing and progress on the Tracks are always public.',
    ],
  }),
  {
    ...stackLimits,
    ...constructionTurns,
    points: POINTS_PER_MOVE,
    exact: EXACT_DISTANCE,
    captured: capturedIntegration,
    wins: WINS_PER_LEVEL,
    upkeep: UPKEEP_LIMIT,
    unrest: UNREST_BELOW,
    growth: GROWTH_TURNS,
    cityVision: CITY_VISION,
  },
);
