import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isObject } from '#schemas/json.ts';
import { readForeignState, unreadableState, type StateKeeper } from '../store/state.ts';
import { Store } from '../store/store.ts';
import { writeWhole } from './files.ts';
import { builtIns, folderShelf } from './shelf.ts';

/** The command line has no undo, so no history is kept, and an uninstall frees its bytes at once. */
function fileKeeper(folder: string): StateKeeper {
  const path = join(folder, 'packages.json');
  return {
    async read() {
      if (!existsSync(path)) return undefined;
      const stored = await readFile(path, 'utf8')
        .then((json): unknown => JSON.parse(json))
        .catch(() => undefined);
      if (!isObject(stored)) throw unreadableState(path);
      return readForeignState(stored);
    },
    readHistory: () => Promise.resolve(undefined),
    write: (state) => writeWhole(path, `${JSON.stringify(state, null, 2)}\n`),
    async exclusively(job) {
      const { default: lockfile } = await import('proper-lockfile');
      await mkdir(folder, { recursive: true });
      const release = await lockfile.lock(path, {
        realpath: false,
        retries: { retries: 300, minTimeout: 20, maxTimeout: 200 },
      });
      try {
        return await job();
      } finally {
        await release();
      }
    },
  };
}

/** Where a data folder keeps its archives. */
export const packagesFolder = (data: string): string => resolve(data, 'packages');

/** The store of the command line and of servers (MOD-115). */
export const folderStore = (data: string): Store =>
  new Store(fileKeeper(data), folderShelf(packagesFolder(data)), builtIns, 0);
