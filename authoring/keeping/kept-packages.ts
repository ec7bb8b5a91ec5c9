import { blobSource } from '#pipeline/archive/byte-source.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { mergeState, portableState } from '#pipeline/library/merge.ts';
import { archiveFile } from '#pipeline/store/shelf.ts';
import { emptyState, readForeignState } from '#pipeline/store/state.ts';
import type { Store } from '#pipeline/store/store.ts';
import { messages } from '#schemas/message.ts';
import type { KeptStore, KeptUnit } from './kept-store.ts';

const text = messages('keptPackages', {
  /** The label of an undo step. */
  restore: 'Restore the list of packages',
});

const [channel, libraryId, pieceSize] = ['elc-packages', 'library', 32 * 1024 * 1024];

/** The install records and profiles, as one unit. */
export function keptLibrary(store: Store): KeptStore {
  async function open(): Promise<KeptUnit | undefined> {
    const { state } = await store.view();
    if (state === emptyState) return undefined;
    const bytes = new TextEncoder().encode(canonicalJson(portableState(state)));
    const stamp = await sha256Hex(bytes);
    return { stamp, parts: [`${stamp}.json`], read: () => Promise.resolve(bytes) };
  }
  return {
    channel,
    open,
    async list() {
      const unit = await open();
      return new Map(unit ? [[libraryId, unit.stamp]] : []);
    },
    async restore(_id, unit) {
      const theirs = readForeignState(JSON.parse(new TextDecoder().decode(await unit.read(unit.parts[0]!))));
      // Into an empty store there is nothing for undo to go back to.
      const step = { id: crypto.randomUUID(), label: text.restore };
      await store.change(({ state }) => ({
        state: mergeState(state, theirs),
        step: state === emptyState ? undefined : step,
      }));
      return libraryId;
    },
  };
}

/** The installed archives, which the records of `keptLibrary` must precede. Each is checked as at any install. */
export function keptArchives(store: Store): KeptStore {
  return {
    channel,
    backupOnly: true,
    async list() {
      const { state } = await store.view();
      const wanted = new Set(portableState(state).records.map(({ packageHash }) => packageHash));
      const present = state.records.filter(({ packageHash, fault }) => wanted.has(packageHash) && !fault);
      return new Map(present.map(({ packageHash }) => [packageHash, packageHash]));
    },
    async open(packageHash) {
      const file = await store.shelf.open(archiveFile(packageHash));
      if (!file) return undefined;
      const parts = Array.from({ length: Math.ceil(file.size / pieceSize) }, (_unused, index) => `${index}.elcmod`);
      return { stamp: packageHash, parts, read: (part) => file.read(parseInt(part) * pieceSize, pieceSize) };
    },
    async restore(packageHash, unit) {
      if (!(await store.view()).byHash.get(packageHash)?.fault) return packageHash;
      const pieces: Blob[] = [];
      for (const part of unit.parts) pieces.push(new Blob([await unit.read(part)]));
      await (await import('#pipeline/library/upkeep.ts')).mend(store, blobSource(new Blob(pieces)));
      return packageHash;
    },
  };
}
