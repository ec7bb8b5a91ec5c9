import { Option, type Command } from 'commander';
import { audition } from '#authoring/game/audition.ts';
import { playMatch } from '#authoring/game/match.ts';
import type { AiReport } from '#authoring/game/runner.ts';
import type { GameResult } from '#engine/game/state.ts';
import { describeResult } from '#engine/game/result.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import type { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { aiFuel } from '#schemas/ai-players.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile, isError, type Problem } from '#schemas/problem.ts';
import { openSave } from '../cli/games.ts';
import { settingsFrom, type SettingsOptions } from '../cli/map-settings.ts';
import { integerOption } from '../cli/options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../cli/output.ts';
import { stockMatch, workerAiHost } from './ai-games.ts';
import type { Terrain } from './harness.ts';
import type { OpenPlugin } from './plugin-files.ts';
import { noteLog, printProfile, rankedProfile } from './report.ts';

const text = messages('pluginSdk.runAi', {
  /** Help for --game. */
  game: 'for an AI: a saved game to show it, in place of a game against the stock AI',
  /** Help for --seat. */
  seat: 'for an AI: the seat to play, counted from 1',
  /** Help for -o. */
  output: 'for an AI: write its game against the stock AI as a save',
  /** --seat names a seat that the game lacks. */
  noSeat: 'There is no seat {seat} in a game of {seats} seats.',
  /** An AI has run. {share} is the part of one turn's budget that its costliest turn used. */
  ran: 'Played seat {seat} for {turns, plural, one {# turn} other {# turns}}, on {fuel, number} fuel. Its costliest turn took {share, number, ::percent .0} of the standard budget.',
});

export interface AiRunOptions extends SettingsOptions {
  game?: string;
  seat: number;
  output?: string;
  profile?: boolean;
  json?: boolean;
}

export const addAiOptions = (command: Command): Command =>
  command
    .addOption(new Option('--game <file>', format(text.game)))
    .addOption(integerOption('--seat <n>', text.seat, 1, MAX_SEATS).default(1))
    .addOption(new Option('-o, --output <file>', format(text.output)).conflicts('game'));

interface Run {
  readonly turns: readonly Pick<AiReport, 'fuel' | 'log' | 'profile'>[];
  readonly problems: readonly Problem[];
  readonly tiles: number;
  readonly result: GameResult | null;
}

function requireSeat({ seat }: AiRunOptions, seats: number): number {
  if (seat > seats) throw failure('MOD-670', say(text.noSeat, { seat, seats }));
  return seat - 1;
}

async function runRecorded(plugin: OpenPlugin, request: MapRequest, host: AiHost, options: AiRunOptions): Promise<Run> {
  const save = await openSave(options.game!);
  const { map, seats } = save.setup;
  const { turns, problems } = await audition(
    save,
    requireSeat(options, seats.length),
    { file: plugin, options: request.options },
    host,
  );
  return { turns, problems, tiles: map.width * map.height, result: null };
}

async function runLive(
  sdkFolder: string,
  plugin: OpenPlugin,
  request: MapRequest,
  host: AiHost,
  options: AiRunOptions,
): Promise<Run> {
  const stock = await stockMatch(sdkFolder, request);
  const seat = requireSeat(options, request.seatCount);
  const ai = { package: 'local.file', key: plugin.key || 'plugin' };
  const players = stock.players.with(seat, { kind: 'ai', ai, options: request.options });
  const match = { ...stock, players, ais: [...stock.ais, { ...ai, hash: plugin.hash, bytes: plugin.bytes }] };
  const turns: AiReport[] = [];
  const { summary, runner } = await playMatch(
    match,
    request.seed,
    ({ ais }) => {
      turns.push(...ais.filter((report) => report.seat === seat && report.issuer !== 'substitute'));
    },
    host,
  );
  if (options.output !== undefined) await writeWhole(options.output, await writeSave(runner.save()));
  return { turns, problems: summary.problems, tiles: request.width * request.height, result: runner.game.result };
}

/** `elc plugin run` for an AI. */
export async function runAi(
  sdkFolder: string,
  plugin: OpenPlugin,
  terrain: Terrain,
  options: AiRunOptions,
): Promise<void> {
  const host = workerAiHost({ profile: options.profile });
  const loaded = await host.load(plugin);
  if (Array.isArray(loaded)) throw new ProblemError(inFile(plugin.path, loaded));
  const request = { ...settingsFrom(options, loaded.options), ...terrain };
  const { turns, problems, tiles, result } = await (options.game === undefined
    ? runLive(sdkFolder, plugin, request, host, options)
    : runRecorded(plugin, request, host, options));

  if (problems.some(isError)) process.exitCode = 1;
  const log = turns.flatMap((turn) => turn.log);
  const fuel = turns.reduce((sum, turn) => sum + turn.fuel, 0);
  const profile = turns.at(-1)?.profile ?? [];
  if (options.json) {
    const figures = { turns: turns.length, winner: result?.winner, track: result?.track, fuel };
    return printJson({ problems: problems.map(problemAsJson), ...figures, log, profile: rankedProfile(profile) });
  }
  noteLog({ log, notes: [] });
  noteProblems(inFile(plugin.path, problems));
  if (result) print(describeResult(result));
  const share = Math.max(0, ...turns.map((turn) => turn.fuel)) / aiFuel('standard', tiles);
  print(text.ran, { seat: options.seat, turns: turns.length, fuel, share });
  if (profile.length > 0) printProfile(profile);
}
