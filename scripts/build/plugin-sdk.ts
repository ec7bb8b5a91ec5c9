import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { sdkName, sdkVersion } from '#sdk/plugin/entry-names.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { bundleForNode } from './node.ts';
import { sdkFolder } from './plugins.ts';
import type { BuildStep } from './step.ts';

const manifest = {
  name: sdkName,
  version: sdkVersion,
  description: 'Bindings, templates, lint and harness for Every Last City plugins.',
  license: packageJson.license,
  type: 'module',
  engines: packageJson.engines,
  bin: { 'elc-plugin': 'dist/node/elc-plugin.js' },
  dependencies: { assemblyscript: packageJson.devDependencies.assemblyscript },
};

const copies = {
  'sdk/plugin/templates': 'templates',
  'schemas/wit': 'wit',
  'docs/plugins.md': 'README.md',
  'docs/plugin-abi.md': 'plugin-abi.md',
  'docs/game.md': 'game.md',
  'content/elc.ai/plugins/standard.wasm': 'stock/ai.wasm',
  'content/elc.worldgen/plugins/standard.wasm': 'stock/generator.wasm',
  LICENSE: 'LICENSE',
};

/** Completes the SDK's package around its bindings. `npm pack ./dist/plugin-sdk` makes its tarball. */
export const pluginSdkStep: BuildStep = {
  name: 'plugin-sdk',
  inputs: [
    '{schemas,engine,pipeline,authoring,sdk}/**',
    'content/elc.base/{terrain,units,command}/**',
    'content/*/plugins/*',
    'docs/{plugin*,game}.md',
  ],
  output: `${sdkFolder}/package.json`,
  async run() {
    await bundleForNode(
      ['sdk/plugin/elc-plugin.ts', 'pipeline/plugins/plugin.node-worker.ts', 'pipeline/plugins/ai/ai.node-worker.ts'],
      `${sdkFolder}/dist/node`,
    );
    for (const [from, to] of Object.entries(copies)) {
      rmSync(`${sdkFolder}/${to}`, { recursive: true, force: true });
      cpSync(from, `${sdkFolder}/${to}`, {
        recursive: true,
        filter: (path) => to !== 'wit' || !/\.ts$|generated/.test(path),
      });
    }
    writeFileSync(`${sdkFolder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  },
};
