import { contentTypeFacts, contentTypes } from '../content-types.ts';
import type { Field } from '../fields.ts';
import { idPattern } from '../identifiers.ts';
import { manifestField } from '../manifest.ts';
import { entryCostsField, maxSettledFootCost, terrainMixField, terrainSetField } from '../terrain-set.ts';
import { flagDomains, flagMinimums, flagParameters, flagsAgainstCapture, movementClassesOf } from '../unit-pairings.ts';
import { unitSetField } from '../unit-set.ts';
import { domains, type Domain, type UnitFlag } from '../unit-vocabulary.ts';
import { capturedIntegration, unitField } from '../unit.ts';
import {
  allOf,
  always,
  anyOf,
  atLeast,
  atMost,
  containing,
  having,
  is,
  nonEmpty,
  not,
  when,
  type Schema,
} from './keywords.ts';

const flagged = (flag: UnitFlag) => having(`flags.${flag}`, is(true));
const inDomain = (domain: Domain) => having('domain', is(domain));
const needing = (name: string, schema: Schema) => having(`buildRequirements.${name}`, schema);

/** JSON Schema cannot compare two members, so this spells out each value of the smaller one. */
function noMoreThan(rule: string, smaller: 'vision' | 'carryMaxSlots', larger: string): Schema[] {
  return Array.from({ length: unitField.members[smaller].max }, (_, index) =>
    when(rule, having(smaller, is(index + 1)), having(larger, atLeast(index + 1))),
  );
}

const unit = [
  ...domains.names.map((domain) =>
    when('US-130', inDomain(domain), having('terrainClass', { enum: movementClassesOf[domain] })),
  ),
  when('US-130', inDomain('sea'), having('draft', atLeast(1)), having('draft', is(0))),
  ...noMoreThan('US-140', 'vision', 'visionAir'),
  when('US-150', inDomain('air'), having('endurance', atLeast(1))),
  when(
    'US-310',
    having('capacity', atLeast(1)),
    allOf(having('carryDomains', nonEmpty), having('carryMaxSlots', atLeast(1))),
    having('carryDomains', not(nonEmpty)),
  ),
  ...noMoreThan('US-310', 'carryMaxSlots', 'capacity'),
  ...flagParameters.map(([flag, name]) => {
    const isSet = having(`capabilities.${name}`, name === 'buildables' ? nonEmpty : atLeast(1));
    return when('US-390', flagged(flag), isSet, not(isSet));
  }),
  ...flagDomains.map(([flag, domain]) => when('US-510', flagged(flag), inDomain(domain))),
  ...flagMinimums.map(([flag, name]) => when('US-510', flagged(flag), having(name, atLeast(1)))),
  when('US-510', flagged('capture'), not(anyOf(...flagsAgainstCapture.map(flagged)))),
  when('US-540', having('capacity', atLeast(1)), flagged('cargoLost')),
  when('US-750', inDomain('sea'), needing('coastal', is(true))),
  always('US-750', not(needing('requiresTraits', allOf(containing(is('farmland')), containing(is('quarry')))))),
];

const needsAdministrator = allOf(
  needing('minIntegration', atLeast(capturedIntegration + 1)),
  anyOf(needing('minCityClass', is('metropolis')), needing('requiresTraits', nonEmpty)),
);

const hasCost = (name: string) => having(name, {});
const onLand = allOf(hasCost('foot'), not(hasCost('naval')));
const onWater = allOf(hasCost('naval'), not(anyOf(...movementClassesOf.land.map(hasCost))));
const someValue = (schema: Schema) => not({ type: 'object', additionalProperties: not(schema) });

const matching = (regex: RegExp): Schema => ({ type: 'string', pattern: regex.source });
const number = '(0|[1-9][0-9]*)';
const preRelease = `(${number}|[0-9]*[A-Za-z-][0-9A-Za-z-]*)`;
const build = '[0-9A-Za-z-]+';
const semVer = new RegExp(
  `^${number}(\\.${number}){2}(-${preRelease}(\\.${preRelease})*)?(\\+${build}(\\.${build})*)?$`,
  'u',
);
const languageTag = /^[a-z]{2,8}(-[A-Z][a-z]{3})?(-([A-Z]{2}|[0-9]{3}))?(-[a-z0-9]{1,8})*$/u;
const pathCharacters = /^[\p{L}\p{M}\p{Nd} ._+()/-]+$/u;
const badPathName = /(^|\/)[./]|[. ]\//u;

const itemTables = contentTypes.names.map((type): [string, Schema] => {
  const extension = contentTypeFacts[type].path.endsWith('.json') ? /\.[jJ][sS][oO][nN]$/u : /\.[wW][aA][sS][mM]$/u;
  const propertyNames = matching(type === 'localizations' ? languageTag : idPattern.regex);
  const path = allOf(matching(pathCharacters), not(matching(badPathName)), matching(extension));
  return [type, { type: 'object', propertyNames, additionalProperties: path }];
});

const manifest = manifestField.members;

/** What the engine refuses beyond a field's own description, as far as JSON Schema can say it (MOD-180). */
export const constraints: ReadonlyMap<Field, readonly Schema[]> = new Map<Field, readonly Schema[]>([
  [unitField, unit],
  [unitSetField.members.units, [when('US-750', containing(needsAdministrator), containing(flagged('administer')))]],
  [entryCostsField, [always('GR-370', anyOf(onLand, onWater))]],
  [
    terrainSetField.members.terrains,
    [is(0), atLeast(1)].map((depth) => always('MOD-305', containing(having('depth', depth)))),
  ],
  [
    terrainSetField.members.movementCosts,
    [always('GR-850', someValue(having('foot', atMost(maxSettledFootCost)))), always('GR-370', someValue(onWater))],
  ],
  [terrainMixField.members.shares, [always('MOD-307', someValue(atLeast(1)))]],
  [manifest.version, [always('MOD-030', matching(semVer))]],
  [manifest.baseLocale, [always('MOD-030', matching(languageTag))]],
  [manifest.homepage, [always('MOD-030', matching(/^$|^[hH][tT][tT][pP][sS]?:\/\/./u))]],
  [manifest.content, [always('MOD-120', { properties: Object.fromEntries(itemTables) })]],
]);
