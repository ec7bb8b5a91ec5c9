import { wrap } from 'comlink';
import type { PluginWorker } from './supervisor.ts';
import type { PluginWorkerApi } from './worker-api.ts';

export function startBrowserWorker(): PluginWorker<PluginWorkerApi> {
  const worker = new Worker(new URL('./plugin.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message || event.type));
  });
  return { api: wrap(worker), failed, stop: () => worker.terminate() };
}
