import { arrange } from '#authoring/game/arrange.ts';
import { wishOfPackage, withoutHumans, withSeatCount } from '#authoring/game/wish.ts';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { onOneMap } from '#authoring/lab/series.ts';
import { withStandIn } from '#authoring/lab/stand-in.ts';
import { manifestOf, type Project } from '#authoring/project/project.ts';
import { failure, problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { checkShape } from '#engine/shape.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import { seedField } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import type { EngineService } from '../engine/engine-service.ts';
import type { Source } from '../history/version-sources.ts';
import type { ItemView } from '../project/item-view.ts';
import { contentOf } from '../setup/content.ts';
import { presentationOf } from '../setup/launching.ts';
import { arrangeProject, fitToMap } from '../setup/playtest.ts';
import { LabRun, spawnLabWorker } from './lab-run.ts';

const text = messages('labDesk', {
  /** The title of a replay that is opened from the Balance Lab. */
  title: 'Balance Lab: {name}',
  /** The version that was chosen for a comparison cannot be opened. */
  gone: '“{name}” is no longer there. Choose another version to compare with.',
});

/** It keeps its services when it leaves the page, which it may do while a run is being prepared. */
type LabHost = ItemView & { readonly engine: EngineService };

/** A run, and what it was made from. */
export interface Experiment {
  readonly run: LabRun;
  readonly project: Project;
  /** What the version under test was compared with. */
  readonly against?: Message;
  /** How the setup had to be changed. */
  readonly notice?: Message;
}

/** One item's Balance Lab: its choices and its latest run. The workbench keeps it while the view is away. */
export class LabDesk {
  games = 100;
  /** The id of a version's source. */
  against = '';
  isOneMap = false;
  /** Until the setup is changed by hand, it follows the project. */
  wish?: GameWish;
  experiment?: Experiment;
  /** Why the latest run could not start. */
  refusal: readonly Problem[] = [];
  readonly #seed = freshSeed();
  readonly #listeners = new Set<() => void>();
  #starting?: AbortController;
  #followed?: { project: Project; wish: GameWish };

  get isBusy(): boolean {
    return this.#starting !== undefined || this.experiment?.run.state === 'running';
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  set(change: Partial<Pick<LabDesk, 'games' | 'against' | 'isOneMap' | 'wish' | 'experiment' | 'refusal'>>): void {
    Object.assign(this, change);
    for (const listener of [...this.#listeners]) listener();
  }

  /** A generated map starts with two seats, which play quickest and need the fewest games to tell apart. */
  wishOf({ project, item }: ItemView): GameWish {
    if (this.wish) return this.wish;
    if (this.#followed?.project !== project) {
      const wish = withoutHumans(wishOfPackage(project, this.#seed, item));
      const seats = wish.map || wish.scenario ? wish.seats : withSeatCount(wish.seats, 2);
      this.#followed = { project, wish: { ...wish, seats } };
    }
    return this.#followed.wish;
  }

  /** A scenario brings its own unit set, but the one on screen is the one to test. */
  choose(host: ItemView, wish: GameWish): void {
    const { scenario, unitSet } = this.wishOf(host);
    const keepsUnits = host.item.type === 'unitSets' && wish.scenario !== scenario;
    this.set({ wish: withoutHumans(keepsUnits ? { ...wish, unitSet } : wish) });
  }

  /** Gives the run, unless it was refused or cancelled before its first game. */
  async start(host: LabHost, against: Source | undefined): Promise<LabRun | undefined> {
    const { signal } = (this.#starting = new AbortController());
    this.set({ refusal: [] });
    try {
      this.experiment = await this.#prepare(host, against, signal);
      return this.experiment.run;
    } catch (thrown) {
      if (!signal.aborted) this.refusal = problemsIn(thrown);
      return undefined;
    } finally {
      if (!signal.aborted) this.#starting = undefined;
      this.set({});
    }
  }

  cancel(): void {
    this.#starting?.abort();
    this.#starting = undefined;
    this.experiment?.run.cancel();
    this.set({});
  }

  async #prepare(host: LabHost, against: Source | undefined, signal: AbortSignal): Promise<Experiment> {
    const { project, item, workbench, t } = host;
    const { games, isOneMap } = this;
    const find = contentOf(host.library, workbench);
    const asked = this.wishOf(host);
    const faults = checkShape(seedField, asked.seed);
    if (faults.length > 0) throw new ProblemError(faults);
    const first = await arrangeProject(host, asked);
    const { map } = first.match;
    const { wish, arrangement, notice } =
      'generator' in map ? { wish: asked, arrangement: first } : await fitToMap(host, host.engine, asked, first, map);

    const matches = [arrangement.match];
    if (against) {
      const version = against.version ? { ...against.version, session: workbench.session } : await against.open?.();
      if (!version) throw failure('MOD-100', say(text.gone, { name: against.label }));
      matches.push((await arrange(wish, withStandIn(find, { project, item }, version))).match);
    }
    const { seed } = wish;
    const settling = matches.map(async (match) => (isOneMap ? onOneMap(spawnLabWorker, match, seed, signal) : match));
    const series = { matches: await Promise.all(settling), seed, games };
    signal.throwIfAborted();
    const presentation = presentationOf(wish, arrangement, t(text.title, { name: manifestOf(project).name }), t);
    return { run: new LabRun(series, presentation), project, against: against?.label, notice };
  }
}
