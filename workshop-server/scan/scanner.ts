import type { Remote } from 'comlink';
import type { FastifyBaseLogger } from 'fastify';
import { startWorker, type NodeWorker } from '#pipeline/node/worker.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { createQueue } from '../queue.ts';
import type { ScanWorker } from './scan.node-worker.ts';

const text = messages('workshopScan', {
  /** The server gave up checking an upload. */
  tooCostly: 'The workshop ran out of time or memory while it checked this upload. Split it into smaller packages.',
});

const longestScan = 5 * 60_000;
const longestIdle = 30_000;
const heapMiB = 2048;

/** Reads uploads in a worker, one at a time, so that none can stall the server or take it down. */
export class Scanner {
  private readonly inTurn = createQueue(32);
  private worker?: NodeWorker<ScanWorker>;
  private timer?: NodeJS.Timeout;

  constructor(private readonly log: FastifyBaseLogger) {}

  /** Throws a `ProblemError` for what is wrong with the upload. */
  run<Result>(job: (api: Remote<ScanWorker>) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      clearTimeout(this.timer);
      const { api, failed } = (this.worker ??= startWorker<ScanWorker>('scan', { maxOldGenerationSizeMb: heapMiB }));
      const overdue = new Promise<never>((_resolve, reject) => {
        this.timer = setTimeout(() => reject(new Error('The scan took too long')), longestScan).unref();
      });
      const gaveUp = Promise.race([failed, overdue]).catch(async (err: unknown) => {
        this.log.warn({ err }, 'a scan was abandoned');
        await this.stop();
        throw failure('MOD-880', text.tooCostly);
      });
      try {
        return await Promise.race([job(api), gaveUp]);
      } catch (thrown) {
        if (!(thrown instanceof ProblemError)) await this.stop();
        throw thrown;
      } finally {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => void this.stop(), longestIdle).unref();
      }
    });
  }

  /** Frees the worker's memory. The next job starts another. */
  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.stop();
  }
}
