import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { BuildStep } from './step.ts';

const output = 'dist/web/service-worker.js';
/** These fonts come to 15 MB, so the service worker keeps only the parts that a page has asked for. */
const largeFonts = 'dist/web/assets/noto-sans-{jp,kr,sc}-*.woff2';
const served = ['dist/web/**', 'dist/content/**', `!${output}`, `!${largeFonts}`];

/** Writes the service worker, with the list of every file that the pages may need. */
export const offlineStep: BuildStep = {
  name: 'offline',
  inputs: [...served, 'apps/service-worker.ts'],
  output,
  async run() {
    const { build } = await import('esbuild');
    const paths = globSync(served).sort();
    const digest = createHash('sha256');
    for (const path of paths) digest.update(path).update(readFileSync(path));
    const files = paths.map((path) => path.replace(/^dist(\/web)?/, '').replace(/\/index\.html$/, '/'));
    const define = { OFFLINE: JSON.stringify({ version: digest.digest('hex').slice(0, 16), files }) };
    await build({ entryPoints: ['apps/service-worker.ts'], outfile: output, bundle: true, format: 'iife', define });
  },
};
