import { proxy, wrap, type Remote } from 'comlink';
import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import type { PackageSource } from '../check/source.ts';
import type { InstallOptions, InstallOutcome, Outcome } from '../library/manager.ts';
import type { Operation } from '../library/operations.ts';
import { LibraryView } from '../library/view.ts';
import type { OpenPackage, SoundPackage } from '../package/contents.ts';
import type { PackageHashes } from '../package/hashes.ts';
import { failure, ProblemError } from '../problem-error.ts';
import '../problem-transfer.ts';
import { admits } from '../resolve/versions.ts';
import type { PackageOrigin, PackageRecord } from '../store/record.ts';
import { emptyState, readState } from '../store/state.ts';
import { Subscribable } from '../subscribable.ts';
import { servedBuiltIns } from './built-ins.ts';
import type { LibraryWorker, OfferedFile } from './library.worker.ts';
import { BrowserStateKeeper } from './state-keeper.ts';

const text = messages('packageLibrary', {
  /** The browser's storage does not work. {reason} is the browser's own message. */
  storage: 'This browser’s storage cannot be used, so only the built-in packages are available. {reason}',
  /** The page was loaded over plain HTTP from another computer. */
  insecure: 'Packages can be checked and stored only on a page served over HTTPS, or from localhost.',
  /** A background script did not load. */
  noWorker: 'The part of the program that reads packages did not load. Check the connection, and reload the page.',
});

export interface Progress {
  /** Told the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

type Api = Remote<LibraryWorker>;

/**
 * The page's way to built-in and installed packages. Listing them reads only their records; whatever touches an archive
 * runs in a worker, which starts when it is first needed. Calls throw `ProblemError`. Subscribers hear of every tab's changes.
 */
export class PackageLibrary extends Subscribable {
  /** Why the installed packages could not be listed, if so. The built-ins work regardless. */
  problems: readonly Problem[] = [];
  private readonly keeper = new BrowserStateKeeper();
  private readonly otherTabs = new BroadcastChannel('elc-packages');
  private current?: Promise<LibraryView>;
  private worker?: { api: Api; failed: Promise<never> };

  constructor() {
    super();
    this.otherTabs.onmessage = () => this.refresh();
  }

  view(): Promise<LibraryView> {
    this.current ??= this.load();
    this.current.catch(() => (this.current = undefined));
    return this.current;
  }

  /** The built-ins, then each package in developer mode, then every installed version. */
  async list(): Promise<PackageRecord[]> {
    const { builtIns, developed, installed } = await this.view();
    return [...new Set([...builtIns, ...developed, ...installed])];
  }

  /** The packages in use, the highest priority first and the built-ins last (MOD-100). */
  async enabled(): Promise<readonly PackageRecord[]> {
    return (await this.view()).inUse;
  }

  async open(packageHash: string): Promise<SoundPackage> {
    const contents = await this.reading(packageHash, (api) => api.contents(packageHash));
    return { ...contents, readBlob: (path) => this.reading(packageHash, (api) => api.readFile(packageHash, path)) };
  }

  /** The version in use if the range admits it, else the newest that it admits. */
  async find(id: string, range = '*'): Promise<SoundPackage | undefined> {
    const { inUse, versions } = await this.view();
    const fits = ({ manifest, fault }: PackageRecord) =>
      manifest.id === id && !fault && admits(range, manifest.version);
    const record = inUse.find(fits) ?? versions.get(id)?.find(fits);
    return record && this.open(record.packageHash);
  }

  /** Reads an archive without installing it. `problems` has all that is wrong; only an unsafe archive throws. */
  async openFile(file: Blob): Promise<OpenPackage> {
    const { entries, ...contents } = await this.ask((api) => api.inspect(file));
    return { ...contents, readBlob: (path) => this.ask((api) => api.readEntry(file, entries.get(path)!)) };
  }

  /** The clean archive of some files, under its usual name. It does not check their content. */
  pack(source: PackageSource): Promise<{ file: File; hashes: PackageHashes | undefined }> {
    const { documents, blobs } = source;
    return this.ask((api) =>
      api.pack(
        { documents, blobs },
        proxy((path: string) => source.readBlob(path)),
      ),
    );
  }

