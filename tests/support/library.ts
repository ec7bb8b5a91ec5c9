import { bytesSource } from '#pipeline/archive/byte-source.ts';
import { openArchive, readArchive } from '#pipeline/archive/intake.ts';
import { PackageManager } from '#pipeline/library/manager.ts';
import { readForeignState } from '#pipeline/store/state.ts';
import { Store } from '#pipeline/store/store.ts';

export function offerOf(bytes: Buffer, source = { kind: 'file', name: 'test.elcmod' }) {
  const archive = bytesSource(bytes);
  return { archive, source, read: async () => openArchive(await readArchive(archive), archive) };
}

/** A store in memory, with no built-ins, whose writes can be made to fail. */
export function memoryLibrary({
  undoDepth = 20,
  disk = { files: new Map(), state: undefined, history: undefined },
} = {}) {
  const { files } = disk;
  let fault;
  /** After a crash nothing more is written; with a full quota, deleting still works. */
  function step(isDeletion = false) {
    if (!fault || fault.left-- > 0 || (isDeletion && fault.kind === 'quota')) return;
    fault.wasHit = true;
    throw fault.kind === 'quota' ? new DOMException('full', 'QuotaExceededError') : new Error('crash');
  }
  const shelf = {
    open: async (name) => files.get(name) && bytesSource(files.get(name)),
    list: async () => [...files.keys()],
    remove: async (name) => void (step(true), files.delete(name)),
    async write(name, chunks) {
      const pieces = [];
      for await (const chunk of chunks) {
        step();
        files.set(`${name}.partial`, Buffer.concat((pieces.push(chunk), pieces)));
      }
      step();
      files.set(name, files.get(`${name}.partial`)).delete(`${name}.partial`);
    },
  };
  const keeper = {
    read: async () => disk.state && readForeignState(structuredClone(disk.state)),
    readHistory: async () => structuredClone(disk.history),
    write: async (state, history) => void (step(), Object.assign(disk, structuredClone({ state, history }))),
    exclusively: (job) => job(),
  };
  const store = new Store(keeper, shelf, { shelf, records: async () => [] }, undoDepth);
  return {
    disk,
    files,
    store,
    manager: new PackageManager(store),
    inUse: async () =>
      (await store.view()).inUse.map(({ manifest }) => `${manifest.id} ${manifest.version}`).join(', '),
    snapshot: async () => JSON.stringify((await store.view()).state.arrangement),
    failAt: (left: number, kind: string) => (fault = { left, kind, wasHit: false }),
    restart: () => memoryLibrary({ undoDepth, disk }),
  };
}
