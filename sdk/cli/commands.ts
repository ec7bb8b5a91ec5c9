import type { Commands } from './program.ts';

export const commands: Commands = {
  serve: () => import('./commands/serve.ts'),
  new: () => import('./commands/new.ts'),
  dev: () => import('./commands/dev.ts'),
  validate: () => import('./commands/validate.ts'),
  pack: () => import('./commands/pack.ts'),
  unpack: () => import('./commands/unpack.ts'),
  bundle: () => import('./commands/bundle.ts'),
  generate: () => import('./commands/generate.ts'),
  map: () => import('./commands/map.ts'),
  plugin: () => import('./commands/plugin.ts'),
  diff: () => import('./commands/diff.ts'),
  table: () => import('./commands/table.ts'),
  hash: () => import('./commands/hash.ts'),
  predict: () => import('./commands/predict.ts'),
  simulate: () => import('./commands/simulate.ts'),
  replay: () => import('./commands/replay.ts'),
  install: () => import('./commands/install.ts'),
  list: () => import('./commands/list.ts'),
  uninstall: () => import('./commands/uninstall.ts'),
  kit: () => import('./commands/kit.ts'),
};
