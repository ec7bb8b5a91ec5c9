import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Bytes } from '#pipeline/check/source.ts';
import type { ContentPin } from '#pipeline/game/saved-game.ts';

/** What the list of saved games shows of one without opening it. */
export interface SaveSummary {
  readonly id: string;
  /** What the player called it. An autosave has no name. */
  readonly name?: string;
  readonly title: string;
  readonly savedAt: number;
  readonly turn: number;
  readonly isOver: boolean;
  readonly seats: number;
  readonly certified: boolean;
  readonly pins: readonly ContentPin[];
  /** The SHA-256 of its file. */
  readonly hash: string;
}

export interface StoredSave {
  readonly summary: SaveSummary;
  readonly bytes: Bytes;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: SaveSummary };
  files: { key: string; value: Bytes };
}

const formatVersion = 1;
const bothStores = ['summaries', 'files'] as const;

export const savesChannel = 'elc-saves';

/** Saved games in IndexedDB, each as the file that Export gives. A write is whole or not at all. */
export class SaveStore {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name = 'elc-saves') {}

  /** Calls `listener` after each change, from any tab or worker. */
  subscribe(listener: () => void): () => void {
    const channel = new BroadcastChannel(savesChannel);
    channel.onmessage = listener;
    return () => channel.close();
  }

  /** The latest first. */
  async list(): Promise<SaveSummary[]> {
    return (await (await this.#open()).getAll('summaries')).sort((a, b) => b.savedAt - a.savedAt);
  }

  async get(id: string): Promise<StoredSave | undefined> {
    const reading = (await this.#open()).transaction(bothStores);
    const [summary, bytes] = await Promise.all([
      reading.objectStore('summaries').get(id),
      reading.objectStore('files').get(id),
    ]);
    return summary && bytes && { summary, bytes };
  }

  async put({ summary, bytes }: StoredSave): Promise<void> {
    const writing = (await this.#open()).transaction(bothStores, 'readwrite');
    const { id } = summary;
    await Promise.all([
      writing.objectStore('summaries').put(summary, id),
      writing.objectStore('files').put(bytes, id),
      writing.done,
    ]);
    this.#announce(id);
  }

  async delete(id: string): Promise<void> {
    const writing = (await this.#open()).transaction(bothStores, 'readwrite');
    await Promise.all([...bothStores.map((name) => writing.objectStore(name).delete(id)), writing.done]);
    this.#announce(id);
  }

  #announce(id: string): void {
    const channel = new BroadcastChannel(savesChannel);
    channel.postMessage(id);
    channel.close();
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => (this.#connection = undefined);
    this.#connection ??= openDB<Schema>(this.name, formatVersion, {
      upgrade: (database) => bothStores.forEach((name) => database.createObjectStore(name)),
      blocking: () => void this.#connection?.then((database) => database.close()).finally(forget),
      terminated: forget,
    });
    this.#connection.catch(forget);
    return this.#connection;
  }
}
