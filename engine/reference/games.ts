import { aiFuel, FAULTS_ALLOWED, MAX_MEMORY_MIB } from '#schemas/ai-players.ts';
import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { ruleArea } from './area.ts';

export const gameRules = ruleArea(
  term('ruleArea.games', 'Saves and AI seats', 'How a game is kept, replayed and played by plugins.'),
  vocabulary('rule.games', 'MOD-320', {
    'AR-350': [
      'Saves and replays',
      'A save holds the setup with its documents, the packages that it pins, the state and the order log. Loading uses the state, so a save outlives a change of the rules. Under the same version of the rules, the log gives the same state on every machine.',
    ],
    'AR-260': [
      'Who gave an order',
      'The log names the issuer of each order: a human, the seat’s AI, the fallback of a turn in which that AI faulted, or the stock AI as its substitute.',
    ],
    'MOD-660': [
      'AI players',
      'An AI is asked for its orders once in each turn. It sees what a human at its seat would, and its orders pass the same checks. It can keep up to {memory} MiB of memory with a save, which no replay needs.',
    ],
    'AI-400': [
      'An AI’s fuel',
      'In each turn, a Standard AI has {fuel, number} fuel, and {perTile, number} more for each tile of the map. A Quick one has a tenth of that, and a Deep one ten times as much.',
    ],
    'AI-240': [
      'When an AI fails',
      'Its orders for that turn are dropped, the seat’s standing orders play, and it starts again from the memory that it last saved. After {faults} faults, the stock AI takes the seat.',
    ],
  }),
  {
    memory: MAX_MEMORY_MIB,
    faults: FAULTS_ALLOWED,
    fuel: aiFuel('standard', 0),
    perTile: aiFuel('standard', 1) - aiFuel('standard', 0),
  },
);
