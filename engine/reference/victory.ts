import { term } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { BLEED_WORKS, KEEP_TURNS } from '../game/victory/goals.ts';
import { CONCORD_INTEGRATION, standingWeights, TENURE_PENALTY } from '../game/victory/holdings.ts';
import { EBB_PERIOD, WARRANT_PERIOD } from '../game/victory/schedule.ts';
import { labelsOf, ruleArea } from './area.ts';

export const victoryRules = ruleArea(
  term('ruleArea.victory', 'Victory', 'How a game is won.'),
  vocabulary('rule.victory', 'MOD-320', {
    'VC-230': [
      'The Seal',
      'The Seal ends each turn. It removes the seats that have no city, with their units; settles Sealed Orders and Warrants; and scores the Tracks. Seats that win at the same Seal go by Standing, cities, Population and then seat order, and the winner’s lowest-numbered Track is reported.',
    ],
    'VC-880': ['The Tracks', 'There are fourteen ways to win. In the order of their numbers, they are {tracks}.'],
    'VC-450': ['Last Standing', 'The only seat with a city wins. This Track is always on, and has no parameters.'],
    'VC-470': [
      'Share Tracks',
      'A seat’s progress is its ‰ share of the whole map, neutral cities included. It wins by staying at or above the threshold for as many Seals running as the Vigil. The floor is at most the threshold. The Forge counts output before upkeep, and Concord the cities held at Integration {concord} or more. A value out of range is refused, never adjusted.',
    ],
    'VC-400': [
      'The Ebb',
      'At every {ebbPeriod}th turn, a share Track’s threshold falls by its Ebb, down to its floor. An Ebb of 0 holds it still.',
    ],
    'VC-900': [
      'Points Tracks',
      'Ascendancy gives a point at each Seal for each active Landmark held. The Landmarks become active in an order that is drawn at the start. Attrition gives a point at the end of each war period to the seat that destroyed the most Works, and none for a tie. Cargo counts, and so does what is lost with a city.',
    ],
    'VC-1860': [
      'Standing',
      'Standing is {city} a city, {region} a Region, {landmark} a Landmark, {industry} an Industry level above the first, {sealedOrder} a Sealed Order and {warrant} a Warrant. A seat that does not hold its own Seat loses {tenure}‰ of it, and keeps no Vigil on the Throne. At the Horizon, the highest Standing wins.',
    ],
    'VC-1630': [
      'Charters',
      'Each seat is dealt a Charter, unless a scenario fixes its kind, and wins by keeping it for a Vigil. Its subjects are drawn from what the seat does not hold, and a Warden’s Region from the further half. A kind for which the map has no subject is passed over. Secret Charters are shown when the game ends.',
    ],
    'VC-1750': [
      'Sealed Orders',
      'Each seat gets private goals of different kinds: take a drawn city, hold a drawn Landmark for {keep} turns running, see every city of a drawn Region, or destroy {bleed} Works of a drawn rival. One that is done stays done.',
    ],
    'VC-1810': [
      'Warrants',
      'Every {warrantPeriod} turns, a Warrant names a city to be held at some Seal before the next. In Leader mode, all other seats are sent after one city of the seat with the highest Standing. In Rival mode, each seat gets a city of a drawn rival.',
    ],
  }),
  {
    ...standingWeights,
    tracks: labelsOf(tracks),
    concord: CONCORD_INTEGRATION,
    ebbPeriod: EBB_PERIOD,
    tenure: TENURE_PENALTY,
    keep: KEEP_TURNS,
    bleed: BLEED_WORKS,
    warrantPeriod: WARRANT_PERIOD,
  },
);
