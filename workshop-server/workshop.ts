import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import type { Config } from './config.ts';
import { Scanner } from './scan/scanner.ts';
import { CatalogueSearch } from './search/catalogue-search.ts';
import { openDatabase, type Database } from './storage/database.ts';
import { folderStore, type FileStore } from './storage/file-store.ts';

/** What every handler works with. */
export interface Workshop {
  readonly config: Config;
  readonly log: FastifyBaseLogger;
  readonly db: Database;
  readonly store: FileStore;
  readonly scanner: Scanner;
  readonly search: CatalogueSearch;
  /** Has a folder for each upload in flight. */
  readonly incoming: string;
}

export async function openWorkshop(config: Config, log: FastifyBaseLogger): Promise<Workshop> {
  const incoming = join(config.folder, 'incoming');
  await mkdir(incoming, { recursive: true, mode: 0o700 });
  const store = config.bucket
    ? (await import('./storage/bucket-store.ts')).bucketStore(config.bucket)
    : await folderStore(join(config.folder, 'files'));
  await store.check();
  const db = await openDatabase(config);
  return { config, log, db, store, incoming, scanner: new Scanner(log), search: new CatalogueSearch(db) };
}
