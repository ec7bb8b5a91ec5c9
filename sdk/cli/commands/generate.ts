import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { Option, type Command } from 'commander';
import { manifestOf } from '#pipeline/check/source.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeMap } from '#pipeline/map/codec.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { withGeneratorHost } from '#pipeline/node/generator-host.ts';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { generatorsIn, provenanceOf, stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { idFrom, idPattern } from '#schemas/identifiers.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { mapField, type Provenance } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { noteLog } from '../../plugin/report.ts';
import { addSettingsOptions, settingsFrom, type SettingsOptions } from '../map-settings.ts';
import { openValidPackage } from '../open.ts';
import { jsonOption, outputOption } from '../options.ts';
import { format, print, printJson } from '../output.ts';

const text = messages('cli.generate', {
  /** Help for the command. */
  about: 'make a map with a generator',
  /** Help for --generator. PATH and KEY stay as they are. */
  generator: 'the key of a stock generator, or a package as PATH or PATH:KEY',
  /** Help for --terrain. PATH and KEY stay as they are. */
  terrain: 'the terrain set, as PATH or PATH:KEY',
  /** Help for -o. */
  output: 'the map document to write',
  /** A package lacks what was asked for. {type} is, say, "Map generator". */
  noItem: '{id} has no such {type}. {count, plural, =0 {It has none.} other {It has {keys}.}}',
  /** The name that a generated map is given. */
  name: 'Seed {seed}',
  /** The command has finished. */
  done: 'Wrote {file}: {width} × {height} tiles, {cities, plural, one {# city} other {# cities}}, {attempts, plural, one {at the first attempt} other {after # attempts}}.',
});

interface Options extends SettingsOptions {
  generator: string;
  terrain: string;
  output: string;
  json?: boolean;
}

/** Opens `PATH:KEY`, the first item of `PATH`, or `KEY` of the stock package. */
async function openItem(named: string, type: ContentType, stock: { package: string; key: string }) {
  const written = !existsSync(named) && idPattern.regex.test(named) ? `${stock.package}:${named}` : named;
  const [, path = written, key] = (!existsSync(written) && /^(.+):(\w+)$/.exec(written)) || [];
  const source = await openValidPackage(path);
  const manifest = manifestOf(source);
  const items = itemsOf(manifest).filter((item) => item.type === type);
  const item = items.find((each) => each.key === (key ?? stock.key)) ?? (key === undefined ? items[0] : undefined);
  if (item) return { source, manifest, item };
  const args = {
    id: manifest.id,
    type: contentTypes.terms[type].label,
    count: items.length,
    keys: items.map((each) => each.key),
  };
  throw failure('MOD-040', say(text.noItem, args));
}

/** The same call writes the same bytes, so the identity comes from the provenance. */
async function guidOf(provenance: Provenance): Promise<string> {
  const hash = await sha256Hex(new TextEncoder().encode(canonicalJson(provenance)));
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

async function generate(host: GeneratorHost, options: Options): Promise<void> {
  const [plugin, terrain] = await Promise.all([
    openItem(options.generator, 'mapGenerators', stockGenerator),
    openItem(options.terrain, 'terrainSets', { package: 'elc.base', key: 'world' }),
  ]);
  const generator = generatorsIn(plugin.source).find(({ key }) => key === plugin.item.key)!;
  const loaded = await host.load(generator.file);
  if (Array.isArray(loaded)) throw new ProblemError(loaded);
  const settings = settingsFrom(options, loaded.options);
  const terrainSet = terrain.source.documents.get(terrain.item.path) as TerrainSet;
  const reference = { package: terrain.manifest.id, key: terrain.item.key, range: `^${terrain.manifest.version}` };
  const made = await host.generate(generator.file, {
    ...settings,
    terrainSet,
    terrainSetRef: `${reference.package}:${reference.key}`,
  });
  noteLog(made, Boolean(made.map));
  if (!made.map) throw new ProblemError(made.problems);

  const build = { ...generator, version: plugin.manifest.version, simHash: plugin.source.hashes.simHash };
  const provenance = provenanceOf(build, settings, made.options);
  const { name, dir } = parse(options.output);
  const { seed, width, height, seatCount } = settings;
  const { document } = writeMap({
    ...{ schemaVersion: 1, revision: 1, description: '', author: '', guid: await guidOf(provenance) },
    // In a package, `maps/KEY/map.json` must have its folder's name for its id.
    mapId: idFrom(name === 'map' ? parse(dir).base : name, undefined, 'map'),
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
    .addOption(new Option('--terrain <name>', format(text.terrain)).default('elc.base:world'))
    .addOption(outputOption('file', text.output))
    .addOption(jsonOption())
    .action((options: Options) => withGeneratorHost((host) => generate(host, options)));
}
