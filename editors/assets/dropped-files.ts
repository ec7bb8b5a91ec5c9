import type { Offered } from '#authoring/assets/import-files.ts';

async function filesBelow(entry: FileSystemEntry): Promise<Offered[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Offered[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(filesBelow))));
  }
}

export const offered = (file: File): Offered => ({ path: file.webkitRelativePath || file.name, file });

/** Every file of a drop, those in folders too. Call it during the event, after which the browser forgets the drop. */
export async function droppedFiles({ items }: DataTransfer): Promise<Offered[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesBelow(entry) : file ? [offered(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
