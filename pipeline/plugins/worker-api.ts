import { transfer } from 'comlink';
import { attemptMap, loadGenerator } from './worldgen/attempt.ts';

/** All that a plugin's worker can be asked, in a browser and in Node. */
export const pluginWorkerApi = {
  loadGenerator,
  attemptMap(...args: Parameters<typeof attemptMap>) {
    const attempt = attemptMap(...args);
    const buffers = Object.values(attempt.map?.layers ?? {}).map(({ buffer }) => buffer as ArrayBuffer);
    return transfer(attempt, buffers);
  },
};

export type PluginWorkerApi = typeof pluginWorkerApi;
