import { comparisonOf, type Comparison } from '#authoring/lab/comparison.ts';
import { figuresOf, type Figures } from '#authoring/lab/figures.ts';
import {
  inTrialWorker,
  isPlayed,
  playSeries,
  type Outcome,
  type Series,
  type SpawnWorker,
} from '#authoring/lab/series.ts';
import type { Trial, TrialApi } from '#authoring/lab/trial.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import type { SavedGame } from '#pipeline/game/saved-game.ts';
import { supervised } from '#pipeline/plugins/browser-worker.ts';
import '#pipeline/problem-transfer.ts';
import type { Presentation } from '../play/games.ts';

export const spawnLabWorker: SpawnWorker = () =>
  supervised<TrialApi>(new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }));

/** One core is left to the page, where there are cores to spare. */
const workers = Math.max(2, Math.min(8, navigator.hardwareConcurrency - 1));
/** Results are shown no more often than this, in milliseconds. */
const showingInterval = 400;

/** What one version has given so far. */
export interface Side {
  readonly trials: readonly Trial[];
  readonly figures: Figures;
}

/** A series that is being played, or has been. It outlives the elements that show it. */
export class LabRun {
  state: 'running' | 'finished' | 'cancelled' = 'running';
  /** For each seed so far, an outcome for each version. */
  seeds: readonly (readonly Outcome[])[] = [];
  /** The version under test, and then any other. */
  sides: readonly Side[] = [];
  /** Only once the run has ended: a test that is watched until it passes will pass in the end. */
  comparison?: Comparison;
  readonly ended: Promise<void>;
  readonly #heard: (readonly Outcome[])[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #cancel = new AbortController();
  #showing?: ReturnType<typeof setTimeout>;

  constructor(
    readonly series: Series,
    readonly presentation: Presentation,
    private readonly spawn = spawnLabWorker,
  ) {
    const { signal } = this.#cancel;
    const onSeed = (outcomes: readonly Outcome[]) => {
      this.#heard.push(outcomes);
      this.#showing ??= setTimeout(() => this.#show(), showingInterval);
    };
    this.ended = playSeries(series, { spawn, workers, signal, onSeed }).finally(() => {
      this.state = signal.aborted ? 'cancelled' : 'finished';
      if (series.matches.length > 1) this.comparison = comparisonOf(series.matches, this.#heard);
      this.#show();
    });
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The games so far are kept. */
  cancel(): void {
    this.#cancel.abort();
  }

  /** The map of one game of the version under test. */
  async mapOf(seed: string, signal?: AbortSignal): Promise<FlatMap> {
    const match = this.series.matches[0]!;
    if (!('generator' in match.map)) return match.map;
    return inTrialWorker(this.spawn, match, async (api) => api.map(match, seed), signal);
  }

  saveOf(side: number, seed: string): Promise<SavedGame> {
    const match = this.series.matches[side]!;
    return inTrialWorker(this.spawn, match, async (api) => api.save(match, seed));
  }

  #show(): void {
    clearTimeout(this.#showing);
    this.#showing = undefined;
    this.seeds = [...this.#heard];
    this.sides = this.series.matches.map((match, side) => {
      const trials = this.seeds.map((outcomes) => outcomes[side]!).filter(isPlayed);
      return { trials, figures: figuresOf(match, trials) };
    });
    for (const listener of [...this.#listeners]) listener();
  }
}
