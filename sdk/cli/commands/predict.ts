import { Option, type Command } from 'commander';
import { predict, type Prediction, type Strength } from '#engine/combat/predict.ts';
import { canStandOn } from '#engine/terrain/ground.ts';
import type { PackageSource } from '#pipeline/check/source.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { terrainAttributes, terrainField, type TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { crossings, type Crossing } from '#schemas/world-vocabulary.ts';
import { openValidPackage } from '../open.ts';
import { integerOption, jsonOption, pathArgument } from '../options.ts';
import { format, note, print, printJson, printTable } from '../output.ts';
import { pickItem, pickNamed } from '../pick.ts';

const text = messages('cli.predict', {
  /** Help for the command. */
  about: 'give the exact odds of one fight',
  /** Help for --attacker. */
  attacker: 'the id of the unit that attacks',
  /** Help for --defender. */
  defender: 'the id of the unit that defends',
  /** Help for --terrain. */
  terrain: 'the id of the terrain that the defender stands on',
  /** Help for --elevation. */
  elevation: 'the attacker’s elevation',
  /** Help for --crossing. */
  crossing: 'what lies between the two',
  /** Help for --fort. */
  fort: 'the defender is in a Fort',
  /** Help for --city. */
  city: 'the defender is in a city',
  /** Help for --citadel. */
  citadel: 'the defender is in a city with a Citadel',
  /** Help for --entrenched. */
  entrenched: 'the defender is entrenched',
  /** Help for --units. */
  units: 'the key of the unit set, if the package has several',
  /** Help for --terrain-set. */
  terrainSet: 'the package that holds the terrain set',
  /** Help for --terrain-key. */
  terrainKey: 'the key of the terrain set, if that package has several',
  /** A remark beside the odds. {defender} and {terrain} are names. */
  misplaced: '{defender} cannot enter {terrain}. The odds are given as if it stood there.',
  /** The first line of the odds. {attacker}, {defender} and {terrain} are names. */
  heading: '{attacker} against {defender} on {terrain}, at full strength, in supply, with no Disorder',
  /** One side's strength. */
  strength: '{side, select, attacker {Attack} other {Defence}} {value} × {multiplier, number, ::group-off}‰',
  /** One modifier of that strength. {label} is its name. */
  modifier: '  {label}: {amount, number, ::sign-always group-off}‰',
  /** The chances within the fight. */
  chance:
    'Each round goes to the attacker with a chance of {chance}‰.{flak, plural, =0 {} other { Flak hits first with a chance of #‰.}}',
  /** The result. */
  outcome: 'Win {win}‰, loss {loss}‰, break-off {breakOff}‰, in {rounds, number, ::.000} rounds on average.',
  /** Heading of a table's column. */
  round: 'After round',
  /** Heading of a table's column. */
  attackerAlive: 'Attacker alive, ‰',
  /** Heading of a table's column. */
  defenderAlive: 'Defender alive, ‰',
});

interface Options {
  attacker: string;
  defender: string;
  terrain: string;
  elevation: number;
  crossing?: Crossing;
  fort?: boolean;
  city?: boolean;
  citadel?: boolean;
  entrenched?: boolean;
  units?: string;
  terrainSet: string;
  terrainKey?: string;
  json?: boolean;
}

const byId = <T extends { id: string }>(records: readonly T[]) => new Map(records.map((each) => [each.id, each]));

const unitsOf = (source: PackageSource, key?: string) =>
  byId((source.documents.get(pickItem(source, 'unitSets', key, '--units').path) as UnitSet).units);

const terrainSetOf = (source: PackageSource, key?: string) =>
  source.documents.get(pickItem(source, 'terrainSets', key, '--terrain-key').path) as TerrainSet;

function printOdds(prediction: Prediction): void {
  const { fight, win, loss, breakOff, expectedRounds, rounds } = prediction;
  for (const side of ['attacker', 'defender'] as const) {
    const { value, multiplier, modifiers } = prediction[side];
    print(text.strength, { side, value, multiplier });
    for (const { label, amount } of modifiers) print(text.modifier, { label, amount });
  }
  print(text.chance, { chance: fight.chance, flak: fight.flakChance });
  print(text.outcome, { win, loss, breakOff, rounds: expectedRounds / 1000 });
  printTable([
    [text.round, text.attackerAlive, text.defenderAlive].map((heading) => format(heading)),
    ...rounds.map(({ attacker, defender }, round) => [round, attacker.alive, defender.alive].map(String)),
  ]);
}

const withoutLabels = (strength: Strength) => ({
  ...strength,
  modifiers: strength.modifiers.map(({ factor, amount }) => ({ factor, amount })),
});

async function run(path: string, options: Options): Promise<void> {
  const units = unitsOf(await openValidPackage(path), options.units);
  const set = terrainSetOf(await openValidPackage(options.terrainSet), options.terrainKey);
  const unitNamed = (id: string): Unit => pickNamed(units, id, unitField.label, 'US-070');
  const [attacker, defender] = [unitNamed(options.attacker), unitNamed(options.defender)];
  const terrain = pickNamed(byId(set.terrains), options.terrain, terrainField.label, 'MOD-302');
  const { fort, citadel, crossing, elevation: attackerElevation } = options;
  const city = options.city ?? citadel;
  const prediction = predict(
    { unit: attacker },
    { unit: defender, entrenched: options.entrenched },
    { terrain, fort, city, citadel, crossing, attackerElevation },
  );
  if ('reason' in prediction) throw failure('US-230', prediction.reason);

  const names = { attacker: attacker.name, defender: defender.name, terrain: terrain.name };
  if (!city && !canStandOn(set, defender, terrain)) note(text.misplaced, names);
  if (options.json) {
    return printJson({
      ...prediction,
      attacker: withoutLabels(prediction.attacker),
      defender: withoutLabels(prediction.defender),
    });
  }
  print(text.heading, names);
  printOdds(prediction);
}

export function define(command: Command): void {
  const { min, max } = terrainAttributes.view;
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .requiredOption('--attacker <id>', format(text.attacker))
    .requiredOption('--defender <id>', format(text.defender))
    .requiredOption('--terrain <id>', format(text.terrain))
    .addOption(integerOption('--elevation <n>', text.elevation, min, max).default(0))
    .addOption(new Option('--crossing <kind>', format(text.crossing)).choices(crossings.names))
    .addOption(new Option('--fort', format(text.fort)).conflicts(['city', 'citadel']))
    .option('--city', format(text.city))
    .option('--citadel', format(text.citadel))
    .option('--entrenched', format(text.entrenched))
    .option('--units <key>', format(text.units))
    .option('--terrain-set <path>', format(text.terrainSet), 'elc.base')
    .option('--terrain-key <key>', format(text.terrainKey))
    .addOption(jsonOption())
    .action(run);
}
