import type { BuildStep } from './step.ts';

/** Bundles both host pages into `dist/web/`. */
export const appsStep: BuildStep = {
  name: 'apps',
  inputs: ['{schemas,engine,pipeline,authoring,workshop-client,components,editors,apps}/**', 'sdk/serve/policy.ts'],
  output: 'dist/web/index.html',
  async run() {
    const { build } = await import('vite');
    await build({ configFile: 'scripts/build/vite.config.ts' });
  },
};
