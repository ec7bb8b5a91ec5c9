import { term } from '#schemas/message.ts';
import { flagParameters } from '#schemas/unit-pairings.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { restrictiveFlags, unitClasses, unitFlags } from '#schemas/unit-vocabulary.ts';
import { capturedIntegration, unitField } from '#schemas/unit.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { buildBand, powerCeilings } from '../units/industry.ts';
import { defaultCommandSpan } from '../units/traits.ts';
import { labelsOf, listOf, rangeOf, ruleArea } from './area.ts';

const { members } = unitField;

export const unitRules = ruleArea(
  term('ruleArea.units', 'Units', 'What a unit is made of, and which of its numbers and flags must go together.'),
  vocabulary('rule.units', 'MOD-320', {
    'US-070': [
      'Identity',
      'A unit has an id, a name, a one-line role, a description and a class. Files refer to it by its id, and players see its name. No rule ever looks at an id: what a unit does follows from its numbers and flags.',
    ],
    'US-080': [
      'A published id is for ever',
      'Scenarios, saves and translations made by other people refer to your units by id. A new version that drops an id breaks them, so it should be a new major version.',
    ],
    'US-090': [
      'Classes',
      'Every unit is of one class: {classes}. A class gives no ability. Doctrines, Requisitions and city discounts use it to pick out units.',
    ],
    'US-120': [
      'Movement and vision',
      'The domain decides which attack an enemy uses. The movement class picks a column of the terrain set’s costs. Each point of move, from {move}, buys one tile of open ground. A unit sees the surface out to its vision, and aircraft out to its air vision. One that stays away from a base for longer than its endurance is lost; an endurance of 0 is no limit.',
    ],
    'US-130': [
      'Domain, movement class and draft',
      'A land unit moves on foot, tracks or wheels. A ship has the Naval movement class and a draft of 1 or more. An aircraft has the Air movement class. Only a ship has a draft.',
    ],
    'US-140': [
      'Air vision',
      'A unit sees aircraft at least as far as it sees the surface, so its air vision is never less than its vision.',
    ],
    'US-150': [
      'Aircraft must land',
      'An aircraft has an endurance of 1 or more. It refuels in a city, on a carrier or at an Airfield.',
    ],
    'US-180': [
      'Costs',
      'A unit costs from {cost} Works to build, and its upkeep in Works each turn after that. Its manpower comes out of the Population of its city: a finished unit waits until the city can pay that and keep 1.',
    ],
    'US-300': [
      'Transport',
      'Slots is the room that a unit takes as cargo, and capacity is the room that it offers. A carrier lists the domains that it carries, and the most slots that one piece of cargo may take.',
    ],
    'US-310': [
      'What a carrier can load',
      'A unit with capacity lists at least one domain, and its largest cargo is from 1 to that capacity. A unit without capacity lists none, and its largest cargo is 0. Cargo loads when its domain is listed, it is no larger than the largest cargo, there is room, and it carries nothing itself.',
    ],
    'US-350': [
      'Build requirements',
      'A city offers a unit when it has the Industry, the city class and the Integration that the unit asks for, every trait that it lists and, if it asks for that, a coast. The least Industry is also called the unit’s tier.',
    ],
    'US-380': [
      'Capabilities',
      'These are the numbers behind some flags, and an absent one is 0 or empty. The command rating stands alone: it is the size of a Formation that the unit leads, which is otherwise {span}.',
    ],
    'US-390': [
      'A flag and its number',
      'Each of these flags has one capability, and neither may be set without the other: {parameterFlags}.',
    ],
    'US-470': ['Flags', 'There are {flagCount} flags, and a mod cannot add one: {flags}. An absent flag is off.'],
    'US-490': ['Restrictive flags', 'These flags take something away, and so justify a lower cost: {restrictive}.'],
    'US-510': [
      'What flags need',
      'Only a land unit can have Capture, Garrison, Amphibious or Paradrop, and only a ship can be Submerged. Bombard needs a strike run of 1 or more, or it would always win. Intercept needs an air attack. Capture goes with neither Bombard nor a restrictive flag.',
    ],
    'US-540': [
      'Cargo shares its carrier’s fate',
      'Every unit with capacity has the Cargo lost flag, so that its card tells players the risk.',
    ],
    'US-640': [
      'Submerged units and Sonar',
      'A Submerged unit is seen only by units beside it, and by Sonar units within their vision. Sonar in a set with no Submerged unit does nothing, and is warned of.',
    ],
  }),
  {
    classes: labelsOf(unitClasses),
    move: rangeOf(members.move),
    cost: rangeOf(members.cost),
    span: defaultCommandSpan,
    parameterFlags: labelsOf(
      unitFlags,
      flagParameters.map(([flag]) => flag),
    ),
    flagCount: unitFlags.names.length,
    flags: labelsOf(unitFlags),
    restrictive: labelsOf(unitFlags, restrictiveFlags),
  },
);

