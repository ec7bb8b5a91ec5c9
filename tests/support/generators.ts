import { createHash } from 'node:crypto';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { pluginWorkerApi } from '#pipeline/plugins/worker-api.ts';
import { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { defaultSettings } from '#pipeline/plugins/worldgen/settings.ts';
import { worldgenWorld } from '#schemas/wit/generated/worldgen.ts';
import { compiledPlugin } from '../../scripts/build/plugins.ts';
import { stockTerrain } from './stock.ts';

export const pluginFile = (bytes: Uint8Array) => ({
  hash: createHash('sha256').update(bytes).digest('hex'),
  read: async () => bytes,
});

/** The real host, but with the worker's code called in this thread, where a profiler or debugger sees it. */
export const hostInThread = () => new GeneratorHost(() => inThisThread(pluginWorkerApi));

/** Compiles `assembly/NAME.ts` or `assembly/NAME/index.ts` of a folder, unless its sources are in the cache. */
export const generatorIn = async (folder: string, name: string) =>
  pluginFile(await compiledPlugin(folder, name, worldgenWorld));

export const templateGenerator = () => generatorIn('sdk/plugin/templates/generator-assemblyscript', 'index');

/** A small map for two on the stock terrain, but for what is given. */
export function mapRequest({ parameters, ...rest }: any = {}): MapRequest {
  return {
    ...defaultSettings,
    terrainSet: stockTerrain,
    terrainSetRef: 'elc.base:world',
    parameters: { ...defaultSettings.parameters, ...parameters },
    ...rest,
  };
}
