import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import {
  flagDomains,
  flagMinimums,
  flagParameters,
  flagsAgainstCapture,
  movementClassesOf,
} from '#schemas/unit-pairings.ts';
import { unitFlags, type UnitFlag } from '#schemas/unit-vocabulary.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { movementClasses } from '#schemas/world-vocabulary.ts';
import type { Reading } from '../draft.ts';
import { byClearing, bySetting, byTurningOff, byTurningOn } from '../findings.ts';
import { hasFlag } from './traits.ts';

const text = messages('unitRules', {
  /** A unit's movement class does not go with its domain. */
  wrongClass:
    '{domain, select, land {A land unit moves on foot, tracks or wheels} sea {A ship has the Naval movement class} other {An aircraft has the Air movement class}}, but this one has {movementClass}.',
  /** A ship with no draft. */
  noDraft: 'A ship needs a draft of 1 or more.',
  /** A land unit or an aircraft with a draft. */
  needlessDraft: 'Only a ship has a draft. This unit’s is {draft}, but must be 0.',
  /** A unit sees aircraft less far than surface units. */
  shortSighted: 'Air vision is {visionAir}, but must be at least the unit’s vision, {vision}.',
  /** An aircraft that never needs to land. */
  endlessFlight: 'An aircraft needs an endurance of 1 or more.',
  /** A carrier that accepts nothing. */
  noCargoDomain: 'A unit with capacity must list at least one domain that it carries.',
  /** A carrier whose largest cargo is 0 or does not fit. */
  cargoSize: 'Largest cargo is {size}, but must be from 1 to the unit’s capacity, {capacity}.',
  /** A unit that is no carrier lists what it carries. */
  needlessCargoDomain: 'A unit with no capacity cannot list domains that it carries.',
  /** A unit that is no carrier has a largest cargo. */
  needlessCargoSize: 'A unit with no capacity must have a largest cargo of 0.',
  /** A carrier without the flag that every carrier has. */
  cargoSurvives: 'A unit with capacity needs the Cargo lost flag.',
  /** {flag} and {field} are labels, such as Supply and Supply radius. */
  noParameter: 'The {flag} flag needs a value for {field}.',
  /** {flag} and {field} are labels, such as Supply and Supply radius. */
  noFlag: '{field} does nothing without the {flag} flag.',
  /** {flag} is a flag's label. */
  flagDomain: 'Only {domain, select, land {a land unit} other {a ship}} can have the {flag} flag.',
  /** {flag} and {field} are labels, such as Bombard and Strike run. */
  flagMinimum: 'The {flag} flag needs {field} to be 1 or more.',
  /** {flag} is the label of a flag that rules out Capture. */
  cannotCapture: 'A unit with the Capture flag cannot also have {flag}.',
  /** A unit asks for two city traits that exclude each other. */
  rivalTraits: 'No city has both Farmland and a Quarry, so none can build this unit.',
  /** A ship that inland cities would offer. */
  inlandShip: 'A ship can only be built beside water, so it must require a coastal city.',
});

const { members } = unitField;
const flagLabel = (flag: UnitFlag) => unitFlags.terms[flag].label;
const flagPointer = (flag: UnitFlag) => `/flags/${flag}`;

type Rule = (reading: Reading<Unit>) => Iterable<Problem>;

type IntegerMember = 'draft' | 'visionAir' | 'endurance' | 'carryMaxSlots' | 'strikeRun' | 'atkAir';

/** No fix is offered that would only trade this error for one of range. */
function byNumber(name: IntegerMember, value: number) {
  const { label, min, max } = members[name];
  return value >= min && value <= max ? bySetting(label, `/${name}`, value, value) : undefined;
}

const movement: Rule = function* ({ value: { domain, terrainClass, draft }, isKnown }) {
  const fitting = movementClassesOf[domain];
  if (isKnown('/domain', '/terrainClass') && !fitting.includes(terrainClass)) {
    const message = say(text.wrongClass, { domain, movementClass: movementClasses.terms[terrainClass].label });
    const first = fitting[0]!;
    const fix = bySetting(members.terrainClass.label, '/terrainClass', first, movementClasses.terms[first].label);
    yield error('US-130', '/terrainClass', message, fix);
  }
  if (!isKnown('/domain', '/draft')) return;
  if (domain === 'sea' && draft < 1) yield error('US-130', '/draft', text.noDraft, byNumber('draft', 1));
  if (domain !== 'sea' && draft !== 0) {
    yield error('US-130', '/draft', say(text.needlessDraft, { draft }), byNumber('draft', 0));
  }
};

