import { blobSource } from '../archive/byte-source.ts';
import type { WritableShelf } from '../store/shelf.ts';

/** What workers have beyond the DOM's types. */
interface WorkerFileHandle extends FileSystemFileHandle {
  createSyncAccessHandle(): Promise<{
    write(bytes: Uint8Array, options: { at: number }): number;
    flush(): void;
    close(): void;
  }>;
  move(name: string): Promise<void>;
}

function unlessAbsent(thrown: unknown): undefined {
  if (thrown instanceof DOMException && thrown.name === 'NotFoundError') return undefined;
  throw thrown;
}

/** A folder of the origin-private file system. Only a worker can write to it. */
export function opfsShelf(folderName: string): WritableShelf {
  // Asked for each time, since the browser may have evicted it.
  const folder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle(folderName, { create: true });
  const remove = async (name: string) => (await folder()).removeEntry(name).catch(unlessAbsent);
  return {
    remove,
    async open(name) {
      const file = await (
        await folder()
      )
        .getFileHandle(name)
        .then((handle) => handle.getFile())
        .catch(unlessAbsent);
      return file && blobSource(file);
    },
    async list() {
      const names: string[] = [];
      for await (const name of (await folder()).keys()) names.push(name);
      return names;
    },
    async write(name, chunks) {
      const partial = `${name}.${crypto.randomUUID()}.partial`;
      const handle = (await (await folder()).getFileHandle(partial, { create: true })) as WorkerFileHandle;
      try {
        const access = await handle.createSyncAccessHandle();
        try {
          let at = 0;
          for await (const chunk of chunks) {
            // Firefox reports a full quota by writing less than it was given.
            if (access.write(chunk, { at }) !== chunk.length) throw new DOMException(name, 'QuotaExceededError');
            at += chunk.length;
          }
          access.flush();
        } finally {
          access.close();
        }
        await handle.move(name);
      } catch (thrown) {
        await remove(partial);
        throw thrown;
      }
    },
  };
}
