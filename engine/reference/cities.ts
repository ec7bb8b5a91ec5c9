import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { cityClasses, cityTraits, industryLevels } from '#schemas/world-vocabulary.ts';
import { cityClassFacts } from '../map/city-rules.ts';
import { cityWorks, industryMultipliers, upgradeCosts } from '../units/industry.ts';
import { labelsOf, listOf, ruleArea } from './area.ts';

export const cityRules = ruleArea(
  term('ruleArea.cities', 'Cities and Industry', 'What cities make, and how they are grouped.'),
  vocabulary('rule.cities', 'MOD-320', {
    'EC-320': [
      'City classes',
      'The classes are {classes}. In that order they make {works} Works a turn, hold at most {traits} traits, and have a militia of {militia} hits. A metropolis has at least one trait.',
    ],
    'EC-460': [
      'Traits',
      'The traits are {traitNames}. Only a coastal city can have a Shipworks or a Free Port, and no city has both Farmland and a Quarry.',
    ],
    'US-810': [
      'Industry',
      'The levels are {levels}. Each opens the units of its tier, and in that order they multiply a city’s Works by {multipliers}‰.',
    ],
    'US-820': [
      'Upgrading Industry',
      'A city pays for each level out of its own output. From the first upgrade to the last, they cost {upgrades} Works.',
    ],
    'US-900': [
      'The Industry cap',
      'A seat cannot upgrade a city past its cap, which a rule preset or a scenario can lower.',
    ],
    'GR-1030': [
      'Regions',
      'Every city is in exactly one Region, and each Region has one of its cities as its capital. A seat controls a Region when it holds the capital and more than half of the cities.',
    ],
    'GR-1080': [
      'Landmarks',
      'Landmarks are cities that some Tracks count. Their number is odd, so that two seats cannot split them evenly.',
    ],
  }),
  {
    classes: labelsOf(cityClasses),
    works: listOf(cityClasses.names.map((name) => cityWorks[name])),
    traits: listOf(cityClasses.names.map((name) => cityClassFacts[name].maxTraits)),
    militia: listOf(cityClasses.names.map((name) => cityClassFacts[name].militiaHits)),
    traitNames: labelsOf(cityTraits),
    levels: labelsOf(industryLevels),
    multipliers: listOf(industryMultipliers),
    upgrades: listOf(upgradeCosts),
  },
);
