import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Holding } from '../store/reader.ts';
import { builtInIndexName, type BuiltInIndex } from '../store/record.ts';
import type { WritableShelf } from '../store/shelf.ts';
import { distPath } from './dist.ts';
import { fileSource, writeWhole } from './files.ts';

export const folderShelf = (folder: string): WritableShelf => ({
  open: (name) => Promise.resolve(existsSync(join(folder, name)) ? fileSource(join(folder, name)) : undefined),
  list: async () => (existsSync(folder) ? readdir(folder) : []),
  write: (name, chunks) => writeWhole(join(folder, name), chunks),
  remove: (name) => rm(join(folder, name), { force: true }),
});

let index: Promise<BuiltInIndex> | undefined;

/** The built-in packages, as the build left them in `dist/content/`. */
export const builtIns: Holding = {
  shelf: folderShelf(distPath('content')),
  async records() {
    index ??= readFile(distPath(`content/${builtInIndexName}`), 'utf8').then(
      (json) => JSON.parse(json) as BuiltInIndex,
    );
    return (await index).packages;
  },
};
