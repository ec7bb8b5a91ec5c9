import type { Remote } from 'comlink';
import { PluginFault } from './fault.ts';

/** A worker that can be ended at any point (MOD-575). */
export interface PluginWorker<Api> {
  readonly api: Remote<Api>;
  /** Rejects if the worker dies. */
  readonly failed: Promise<never>;
  stop(): unknown;
}

/** Stands in for a worker, for a caller that is itself a worker that can be ended. Only fuel stops a plugin there. */
export const inThisThread = <Api>(api: Api): PluginWorker<Api> => ({
  api: api as unknown as Remote<Api>,
  failed: new Promise(() => undefined),
  stop: () => undefined,
});

export interface JobOptions {
  /** The watchdog's limit. It is a backstop, and far beyond what the job's fuel allows (MOD-610). */
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** A cancelled job gets this long to finish, since a warm worker is worth more than the time. */
const graceMilliseconds = 120;

/** Runs jobs one at a time in a worker, which it ends and replaces when a job is cancelled, hangs or kills it. */
export class Supervisor<Api> {
  private worker: PluginWorker<Api> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private interrupt: ((reason: unknown) => void) | undefined;

  constructor(private readonly spawn: () => PluginWorker<Api>) {}

  /** Rejects with the signal's reason as soon as it aborts, and with `PluginFault` if the worker had to be ended. */
  run<Result>(job: (api: Remote<Api>) => Promise<Result>, options: JobOptions): Promise<Result> {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = () => reject(signal!.reason as Error);
      signal?.addEventListener('abort', cancel);
      this.queue = this.queue
        .then(() => this.watch(job, options))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', cancel));
    });
  }

  /** Ends the worker, and with it the job in hand. A later job starts another. */
  stop(reason: unknown = new DOMException('The plugin was stopped', 'AbortError')): void {
    this.interrupt?.(reason);
    this.worker?.stop();
    this.worker = undefined;
  }

  /** The worker, which is started if there is none. */
  start(): PluginWorker<Api> {
    if (this.worker) return this.worker;
    const worker = (this.worker = this.spawn());
    worker.failed.catch((cause: Error) => {
      if (this.worker === worker) this.stop(new PluginFault('worker', { detail: cause.message }));
    });
    return worker;
  }

  private async watch<Result>(
    job: (api: Remote<Api>) => Promise<Result>,
    { seconds, signal }: JobOptions,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const { api } = this.start();
    const timers = [setTimeout(() => this.stop(new PluginFault('watchdog', { seconds })), 1000 * seconds)];
    const endSoon = () => timers.push(setTimeout(() => this.stop(), graceMilliseconds));
    signal?.addEventListener('abort', endSoon);
    try {
      return await Promise.race([job(api), new Promise<never>((_, reject) => (this.interrupt = reject))]);
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', endSoon);
      this.interrupt = undefined;
    }
  }
}

/** No machine that can run the game burns fuel as slowly as this. */
export const watchdogSeconds = (fuel: number): number => Math.ceil(30 + fuel / 50_000_000);
