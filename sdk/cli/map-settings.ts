/** The options with which `elc generate` and `elc plugin run` say what map they want. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseSeed } from '#engine/random/stream.ts';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { optionsField, type PluginOptions } from '#pipeline/plugins/options.ts';
import { defaultSettings, type MapSettings } from '#pipeline/plugins/worldgen/settings.ts';
import type { Field } from '#schemas/fields.ts';
import { generationField, sizeTiers, tierSizes, type SizeTier } from '#schemas/generation.ts';
import { own, type JsonObject } from '#schemas/json.ts';
import { MAX_SEATS, MAX_SIDE, MIN_SIDE, topologies, type Topology } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { parameterKeys } from '#schemas/rule-preset.ts';
import { integerOption } from './options.ts';
import { format } from './output.ts';

const text = messages('cli.mapSettings', {
  /** Help for --size. */
  size: 'a size tier, in place of --width and --height',
  /** Help for --width. */
  width: 'columns of tiles',
  /** Help for --height. */
  height: 'rows of tiles',
  /** Help for --seats. */
  seats: 'how many seats the map is for',
  /** Help for --seed. */
  seed: 'a whole number: the same seed gives the same map',
  /** Help for --topology. */
  topology: 'which sides of the map join',
  /** Help for --set. {names} are the parameters' keys. */
  set: 'set a generation parameter; may be repeated. The keys are {names}',
  /** Help for --set. The example stays as it is. */
  setAny: 'set any parameter of a rule preset, as in victory.H=120; may be repeated',
  /** Help for --option. */
  option: 'set one of the plugin’s own options; may be repeated. Separate a list with commas',
  /** --seed was given something else. */
  badSeed: 'It must be a whole number from 0 to 18446744073709551615.',
  /** --set or --option was given no equals sign. */
  badPair: 'It must be a key, an equals sign and a value.',
  /** --set was given a key that does not exist. */
  badKey: 'There is no parameter “{name}”.',
  /** --set was given something else than a number. */
  badNumber: 'The value must be a whole number.',
});

type Pair = readonly [key: string, value: string];

export interface SettingsOptions {
  size: SizeTier;
  width?: number;
  height?: number;
  seats: number;
  seed: string;
  topology: Topology;
  set?: Pair[];
  option?: Pair[];
}

const parameterNames = Object.keys(generationField.members);
const isWhole = (value: string) => /^[-+]?\d{1,15}$/.test(value);

function pairOf(written: string): Pair {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(written) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError(format(text.badPair));
  return [key.trim(), value.trim()];
}

function parameterOf(written: string, names: readonly string[]): Pair {
  const [key, value] = pairOf(written);
  const name = key.replace(/^generation\./, '');
  if (!names.includes(name)) {
    throw new InvalidArgumentError(format(withSuggestion(say(text.badKey, { name }), nearestName(name, names))));
  }
  if (!isWhole(value)) throw new InvalidArgumentError(format(text.badNumber));
  return [name, value];
}

function seedOf(written: string): string {
  const seed = parseSeed(written);
  if (seed === undefined) throw new InvalidArgumentError(format(text.badSeed));
  return String(seed);
}

const collecting = (read: (written: string) => Pair) => (written: string, before: Pair[] | undefined) => [
  ...(before ?? []),
  read(written),
];

/** With `isForGame`, `--set` takes every settable parameter. Those of generation keep their short names. */
export function addSettingsOptions(command: Command, isForGame = false): Command {
  const names = isForGame ? parameterKeys.map((key) => key.replace(/^generation\./, '')) : parameterNames;
  const setHelp = isForGame ? format(text.setAny) : format(text.set, { names });
  const { seatCount, seed, topology } = defaultSettings;
  return command
    .addOption(
      new Option('--size <tier>', format(text.size))
        .choices(sizeTiers.names)
        .default('small')
        .conflicts(['width', 'height']),
    )
    .addOption(integerOption('--width <n>', text.width, MIN_SIDE, MAX_SIDE))
    .addOption(integerOption('--height <n>', text.height, MIN_SIDE, MAX_SIDE))
    .addOption(integerOption('--seats <n>', text.seats, 2, MAX_SEATS).default(seatCount))
    .addOption(new Option('--seed <n>', format(text.seed)).argParser(seedOf).default(seed))
    .addOption(new Option('--topology <name>', format(text.topology)).choices(topologies.names).default(topology))
    .addOption(new Option('--set <key=n>', setHelp).argParser(collecting((written) => parameterOf(written, names))))
    .addOption(new Option('--option <key=value>', format(text.option)).argParser(collecting(pairOf)));
}

/** What cannot be read as the field's kind stays text, and the check of the options then names it. */
function valueOf(field: Field | undefined, written: string): unknown {
  if (field?.kind === 'integer' && isWhole(written)) return Number(written);
  if (field?.kind === 'boolean' && /^(true|false)$/.test(written)) return written === 'true';
  if (field?.kind !== 'list') return written;
  return written === '' ? [] : written.split(',').map((item) => valueOf(field.item, item.trim()));
}

/** A plugin's options, from the keys and values that were written for them. */
export function optionsFrom(pairs: readonly Pair[], described: PluginOptions): JsonObject {
  const { members } = optionsField(described);
  return Object.fromEntries(pairs.map(([key, value]) => [key, valueOf(own(members, key), value)]));
}

/** The generator's own description is needed only if some of its options are given. */
export function settingsFrom(given: SettingsOptions, described?: PluginOptions): MapSettings {
  const { width = tierSizes[given.size].width, height = tierSizes[given.size].height, set = [], option = [] } = given;
  return {
    ...{ width, height, topology: given.topology, seatCount: given.seats, seed: given.seed },
    parameters: {
      ...defaultSettings.parameters,
      ...Object.fromEntries(set.map(([key, value]) => [key, Number(value)])),
    },
    options: described ? optionsFrom(option, described) : {},
  };
}
