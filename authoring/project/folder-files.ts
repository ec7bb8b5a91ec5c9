import { isNotice } from '#pipeline/check/layout.ts';
import { pathsOf, type Bytes } from '#pipeline/check/source.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { isJsonPath, parseJsonBytes } from '#pipeline/json/parse.ts';
import { fileIn, readFolder, type Folder, type WritableFolder } from '#pipeline/package/folder.ts';
import { cleanFiles } from '#pipeline/package/pack.ts';
import { sameJson } from '#schemas/json.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { packageOf, type Draft } from './conversion.ts';

/** The SHA-256 of each of a package's files in a folder, as of the last time that the project and the folder agreed. */
export type FolderState = ReadonlyMap<string, string>;

async function bytesIn(folder: Folder, paths: Iterable<string>): Promise<Map<string, Bytes>> {
  const [found, find] = [new Map<string, Bytes>(), fileIn(folder)];
  for (const path of paths) {
    const file = await find(path);
    if (file) found.set(path, await file.read(0, file.size));
  }
  return found;
}

async function stateOf(files: ReadonlyMap<string, Bytes>): Promise<FolderState> {
  return new Map(
    await Promise.all(Array.from(files, async ([path, bytes]) => [path, await sha256Hex(bytes)] as const)),
  );
}

export async function openFolder(folder: Folder) {
  const source = await readFolder(folder);
  const state = new Map(Array.from(source.blobs, ([path, { hash }]) => [path, hash]));
  for (const path of pathsOf(source))
    if (!state.has(path)) state.set(path, await sha256Hex(await source.readBlob(path)));
  return { source, state: state as FolderState };
}

/** JSON that means the same is left in its author's layout, so a commit shows only what was edited. */
function isSame(path: string, old: Bytes | undefined, fresh: Bytes): boolean {
  if (!old) return false;
  if (old.length === fresh.length && old.every((byte, at) => byte === fresh[at])) return true;
  const [a, b] = isJsonPath(path) ? [parseJsonBytes(old), parseJsonBytes(fresh)] : [];
  return a?.problems.length === 0 && b?.problems.length === 0 && sameJson(a.value, b.value);
}

export interface FolderSave {
  /** The files that it would overwrite or delete though they have changed, or appeared, outside the editor. */
  readonly conflicts: readonly string[];
  /** How many files it writes or deletes. */
  readonly count: number;
  /** Writes the manifest after all that it names, and deletes last, so that stopping midway loses nothing. */
  run(): Promise<FolderState>;
}

/** What saving a project into a folder would do. It deletes only files that the project itself once had there. */
export async function planFolderSave(draft: Draft, folder: WritableFolder, known: FolderState): Promise<FolderSave> {
  const files = new Map<string, Bytes>();
  for await (const [path, bytes] of cleanFiles(await packageOf(draft))) files.set(path, bytes);
  for (const [path, unparsed] of draft.project.unparsed)
    if (unparsed) files.set(path, new TextEncoder().encode(unparsed));
  const isDropped = (path: string) => !files.has(path) && !draft.project.unparsed.has(path) && !isNotice(path);
  const present = await bytesIn(folder, [...files.keys(), ...[...known.keys()].filter(isDropped)]);
  const now = await stateOf(present);
  const writes = [...files.keys()].filter((path) => !isSame(path, present.get(path), files.get(path)!));
  const removals = [...present.keys()].filter(isDropped);
  return {
    conflicts: [...writes, ...removals].filter((path) => now.has(path) && now.get(path) !== known.get(path)),
    count: writes.length + removals.length,
    async run() {
      for (const path of writes.toSorted((a, b) => Number(a === manifestPath) - Number(b === manifestPath)))
        await folder.write(path, files.get(path)!);
      for (const path of removals) await folder.remove(path);
      const written = await stateOf(new Map(writes.map((path) => [path, files.get(path)!])));
      return new Map([...now, ...written].filter(([path]) => files.has(path)));
    },
  };
}
