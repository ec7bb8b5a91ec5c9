import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { ContentType } from '#schemas/content-types.ts';
import type { JournalRecord } from './journal.ts';

/** What the home screen shows of a project without opening it. */
export interface ProjectSummary {
  readonly id: string;
  readonly name: string;
  readonly packageId: string;
  readonly version: string;
  readonly types: readonly ContentType[];
  readonly savedAt: number;
  /** When it was deleted. It can be brought back until it is purged. */
  readonly deletedAt?: number;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: ProjectSummary };
  journals: { key: [project: string, position: number]; value: JournalRecord };
  blobs: { key: [project: string, hash: string]; value: Uint8Array };
}

const formatVersion = 1;
const allStores = ['summaries', 'journals', 'blobs'] as const;

/** An array sorts after every number and string, so this covers the rest of one project's keys. */
const keysOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, []]);

/** Projects in IndexedDB. Each call is one transaction. */
export class ProjectDatabase {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name = 'elc-projects') {}

  async summaries(): Promise<ProjectSummary[]> {
    return (await this.#open()).getAll('summaries');
  }

  async records(id: string, from = 0, count?: number): Promise<JournalRecord[]> {
    return (await this.#open()).getAll('journals', keysOf(id, from), count);
  }

  async blobHashes(id: string): Promise<string[]> {
    return (await (await this.#open()).getAllKeys('blobs', keysOf(id))).map(([, hash]) => hash);
  }

  async blob(id: string, hash: string): Promise<Uint8Array> {
    const bytes = await (await this.#open()).get('blobs', [id, hash]);
    if (!bytes) throw new Error(`Storage has lost blob ${hash} of project ${id}`);
    return bytes;
  }

  /** Stores all of a save or none of it. False means that another tab wrote at this position first. */
  async append(
    summary: ProjectSummary,
    position: number,
    records: readonly JournalRecord[],
    blobs: ReadonlyMap<string, Uint8Array>,
  ): Promise<boolean> {
    const transaction = (await this.#open()).transaction(allStores, 'readwrite');
    const requests = [
      ...records.map((record, offset) =>
        transaction.objectStore('journals').add(record, [summary.id, position + offset]),
      ),
      transaction.objectStore('summaries').put(summary),
      ...[...blobs].map(([hash, bytes]) => transaction.objectStore('blobs').put(bytes, [summary.id, hash])),
      transaction.done,
    ];
    // Committing now lets the save finish even if the page is closing.
    transaction.commit();
    const failure = (await Promise.allSettled(requests)).find((result) => result.status === 'rejected');
    if (!failure) return true;
    const cause = transaction.error ?? (failure.reason as Error);
    if (cause.name === 'ConstraintError') return false;
    throw cause;
  }

  async setDeleted(id: string, deletedAt: number | undefined): Promise<void> {
    const transaction = (await this.#open()).transaction('summaries', 'readwrite');
    const summary = await transaction.store.get(id);
    await Promise.all([summary && transaction.store.put({ ...summary, deletedAt }), transaction.done]);
  }

  async purge(id: string): Promise<void> {
    const transaction = (await this.#open()).transaction(allStores, 'readwrite');
    await Promise.all([
      transaction.objectStore('summaries').delete(id),
      transaction.objectStore('journals').delete(keysOf(id)),
      transaction.objectStore('blobs').delete(keysOf(id)),
      transaction.done,
    ]);
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => (this.#connection = undefined);
    this.#connection ??= openDB<Schema>(this.name, formatVersion, {
      upgrade(database) {
        database.createObjectStore('summaries', { keyPath: 'id' });
        database.createObjectStore('journals');
        database.createObjectStore('blobs');
      },
      terminated: () => void forget(),
    });
    this.#connection.catch(forget);
    return this.#connection;
  }
}
