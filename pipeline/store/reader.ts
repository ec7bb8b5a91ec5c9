import { messages, say } from '#schemas/message.ts';
import type { SoundPackage } from '../package/contents.ts';
import { failure } from '../problem-error.ts';
import { admits, newestFirst } from '../resolve/versions.ts';
import type { PackageRecord } from './record.ts';
import { openShelved, type Shelf } from './shelf.ts';

const text = messages('packageReader', {
  /** A package was asked for by its hash, and there is none. */
  unknown: 'No package with the hash {hash} is installed.',
});

/** Packages that lie on one shelf: the built-ins, or a store's. */
export interface Holding {
  readonly shelf: Shelf;
  /** Every package that can be opened by its hash. */
  records(): Promise<readonly PackageRecord[]>;
  /** Those that can also be found by their id, and the hashes in use, by priority. By default, all of them. */
  offered?(): Promise<{ readonly records: readonly PackageRecord[]; readonly inUse: readonly string[] }>;
}

const mostKeptOpen = 16;

/** Opens built-in and installed packages, by the same path. It works in any worker, and changes nothing. */
export class PackageReader {
  private readonly opened = new Map<string, Promise<SoundPackage>>();

  constructor(private readonly holdings: readonly Holding[]) {}

  /** The same object for as long as it is among the last few opened, so that work on it can be remembered. */
  open(packageHash: string): Promise<SoundPackage> {
    const opening = this.opened.get(packageHash) ?? this.openAfresh(packageHash);
    this.opened.delete(packageHash);
    this.opened.set(packageHash, opening);
    if (this.opened.size > mostKeptOpen) this.opened.delete(this.opened.keys().next().value!);
    opening.catch(() => this.forget(packageHash));
    return opening;
  }

  forget(packageHash: string): void {
    this.opened.delete(packageHash);
  }

  /** The version in use if the range admits it, else the newest that it admits. Fits `CheckOptions.findPackage`. */
  readonly find = async (id: string, range = '*'): Promise<SoundPackage | undefined> => {
    for (const holding of this.holdings) {
      const { records, inUse } = (await holding.offered?.()) ?? { records: await holding.records(), inUse: [] };
      const fitting = records
        .filter(({ manifest, fault }) => manifest.id === id && !fault && admits(range, manifest.version))
        .sort((a, b) => newestFirst(a.manifest.version, b.manifest.version));
      const best = inUse.flatMap((hash) => fitting.filter(({ packageHash }) => packageHash === hash))[0] ?? fitting[0];
      if (best) return this.open(best.packageHash).catch(() => undefined);
    }
    return undefined;
  };

  private async openAfresh(packageHash: string): Promise<SoundPackage> {
    for (const holding of this.holdings) {
      const record = (await holding.records()).find((each) => each.packageHash === packageHash);
      if (record) return openShelved(holding.shelf, record);
    }
    throw failure('MOD-115', say(text.unknown, { hash: packageHash }));
  }
}
