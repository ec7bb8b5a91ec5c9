import { openDB } from 'idb';
import { restoreUnit, type KeptStore, type KeptStores } from './kept-store.ts';
import { mirrorHeaders, type MirroredUnit, type MirrorIndex } from './mirror-protocol.ts';

/** What this browser knows of the mirror. It is evicted with everything else, which is how an empty browser is told. */
interface Ledger {
  readonly writer: string;
  /** Whether the mirror has been taken in, once, in full. */
  isRestored: boolean;
  /** By `store/id`: the unit's id in the mirror, and its stamp when the two were last equal. */
  readonly units: Map<string, { readonly mirrorId: string; readonly stamp: string }>;
}

type Listed = MirrorIndex['units'][number];

/**
 * Keeps a copy of this browser's stores in the data folder of a local `elc serve`. It deletes there only what it has
 * seen deleted here, and never writes over another browser's newer work: then both versions are kept.
 */
export class Mirror {
  /** The units that this page has seen in the browser. */
  readonly #seen = new Set<string>();

  constructor(
    private readonly stores: KeptStores,
    /** The address of `/mirror/`. */
    private readonly base: string,
    private readonly ledgerName = 'elc-mirror',
  ) {}

  /** Gives how many units it restored. One that fails holds up no other, and its fault is thrown at the end. */
  async sync(): Promise<number> {
    const index = (await (await this.#request('GET', '')).json()) as MirrorIndex;
    // If the origin is evicted meanwhile, this connection dies with it, so a stale ledger is never written back.
    const database = await openDB(this.ledgerName, 1, { upgrade: (made) => made.createObjectStore('ledger') });
    const stored = (await database.get('ledger', 'ledger')) as Ledger | undefined;
    const ledger: Ledger = stored ?? { writer: crypto.randomUUID(), isRestored: false, units: new Map() };
    const faults: unknown[] = [];
    const attempt = async (work: () => Promise<void>) => {
      await database.put('ledger', ledger, 'ledger');
      await work().catch((fault: unknown) => faults.push(fault));
    };
    let restored = 0;
    try {
      if (!stored) this.#seen.clear();
      const mirrored = Object.entries(this.stores).filter(([, store]) => !store.backupOnly);
      for (const [name, store] of mirrored) {
        const there = new Map(index.units.filter((unit) => unit.store === name).map((unit) => [unit.id, unit]));
        const before = await store.list();
        const gone = [...ledger.units].filter(
          ([key]) => key.startsWith(`${name}/`) && !before.has(key.slice(name.length + 1)),
        );
        const lost = gone.filter(([key]) => !this.#seen.has(key)).map(([, { mirrorId }]) => mirrorId);
        const taken = new Set(Array.from(ledger.units.values(), ({ mirrorId }) => mirrorId));
        for (const { id } of [...there.values()].filter(
          ({ id }) => lost.includes(id) || (!ledger.isRestored && !taken.has(id)),
        ))
          await attempt(async () => void (await this.#restore(name, store, id, ledger), restored++));
        for (const [key, { mirrorId, stamp }] of gone.filter(([each]) => this.#seen.has(each))) {
          await attempt(async () => {
            if (there.get(mirrorId)?.stamp === stamp) await this.#request('DELETE', `${name}/${mirrorId}`);
            ledger.units.delete(key);
          });
        }
        for (const [id, stamp] of await store.list()) {
          this.#seen.add(`${name}/${id}`);
          const known = ledger.units.get(`${name}/${id}`);
          const listed = there.get(known?.mirrorId ?? id);
          if (!listed || known?.stamp !== stamp) await attempt(() => this.#push(name, store, id, ledger, listed));
        }
      }
      ledger.isRestored ||= faults.length === 0;
      await database.put('ledger', ledger, 'ledger');
    } finally {
      database.close();
    }
    if (faults.length > 0) throw faults[0];
    return restored;
  }

  async #restore(name: string, store: KeptStore, mirrorId: string, ledger: Ledger): Promise<void> {
    const path = `${name}/${mirrorId}`;
    const { stamp, parts } = (await (await this.#request('GET', path)).json()) as MirroredUnit;
    const read = async (part: string) =>
      new Uint8Array(await (await this.#request('GET', `${path}/${part}`)).arrayBuffer());
    const id = await restoreUnit(store, mirrorId, { stamp, parts, read });
    ledger.units.set(`${name}/${id}`, { mirrorId, stamp });
  }

  async #push(name: string, store: KeptStore, id: string, ledger: Ledger, listed: Listed | undefined): Promise<void> {
    const unit = await store.open(id);
    if (!unit) return;
    const { stamp, parts } = unit;
    const known = ledger.units.get(`${name}/${id}`);
    const isOthersWork = listed && listed.writer !== ledger.writer && ![known?.stamp, stamp].includes(listed.stamp);
    const mirrorId = isOthersWork ? crypto.randomUUID() : (known?.mirrorId ?? id);
    const path = `${name}/${mirrorId}`;
    const commit = () => this.#request('PUT', path, JSON.stringify({ stamp, parts, writer: ledger.writer }));
    const first = await commit();
    if (!first.ok) {
      for (const part of (await first.json()) as string[])
        await this.#request('PUT', `${path}/${part}`, new Blob([await unit.read(part)]));
      if (!(await commit()).ok) throw new Error(`${path} changed while it was being written`);
    }
    ledger.units.set(`${name}/${id}`, { mirrorId, stamp });
  }

  async #request(method: string, path: string, body?: string | Blob): Promise<Response> {
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const headers = { ...mirrorHeaders, ...(body !== undefined && { 'content-type': type }) };
    const response = await fetch(this.base + path, { method, body, headers, cache: 'no-store' });
    if (!response.ok && response.status !== 409) throw new Error(`${response.status} ${await response.text()}`);
    return response;
  }
}
