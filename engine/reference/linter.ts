import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { termsLimits } from '../terms/lint.ts';
import { ruleArea } from './area.ts';

export const linterRules = ruleArea(
  term(
    'ruleArea.linter',
    'Checking the Terms',
    'What game setup asks of the Terms, and how it estimates a game’s length.',
  ),
  vocabulary('rule.linter', 'MOD-320', {
    'MOD-1100': [
      'The setup linter',
      'L1: every value is within its range. L2: each Track that is on has its subjects: {regions} Regions for Hegemony; an odd number of Landmarks, at least {landmarks} and at least as many as are active, for The Keys and Ascendancy; {coastalCities} coastal cities for Admiralty; Charters for Charter; full fog for The Atlas. L3: no seat starts at or above a Track’s floor. L4: the game ends (VC-090) and keeps moving (VC-060). L5 only warns, when the Horizon would decide most games.\nL1 to L4 refuse a game at setup, and keep a Terms preset from being published. A preset is linted against a small map for 2 seats and for 8.',
    ],
    'VC-090': ['Every game ends', 'The Horizon must be on, since no other Track is sure to be won.'],
    'VC-060': [
      'Something is always due',
      'No more than {silentTurns} turns may pass without a scheduled event. Every tenth turn is one while a share Track is on, whatever its Ebb. So is each rotation of Ascendancy, each war period of Attrition, each Warrant, and the Horizon.',
    ],
    'VC-2030': [
      'The length estimate',
      'It gives a low, a likely and a high number of turns from the map’s size, its land, its cities, the seats and the Terms. It is fitted to games between stock AIs with the stock units on skirmish, small and medium maps, so people, other units and larger maps may take more or less.',
    ],
  }),
  termsLimits,
);
