import type { Remote } from 'comlink';
import { PluginFault } from '#pipeline/plugins/fault.ts';
import { Supervisor, type PluginWorker } from '#pipeline/plugins/supervisor.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import type { Problem } from '#schemas/problem.ts';
import { seedOfGame, type Match } from '../game/match.ts';
import type { Trial, TrialApi } from './trial.ts';

/** A game that could not be set up, or whose worker had to be ended. */
export interface Unplayed {
  readonly seed: string;
  readonly problems: readonly Problem[];
}

export type Outcome = Trial | Unplayed;

export const isPlayed = (outcome: Outcome): outcome is Trial => 'turns' in outcome;

export type SpawnWorker = () => PluginWorker<TrialApi>;

export interface Series {
  /** Each is played on every seed. */
  readonly matches: readonly Match[];
  /** The first seed. The others count up from it. */
  readonly seed: string;
  readonly games: number;
}

/** When a match cannot be played on any of its first so many seeds, the fault is not the seed's. */
export const FAILURES_ALLOWED = 5;

/** Fuel stops a plugin long before this, which is only a backstop (MOD-610). */
const secondsFor = ({ map, players }: Match) => 300 + Math.ceil((map.width * map.height * players.length) / 20);

async function supervise<Result>(
  supervisor: Supervisor<TrialApi>,
  match: Match,
  job: (api: Remote<TrialApi>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return supervisor.run(job, { seconds: secondsFor(match), signal }).catch((thrown: unknown) => {
    throw thrown instanceof PluginFault ? new ProblemError([thrown.problem]) : thrown;
  });
}

/** Does one job for a match in a worker of its own. Throws `ProblemError` if that has to be ended. */
export function inTrialWorker<Result>(
  spawn: SpawnWorker,
  match: Match,
  job: (api: Remote<TrialApi>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const supervisor = new Supervisor(spawn);
  return supervise(supervisor, match, job, signal).finally(() => supervisor.stop());
}

/** The same match, with the map that one seed generates in every game. */
export async function onOneMap(spawn: SpawnWorker, match: Match, seed: string, signal?: AbortSignal): Promise<Match> {
  if (!('generator' in match.map)) return match;
  return { ...match, map: await inTrialWorker(spawn, match, async (api) => api.map(match, seed), signal) };
}

export interface SeriesOptions {
  readonly spawn: SpawnWorker;
  readonly workers: number;
  readonly signal?: AbortSignal;
  /** Hears of each seed, with an outcome for each match. The seeds come in order, so short games never crowd a sample. */
  onSeed(outcomes: readonly Outcome[]): void;
}

/** Each worker takes the next game as it comes free. It settles, with its workers ended, also when it is cancelled. */
export async function playSeries({ matches, seed, games }: Series, options: SeriesOptions): Promise<void> {
  const { spawn, signal } = options;
  const total = games * matches.length;
  const supervisors = Array.from({ length: Math.min(options.workers, total) }, () => new Supervisor(spawn));
  const prepared = new WeakSet<object>();
  const waiting = new Map<number, Outcome>();
  const hasPlayed = matches.map(() => false);
  let [taken, told, isOver] = [0, 0, false];

  function end(): void {
    isOver = true;
    for (const supervisor of supervisors) supervisor.stop();
  }

  function tell(): void {
    while (!isOver && matches.every((_, at) => waiting.has(told * matches.length + at))) {
      const outcomes = matches.map((_, at) => waiting.get(told * matches.length + at)!);
      outcomes.forEach((outcome, at) => (hasPlayed[at] ||= isPlayed(outcome)));
      told++;
      options.onSeed(outcomes);
      if (told >= FAILURES_ALLOWED && hasPlayed.includes(false)) end();
    }
  }

  async function work(supervisor: Supervisor<TrialApi>): Promise<void> {
    while (!isOver && taken < total) {
      const job = taken++;
      const [at, its] = [job % matches.length, seedOfGame(seed, Math.floor(job / matches.length))];
      const play = async (api: Remote<TrialApi>) => {
        if (!prepared.has(api)) await api.prepare(matches);
        prepared.add(api);
        return api.play(at, its);
      };
      try {
        waiting.set(job, await supervise(supervisor, matches[at]!, play, signal));
      } catch (thrown) {
        if (isOver || signal?.aborted) return;
        waiting.set(job, { seed: its, problems: problemsIn(thrown) });
      }
      tell();
    }
  }

  await Promise.all(supervisors.map(work)).finally(end);
}
