import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../storage/database.ts';
import { indexedColumns, SearchIndex } from './search-index.ts';

const batchSize = 1000;

/**
 * Keeps this instance's index level with the database, by reading the items that any instance has written since. So
 * search is the same on both databases, and a search sees every write that was acknowledged before it.
 */
export class CatalogueSearch {
  private index = new SearchIndex();
  private last = { revision: -1, id: '' };
  private running: Promise<unknown> = Promise.resolve();
  private next?: Promise<SearchIndex>;

  constructor(private readonly db: Database) {}

  /** Callers share a reading, but never one that began before they asked. */
  current(): Promise<SearchIndex> {
    return (this.next ??= this.running.then(() => {
      this.next = undefined;
      const reading = this.catchUp();
      this.running = reading.catch(() => undefined);
      return reading;
    }));
  }

  private async catchUp(): Promise<SearchIndex> {
    if (this.index.isWasteful) [this.index, this.last] = [new SearchIndex(), { revision: -1, id: '' }];
    for (;;) {
      const rows = await this.db
        .selectFrom('items')
        .select(indexedColumns)
        .where(sql<boolean>`(revision, id) > (${this.last.revision}, ${this.last.id})`)
        .orderBy('revision')
        .orderBy('id')
        .limit(batchSize)
        .execute();
      for (const row of rows) this.index.update(row);
      this.last = rows.at(-1) ?? this.last;
      if (rows.length < batchSize) return this.index;
      // SQLite answers at once, and would keep other requests waiting.
      await setImmediate();
    }
  }
}