  exportFile(packageHash: string): Promise<File> {
    return this.reading(packageHash, (api) => api.exportFile(packageHash));
  }

  /** Installs archives as one undo step. A bad one is reported in its verdict. */
  async installAll(
    files: readonly OfferedFile[],
    { onProgress, signal, ...options }: InstallOptions & Progress = {},
  ): Promise<InstallOutcome> {
    signal?.throwIfAborted();
    // This may never settle, and the install does not depend on it (MOD-115).
    void navigator.storage?.persist?.().catch(() => undefined);
    const job = String(Math.random());
    signal?.addEventListener('abort', () => void this.ask((api) => api.cancel(job)), { once: true });
    return this.change((api) =>
      api.install(
        job,
        files,
        options,
        proxy((share: number) => onProgress?.(share)),
      ),
    );
  }

  /** Installs one archive, or throws its problems. */
  async install(
    file: Blob,
    { source, expectedHash, ...options }: Partial<OfferedFile> & InstallOptions & Progress = {},
  ) {
    const origin: PackageOrigin = source ?? { kind: 'file', name: file instanceof File ? file.name : '' };
    const { verdicts, ...outcome } = await this.installAll([{ file, source: origin, expectedHash }], options);
    const { record, problems } = verdicts[0]!;
    if (!record) throw new ProblemError(problems);
    return { ...outcome, record, problems };
  }

  apply(operation: Operation): Promise<Outcome> {
    return this.change((api) => api.apply(operation));
  }

  /** Keeps packages for `owner`, such as a save, even once they are uninstalled or the program is updated. */
  hold(owner: string, packageHashes: readonly string[]): Promise<void> {
    return this.change((api) => api.hold(owner, packageHashes));
  }

  /** Notes packages whose files have gone, and checks one of the rest for damage. */
  async audit(): Promise<void> {
    if (await this.ask((api) => api.audit())) this.announceChange();
    if (await this.ask((api) => api.spotCheck())) this.announceChange();
  }

  /** Runs something in the worker that changes the store, and then tells every tab. */
  async change<Result>(call: (api: Api) => Promise<Result>): Promise<Result> {
    try {
      return await this.ask(call);
    } finally {
      this.announceChange();
    }
  }

  /** Tells this tab and the others that the store has changed. */
  announceChange(): void {
    this.refresh();
    this.otherTabs.postMessage(null);
  }

  /** Runs something in the worker that only reads. */
  async ask<Result>(call: (api: Api) => Promise<Result>): Promise<Result> {
    if (!isSecureContext) throw failure('MOD-125', text.insecure);
    const { api, failed } = (this.worker ??= this.startWorker());
    return Promise.race([call(api), failed]);
  }

  /** A package that fails to be read is hashed again, and from then on listed with what is wrong (MOD-145). */
  private reading<Result>(packageHash: string, call: (api: Api) => Promise<Result>): Promise<Result> {
    return this.ask(call).catch(async (thrown: unknown) => {
      if (await this.ask((api) => api.rehash(packageHash)).catch(() => false)) this.announceChange();
      throw thrown;
    });
  }

  private startWorker() {
    const worker = new Worker(new URL('./library.worker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise<never>((_resolve, reject) => {
      worker.onerror = () => {
        worker.terminate();
        this.worker = undefined;
        reject(failure('MOD-085', text.noWorker));
      };
    });
    return { api: wrap<LibraryWorker>(worker), failed };
  }

  private refresh(): void {
    this.current = undefined;
    this.changed();
  }

  private async load(): Promise<LibraryView> {
    const stored = this.keeper
      .read()
      .then(readState)
      .then(
        (state) => ({ state, problems: [] }),
        (thrown: unknown) => {
          const fault =
            thrown instanceof ProblemError ? thrown : failure('MOD-115', say(text.storage, { reason: String(thrown) }));
          return { state: emptyState, problems: fault.problems };
        },
      );
    const [{ state, problems }, builtIns] = await Promise.all([stored, servedBuiltIns.records()]);
    this.problems = problems;
    return new LibraryView(state, builtIns);
  }
}
