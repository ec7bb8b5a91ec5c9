import { createContext } from '@lit/context';
import { proxy, wrap, type Remote } from 'comlink';
import type { Draft } from '#authoring/project/conversion.ts';
import { diff } from '#authoring/project/delta.ts';
import type { Project } from '#authoring/project/project.ts';
import type { Subscribable } from '#components/base/follow.ts';
import type { Predictor } from '#components/combat/predictor.ts';
import type { Problem } from '#schemas/problem.ts';
import type { EngineWorker } from './engine.worker.ts';

/** The engine's worker, started on first use. It keeps a copy of the last project checked, and is sent only changes. */
export class EngineService implements Predictor {
  #remote: Remote<EngineWorker> | undefined;
  #last: { draft: Pick<Draft, 'readBlob'>; project: Project } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly packages: Subscribable) {}

  predict: Predictor['predict'] = (...fight) => this.#worker.predict(...fight);

  winChancesOf = (...matchups: Parameters<EngineWorker['winChancesOf']>) => this.#worker.winChancesOf(...matchups);

  examine = (setup: Parameters<EngineWorker['examine']>[0]) => this.#worker.examine(setup);

  /** Checks `project`, whose bytes `draft` holds. */
  check(project: Project, draft: Pick<Draft, 'readBlob'>): Promise<Problem[]> {
    const result = this.#queue.then(() => {
      const delta = diff(this.#last?.draft === draft ? this.#last.project : undefined, project);
      this.#last = { draft, project };
      return this.#worker.check(delta);
    });
    this.#queue = result.catch(() => (this.#last = undefined));
    return result;
  }

  get #worker(): Remote<EngineWorker> {
    if (this.#remote) return this.#remote;
    const remote = wrap<EngineWorker>(new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }));
    void remote.connect(proxy((blob) => this.#last!.draft.readBlob(blob)));
    this.packages.subscribe(() => void remote.forgetPackages());
    return (this.#remote = remote);
  }
}

export const engineContext = createContext<EngineService>('elc-engine');
