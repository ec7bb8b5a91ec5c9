import { access, constants, mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { writeWhole } from '#pipeline/node/files.ts';

/** First and last byte, as in HTTP. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** Files that never change, under keys that the server makes up. */
export interface FileStore {
  /** Once this resolves, the file outlives a crash. */
  put(key: string, content: Blob): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  remove(key: string): Promise<void>;
  /** Rejects if the store is out of order. */
  check(): Promise<void>;
}

/** A file's name is only safe from a power cut once its folder is written too. Windows has no such call. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export async function folderStore(folder: string): Promise<FileStore> {
  await mkdir(folder, { recursive: true });
  const pathOf = (key: string) => join(folder, key.slice(0, 2), key);
  return {
    async put(key, content) {
      await writeWhole(pathOf(key), content.stream());
      await Promise.all([dirname(pathOf(key)), folder].map(syncFolder));
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream({ ...range, highWaterMark: 256 * 1024 }),
    remove: (key) => rm(pathOf(key), { force: true }),
    check: () => access(folder, constants.W_OK),
  };
}
