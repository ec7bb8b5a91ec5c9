import { GameRunner } from '#authoring/game/runner.ts';
import { layersOf } from '#engine/map/game-map.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { aiWorkerApi } from '#pipeline/plugins/ai/worker-api.ts';
import { PluginInstance } from '#pipeline/plugins/instance.ts';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { fromText } from '../engines/probe-tools.ts';
import { unmetered } from './plugins.probe.ts';

/** The time that `play` spends in plugins' own code: their calls, less the host's answers to them. */
async function timeInPlugins(play: () => Promise<unknown>): Promise<number> {
  const methods: any = PluginInstance.prototype;
  const originals = { callExport: methods.callExport, answer: methods.answer };
  let total = 0;
  for (const [name, sign] of [
    ['callExport', 1],
    ['answer', -1],
  ] as const) {
    methods[name] = function (...args) {
      const started = performance.now();
      const result = originals[name].apply(this, args);
      total += sign * (performance.now() - started);
      return result;
    };
  }
  await play().finally(() => Object.assign(methods, originals));
  return total;
}

/** The best time of an AI over one whole game against itself, with the fuel pass and without it, in milliseconds. */
export default async function ({ plugin, plan, runs }) {
  const bytes = fromText(plugin);
  const loaded: any = await aiWorkerApi().loadAi(bytes, {});
  const forms = { metered: loaded, plain: { ...loaded, plugin: { ...loaded.plugin, module: unmetered(bytes) } } };
  const layers = layersOf((name) => Uint8Array.from(Object.values(plan.setup.map.layers[name])));
  const setup = { ...plan.setup, map: { ...plan.setup.map, layers } };
  const best = { metered: Infinity, plain: Infinity };
  const results = new Set<string>();
  for (let run = 0; run < runs; run++) {
    for (const [name, form] of Object.entries(forms)) {
      const host = new AiHost(() => inThisThread({ ...aiWorkerApi(), loadAi: async () => form }));
      const findAi = async () => ({ hash: name, read: async () => bytes });
      const { runner } = await GameRunner.start({ ...plan, setup }, { host, findAi });
      best[name] = Math.min(
        best[name],
        await timeInPlugins(async () => results.add(JSON.stringify(await runner!.playOut()))),
      );
    }
  }
  if (results.size > 1)
    throw new Error('The AI plays another game when it is not metered, so the times do not compare');
  return best;
}
