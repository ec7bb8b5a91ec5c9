import { wrap } from 'comlink';
import type { AiWorkerApi } from './ai/worker-api.ts';
import type { PluginWorker } from './supervisor.ts';
import type { PluginWorkerApi } from './worker-api.ts';

export function supervised<Api>(worker: Worker): PluginWorker<Api> {
  const failed = new Promise<never>((_resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message || event.type));
  });
  return { api: wrap(worker), failed, stop: () => worker.terminate() };
}

export const startBrowserWorker = () =>
  supervised<PluginWorkerApi>(new Worker(new URL('./plugin.worker.ts', import.meta.url), { type: 'module' }));

export const startBrowserAiWorker = () =>
  supervised<AiWorkerApi>(new Worker(new URL('./ai/ai.worker.ts', import.meta.url), { type: 'module' }));
