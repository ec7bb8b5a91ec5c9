import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messages } from '#schemas/message.ts';
import type { ByteSource } from '../archive/byte-source.ts';
import type { Folder, FolderEntry } from '../package/folder.ts';
import { failure } from '../problem-error.ts';

const text = messages('nodeFiles', {
  /** A file was rewritten in the middle of the work. */
  changed: 'The file changed while it was being read. Try again.',
});

/** Like a browser's `File`, it holds no handle, and refuses to read once the file has changed. */
export function fileSource(path: string): ByteSource {
  const { size, mtimeMs: modified } = statSync(path);
  function readNow(offset: number, length: number) {
    const handle = openSync(path, 'r');
    try {
      const now = fstatSync(handle);
      if (now.size !== size || now.mtimeMs !== modified) throw failure('MOD-145', text.changed, path);
      const bytes = new Uint8Array(Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - offset))).buffer);
      return bytes.subarray(0, readSync(handle, bytes, 0, bytes.length, offset));
    } finally {
      closeSync(handle);
    }
  }
  return { size, modified, read: (offset, length) => new Promise((resolve) => resolve(readNow(offset, length))) };
}

/** Links inside it are never followed, so that packing a folder cannot leak a file from elsewhere. */
export const diskFolder = (folder: string): Folder => ({
  list: async () =>
    (await readdir(folder, { withFileTypes: true })).flatMap((entry): FolderEntry[] => {
      const [name, path] = [entry.name, join(folder, entry.name)];
      if (entry.isSymbolicLink()) return [{ kind: 'link', name }];
      if (entry.isDirectory()) return [{ kind: 'folder', name, folder: diskFolder(path) }];
      return entry.isFile() ? [{ kind: 'file', name, open: () => Promise.resolve(fileSource(path)) }] : [];
    }),
});

/** Replaces a file whole or not at all, also if the power fails. Missing folders are made. */
export async function writeWhole(
  path: string,
  data: string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  mode?: number,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const handle = await open(partial, 'wx', mode);
  try {
    try {
      for await (const piece of typeof data === 'string' || data instanceof Uint8Array ? [data] : data)
        await handle.writeFile(piece);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
