import type { ContentType } from '#schemas/content-types.ts';
import type { FolderFiles } from '../cli/new-folder.ts';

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

/** What `elc new` can start. Each gives the files of a valid package; the command adds the settings for other tools. */
export const kinds: Readonly<Record<string, () => Promise<Scaffold>>> = {
  package: data(),
  'unit-set': data('unitSets'),
};
