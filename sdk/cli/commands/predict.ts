import { Option, type Command } from 'commander';
import { predict, type Strength } from '#engine/combat/predict.ts';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { failure } from '#pipeline/problem-error.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import { crossings, type Crossing } from '#schemas/world-vocabulary.ts';
import { openValidPackage } from '../open.ts';
import { integerOption, jsonOption, pathArgument } from '../options.ts';
import { format, print, printJson } from '../output.ts';

const text = messages('cli.predict', {
  /** Help for the command. */
  about: 'give the exact odds of one fight',
  /** Help for --attacker. */
  attacker: 'the id of the attacking unit',
  /** Help for --defender. */
  defender: 'the id of the defending unit',
  /** Help for --terrain. */
  terrain: 'the id of the terrain that the defender stands on',
  /** Help for --elevation. */
  elevation: 'the attacker’s elevation, from 0 to 3',
  /** Help for --crossing. */
  crossing: 'what the attack crosses',
  /** Help for --fort. */
  fort: 'the defender is in a Fort',
  /** Help for --city. */
  city: 'the defender is in a city',
  /** Help for --entrenched. */
  entrenched: 'the defender is entrenched',
  /** Help for --units. */
  units: 'the key of the unit set, if the package has several',
  /** Help for --terrain-set. */
  terrainSet: 'the package that has the terrain',
  /** A package lacks what the command needs. */
  noSet: 'The package has no {type, select, unitSets {unit set} other {terrain set}}.',
  /** A package has several unit sets. */
  whichSet: 'Choose a unit set with --units. The package has {keys}.',
  /** An id names nothing. */
  unknown: 'There is no {kind, select, unit {unit} other {terrain}} “{id}”. The choices are: {ids}.',
  /** The first line of the result. */
  heading: '{attacker} attacks {defender} on {terrain}',
  /** One side's strength. {multiplier} is per mille. */
  strength: '{side, select, attacker {Attack} other {Defence}} {value} × {multiplier}‰',
  /** One modifier under a side's strength. */
  modifier: '  {amount, number, ::sign-always group-off}‰ {label}',
  /** The chances of the three outcomes, each a share from 0 to 1. */
  odds: 'Win {win, number, ::percent .0 scale/100}, loss {loss, number, ::percent .0 scale/100}, break off {breakOff, number, ::percent .0 scale/100}, in {rounds, number, ::.00} rounds on average',
});

interface Options {
  attacker: string;
  defender: string;
  terrain: string;
  elevation?: number;
  crossing?: Crossing;
  fort?: boolean;
  city?: boolean;
  entrenched?: boolean;
  units?: string;
  terrainSet: string;
  json?: boolean;
}

function setsIn(source: PackageSource, type: 'unitSets' | 'terrainSets'): Map<string, unknown> {
  const items = itemsOf(manifestOf(source)).filter((item) => item.type === type);
  if (items.length === 0) throw failure('MOD-040', say(text.noSet, { type }));
  return new Map(items.map(({ key, path }) => [key, source.documents.get(path)]));
}

function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string, kind: string): Entry {
  const found = entries.find((entry) => entry.id === id);
  if (found) return found;
  const ids = entries.map((entry) => entry.id);
  const message = say(text.unknown, {
    kind,
    id,
    ids: ids.length > 30 ? `${ids.slice(0, 30).join(', ')}, …` : ids.join(', '),
  });
  throw failure('MOD-120', withSuggestion(message, nearestName(id, ids)));
}

const plainStrength = ({ modifiers, ...strength }: Strength) => ({
  ...strength,
  modifiers: modifiers.map(({ factor, amount }) => ({ factor, amount })),
});

async function run(path: string, options: Options): Promise<void> {
  const sets = setsIn(await openValidPackage(path), 'unitSets');
  const set = (
    options.units === undefined && sets.size === 1 ? [...sets.values()][0] : sets.get(options.units ?? '')
  ) as UnitSet | undefined;
  if (!set) throw failure('MOD-040', say(text.whichSet, { keys: [...sets.keys()] }));
  const terrainSets = [...setsIn(await openValidPackage(options.terrainSet), 'terrainSets').values()] as TerrainSet[];
  const terrain = byId(
    terrainSets.flatMap(({ terrains }) => terrains),
    options.terrain,
    'terrain',
  );
  const [attacker, defender] = [byId(set.units, options.attacker, 'unit'), byId(set.units, options.defender, 'unit')];
  const { elevation: attackerElevation, crossing, fort, city, entrenched } = options;
  const result = predict(
    { unit: attacker },
    { unit: defender, entrenched },
    { terrain, attackerElevation, crossing, fort, city },
  );
  if ('reason' in result) throw failure('US-180', result.reason);
  const { rounds, fight, ...figures } = result;
  if (options.json)
    return printJson({
      ...figures,
      roundChance: fight.chance,
      attacker: plainStrength(result.attacker),
      defender: plainStrength(result.defender),
    });
  print(text.heading, { attacker: attacker.name, defender: defender.name, terrain: terrain.name });
  for (const side of ['attacker', 'defender'] as const) {
    const { value, multiplier, modifiers } = result[side];
    print(text.strength, { side, value, multiplier });
    for (const { label, amount } of modifiers) print(text.modifier, { label, amount });
  }
  const { win, loss, breakOff, expectedRounds } = result;
  print(text.odds, { win: win / 1000, loss: loss / 1000, breakOff: breakOff / 1000, rounds: expectedRounds / 1000 });
}

export function define(command: Command): void {
  const option = (flags: string, help: Message) => new Option(flags, format(help));
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(option('--attacker <id>', text.attacker).makeOptionMandatory())
    .addOption(option('--defender <id>', text.defender).makeOptionMandatory())
    .addOption(option('--terrain <id>', text.terrain).makeOptionMandatory())
    .addOption(integerOption('--elevation <level>', text.elevation, 0, 3))
    .addOption(option('--crossing <kind>', text.crossing).choices(crossings.names))
    .addOption(option('--fort', text.fort))
    .addOption(option('--city', text.city))
    .addOption(option('--entrenched', text.entrenched))
    .addOption(option('--units <key>', text.units))
    .addOption(option('--terrain-set <path>', text.terrainSet).default('elc.base'))
    .addOption(jsonOption())
    .action(run);
}
