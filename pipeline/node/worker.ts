import { parentPort, Worker, type ResourceLimits } from 'node:worker_threads';
import { expose, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import '../problem-transfer.ts';
import { distPath } from './dist.ts';

export interface NodeWorker<Api> {
  readonly api: Remote<Api>;
  /** Rejects if the worker dies. A call to a dead worker never settles, so race it with this. */
  readonly failed: Promise<never>;
  stop(): Promise<void>;
}

/** Starts the built `NAME.node-worker.ts`, which calls `serveInWorker`. The process lives until it is stopped. */
export function startWorker<Api>(name: string, resourceLimits?: ResourceLimits): NodeWorker<Api> {
  const worker = new Worker(distPath(`node/${name}.node-worker.js`), { execArgv: [], resourceLimits });
  const failed = new Promise<never>((_resolve, reject) => worker.once('error', reject));
  failed.catch(() => undefined);
  return { api: wrap<Api>(nodeEndpoint(worker)), failed, stop: async () => void (await worker.terminate()) };
}

/** Starts a worker for the length of one job. */
export async function inWorker<Api, Result>(name: string, job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
  const worker = startWorker<Api>(name);
  try {
    return await Promise.race([job(worker.api), worker.failed]);
  } finally {
    await worker.stop();
  }
}

export const serveInWorker = (api: object): void => expose(api, nodeEndpoint(parentPort!));
