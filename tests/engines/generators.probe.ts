import { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { recordingOf } from '#pipeline/plugins/worldgen/recording.ts';
import { fromText, pluginWorkerStarter } from './probe-tools.ts';

/** Runs each generator on each request, through the product's own host and worker. */
export default async function ({ generators, requests }) {
  const host = new GeneratorHost(await pluginWorkerStarter());
  const results = {};
  for (const [name, text] of Object.entries<string>(generators)) {
    results[name] = [];
    for (const request of requests) {
      const made = await host.generate({ hash: name, read: async () => fromText(text) }, request);
      results[name].push({ ...(await recordingOf(made)), problem: made.problems[0]?.message.id });
    }
  }
  host.stop();
  return results;
}
