import { wrap, type Remote } from 'comlink';
import type { Canvas } from '#authoring/map/work.ts';
import { diff } from '#authoring/project/delta.ts';
import '#pipeline/problem-transfer.ts';
import type { MapWorker } from './map.worker.ts';

interface Running {
  readonly worker: Worker;
  readonly remote: Remote<MapWorker>;
  readonly stopped: PromiseWithResolvers<never>;
  /** What the worker has a copy of. */
  canvas?: Canvas;
}

/** A worker for whatever looks at a whole map. It starts on first use, keeps a copy of the map, and is sent only changes. */
export class MapService {
  #running: Running | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Calls wait their turn, and one whose signal has fired by then never starts. */
  call<Result>(
    work: (remote: Remote<MapWorker>) => Promise<Result>,
    canvas?: Canvas,
    signal?: AbortSignal,
  ): Promise<Result> {
    const result = this.#queue.then(() => {
      signal?.throwIfAborted();
      const running = (this.#running ??= this.#start());
      if (canvas) {
        const next = { map: canvas.map, set: canvas.set, unitSet: canvas.unitSet };
        void running.remote.follow(diff(running.canvas, next));
        running.canvas = next;
      }
      return Promise.race([work(running.remote), running.stopped.promise]);
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Ends the call in progress, which rejects with an `AbortError`, and frees the worker's memory. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running?.stopped.reject(new DOMException('', 'AbortError'));
    this.#running = undefined;
  }

  #start(): Running {
    const worker = new Worker(new URL('./map.worker.ts', import.meta.url), { type: 'module' });
    return { worker, remote: wrap<MapWorker>(worker), stopped: Promise.withResolvers<never>() };
  }
}

export const isAbort = (thrown: unknown): boolean => thrown instanceof DOMException && thrown.name === 'AbortError';
