import { expose } from 'comlink';
import { keptStores } from '#authoring/keeping/kept-stores.ts';
import { mirrorPath } from '#authoring/keeping/mirror-protocol.ts';
import { Mirror } from '#authoring/keeping/mirror.ts';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import '#pipeline/problem-transfer.ts';

export type MirrorNews =
  | { readonly state: 'copying' }
  | { readonly state: 'copied'; readonly restored: number }
  | { readonly state: 'failed'; readonly cause: string };

/** In milliseconds: edits share one copy, and with no edit the mirror is still looked after now and then. */
const [settling, resting] = [700, 30_000];

const stores = keptStores();
const backup = () => import('#authoring/keeping/backup.ts');
const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

const api = {
  /** Never returns. */
  async keepMirroring(tell: (news: MirrorNews) => void): Promise<void> {
    const mirror = new Mirror(stores, mirrorPath);
    const changes = new EventTarget();
    let isStale: boolean;
    for (const name of new Set(Object.values(stores).map(({ channel }) => channel))) {
      new BroadcastChannel(name).onmessage = () => {
        if (!isStale) tell({ state: 'copying' });
        isStale = changes.dispatchEvent(new Event('change'));
      };
    }
    for (;;) {
      isStale = false;
      try {
        const restored = await navigator.locks.request('elc-mirror', () => mirror.sync());
        if (!isStale || restored > 0) tell({ state: 'copied', restored });
      } catch (fault) {
        tell({ state: 'failed', cause: fault instanceof Error ? fault.message : String(fault) });
      }
      if (!isStale)
        await Promise.race([
          pause(resting),
          new Promise((wake) => changes.addEventListener('change', wake, { once: true })),
        ]);
      await pause(settling);
    }
  },

  writeBackup: async (onProgress: (share: number) => void) => (await backup()).writeBackup(stores, onProgress),

  restoreBackup: async (file: Blob, onProgress: (share: number) => void) =>
    (await backup()).restoreBackup(stores, blobSource(file), onProgress),
};

export type KeepingWorker = typeof api;

expose(api);