export const unitSetRules = ruleArea(
  term('ruleArea.unitSets', 'Unit sets', 'What a set may hold, what stops it from loading, and what earns a warning.'),
  vocabulary('rule.unitSets', 'MOD-320', {
    'US-700': [
      'A unit set',
      'A set is one JSON document with up to {mostUnits, number} units, in display order. It holds no code and no formula. A game uses exactly one set.',
    ],
    'MOD-190': [
      'A set’s own fields',
      'A set has an id, a name, a description and a GUID that survives renaming. Its revision rises when a changed set is checkpointed, exported or published. It may suggest a rule preset, which game setup then starts from.',
    ],
    'US-720': [
      'Shape and range',
      'Every required field is present, of the right type and within its range, and there is no other field. Nothing is ignored or clamped, so a typing slip cannot pass unseen.',
    ],
    'US-730': [
      'Known names',
      'A class, flag, domain, trait or buildable must be one that the game knows, spelt exactly.',
    ],
    'US-740': [
      'Fields that must agree',
      'The rules US-130, US-140, US-150, US-310, US-390, US-510 and US-540 each compare fields of one unit. Breaking any of them is an error.',
    ],
    'US-750': [
      'Every unit can be built',
      'It is an error to need both Farmland and a Quarry, or to be a ship that does not need a coast. In a set with no Administer unit, it is also an error to need Integration above {captured} together with a metropolis or a trait: such cities must be taken, and never rise above that.',
    ],
    'US-760': [
      'Unused flags and classes',
      'A warning lists the flags and the classes that no unit has. A small or themed set can ignore it.',
    ],
    'US-770': [
      'Dominated units',
      'A unit is dominated when another, of the same domain and movement class, is no worse in every number, list and build requirement, has all of its helpful flags and no further restrictive flag, and is better somewhere. Lower is better for the three costs, slots and draft. For endurance and strike run, 0 is best, then higher. Nobody would build such a unit, so it is warned of.',
    ],
    'US-780': [
      'Build time',
      'A unit should take from {buildTurns} turns to build in a city of the middle class, at the unit’s own tier and full Integration. Anything else is warned of.',
    ],
    'US-790': [
      'Power ceilings',
      'Power is hits × (highest attack + defence). With Bombard, the strike run counts in place of hits if it is greater. A unit is warned of when its power is above the ceiling of its tier. From the first tier to the last, these are {ceilings}.',
    ],
    'US-800': [
      'A set that can be played through',
      'A warning shows, here and at game setup, when a starting city can build nothing, when no unit can capture, when no unit can garrison or administer, or when no unit that captures can cross water.',
    ],
    'MOD-185': [
      'Closed lists',
      'Classes, flags, traits, movement classes, Postures and Tracks are part of the game. A mod chooses among them and cannot add to them.',
    ],
    'MOD-200': [
      'No special units',
      'A set has no reserved unit and no table of roles. Any unit with the right flag plays that part.',
    ],
    'MOD-225': [
      'No extra fields',
      'A set and its units have exactly the published fields. There is no place for an author’s own data, which would change the set’s hash and nothing else.',
    ],
    'MOD-235': [
      'The Industry ladder is fixed',
      'A set places each unit on a level of Industry. It cannot change the number of levels, their output or their price.',
    ],
    'MOD-250': [
      'No lists of units',
      'Cargo goes by domain and slots, and detection goes by flags. A unit never names other units.',
    ],
    'MOD-260': [
      'No combat table',
      'Eight numbers on each unit decide every fight, so a player can read any matchup from two cards. There is no table by target, class or terrain.',
    ],
    'MOD-270': [
      'No terrain costs on a unit',
      'A unit has a domain, a movement class and a draft. The costs are in the terrain set, which lets any unit set be played on any terrain set.',
    ],
    'MOD-295': [
      'The encyclopedia',
      'An encyclopedia beside a set can give each unit a summary, tips, and the units that it beats and loses to. It never changes a game. Without one, the cards are worked out from the numbers. An id that the set lacks is warned of.',
    ],
    'MOD-310': [
      'Built-in sets are read-only',
      'Any set can be reviewed. To change a built-in one, copy it: the copy gets a new GUID, and takes the set’s art with it.',
    ],
    'MOD-320': [
      'Help on every field',
      'Each field names the rule that owns it, and each problem names the rule that it breaks. Both lead to this reference.',
    ],
    'MOD-350': [
      'Errors and warnings',
      'An error stops a set from loading, and a warning never does. All of them are listed in one pass, in the same words in the editor and on the command line.',
    ],
  }),
  {
    mostUnits: unitSetField.members.units.maxItems,
    captured: capturedIntegration,
    buildTurns: rangeOf(buildBand),
    ceilings: listOf(powerCeilings),
  },
);
