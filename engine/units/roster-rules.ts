import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { unitClasses, unitFlags } from '#schemas/unit-vocabulary.ts';
import { capturedIntegration, unitField, type Unit } from '#schemas/unit.ts';
import type { Reading } from '../draft.ts';
import { bySetting, warnOfEach } from '../findings.ts';
import { dominatorsOf } from './dominance.ts';
import { buildBand, buildTurns, costBand, powerCeilingOf, powerOf } from './industry.ts';
import { checkPlayable } from './playable.ts';
import { hasFlag, titleOf } from './traits.ts';

const text = messages('roster', {
  /** {unit} is a unit's name. */
  neverIntegrated:
    'No city can build {unit}: the cities that it needs must be taken, and with no Administer unit in the set their Integration never rises above {most}.',
  /** {unit} and {dominator} are names of units. */
  dominated: 'There is no reason to build {unit}: {dominator} is as good in every way, and better in some.',
  /** {unit} is a unit's name. */
  buildTime:
    'Building {unit} takes {turns, plural, one {# turn} other {# turns}} at Industry {tier}, outside the usual {min} to {max}. A cost from {least} to {most} is inside.',
  /** {unit} is a unit's name. Power is a rough measure of fighting strength. */
  tooStrong: 'The power of {unit} is {power}, above the ceiling of {ceiling} for Industry {tier}.',
  /** {names} is a list of labels of flags. */
  unusedFlags: 'No unit has {count, plural, one {this flag} other {these flags}}: {names}.',
  /** {names} is a list of labels of unit classes. */
  unusedClasses: 'No unit is of {count, plural, one {this class} other {these classes}}: {names}.',
  /** {unit} is a unit's name. */
  idleSonar: 'The Sonar of {unit} has nothing to find: no unit in the set is Submerged.',
});

/** A unit of a draft set, and where it lies. */
export interface Listed extends Reading<Unit> {
  readonly at: string;
}

const wording = ['id', 'name', 'role', 'description', 'class'];
const statPointers = Object.keys(unitField.members).flatMap((name) => (wording.includes(name) ? [] : [`/${name}`]));
const tierPointer = '/buildRequirements/minIndustry';
const powerPointers = ['/hits', '/atkLand', '/atkSea', '/atkAir', '/def', '/strikeRun', '/flags/bombard', tierPointer];

const allKnow = (roster: readonly Listed[], ...pointers: string[]) => roster.every((each) => each.isKnown(...pointers));

function unbuildable(roster: readonly Listed[]): Problem[] {
  if (roster.some(({ value }) => hasFlag(value, 'administer')) || !allKnow(roster, '/flags/administer')) return [];
  return roster.flatMap(({ value: unit, at }) => {
    const { minIntegration, minCityClass, requiresTraits } = unit.buildRequirements;
    if (minIntegration <= capturedIntegration || (minCityClass !== 'metropolis' && requiresTraits.length === 0))
      return [];
    const pointer = `${at}/buildRequirements/minIntegration`;
    const { label } = unitField.members.buildRequirements.members.minIntegration;
    const message = say(text.neverIntegrated, { unit: titleOf(unit), most: capturedIntegration });
    return [error('US-750', pointer, message, bySetting(label, pointer, capturedIntegration, capturedIntegration))];
  });
}

function dominated(roster: readonly Listed[]): Problem[] {
  const comparable = roster.filter((each) => each.problems.length === 0 || each.isSound(...statPointers));
  const dominators = dominatorsOf(comparable.map(({ value }) => value));
  const cases = comparable.filter(({ value }) => dominators.has(value));
  return warnOfEach(cases, '/units', ({ value: unit, at }) =>
    warning('US-770', at, say(text.dominated, { unit: titleOf(unit), dominator: titleOf(dominators.get(unit)!) })),
  );
}

function outsideBuildBand(roster: readonly Listed[]): Problem[] {
  const isOutside = (turns: number) => turns < buildBand.min || turns > buildBand.max;
  const cases = roster.filter((each) => isOutside(buildTurns(each.value)) && each.isSound('/cost', tierPointer));
  return warnOfEach(cases, '/units', ({ value: unit, at }) => {
    const { min: least, max: most } = costBand(unit);
    const tier = unit.buildRequirements.minIndustry;
    const message = say(text.buildTime, {
      unit: titleOf(unit),
      turns: buildTurns(unit),
      tier,
      ...buildBand,
      least,
      most,
    });
    const nearest = unit.cost < least ? least : most;
    return warning(
      'US-780',
      `${at}/cost`,
      message,
      bySetting(unitField.members.cost.label, `${at}/cost`, nearest, nearest),
    );
  });
}

function abovePowerCeiling(roster: readonly Listed[]): Problem[] {
  const cases = roster.filter(
    ({ value, isSound }) => powerOf(value) > powerCeilingOf(value) && isSound(...powerPointers),
  );
  return warnOfEach(cases, '/units', ({ value: unit, at }) => {
    const figures = { power: powerOf(unit), ceiling: powerCeilingOf(unit), tier: unit.buildRequirements.minIndustry };
    return warning('US-790', at + tierPointer, say(text.tooStrong, { unit: titleOf(unit), ...figures }));
  });
}

function unused(roster: readonly Listed[]): Problem[] {
  const usedClasses = new Set(roster.map(({ value }) => value.class));
  const classes = allKnow(roster, '/class') ? unitClasses.names.filter((name) => !usedClasses.has(name)) : [];
  const flags = unitFlags.names.filter(
    (flag) => !roster.some(({ value }) => hasFlag(value, flag)) && allKnow(roster, `/flags/${flag}`),
  );
  const lists = [
    { message: text.unusedFlags, names: flags.map((flag) => unitFlags.terms[flag].label) },
    { message: text.unusedClasses, names: classes.map((name) => unitClasses.terms[name].label) },
  ];
  const listeners = flags.includes('submerged') ? roster.filter(({ value }) => hasFlag(value, 'sonar')) : [];
  return [
    ...lists
      .filter(({ names }) => names.length > 0)
      .map(({ message, names }) => warning('US-760', '/units', say(message, { count: names.length, names }))),
    ...warnOfEach(listeners, '/units', ({ value, at }) =>
      warning('US-640', `${at}/flags/sonar`, say(text.idleSonar, { unit: titleOf(value) })),
    ),
  ];
}

const playPointers = [
  ...['capture', 'garrison', 'administer', 'paradrop', 'garrisonOnly'].map((flag) => `/flags/${flag}`),
  ...['/domain', '/move', '/slots', '/capacity', '/carryDomains', '/carryMaxSlots'],
  ...['/buildRequirements', '/capabilities/dropRange'],
];

function unplayable(roster: readonly Listed[]): Problem[] {
  const isReadable = roster.every((each) => each.problems.length === 0 || each.isKnown(...playPointers));
  return isReadable ? checkPlayable(roster.map(({ value }) => value)) : [];
}

const rules = [unbuildable, unplayable, dominated, outsideBuildBand, abovePowerCeiling, unused];

/** What is wrong with the units as a roster, and with the balance of each. */
export const rosterProblems = (roster: readonly Listed[]): Problem[] => rules.flatMap((rule) => rule(roster));
