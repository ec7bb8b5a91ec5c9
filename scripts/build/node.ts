import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { namedFiles } from './named-files.ts';
import type { BuildStep } from './step.ts';

const sources = ['schemas', 'engine', 'pipeline', 'authoring', 'sdk'];

/** Bundles `elc`, and each `NAME.node-worker.ts` as `dist/node/NAME.node-worker.js`. */
export const nodeStep: BuildStep = {
  name: 'elc',
  inputs: sources.map((folder) => `${folder}/**`),
  output: 'dist/node/elc.js',
  async run() {
    const { build } = await import('esbuild');
    const workers = globSync(sources.map((folder) => `${folder}/**/*.node-worker.ts`));
    rmSync('dist/node', { recursive: true, force: true });
    await build({
      entryPoints: ['sdk/cli/elc.ts', ...workers].map((path) => ({ in: path, out: basename(path, '.ts') })),
      outdir: 'dist/node',
      plugins: [namedFiles('dist/node')],
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      mainFields: ['module', 'main'],
      // Bundled CommonJS libraries still require Node's own modules.
      banner: {
        js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
      },
    });
  },
};
