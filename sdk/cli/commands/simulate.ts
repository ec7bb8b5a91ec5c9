import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { inTrialWorker, isPlayed, onOneMap, playSeries, type Outcome, type Series } from '#authoring/lab/series.ts';
import type { Trial, TrialApi } from '#authoring/lab/trial.ts';
import { describeResult } from '#engine/game/result.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { startWorker } from '#pipeline/node/worker.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { sameJson } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { addMatchOptions, matchFrom, type MatchOptions } from '../match-options.ts';
import { integerOption, jsonOption } from '../options.ts';
import { format, note, noteProblems, print, printJson, problemAsJson } from '../output.ts';

const text = messages('cli.simulate', {
  /** Help for the command. */
  about: 'play whole games, AI against AI',
  /** Help for --games. */
  games: 'how many games to play, on seeds that count up from --seed',
  /** Help for --one-map. */
  oneMap: 'play every game on the map of the first seed',
  /** Help for --against. KEY and PATH stay as they are. */
  against: 'play each seed again with this unit set, as a stock KEY, PATH or PATH:KEY, and compare the two',
  /** Help for -o. */
  output: 'write the first game as a save, which “elc replay” checks',
  /** One game has ended. {result} is a whole sentence, and {hash} the start of a hash. */
  game: 'Seed {seed}: {result} State {hash}.',
  /** It follows the reason why. */
  unplayed: 'Seed {seed} could not be played, and is left out of the figures.',
});

interface Options extends MatchOptions {
  games: number;
  oneMap?: boolean;
  against?: string;
  output?: string;
  json?: boolean;
}

const spawn = () => startWorker<TrialApi>('simulate');

async function seriesFrom(options: Options, command: Command): Promise<Series> {
  const { seed, games, against } = options;
  const matches = [await matchFrom(options, command)];
  if (against !== undefined) matches.push(await matchFrom({ ...options, units: against }, command));
  const settled = matches.map(async (match) => (options.oneMap ? onOneMap(spawn, match, seed) : match));
  return { matches: await Promise.all(settled), seed, games };
}

/** Prints each game as it ends, and a problem only when the game before did not have it too. */
function narrator(): (outcomes: readonly Outcome[]) => void {
  let before: Outcome['problems'] = [];
  return (outcomes) => {
    const outcome = outcomes[0]!;
    const { seed } = outcome;
    const problems = outcomes.flatMap((each) => each.problems);
    if (!sameJson(problems, before)) noteProblems(problems);
    before = problems;
    if (!isPlayed(outcome)) return note(text.unplayed, { seed });
    const result = describeResult({ ...outcome, turn: outcome.turns });
    print(text.game, { seed, result, hash: outcome.stateHash.slice(0, 16) });
  };
}

const gameAsJson = ({ seed, turns, winner, track, stateHash, problems }: Trial) => ({
  ...{ seed, turns, winner, track, stateHash },
  problems: problems.map(problemAsJson),
});

async function simulate(options: Options, command: Command): Promise<void> {
  const series = await seriesFrom(options, command);
  const match = series.matches[0]!;
  const seeds: (readonly Outcome[])[] = [];
  const narrate = narrator();
  let told = 0;
  const hasPlayed = (at: number) => seeds.some((outcomes) => isPlayed(outcomes[at]!));
  const onSeed = (outcomes: readonly Outcome[]) => {
    seeds.push(outcomes);
    // Until a game has been played, a failure may be the match's and not the seed's.
    while (!options.json && told < seeds.length && hasPlayed(0)) narrate(seeds[told++]!);
  };
  const saving = async (file: string) =>
    writeWhole(file, await writeSave(await inTrialWorker(spawn, match, async (api) => api.save(match, series.seed))));
  await Promise.all([
    playSeries(series, { spawn, workers: availableParallelism(), onSeed }),
    options.output !== undefined && saving(options.output),
  ]);
  const unplayable = series.matches.findIndex((_, at) => !hasPlayed(at));
  if (unplayable >= 0) throw new ProblemError(seeds[0]![unplayable]!.problems);

  const unplayed = seeds.flat().filter((outcome) => !isPlayed(outcome));
  if (unplayed.length > 0) process.exitCode = 1;
  if (!options.json && series.games === 1) return;
  const { printReport, reportOn } = await import('../lab-report.ts');
  const report = reportOn(series, seeds);
  if (!options.json) return printReport(series, report);
  printJson({
    games: seeds
      .map(([outcome]) => outcome!)
      .filter(isPlayed)
      .map(gameAsJson),
    unplayed: unplayed.map(({ seed, problems }) => ({ seed, problems: problems.map(problemAsJson) })),
    wins: report.figures.seats.map(({ wins }) => wins),
    certified: isCertified(match),
    ...report,
  });
}

export function define(command: Command): void {
  addMatchOptions(command.description(format(text.about)))
    .addOption(integerOption('--games <n>', text.games, 1, 100_000).default(1))
    .addOption(new Option('--one-map', format(text.oneMap)))
    .addOption(new Option('--against <units>', format(text.against)))
    .addOption(new Option('-o, --output <file>', format(text.output)))
    .addOption(jsonOption())
    .action((options: Options) => simulate(options, command));
}
