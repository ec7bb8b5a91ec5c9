import { appsStep } from './build/apps.ts';
import { catalogueStep } from './build/catalogue.ts';
import { contentStep } from './build/content.ts';
import { nodeStep } from './build/node.ts';
import { offlineStep } from './build/offline.ts';
import { pluginSdkStep } from './build/plugin-sdk.ts';
import { bindingsStep, pluginsStep } from './build/plugins.ts';
import { schemasStep } from './build/schemas.ts';
import { runIfStale } from './build/step.ts';
import { stockAssetsStep } from './build/stock-assets.ts';

/** In dependency order. `npm run build -- NAME` stops after that step. */
const steps = [
  catalogueStep,
  bindingsStep,
  schemasStep,
  pluginsStep,
  nodeStep,
  pluginSdkStep,
  stockAssetsStep,
  contentStep,
  appsStep,
  offlineStep,
];

for (const step of steps) {
  await runIfStale(step);
  if (step.name === process.argv[2]) break;
}
