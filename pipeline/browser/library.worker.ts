import { expose, transfer } from 'comlink';
import { messages } from '#schemas/message.ts';
import { blobSource, type ByteSource } from '../archive/byte-source.ts';
import { openArchive, readArchive } from '../archive/intake.ts';
import type { ZipEntry } from '../archive/zip-directory.ts';
import { readOneEntry } from '../archive/zip-entry.ts';
import { manifestOf, type Bytes, type PackageSource } from '../check/source.ts';
import { contestsAmong } from '../library/contests.ts';
import type { Offer, Verdict } from '../library/install.ts';
import { PackageManager, type InstallOptions } from '../library/manager.ts';
import type { Operation } from '../library/operations.ts';
import { audit, clearStore, forgetHistory, hold, rehash, spotCheck, verify } from '../library/upkeep.ts';
import type { OpenPackage } from '../package/contents.ts';
import { hashPackage } from '../package/hashes.ts';
import { archiveName, packToBlob } from '../package/pack.ts';
import { requireSound, validatePackage } from '../package/validate.ts';
import { watchFolder } from '../package/watch.ts';
import { failure, ProblemError } from '../problem-error.ts';
import '../problem-transfer.ts';
import type { PackageOrigin } from '../store/record.ts';
import { servedBuiltIns } from './built-ins.ts';
import { grantedFolder } from './granted-folder.ts';
import { browserStore } from './store.ts';

const text = messages('libraryWorker', {
  /** A dropped or picked file could not be read. */
  unreadable:
    'This cannot be read. It is a folder, or it was moved or changed after you chose it. A folder must be zipped first.',
});

const store = browserStore();
const manager = new PackageManager(store);
const running = new Map<string, AbortController>();

export interface OfferedFile {
  readonly file: Blob;
  readonly source: PackageOrigin;
  /** The package hash that its source advertised. */
  readonly expectedHash?: string;
}

function usersFile(file: Blob): ByteSource {
  const refuse = () => Promise.reject(failure('MOD-900', text.unreadable));
  return { size: file.size, read: (offset, length) => blobSource(file).read(offset, length).catch(refuse) };
}

function offerOf({ file, ...rest }: OfferedFile, signal?: AbortSignal, onProgress?: (share: number) => void): Offer {
  const archive = usersFile(file);
  return {
    ...rest,
    archive,
    read: async () => openArchive(await readArchive(archive, { signal, onProgress }), archive),
  };
}

const moved = (bytes: Bytes) => transfer(bytes, [bytes.buffer]);

async function packed(source: PackageSource): Promise<File> {
  return new File([await packToBlob(source)], archiveName(manifestOf(source)), { type: 'application/octet-stream' });
}

/** Tries twice, since another tab may have stored the archive anew after it was opened here. */
function withPackage<Result>(packageHash: string, use: (source: OpenPackage) => Promise<Result>): Promise<Result> {
  const attempt = () => store.reader.open(packageHash).then(use);
  return attempt().catch(() => {
    store.reader.forget(packageHash);
    return attempt();
  });
}

const api = {
  async contents(packageHash: string) {
    const { readBlob, ...contents } = await store.reader.open(packageHash);
    return contents;
  },

  readFile: (packageHash: string, path: string) =>
    withPackage(packageHash, async (source) => moved(await source.readBlob(path))),

  async inspect(file: Blob) {
    const archive = usersFile(file);
    const contents = await readArchive(archive);
    const certified = (await servedBuiltIns.records()).some(
      (each) => each.packageHash === contents.hashes?.packageHash,
    );
    const options = { findPackage: store.reader.find, certified };
    return { ...contents, problems: await validatePackage(openArchive(contents, archive), options) };
  },

  readEntry: async (file: Blob, entry: ZipEntry) => moved(await readOneEntry(blobSource(file), entry)),

  async pack(files: Omit<PackageSource, 'readBlob'>, readBlob: PackageSource['readBlob']) {
    return { file: await packed({ ...files, readBlob }), hashes: await hashPackage(files) };
  },

  exportFile: (packageHash: string) => withPackage(packageHash, packed),

  async install(
    job: string,
    files: readonly OfferedFile[],
    options: InstallOptions,
    onProgress: (share: number) => void,
  ) {
    const { signal } = running.set(job, new AbortController()).get(job)!;
    const offers = files.map((file, index) =>
      offerOf(file, signal, (share) => onProgress((index + share) / files.length)),
    );
    try {
      return await manager.install(offers, { ...options, signal });
    } finally {
      running.delete(job);
    }
  },

  contests: async () => contestsAmong((await store.view()).inUse, store.reader),
  /** Puts a granted folder to use after each change, until the job is cancelled. */
  async developFolder(job: string, handle: FileSystemDirectoryHandle, onReload: (verdict: Verdict) => void) {
    const { signal } = running.set(job, new AbortController()).get(job)!;
    async function develop(source: OpenPackage): Promise<Verdict> {
      const archive = blobSource(await packToBlob(await requireSound(source), { compress: false }));
      return manager.develop({
        archive,
        read: () => Promise.resolve(source),
        source: { kind: 'developer', name: handle.name },
      });
    }
    for await (const result of watchFolder(grantedFolder(handle), develop, signal))
      onReload(result instanceof ProblemError ? { problems: result.problems } : result);
    running.delete(job);
  },

  savePins: async (file: Blob) => (await import('../game/read-save.ts')).readSavePins(blobSource(file)),
  cancel: (job: string) => running.get(job)?.abort(),
  apply: (operation: Operation) => manager.apply(operation),
  travel: (direction: 'undo' | 'redo', only?: string) => manager.travel(direction, only),
  halve: (step: Parameters<PackageManager['halve']>[0]) => manager.halve(step),
  develop: (file: OfferedFile) => manager.develop(offerOf(file)),
  stopDeveloping: (id: string) => manager.stopDeveloping(id),
  audit: () => audit(store),
  spotCheck: () => spotCheck(store),
  rehash: (packageHash: string) => rehash(store, packageHash),
  verify: (packageHash: string) => verify(store, packageHash),
  hold: (owner: string, hashes: readonly string[]) => hold(store, owner, hashes),
  forgetHistory: () => forgetHistory(store),
  clearStore: () => clearStore(store),
};

export type LibraryWorker = typeof api;

expose(api);
