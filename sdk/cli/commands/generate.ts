import { Option, type Command } from 'commander';
import { sha256Hex } from '#pipeline/digest.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeMap } from '#pipeline/map/codec.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { withGeneratorHost } from '#pipeline/node/generator-host.ts';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { generatorsIn, provenanceOf, stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { mapField, type Provenance } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { noteLog } from '../../plugin/report.ts';
import { mapIdFor } from '../map-file.ts';
import { addSettingsOptions, settingsFrom, type SettingsOptions } from '../map-settings.ts';
import { openItem, openTerrainSet, terrainOption } from '../open-item.ts';
import { jsonOption, outputOption } from '../options.ts';
import { format, print, printJson } from '../output.ts';

const text = messages('cli.generate', {
  /** Help for the command. */
  about: 'make a map with a generator',
  /** Help for --generator. PATH and KEY stay as they are. */
  generator: 'the key of a stock generator, or a package as PATH or PATH:KEY',
  /** Help for -o. */
  output: 'the map document to write',
  /** The name that a generated map is given. */
  name: 'Seed {seed}',
  /** The command has finished. */
  done: 'Wrote {file}: {width} × {height} tiles, {cities, plural, one {# city} other {# cities}}, {attempts, plural, one {at the first attempt} other {after # attempts}}.',
});

interface Options extends SettingsOptions {
  generator: string;
  terrain?: string;
  output: string;
  json?: boolean;
}

/** The same call writes the same bytes, so the identity comes from the provenance. */
async function guidOf(provenance: Provenance): Promise<string> {
  const hash = await sha256Hex(new TextEncoder().encode(canonicalJson(provenance)));
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

async function generate(host: GeneratorHost, options: Options): Promise<void> {
  const [plugin, { set: terrainSet, reference }] = await Promise.all([
    openItem(options.generator, 'mapGenerators', stockGenerator),
    openTerrainSet(options.terrain),
  ]);
  const generator = generatorsIn(plugin.source).find(({ key }) => key === plugin.item.key)!;
  const loaded = await host.load(generator.file);
  if (Array.isArray(loaded)) throw new ProblemError(loaded);
  const settings = settingsFrom(options, loaded.options);
  const made = await host.generate(generator.file, {
    ...settings,
    terrainSet,
    terrainSetRef: `${reference.package}:${reference.key}`,
  });
  noteLog(made, Boolean(made.map));
  if (!made.map) throw new ProblemError(made.problems);

  const build = { ...generator, version: plugin.manifest.version, simHash: plugin.source.hashes.simHash };
  const provenance = provenanceOf(build, settings, made.options);
  const { seed, width, height, seatCount } = settings;
  const { document } = writeMap({
    ...{ schemaVersion: 1, revision: 1, description: '', author: '', guid: await guidOf(provenance) },
    mapId: mapIdFor(options.output),
    ...{ name: format(text.name, { seed }), seatCount, terrainSet: reference, provenance, ...made.map },
  });
  await writeWhole(options.output, formatJson(document, mapField));
  const result = { file: options.output, width, height, cities: made.map.cities.length, attempts: made.attempts };
  if (options.json) printJson({ ...result, fuel: made.fuel });
  else print(text.done, result);
}

export function define(command: Command): void {
  addSettingsOptions(command.description(format(text.about)))
    .addOption(new Option('--generator <name>', format(text.generator)).default(stockGenerator.key))
    .addOption(terrainOption())
    .addOption(outputOption('file', text.output))
    .addOption(jsonOption())
    .action((options: Options) => withGeneratorHost((host) => generate(host, options)));
}
