import { distPath } from '#pipeline/node/dist.ts';
import type { ContentType } from '#schemas/content-types.ts';
import type { FolderFiles } from '../cli/new-folder.ts';
import type { TemplateName } from '../plugin/template-list.ts';

export interface NewPackage {
  readonly id: string;
  readonly name: string;
  /** The PATH of a package to copy the item from. */
  readonly copy?: string;
}

type Scaffold = (wanted: NewPackage) => FolderFiles;

const data = (type?: ContentType) => async (): Promise<Scaffold> => {
  const { dataPackage } = await import('./data-package.ts');
  return (wanted) => dataPackage(wanted, type);
};

const plugin = (template: TemplateName) => async (): Promise<Scaffold> => {
  const { pluginPackage } = await import('./plugin-package.ts');
  return (wanted) => pluginPackage(wanted, template, distPath('plugin-sdk'));
};

/** What `elc new` can start. Each gives the files of a package that is valid, or is once it is built; the command adds the settings for other tools. */
export const kinds: Readonly<Record<string, () => Promise<Scaffold>>> = {
  package: data(),
  'unit-set': data('unitSets'),
  'terrain-set': data('terrainSets'),
  'rule-preset': data('rulePresets'),
  'command-library': data('commandLibraries'),
  'terms-preset': data('termsPresets'),
  'asset-pack': data('assetPacks'),
  generator: plugin('generator'),
  'generator-rust': plugin('generator-rust'),
  ai: plugin('ai'),
  'ai-rust': plugin('ai-rust'),
};