const reach: Rule = function* ({ value: { domain, vision, visionAir, endurance }, isKnown }) {
  if (isKnown('/vision', '/visionAir') && visionAir < vision) {
    yield error('US-140', '/visionAir', say(text.shortSighted, { vision, visionAir }), byNumber('visionAir', vision));
  }
  if (isKnown('/domain', '/endurance') && domain === 'air' && endurance < 1) {
    yield error('US-150', '/endurance', text.endlessFlight, byNumber('endurance', 1));
  }
};

const transport: Rule = function* ({ value: unit, isKnown }) {
  const { capacity, carryDomains, carryMaxSlots: size } = unit;
  if (!isKnown('/capacity')) return;
  const isCarrier = capacity > 0;
  if (isKnown('/carryDomains') && isCarrier !== carryDomains.length > 0) {
    yield isCarrier
      ? error('US-310', '/carryDomains', text.noCargoDomain)
      : error(
          'US-310',
          '/carryDomains',
          text.needlessCargoDomain,
          byClearing(members.carryDomains.label, '/carryDomains', []),
        );
  }
  if (isKnown('/carryMaxSlots') && (isCarrier ? size < 1 || size > capacity : size !== 0)) {
    const message = isCarrier ? say(text.cargoSize, { size, capacity }) : text.needlessCargoSize;
    const nearest = isCarrier ? Math.min(Math.max(size, 1), capacity) : 0;
    yield error('US-310', '/carryMaxSlots', message, byNumber('carryMaxSlots', nearest));
  }
  const at = flagPointer('cargoLost');
  if (isCarrier && isKnown(at) && !hasFlag(unit, 'cargoLost')) {
    yield error('US-540', at, text.cargoSurvives, byTurningOn(flagLabel('cargoLost'), at));
  }
};

const parameters: Rule = function* ({ value: unit, isKnown }) {
  for (const [flag, name] of flagParameters) {
    const parameter = unit.capabilities?.[name] ?? 0;
    const isSet = (typeof parameter === 'number' ? parameter : parameter.length) > 0;
    if (isSet === hasFlag(unit, flag)) continue;
    const at = `/capabilities/${name}`;
    if (!isKnown(flagPointer(flag), at)) continue;
    const args = { flag: flagLabel(flag), field: members.capabilities.members[name].label };
    yield isSet
      ? error('US-390', at, say(text.noFlag, args), byTurningOn(args.flag, flagPointer(flag)))
      : error('US-390', at, say(text.noParameter, args));
  }
};

const flagNeeds: Rule = function* ({ value: unit, isKnown }) {
  for (const [flag, domain] of flagDomains) {
    if (!hasFlag(unit, flag) || unit.domain === domain || !isKnown('/domain')) continue;
    const at = flagPointer(flag);
    yield error(
      'US-510',
      at,
      say(text.flagDomain, { domain, flag: flagLabel(flag) }),
      byTurningOff(flagLabel(flag), at),
    );
  }
  for (const [flag, name] of flagMinimums) {
    if (!hasFlag(unit, flag) || unit[name] >= 1 || !isKnown(`/${name}`)) continue;
    const message = say(text.flagMinimum, { flag: flagLabel(flag), field: members[name].label });
    yield error('US-510', `/${name}`, message, byNumber(name, 1));
  }
  if (!hasFlag(unit, 'capture')) return;
  for (const flag of flagsAgainstCapture) {
    if (hasFlag(unit, flag))
      yield error('US-510', flagPointer(flag), say(text.cannotCapture, { flag: flagLabel(flag) }));
  }
};

const buildable: Rule = function* ({ value: { domain, buildRequirements: needs }, isKnown }) {
  if (needs.requiresTraits.includes('farmland') && needs.requiresTraits.includes('quarry')) {
    yield error('US-750', '/buildRequirements/requiresTraits', text.rivalTraits);
  }
  const at = '/buildRequirements/coastal';
  if (domain === 'sea' && !needs.coastal && isKnown(at)) {
    yield error('US-750', at, text.inlandShip, byTurningOn(members.buildRequirements.members.coastal.label, at));
  }
};

const rules = [movement, reach, transport, parameters, flagNeeds, buildable];

/** The errors across the fields of one unit (US-740), with pointers into the unit. */
export function unitErrors(reading: Reading<Unit>): Problem[] {
  const problems: Problem[] = [];
  for (const rule of rules) problems.push(...rule(reading));
  return problems;
}
