import { sha256OfStream } from '#bytes';
import { nearestName } from '#engine/suggest.ts';
import { itemsOf, manifestPath } from '#schemas/manifest.ts';
import { error } from '#schemas/problem.ts';
import { chunksOf, type ByteSource } from '../archive/byte-source.ts';
import { checkLimits, intakeLimits } from '../archive/limits.ts';
import { isLitter, noManifest } from '../archive/reduce.ts';
import { symlinkMistake } from '../archive/zip-directory.ts';
import { isNotice, partsOf, reachedParts } from '../check/layout.ts';
import { checkPaths, foldCase } from '../check/paths.ts';
import { manifestOf, type Bytes } from '../check/source.ts';
import { toHex } from '../digest.ts';
import { isJsonPath } from '../json/parse.ts';
import { ProblemError } from '../problem-error.ts';
import { ContentsBuilder, type OpenPackage } from './contents.ts';

export type FolderEntry =
  | { readonly kind: 'folder'; readonly name: string; readonly folder: Folder }
  | { readonly kind: 'file'; readonly name: string; open(): Promise<ByteSource> }
  | { readonly kind: 'link'; readonly name: string };

/** A folder on disk, or one that the user granted to the page. */
export interface Folder {
  list(): Promise<FolderEntry[]>;
}

export interface WritableFolder extends Folder {
  /** Replaces the file whole, and makes the folders on its path. */
  write(path: string, bytes: Bytes): Promise<void>;
  remove(path: string): Promise<void>;
}

/** Lists only the folders on the way to wanted files, so that `node_modules` or `.git` beside them cost nothing. */
class Finder {
  private readonly listings = new Map<Folder, Promise<Map<string, FolderEntry>>>();

  constructor(private readonly root: Folder) {}

  list(folder = this.root): Promise<Map<string, FolderEntry>> {
    const byName = (entries: FolderEntry[]) =>
      new Map(entries.filter(({ name }) => !isLitter(name)).map((entry) => [entry.name.normalize(), entry]));
    if (!this.listings.has(folder)) this.listings.set(folder, folder.list().then(byName));
    return this.listings.get(folder)!;
  }

  /** With `orAlike`, a file of a similar name stands in for an absent one, so that the check can suggest it. */
  async find(path: string, orAlike: boolean): Promise<[path: string, entry: FolderEntry] | undefined> {
    const found: string[] = [];
    let entry: FolderEntry = { kind: 'folder', name: '', folder: this.root };
    for (const wanted of path.split('/')) {
      if (entry.kind === 'link') break;
      if (entry.kind === 'file') return undefined;
      const entries = await this.list(entry.folder);
      const alike = () =>
        [...entries.keys()].find((each) => foldCase(each) === foldCase(wanted)) ?? nearestName(wanted, entries.keys());
      const name = entries.has(wanted) ? wanted : orAlike ? alike() : undefined;
      if (name === undefined) return undefined;
      found.push(name);
      entry = entries.get(name)!;
    }
    return entry.kind === 'folder' ? undefined : [found.join('/'), entry];
  }
}

/** Opens files of a folder by their exact paths. */
export function fileIn(folder: Folder): (path: string) => Promise<ByteSource | undefined> {
  const finder = new Finder(folder);
  return async (path) => {
    const [, entry] = (await finder.find(path, false)) ?? [];
    return entry?.kind === 'file' ? entry.open() : undefined;
  };
}

/** Reads what a folder's manifest reaches, with its README and LICENSE files, under the limits of an archive. */
export async function readFolder(root: Folder): Promise<OpenPackage> {
  const [finder, builder] = [new Finder(root), new ContentsBuilder()];
  const files = new Map<string, ByteSource>();
  const seen = new Set<string>();

  async function take(wanted: readonly { path: string; required: boolean }[]): Promise<void> {
    const fresh: [string, ByteSource][] = [];
    for (const { path: wish, required } of wanted) {
      const [path, entry] = (await finder.find(wish, required)) ?? [];
      if (path === undefined || seen.has(path)) continue;
      seen.add(path);
      if (entry?.kind === 'file') fresh.push([path, await entry.open()]);
      else builder.problems.push(error('MOD-085', '', symlinkMistake, { file: path }));
    }
    for (const [path, source] of fresh) files.set(path, source);
    const excess = checkLimits(
      Array.from(files, ([name, { size }]) => ({ name, size })),
      intakeLimits,
    );
    if (excess.length > 0) throw new ProblemError(excess);
    for (const [path, source] of fresh) {
      if (isJsonPath(path)) await builder.add(path, await source.read(0, source.size));
      else
        builder.addBlob(path, { hash: toHex(await sha256OfStream(chunksOf(source), source.size)), size: source.size });
    }
  }

  const top = [...(await finder.list()).keys()];
  if (!top.includes(manifestPath)) throw noManifest(top);
  await take([manifestPath, ...top.filter(isNotice)].map((path) => ({ path, required: false })));
  const manifest = manifestOf(builder);
  const roots = new Set(itemsOf(manifest).map(({ path }) => path));
  await take(partsOf(manifest, { has: () => true }).map(({ path }) => ({ path, required: roots.has(path) })));
  const reaches = (await reachedParts(builder.documents, files)).flatMap((part) => part.reaches);
  await take(reaches.map(({ path, pointer }) => ({ path, required: pointer !== undefined })));
  builder.problems.push(...checkPaths(files.keys()));
  return { ...(await builder.finish()), readBlob: (path) => files.get(path)!.read(0, files.get(path)!.size) };
}
