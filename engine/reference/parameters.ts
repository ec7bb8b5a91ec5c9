import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { ruleArea } from './area.ts';

export const parameterRules = ruleArea(
  term('ruleArea.parameters', 'Presets', 'What content can set, and what it cannot.'),
  vocabulary('rule.parameters', 'MOD-320', {
    'MOD-1000': [
      'Rule presets',
      'A rule preset gives whole numbers to some of the settable parameters, by their keys.',
    ],
    'MOD-1010': [
      'Parameters',
      'An unknown key or a value out of range is refused, never adjusted. A later source wins: the defaults, the preset that the unit set suggests, the chosen rule preset, the Terms preset, the player at setup, and what a scenario fixes.',
    ],
    'MOD-1070': [
      'Terms presets',
      'A Terms preset sets the Horizon, the Sealed Orders and both modes. It turns on the Tracks that it lists, and turns off all others but Last Standing. A Track’s parameter that it leaves out keeps the value that it had.',
    ],
    'MOD-1080': [
      'Victory parameters',
      'A Terms preset and a scenario can each set every victory parameter, within its range. A scenario lists them with its other parameters, and what it fixes cannot be changed at setup.',
    ],
    'MOD-1090': [
      'What Terms cannot change',
      'Content cannot add a Track, or change Standing, the tie chain, the formula of the Ebb or a reward. The format has no place for them.',
    ],
    'MOD-1110': [
      'Charters, Sealed Orders and Warrants',
      'They come from closed pools, and their subjects are drawn from the map. A scenario can choose the Charter of each seat and the number of Sealed Orders, but cannot write new ones.',
    ],
  }),
);
