import { term } from '#schemas/message.ts';
import { STACK_DEPTH } from '#schemas/orders.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { PICKET_DEPTH } from '../game/cascade/postures.ts';
import { AGGRESSION } from '../game/cascade/targets.ts';
import { defaultConduct } from '../game/command/doctrines.ts';
import { FORMATION_SIZE } from '../presets/check-command.ts';
import { ruleArea } from './area.ts';

export const commandRules = ruleArea(
  term('ruleArea.command', 'Command', 'What units and cities do between orders.'),
  vocabulary('rule.command', 'MOD-320', {
    'CM-230': [
      'The order stack',
      'A unit holds up to {depth} steps, each a Posture with its target or one action: attack, build, load, unload or paradrop. It goes on to the next in the same turn if it can. With none left, it falls back on the Posture of its Doctrine. An ordered attack ignores the odds, and one on a city by a unit with Capture goes on until the city falls.',
    ],
    'CM-330': [
      'Postures',
      'Hold stays at a post, and Screen goes along a line and back; neither ever ends. March ends at its last waypoint, Survey when its area is seen, Hunt when it finds nothing that its Sanctions would let it attack, and Escort when its ward is gone.',
    ],
    'CM-340': [
      'A Posture with no target',
      'March goes to the friendly city nearest to a rival’s. Screen patrols from the nearest friendly city {picket} tiles towards the front. Survey goes to the nearest unseen tile. Escort picks the nearest friend that it can keep beside, and prefers a carrier or an unarmed unit.',
    ],
    'CM-570': [
      'Sanctions',
      'Engage is the least ‰ chance to win at which a unit attacks unasked, and 1000 is never. Seize lets it attack a city that has only its militia, whatever the odds. Pursue is how far from its post or route it can go to do either, within one turn’s move. Withdraw sends it home below that ‰ of its hits.',
    ],
    'TM-630': [
      'Stances',
      'An Aggressive unit engages at {aggression}‰ less, unless its Engage is 1000. An Evasive one plans its routes two tiles clear of known enemies where it can. A Steady one does neither.',
    ],
    'CM-290': [
      'Reflexes',
      'Reflexes come before orders, in this priority. Refuel turns a unit back while it can still reach a base, and drops an order that has no base on the way. Withdraw takes it to the nearest city that it can reach, until it is whole. Intercept attacks, once a turn and whatever the odds, an aircraft that the seat sees step within the zone.',
    ],
    'CM-770': [
      'Doctrines',
      'A Doctrine is a Posture, all four Sanctions, and an optional Formation role and Stance. A unit that is given one keeps a copy. Setting a unit’s own Sanctions takes it off its Doctrine.',
    ],
    'CM-790': [
      'Class defaults',
      'A new unit gets the Doctrine that its city was told to give it, or else the default of its class. With neither, it holds, engages at {engage}‰, seizes, and pursues {pursue, plural, one {# tile} other {# tiles}}.',
    ],
    'CM-800': [
      'Changing a Doctrine',
      'Editing a Doctrine, or importing a library, changes no unit. Applying a Doctrine brings the units that are on it up to date, and leaves their order stacks alone.',
    ],
    'CM-810': ['No places in a Doctrine', 'A Doctrine holds no route, line, area or target, so it works on any map.'],
    'CM-1310': [
      'Templates',
      'A Template is a named Formation: rows of a class, a count and a Doctrine. A unit joins the oldest Formation that has a place for it, or starts another. The member of the earliest row leads. The others escort it whenever their own stacks are empty: the vanguard ahead, the line beside, the rear behind and the support on its tile.',
    ],
    'CM-850': [
      'The size of a Formation',
      'A Formation takes members up to its leader’s command rating, or {size} if the leader has none.',
    ],
    'CM-1240': [
      'Requisitions',
      'A row asks for a standing count of a class, on a Doctrine or in a Template; units that are being built for it count. An idle city takes the short row of highest priority that it can build for, and builds its most powerful unit of that class, preferring those with no restrictive flag.',
    ],
    'MOD-1040': [
      'Command libraries',
      'A library holds Doctrines and the default Doctrine of each class. Each seat starts with one, and can import another into a running game. Every Doctrine or Template that it names must be its own.',
    ],
    'MOD-1060': [
      'Rows go by class',
      'A library can also hold Templates and Requisitions. Their rows name a unit class and never a unit id, so they work with any unit set.',
    ],
  }),
  {
    depth: STACK_DEPTH,
    picket: PICKET_DEPTH,
    aggression: AGGRESSION,
    engage: defaultConduct.engage,
    pursue: defaultConduct.pursue,
    size: FORMATION_SIZE,
  },
);
