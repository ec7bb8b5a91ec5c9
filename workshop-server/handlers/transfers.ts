import { messages, say } from '#schemas/message.ts';
import { accountNamed, audit, ownedItem, requireAvailable } from '../catalogue.ts';
import { deriveItem } from '../derive-item.ts';
import { pageOf } from '../item-views.ts';
import { notFound, refusal } from '../refusals.ts';
import { write, type Database } from '../storage/database.ts';
import { DAY, requireRoom } from '../storage/ledger.ts';
import type { Handlers } from './handler.ts';
import { setRating } from './marks.ts';
import { verifyPassword } from './verify.ts';

const text = messages('workshopTransfers', {
  /** Someone offered a package to themselves. */
  toSelf: 'You already own {id}.',
  /** An offer of ownership is unknown. */
  noOffer: 'You have no open offer for {id}. It may have lapsed or been withdrawn.',
});

const offerLifetime = 7 * DAY;

const offersOf = (db: Database, name: string) =>
  db
    .selectFrom('transfers')
    .selectAll()
    .where((row) => row.or([row('from', '=', name), row('to', '=', name)]))
    .where('expiresAt', '>', Date.now());

/** Ends an offer that an account is party to. */
async function takeOffer(tx: Database, id: string, name: string) {
  const offer = await offersOf(tx, name).where('item', '=', id).executeTakeFirst();
  if (!offer) throw notFound(say(text.noOffer, { id }));
  await tx.deleteFrom('transfers').where('item', '=', id).execute();
  return offer;
}

export const transferHandlers = {
  transfers: ({ shop, caller }) => offersOf(shop.db, caller.name).orderBy('expiresAt').execute(),

  async offerTransfer(call) {
    const { id, to, password } = call.input;
    const asVerified = await verifyPassword(call, call.caller.name, password);
    return asVerified(async ({ tx }, { name: from }) => {
      requireAvailable(await ownedItem(tx, id, from));
      const offer = { item: id, from, to: (await accountNamed(tx, to)).name, expiresAt: Date.now() + offerLifetime };
      if (offer.to === from) throw refusal(409, 'MOD-910', say(text.toSelf, { id }), '/to');
      await tx
        .insertInto('transfers')
        .values(offer)
        .onConflict((conflict) => conflict.column('item').doUpdateSet(offer))
        .execute();
      return offer;
    });
  },

  async acceptTransfer(call) {
    const { shop, caller, input } = call;
    const { id } = input;
    const asVerified = await verifyPassword(call, caller.name, input.password);
    await asVerified(async (each) => {
      const { tx } = each;
      const { from, to } = await takeOffer(tx, id, caller.name);
      if (to !== caller.name) throw notFound(say(text.noOffer, { id }));
      requireAvailable(await ownedItem(tx, id, from));
      const files = await tx.selectFrom('files').select('size').where('holder', '=', id).execute();
      await requireRoom(
        tx,
        to,
        files.reduce((sum, { size }) => sum + size, 0),
        shop.config.quotaBytes,
      );
      await tx.updateTable('files').set({ account: to }).where('holder', '=', id).execute();
      await tx.updateTable('items').set({ owner: to }).where('id', '=', id).execute();
      await setRating(each, to, id, null);
      await deriveItem(each, id);
      await audit(each, from, 'transfer', id, to);
    });
    return pageOf(shop, id, caller);
  },

  async cancelTransfer({ shop, caller, input }) {
    await write(shop.db, ({ tx }) => takeOffer(tx, input.id, caller.name));
  },
} satisfies Partial<Handlers>;
