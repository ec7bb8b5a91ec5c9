import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { seedOfGame, type GameSummary, type Match } from '#authoring/game/match.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { startWorker, type NodeWorker } from '#pipeline/node/worker.ts';
import { sameJson } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { describeResult } from '../games.ts';
import { addMatchOptions, matchFrom, type MatchOptions } from '../match-options.ts';
import { integerOption, jsonOption } from '../options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../output.ts';
import type { SimulateApi } from '../simulate.node-worker.ts';

const text = messages('cli.simulate', {
  /** Help for the command. */
  about: 'play whole games, AI against AI',
  /** Help for --games. */
  games: 'how many games to play, on seeds that count up from --seed',
  /** Help for -o. */
  output: 'write the first game as a save, which “elc replay” checks',
  /** One game has ended. {result} is a whole sentence, and {hash} the start of a hash. */
  game: 'Seed {seed}: {result} State {hash}.',
  /** One seat's part of a series of games. {seat} counts from 1. */
  wins: 'Seat {seat} won {wins} of {games, plural, one {# game} other {# games}}.',
});

interface Options extends MatchOptions {
  games: number;
  output?: string;
  json?: boolean;
}

/** Each worker takes the next seed as it comes free. `onGame` hears of the games in the order of their seeds. */
async function playAll(
  workers: NodeWorker<SimulateApi>[],
  match: Match,
  options: Options,
  onGame: (game: GameSummary) => void,
) {
  const games: GameSummary[] = [];
  let [taken, told] = [0, 0];
  const work = async ({ api }: NodeWorker<SimulateApi>) => {
    await api.prepare(match);
    while (taken < options.games) {
      const index = taken++;
      const { summary, save } = await api.play(
        seedOfGame(options.seed, index),
        index === 0 && options.output !== undefined,
      );
      if (save) await writeWhole(options.output!, save);
      games[index] = summary;
      while (games[told]) onGame(games[told++]!);
    }
  };
  await Promise.all(workers.map((worker) => Promise.race([work(worker), worker.failed])));
  return games;
}

async function simulate(workers: NodeWorker<SimulateApi>[], options: Options, command: Command): Promise<void> {
  const match = await matchFrom(options, command);
  let before: GameSummary['problems'] = [];
  const games = await playAll(workers, match, options, ({ seed, turns: turn, stateHash, problems, ...result }) => {
    if (options.json) return;
    if (!sameJson(problems, before)) noteProblems(problems);
    before = problems;
    print(text.game, { seed, result: describeResult({ ...result, turn }), hash: stateHash.slice(0, 16) });
  });
  const wins = match.players.map((_, seat) => games.filter(({ winner }) => winner === seat).length);
  if (options.json) {
    const listed = games.map(({ problems, ...game }) => ({ ...game, problems: problems.map(problemAsJson) }));
    return printJson({ games: listed, wins, certified: isCertified(match) });
  }
  if (games.length > 1)
    wins.forEach((won, seat) => print(text.wins, { seat: seat + 1, wins: won, games: games.length }));
}

export function define(command: Command): void {
  addMatchOptions(command.description(format(text.about)))
    .addOption(integerOption('--games <n>', text.games, 1, 100_000).default(1))
    .addOption(new Option('-o, --output <file>', format(text.output)))
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const length = Math.min(options.games, availableParallelism());
      const workers = Array.from({ length }, () => startWorker<SimulateApi>('simulate'));
      try {
        await simulate(workers, options, command);
      } finally {
        await Promise.all(workers.map((worker) => worker.stop()));
      }
    });
}
