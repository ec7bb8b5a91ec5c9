/** The commands that `elc plugin` and the SDK's own `elc-plugin` share. */
import { statSync } from 'node:fs';
import { Argument, Option, type Command } from 'commander';
import { withGeneratorHost } from '#pipeline/node/generator-host.ts';
import { checkPlugin } from '#pipeline/plugins/check-plugin.ts';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { recordingOf } from '#pipeline/plugins/worldgen/recording.ts';
import { generationFuel } from '#pipeline/plugins/worldgen/request.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { inFile, isError, type Problem } from '#schemas/problem.ts';
import { aiWorld } from '#schemas/wit/generated/ai.ts';
import { addSettingsOptions, settingsFrom, type SettingsOptions } from '../cli/map-settings.ts';
import { jsonOption } from '../cli/options.ts';
import { format, noteProblems, print, printJson, problemAsJson, reportProblems } from '../cli/output.ts';
import { workerAiHost } from './ai-games.ts';
import { buildPlugins } from './build.ts';
import { terrainFrom, testPlugins } from './harness.ts';
import { lintModule, lintSources } from './lint.ts';
import { openPlugins, type OpenPlugin } from './plugin-files.ts';
import { noteLog, printProfile, rankedProfile } from './report.ts';
import { addAiOptions, runAi, type AiRunOptions } from './run-ai.ts';

const text = messages('pluginSdk.commands', {
  /** Help for a command. */
  build: 'lint, compile and check the plugins of a package',
  /** Help for a command. */
  check: 'check a plugin as an install does, and read its options',
  /** Help for a command. */
  lint: 'look for what would make a plugin differ between machines',
  /** Help for a command. */
  run: 'run a generator once, or an AI for one game, and show its log and its fuel',
  /** Help for a command. The file name stays as it is. */
  test: 'run the cases in recordings.json, and compare the results with those recorded',
  /** Help for the DIR argument. */
  folder: 'the package’s folder',
  /** Help for the FILE argument. */
  plugin: 'a .wasm file, or the folder of a package that has one',
  /** Help for --terrain. */
  terrain: 'a terrain set’s JSON file, in place of the stock one',
  /** Help for --profile. */
  profile: 'show the fuel that each function used',
  /** Help for --record. */
  record: 'record these results in place of the earlier ones',
  /** A generator has run. {share} is the part of its budget that one attempt used. */
  ran: 'Made a {width} × {height} map with {cities, plural, one {# city} other {# cities}} in {attempts, plural, one {# attempt} other {# attempts}}, on {fuel, number} fuel: {share, number, ::percent .0} of the budget.',
});

interface Options {
  json?: boolean;
  terrain?: string;
  profile?: boolean;
  record?: boolean;
}

async function checkAll(path: string): Promise<Problem[]> {
  const plugins = await openPlugins(path);
  return withGeneratorHost(async (host) => {
    const check = async (plugin: OpenPlugin) => {
      const found = await (plugin.world === aiWorld ? workerAiHost() : host).load(plugin);
      return inFile(plugin.path, Array.isArray(found) ? found : []);
    };
    return (await Promise.all(plugins.map(check))).flat();
  });
}

async function lint(path: string): Promise<Problem[]> {
  if (statSync(path).isDirectory()) return lintSources(path);
  const [{ bytes, world }] = (await openPlugins(path)) as [OpenPlugin];
  const problems = checkPlugin(bytes, world);
  return inFile(path, problems.length > 0 ? problems : lintModule(bytes));
}

async function build(folder: string, sdkFolder: string): Promise<Problem[]> {
  const problems = await lintSources(folder);
  if (problems.some(isError)) return problems;
  await buildPlugins(folder, sdkFolder);
  return [...problems, ...(await checkAll(folder))];
}

async function runGenerator(
  host: GeneratorHost,
  plugin: OpenPlugin,
  options: Options & SettingsOptions,
): Promise<void> {
  const how = { profile: options.profile };
  const loaded = await host.load(plugin, how);
  if (Array.isArray(loaded)) throw new ProblemError(inFile(plugin.path, loaded));
  const request = { ...settingsFrom(options, loaded.options), ...(await terrainFrom(options.terrain)) };
  const made = await host.generate(plugin, request, how);
  const { map, problems, attempts, fuel, log, notes, profile } = made;
  if (!map) process.exitCode = 1;
  if (options.json) {
    const { map: digest } = await recordingOf(made);
    return printJson({
      problems: problems.map(problemAsJson),
      map: digest,
      attempts,
      fuel,
      log,
      notes,
      profile: rankedProfile(profile),
    });
  }
  noteLog(made);
  noteProblems(inFile(plugin.path, problems));
  const { width, height } = request;
  if (map)
    print(text.ran, {
      width,
      height,
      cities: map.cities.length,
      attempts,
      fuel,
      share: fuel / attempts / generationFuel(request),
    });
  if (profile.length > 0) printProfile(profile);
}

const folderArgument = () => new Argument('[dir]', format(text.folder)).default('.');
const pluginArgument = () => new Argument('[file]', format(text.plugin)).default('.');
const terrainOption = () => new Option('--terrain <file>', format(text.terrain));

/** Completes a command whose result is a list of problems. */
const reporting = (command: Command, find: (path: string, options: Options) => Promise<Problem[]>) =>
  void command
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => reportProblems(await find(path, options), options));

/** `sdkFolder` has the bindings for a package that has not installed its own. */
export const pluginCommands = (sdkFolder: string): Record<string, (command: Command) => void> => ({
  build: (command) =>
    reporting(command.description(format(text.build)).addArgument(folderArgument()), (folder) =>
      build(folder, sdkFolder),
    ),
  check: (command) => reporting(command.description(format(text.check)).addArgument(pluginArgument()), checkAll),
  lint: (command) => reporting(command.description(format(text.lint)).addArgument(pluginArgument()), lint),
  run(command) {
    addAiOptions(addSettingsOptions(command.description(format(text.run)).addArgument(pluginArgument())))
      .addOption(terrainOption())
      .option('--profile', format(text.profile))
      .addOption(jsonOption())
      .action(async (path: string, options: Options & AiRunOptions) => {
        const [plugin] = (await openPlugins(path)) as [OpenPlugin];
        if (plugin.world === aiWorld) await runAi(sdkFolder, plugin, await terrainFrom(options.terrain), options);
        else await withGeneratorHost((host) => runGenerator(host, plugin, options));
      });
  },
  test(command) {
    command
      .description(format(text.test))
      .addArgument(folderArgument())
      .addOption(terrainOption())
      .option('--record', format(text.record));
    reporting(command, (folder, { terrain, record }) =>
      withGeneratorHost(async (host) => testPlugins(host, sdkFolder, folder, await terrainFrom(terrain), record)),
    );
  },
});
