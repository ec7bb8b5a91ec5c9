import { randomBytes } from 'node:crypto';
import { checkQuota } from '#workshop-client/catalogue-check.ts';
import { refuseAny } from '../refusals.ts';
import type { Workshop } from '../workshop.ts';
import type { Database } from './database.ts';
import type { FileRow } from './tables.ts';

/*
 * A file is entered in the ledger, then stored, and last claimed by the write that lists it. So whatever is listed is
 * whole, and whatever a crash leaves behind is known, and is erased in time.
 */

export const DAY = 24 * 60 * 60 * 1000;

export async function usedBytes(db: Database, account: string): Promise<number> {
  const { used } = await db
    .selectFrom('files')
    .select(({ fn }) => fn.sum<number | null>('size').as('used'))
    .where('account', '=', account)
    .where('holder', 'is not', null)
    .executeTakeFirstOrThrow();
  return used ?? 0;
}

export async function requireRoom(db: Database, account: string, size: number, quota: number): Promise<void> {
  if (size > 0) refuseAny(413, checkQuota(size, await usedBytes(db, account), quota));
}

/** Marks files for `eraseUnwanted`. */
export async function release(db: Database, column: 'holder' | 'key', values: readonly string[]): Promise<void> {
  if (values.length > 0)
    await db.updateTable('files').set({ holder: null, expiresAt: 0 }).where(column, 'in', values).execute();
}

/** A file that cannot be erased now stays in the ledger for the next time. */
export async function eraseUnwanted({ db, store, log }: Workshop): Promise<void> {
  const unwanted = db.selectFrom('files').select('key').where('holder', 'is', null).where('expiresAt', '<', Date.now());
  try {
    for (const { key } of await unwanted.execute()) {
      await store.remove(key);
      await db.deleteFrom('files').where('key', '=', key).execute();
    }
  } catch (err) {
    log.error({ err }, 'files could not be erased');
  }
}

export interface Deposit {
  /** Stores a file, and gives its key. */
  add(kind: FileRow['kind'], content: Blob): Promise<string>;
  /** Gives the files to an item or a lobby, if the account has room for them. */
  claim(tx: Database, holder: string): Promise<void>;
}

/** Runs `work`, and erases the files that it added but did not claim. */
export async function withDeposit<Result>(
  shop: Workshop,
  account: string,
  work: (deposit: Deposit) => Promise<Result>,
): Promise<Result> {
  const { db, store, config } = shop;
  const keys: string[] = [];
  let total = 0;
  try {
    return await work({
      async add(kind, content) {
        const [key, { size }] = [randomBytes(32).toString('hex'), content];
        await db
          .insertInto('files')
          .values({ key, kind, size, account, holder: null, expiresAt: Date.now() + DAY })
          .execute();
        keys.push(key);
        total += size;
        await store.put(key, content);
        return key;
      },
      async claim(tx, holder) {
        await requireRoom(tx, account, total, config.quotaBytes);
        if (keys.length > 0) await tx.updateTable('files').set({ holder }).where('key', 'in', keys).execute();
      },
    });
  } catch (thrown) {
    // A commit can succeed though its answer is lost, so only the ledger can say what is unclaimed.
    if (keys.length > 0)
      await db
        .updateTable('files')
        .set({ expiresAt: 0 })
        .where('key', 'in', keys)
        .where('holder', 'is', null)
        .execute();
    throw thrown;
  } finally {
    await eraseUnwanted(shop);
  }
}
