import { blobSource } from '../archive/byte-source.ts';
import type { Bytes } from '../check/source.ts';
import type { Folder, FolderEntry, WritableFolder } from '../package/folder.ts';

const sourceOf = (file: File) => ({ ...blobSource(file), modified: file.lastModified });

/** Whether this browser can grant a page a folder. Firefox and Safari cannot. */
export const canGrantFolders = (): boolean => 'showDirectoryPicker' in globalThis;

/** Undefined if the user cancels. Call it from a click or a key press. */
export async function pickFolder(mode: 'read' | 'readwrite'): Promise<FileSystemDirectoryHandle | undefined> {
  const picker = globalThis as unknown as { showDirectoryPicker(options: object): Promise<FileSystemDirectoryHandle> };
  return picker.showDirectoryPicker({ mode }).catch((thrown: Error) => {
    if (thrown.name === 'AbortError') return undefined;
    throw thrown;
  });
}

export function grantedFolder(root: FileSystemDirectoryHandle): WritableFolder {
  async function parentOf(path: string, create: boolean): Promise<[FileSystemDirectoryHandle, string]> {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
    return [folder, names.at(-1)!];
  }
  return {
    async list() {
      const entries: FolderEntry[] = [];
      for await (const [name, handle] of root.entries()) {
        if (handle.kind === 'directory') entries.push({ kind: 'folder', name, folder: grantedFolder(handle) });
        else entries.push({ kind: 'file', name, open: async () => sourceOf(await handle.getFile()) });
      }
      return entries;
    },
    async write(path: string, bytes: Bytes) {
      const [folder, name] = await parentOf(path, true);
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await stream.write(bytes);
      await stream.close();
    },
    async remove(path: string) {
      const [folder, name] = await parentOf(path, false);
      await folder.removeEntry(name);
    },
  };
}

/** The files that a folder input gave, which any browser has. They can be read, and no more. */
export function uploadedFolder(files: readonly File[], depth = 1): Folder {
  const byName = new Map<string, File[]>();
  for (const file of files) {
    const name = file.webkitRelativePath.split('/')[depth]!;
    if (!byName.get(name)?.push(file)) byName.set(name, [file]);
  }
  const entryOf = ([name, inside]: [string, File[]]): FolderEntry =>
    inside[0]!.webkitRelativePath.split('/').length > depth + 1
      ? { kind: 'folder', name, folder: uploadedFolder(inside, depth + 1) }
      : { kind: 'file', name, open: () => Promise.resolve(sourceOf(inside[0]!)) };
  return { list: () => Promise.resolve(Array.from(byName, entryOf)) };
}
