import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generatedContent } from './content.ts';
import type { BuildStep } from './step.ts';

const folder = `${generatedContent}/elc.base/art`;

/** Draws the stock pictures and synthesizes the stock sounds. */
export const stockAssetsStep: BuildStep = {
  name: 'art',
  inputs: [
    'scripts/stock-assets/**',
    'content/elc.base/art/**',
    'components/map-view/edge-outline.ts',
    'schemas/{asset-keys,asset-pack,terrain-colour}.ts',
  ],
  output: `${folder}/assets.json`,
  async run() {
    const { stockPackFiles } = await import('../stock-assets/pack.ts');
    rmSync(folder, { recursive: true, force: true });
    for (const [path, content] of stockPackFiles()) {
      mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
      writeFileSync(`${folder}/${path}`, content);
    }
  },
};
