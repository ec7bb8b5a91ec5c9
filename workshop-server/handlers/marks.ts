import { messages } from '#schemas/message.ts';
import { availableVersion, itemNamed, requireAvailable } from '../catalogue.ts';
import { summariesOf, summaryOf } from '../item-views.ts';
import { tally } from '../rate-limit.ts';
import { refusal } from '../refusals.ts';
import { write, type Database, type Write } from '../storage/database.ts';
import { DAY } from '../storage/ledger.ts';
import { fromJson, type AccountRow, type MarkRow } from '../storage/tables.ts';
import type { Workshop } from '../workshop.ts';
import type { Handlers } from './handler.ts';

const text = messages('workshopMarks', {
  /** A rating was refused. */
  notDownloaded: 'Download it before you rate it.',
  /** A rating was refused. */
  ownItem: 'You cannot rate what you publish.',
});

const mostListed = 10_000;

const markOf = (db: Database, account: string, item: string) =>
  db.selectFrom('marks').selectAll().where('account', '=', account).where('item', '=', item).executeTakeFirst();

async function setMark(db: Database, account: string, item: string, change: Partial<MarkRow>): Promise<void> {
  await db
    .insertInto('marks')
    .values({ ...change, account, item })
    .onConflict((conflict) => conflict.columns(['account', 'item']).doUpdateSet(change))
    .execute();
}

async function addTo({ tx, revision }: Write, id: string, { downloads = 0, ratingCount = 0, ratingSum = 0 }) {
  await tx
    .updateTable('items')
    .set((row) => ({
      downloads: row('downloads', '+', downloads),
      ratingCount: row('ratingCount', '+', ratingCount),
      ratingSum: row('ratingSum', '+', ratingSum),
      revision,
    }))
    .where('id', '=', id)
    .execute();
}

export async function setRating(each: Write, account: string, id: string, stars: number | null): Promise<void> {
  const before = (await markOf(each.tx, account, id))?.stars ?? 0;
  await setMark(each.tx, account, id, { stars });
  await addTo(each, id, { ratingCount: Math.sign(stars ?? 0) - Math.sign(before), ratingSum: (stars ?? 0) - before });
}

export async function noteDownload({ db }: Workshop, account: string, id: string, version: string): Promise<void> {
  if ((await markOf(db, account, id))?.downloaded === version) return;
  await write(db, async (each) => {
    if (!(await markOf(each.tx, account, id))?.downloaded) await addTo(each, id, { downloads: 1 });
    await setMark(each.tx, account, id, { downloaded: version });
  });
}

async function markedItems({ db }: Workshop, caller: AccountRow, column: 'downloaded' | 'seen') {
  const rows = await db
    .selectFrom('marks')
    .innerJoin('items', 'items.id', 'marks.item')
    .select('id')
    .where('account', '=', caller.name)
    .where(column, 'is not', null)
    .orderBy('updatedAt', 'desc')
    .limit(mostListed)
    .execute();
  return summariesOf(
    db,
    rows.map(({ id }) => id),
    caller,
  );
}

export const markHandlers = {
  async recordDownload({ shop, input: { id, version }, caller, network }) {
    await availableVersion(shop.db, id, version);
    if (caller) return noteDownload(shop, caller.name, id, version);
    const { count } = await tally(shop.db, `download ${id} ${network}`, DAY);
    if (count === 1) await write(shop.db, (each) => addTo(each, id, { downloads: 1 }));
  },

  downloads: ({ shop, caller }) => markedItems(shop, caller, 'downloaded'),

  async rate({ shop, input: { id, stars }, caller }) {
    await write(shop.db, async (each) => {
      const item = await itemNamed(each.tx, id);
      requireAvailable(item);
      if (item.owner === caller.name) throw refusal(403, 'MOD-910', text.ownItem);
      if (!(await markOf(each.tx, caller.name, id))?.downloaded) throw refusal(403, 'MOD-910', text.notDownloaded);
      await setRating(each, caller.name, id, stars);
    });
    return summaryOf(shop.db, id, caller);
  },

  async subscriptions({ shop, caller }) {
    const items = await markedItems(shop, caller, 'seen');
    return items.sort((a, b) => Number(b.mine?.subscription?.hasUpdate) - Number(a.mine?.subscription?.hasUpdate));
  },

  async subscribe({ shop: { db }, input: { id, pinned }, caller }) {
    const seen = fromJson((await itemNamed(db, id)).card).version;
    await availableVersion(db, id, pinned ?? seen);
    await setMark(db, caller.name, id, { pinned, seen });
    return summaryOf(db, id, caller);
  },

  async unsubscribe({ shop: { db }, input: { id }, caller }) {
    await db
      .updateTable('marks')
      .set({ pinned: null, seen: null })
      .where('account', '=', caller.name)
      .where('item', '=', id)
      .execute();
  },
} satisfies Partial<Handlers>;
