import { openStream } from '#engine/random/stream.ts';

import { PluginInstance } from '#pipeline/plugins/instance.ts';
import { unsigned } from '#pipeline/plugins/wasm/bytes.ts';
import { meter } from '#pipeline/plugins/wasm/meter.ts';
import { readModule, sectionIds } from '#pipeline/plugins/wasm/module.ts';
import { loadGenerator } from '#pipeline/plugins/worldgen/attempt.ts';
import { toPlugin } from '#pipeline/plugins/worldgen/request.ts';
import { worldgenWorld } from '#schemas/wit/generated/worldgen.ts';
import { fromText } from '../engines/probe-tools.ts';

/** The module as its compiler wrote it, with only the counters that the host expects to find. */
export function unmetered(bytes: Uint8Array): WebAssembly.Module {
  const metered = readModule(meter(readModule(bytes), { maxPages: 4096 }));
  const parts = [metered.bytes.subarray(0, 8)];
  for (const id of metered.sections.keys()) {
    const from = id === sectionIds.code ? readModule(bytes) : metered;
    const { at, end } = from.sections.get(id)!;
    parts.push(Uint8Array.of(id, ...unsigned(end - at)), from.bytes.subarray(at, end));
  }
  return new WebAssembly.Module(Uint8Array.from(parts.flatMap((part) => [...part])));
}

/** The best time of one `generate` call with the fuel pass and without it, in milliseconds. Their runs alternate. */
export default async function ({ plugin, request, runs }) {
  const bytes = fromText(plugin);
  const { plugin: compiled, options }: any = await loadGenerator(bytes, {});
  const forms = { metered: compiled, plain: { ...compiled, module: unmetered(bytes) } };
  const best = { metered: Infinity, plain: Infinity };
  for (let run = 0; run < runs; run++) {
    for (const [name, form] of Object.entries(forms)) {
      const instance = new PluginInstance(form, worldgenWorld, openStream(request.seed, 'mapgen'), {});
      instance.refuel(1e15);
      const given = toPlugin({ ...request, options: options.defaults }, 0);
      const started = performance.now();
      instance.exports.generator.generate(given);
      best[name] = Math.min(best[name], performance.now() - started);
      // The engine installs its optimized code between tasks.
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
  return best;
}
