import { proxy } from 'comlink';
import { bundleIndexName, bundleName, type BundleIndex } from '#pipeline/assets/bundle-format.ts';
import { mapPack, planPacks } from '#pipeline/assets/plan.ts';
import { builtInUrl, fetchContent } from '#pipeline/browser/built-ins.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { failure } from '#pipeline/problem-error.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages, say } from '#schemas/message.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import { bundlingWorker, deviceScale } from './asset-worker.ts';
import { LoadedBundle, type BundleFiles, type LoadedPack } from './loaded-bundle.ts';

const text = messages('packageBundles', {
  /** The browser's storage is full. {file} is a file's name. */
  noRoom:
    'There is no room to keep {file} of the art of {name}. It shows now, and will be prepared again at each start until you free some storage.',
});

type OnProgress = (share: number | undefined) => void;

async function packsOf(files: BundleFiles, known?: BundleIndex): Promise<LoadedPack[]> {
  const index = known ?? (JSON.parse(await (await files.read(bundleIndexName)).text()) as BundleIndex);
  const bundle = new LoadedBundle(index.pages, files);
  return index.packs.map((pack) =>
    mapPack(
      pack,
      (frame) => bundle.frame(frame),
      (sound) => bundle.sound(sound),
    ),
  );
}

/** A built-in's bundle was made by the build, with its pictures baked for the stock seats. */
async function loadPrebuilt({ packageHash }: PackageRecord): Promise<LoadedPack[]> {
  const nameOf = (file: string) => `${bundleName(packageHash)}/${file}`;
  const read = async (file: string) => (await fetchContent(nameOf(file))).blob();
  const index = JSON.parse(await (await read(bundleIndexName)).text()) as BundleIndex;
  const isBaked = (colours?: SeatColours) =>
    index.tints.some(
      ({ foreground, background }) => foreground === colours?.foreground && background === colours.background,
    );
  return packsOf({ read, baked: (file, colours) => (isBaked(colours) ? builtInUrl(nameOf(file)) : undefined) }, index);
}

const cachePrefix = 'elc-art ';
const cacheNameOf = (packageHash: string) => cachePrefix + bundleName(packageHash, deviceScale());

/** The same from both host pages. Nothing is ever fetched from it. */
const cacheKeyOf = (file: string) => `/art-bundle/${file}`;

/** An installed package's bundle in the browser's cache. Whatever is missing from it is built again (MOD-505). */
class CachedBundle implements BundleFiles {
  /** Kept only while it is being built or stored, or if it could not be stored. */
  #built: Promise<ReadonlyMap<string, Blob>> | undefined;

  constructor(
    private readonly record: PackageRecord,
    private readonly library: PackageLibrary,
    private readonly onProgress: OnProgress,
  ) {}

  async read(name: string): Promise<Blob> {
    return (await this.baked(name)) ?? (await (this.#built ??= this.#build())).get(name)!;
  }

  async baked(name: string): Promise<Blob | undefined> {
    return (
      await caches.match(cacheKeyOf(name), { cacheName: cacheNameOf(this.record.packageHash) }).catch(() => undefined)
    )?.blob();
  }

  /** A picture that cannot be kept is baked again next time. */
  keep = (name: string, picture: Blob): Promise<void> => this.#put(name, picture).catch(() => undefined);

  async #put(name: string, file: Blob): Promise<void> {
    await (await caches.open(cacheNameOf(this.record.packageHash))).put(cacheKeyOf(name), new Response(file));
  }

  async #build(): Promise<ReadonlyMap<string, Blob>> {
    try {
      this.onProgress(0);
      const source = await this.library.open(this.record.packageHash);
      const { files } = await bundlingWorker().bundle(
        { documents: source.documents, blobs: source.blobs },
        proxy((path: string) => source.readBlob(path)),
        deviceScale(),
        proxy((done: number, total: number) => this.onProgress(done / total)),
      );
      void this.#store(files);
      return files;
    } catch (fault) {
      this.#built = undefined;
      throw fault;
    } finally {
      this.onProgress(undefined);
    }
  }

  async #store(files: ReadonlyMap<string, Blob>): Promise<void> {
    for (const [file, content] of files) {
      await this.#put(file, content).catch(() => {
        throw failure('MOD-500', say(text.noRoom, { file, name: this.record.manifest.name }));
      });
    }
    this.#built = undefined;
  }
}

/** The packs of a built-in or installed package, ready to draw. */
export async function loadPacks(record: PackageRecord, library: PackageLibrary, onProgress: OnProgress) {
  if (record.source.kind === 'builtIn') return loadPrebuilt(record);
  const bundle = new CachedBundle(record, library, onProgress);
  const hasArt = (await bundle.baked(bundleIndexName)) ?? planPacks(await library.open(record.packageHash)).length > 0;
  return hasArt ? packsOf(bundle) : [];
}

/** Frees the bundles of packages that are gone, and those of another pipeline version or screen. */
export async function pruneBundles(installed: readonly PackageRecord[]): Promise<void> {
  const wanted = new Set(installed.map(({ packageHash }) => cacheNameOf(packageHash)));
  for (const name of await caches.keys().catch(() => [])) {
    if (name.startsWith(cachePrefix) && !wanted.has(name)) await caches.delete(name);
  }
}
