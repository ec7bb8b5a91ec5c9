import { proxy } from 'comlink';
import { manifestOf, type Project } from '#authoring/project/project.ts';
import type { Session } from '#authoring/project/session.ts';
import type { ReadFile } from '#pipeline/assets/jobs.ts';
import { jobsIn, mapPack, planPacks, type PackPlan } from '#pipeline/assets/plan.ts';
import { sameJson } from '#schemas/json.ts';
import { assetWorker, deviceScale } from './asset-worker.ts';
import { LoadedBundle, type LoadedFrame, type LoadedPack, type LoadedSound } from './loaded-bundle.ts';

interface ProjectArtEvents {
  changed(): void;
  /** Undefined when there is no work. */
  progress(share: number | undefined): void;
}

/** Results that the project no longer uses are kept, for undo, until there are this many. */
const mostSpare = 200;

function prune(results: Map<string, unknown>, used: readonly { id: string }[]): void {
  const ids = new Set(used.map(({ id }) => id));
  const spare = [...results.keys()].filter((id) => !ids.has(id));
  for (const id of spare.slice(0, -mostSpare)) results.delete(id);
}

/**
 * The packs of the open project, saved or not. Only what has not been compiled before goes to the worker, onto a page
 * of its own, so a change costs what it changed.
 */
export class ProjectArt {
  packs: readonly LoadedPack[] = [];
  /** By job id. A picture that cannot be used is here too, as undefined. */
  readonly #frames = new Map<string, LoadedFrame | undefined>();
  readonly #sounds = new Map<string, LoadedSound>();
  #unsubscribe: (() => void) | undefined;
  #seen: Project | undefined;
  #shown: unknown;
  #isBusy = false;

  constructor(
    private readonly session: Session,
    private readonly events: ProjectArtEvents,
  ) {}

  /** While nothing shows the project it is not followed, and what was compiled is kept. */
  setFollowing(isFollowing: boolean): void {
    if (isFollowing === (this.#unsubscribe !== undefined)) return;
    this.#unsubscribe?.();
    this.#unsubscribe = isFollowing ? this.session.subscribe(() => void this.#follow()) : undefined;
    void this.#follow();
  }

  /** Shows each state only once its pictures are ready, so a replaced picture never blinks to its fallback. */
  async #follow(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#seen !== this.session.project && this.#unsubscribe) {
        const plans = planPacks((this.#seen = this.session.project));
        // The package's id tells which scopes are the project's.
        const shown = { id: manifestOf(this.#seen).id, plans };
        if (sameJson(shown, this.#shown)) continue;
        await this.#compile(plans);
        this.#shown = shown;
        this.#show(plans);
      }
    } finally {
      this.#isBusy = false;
    }
  }

  async #compile(plans: readonly PackPlan[]): Promise<void> {
    const all = jobsIn(plans);
    const images = all.images.filter(({ id }) => !this.#frames.has(id));
    const sounds = all.sounds.filter(({ id }) => !this.#sounds.has(id));
    if (images.length + sounds.length === 0) return;
    const read: ReadFile = (file) => this.session.readBlob(file);
    const report = (done: number, total: number) => this.events.progress(done / total);
    this.events.progress(0);
    const work = assetWorker().compile({ images, sounds }, proxy(read), deviceScale(), proxy(report));
    const { result, files } = await work.finally(() => this.events.progress(undefined));
    const bundle = new LoadedBundle(result.pages, { read: (name) => Promise.resolve(files.get(name)!) });
    for (const { id } of images)
      this.#frames.set(id, result.frames.has(id) ? bundle.frame(result.frames.get(id)!) : undefined);
    for (const [id, sound] of result.sounds) this.#sounds.set(id, bundle.sound(sound));
    prune(this.#frames, all.images);
    prune(this.#sounds, all.sounds);
  }

  #show(plans: readonly PackPlan[]): void {
    this.packs = plans.map((plan) =>
      mapPack(
        plan,
        ({ id }) => this.#frames.get(id),
        ({ id }) => this.#sounds.get(id),
      ),
    );
    this.events.changed();
  }
}
