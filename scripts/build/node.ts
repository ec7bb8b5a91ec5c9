import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { namedFiles } from './named-files.ts';
import type { BuildStep } from './step.ts';

const sources = ['schemas', 'engine', 'pipeline', 'authoring', 'workshop-client', 'workshop-server', 'sdk'];

export async function bundleForNode(entries: readonly string[], outdir: string): Promise<void> {
  const { build } = await import('esbuild');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: entries.map((path) => ({ in: path, out: basename(path, '.ts') })),
    outdir,
    plugins: [namedFiles(outdir)],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // A native module cannot be bundled, and pg only looks for its optional one.
    external: ['libsql', 'pg-native'],
    mainFields: ['module', 'main'],
    // Bundled CommonJS libraries still require Node's own modules.
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
    },
  });
}

/** Bundles `elc`, and each `NAME.node-worker.ts` as `dist/node/NAME.node-worker.js`. */
export const nodeStep: BuildStep = {
  name: 'elc',
  inputs: sources.map((folder) => `${folder}/**`),
  output: 'dist/node/elc.js',
  async run() {
    const workers = globSync(sources.map((folder) => `${folder}/**/*.node-worker.ts`));
    await bundleForNode(['sdk/cli/elc.ts', ...workers], 'dist/node');
  },
};
