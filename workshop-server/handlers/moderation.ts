import { messages, say } from '#schemas/message.ts';
import type { Standing } from '#workshop-client/words.ts';
import { accountNamed, audit, itemNamed, ownedItem } from '../catalogue.ts';
import { randomId } from '../credentials.ts';
import { deriveItem } from '../derive-item.ts';
import { pageOf } from '../item-views.ts';
import { spend } from '../rate-limit.ts';
import { notFound, refusal } from '../refusals.ts';
import { write, type Database, type Write } from '../storage/database.ts';
import { eraseUnwanted, release } from '../storage/ledger.ts';
import { fromJson, toJson, type Decision, type ItemRow } from '../storage/tables.ts';
import type { Handlers } from './handler.ts';

const text = messages('workshopModeration', {
  /** A copyright report lacks a way to reach its sender. */
  needsContact: 'A copyright claim needs a way to reach you.',
  /** A moderator tried to delete a package on another ground. */
  onlyForHarm: 'Deletion is only for malware or illegal content. Take it down or delist it instead.',
  /** A deleted package cannot be restored or appealed. */
  deleted: '{id} has been deleted, which cannot be undone.',
  /** An appeal was refused. */
  nothingToAppeal: 'There is no decision on {id} that has not been appealed.',
  /** Another moderator was quicker. */
  decided: 'This has already been decided.',
  /** A moderator tried to suspend a moderator. */
  isModerator: '{name} is a moderator. That role must first be revoked on the server’s command line.',
});

const pageSize = 100;

function requireNotDeleted({ id, standing }: ItemRow): void {
  if (standing === 'deleted') throw refusal(409, 'MOD-880', say(text.deleted, { id }));
}

async function openCase(tx: Database, table: 'reports' | 'appeals', id: string) {
  const found = await tx.selectFrom(table).select(['item', 'state']).where('id', '=', id).executeTakeFirst();
  if (!found) throw notFound();
  if (found.state !== 'open') throw refusal(409, 'MOD-880', text.decided);
  return found;
}

/** A new standing also answers any open appeal against the last one. */
async function setStanding(
  each: Write,
  moderator: string,
  id: string,
  standing: Standing,
  note: string,
  decision?: Decision,
) {
  const { tx } = each;
  const item = await itemNamed(tx, id);
  requireNotDeleted(item);
  await tx
    .updateTable('appeals')
    .set({ state: standing === 'listed' ? 'accepted' : 'rejected', answer: note })
    .where('id', '=', item.decision ? fromJson(item.decision).id : '')
    .where('state', '=', 'open')
    .execute();
  await tx
    .updateTable('items')
    .set({ standing, decision: decision ? toJson(decision) : null })
    .where('id', '=', id)
    .execute();
  if (standing === 'deleted') {
    // The rows stay, so that nobody can ever put other content under this id.
    await tx
      .updateTable('items')
      .set({ name: id, description: '', tags: '[]', screenshots: '[]' })
      .where('id', '=', id)
      .execute();
    await tx.updateTable('versions').set({ minimap: null, changelog: '' }).where('item', '=', id).execute();
    await release(tx, 'holder', [id]);
  }
  await deriveItem(each, id);
  await audit(each, moderator, standing, id, note);
}

/** Not a route: only the server's command line can make a moderator. */
export function setModerator(db: Database, typedName: string, isModerator: boolean): Promise<void> {
  return write(db, async (each) => {
    const { name } = await accountNamed(each.tx, typedName);
    await each.tx
      .updateTable('accounts')
      .set({ role: isModerator ? 'moderator' : 'member' })
      .where('name', '=', name)
      .execute();
    await audit(each, null, isModerator ? 'grantModerator' : 'revokeModerator', name);
  });
}

export const moderationHandlers = {
  async report({ shop, input: { id, reason, details, contact = '' }, caller, network }) {
    if (reason === 'copyright' && !contact) throw refusal(400, 'MOD-880', text.needsContact, '/contact');
    await spend(shop, 'report', network);
    await itemNamed(shop.db, id);
    await shop.db
      .insertInto('reports')
      .values({
        id: randomId(),
        item: id,
        by: caller?.name ?? null,
        reason,
        details,
        contact,
        createdAt: Date.now(),
        state: 'open',
      })
      .execute();
  },

  async appeal({ shop, input, caller }) {
    await write(shop.db, async (each) => {
      const item = await ownedItem(each.tx, input.id, caller.name);
      requireNotDeleted(item);
      const id = item.decision && fromJson(item.decision).id;
      if (!id || (await each.tx.selectFrom('appeals').select('id').where('id', '=', id).executeTakeFirst()))
        throw refusal(409, 'MOD-880', say(text.nothingToAppeal, { id: item.id }));
      await each.tx
        .insertInto('appeals')
        .values({
          id,
          item: item.id,
          by: caller.name,
          text: input.text,
          createdAt: Date.now(),
          state: 'open',
          answer: '',
        })
        .execute();
      await audit(each, caller.name, 'appeal', item.id, input.text);
    });
    return pageOf(shop, input.id, caller);
  },

  reports: ({ shop, input: { state = 'open', offset = 0 } }) =>
    shop.db
      .selectFrom('reports')
      .selectAll()
      .where('state', '=', state)
      .orderBy('createdAt', state === 'open' ? 'asc' : 'desc')
      .limit(pageSize)
      .offset(offset)
      .execute(),

  appeals: ({ shop, input: { state = 'open', offset = 0 } }) =>
    shop.db
      .selectFrom('appeals')
      .selectAll()
      .where('state', '=', state)
      .orderBy('createdAt', state === 'open' ? 'asc' : 'desc')
      .limit(pageSize)
      .offset(offset)
      .execute(),

  dismissReport: ({ shop, input, caller }) =>
    write(shop.db, async (each) => {
      const { item } = await openCase(each.tx, 'reports', input.report);
      await each.tx.updateTable('reports').set({ state: 'rejected' }).where('id', '=', input.report).execute();
      await audit(each, caller.name, 'dismissReport', item, input.note);
    }),

  async moderate({ shop, input: { id, standing, reason, note }, caller }) {
    if (standing === 'deleted' && reason !== 'malware' && reason !== 'illegal')
      throw refusal(400, 'MOD-880', text.onlyForHarm, '/reason');
    await write(shop.db, async (each) => {
      const decision = standing === 'listed' ? undefined : { id: randomId(), reason, note, decidedAt: Date.now() };
      await setStanding(each, caller.name, id, standing, note, decision);
      const state = decision ? 'accepted' : 'rejected';
      await each.tx.updateTable('reports').set({ state }).where('item', '=', id).where('state', '=', 'open').execute();
    });
    await eraseUnwanted(shop);
    return pageOf(shop, id, caller);
  },

  decideAppeal: ({ shop, input: { appeal, isAccepted, note }, caller }) =>
    write(shop.db, async (each) => {
      const { item } = await openCase(each.tx, 'appeals', appeal);
      if (isAccepted) return setStanding(each, caller.name, item, 'listed', note);
      await each.tx.updateTable('appeals').set({ state: 'rejected', answer: note }).where('id', '=', appeal).execute();
      await audit(each, caller.name, 'rejectAppeal', item, note);
    }),

  suspend: ({ shop, input, caller }) =>
    write(shop.db, async (each) => {
      const { name, role } = await accountNamed(each.tx, input.name);
      if (role === 'moderator' && input.isSuspended) throw refusal(409, 'MOD-880', say(text.isModerator, { name }));
      await each.tx
        .updateTable('accounts')
        .set({ isSuspended: Number(input.isSuspended) })
        .where('name', '=', name)
        .execute();
      if (input.isSuspended) {
        await each.tx.deleteFrom('tokens').where('account', '=', name).execute();
        await each.tx.deleteFrom('transfers').where('from', '=', name).execute();
      }
      await audit(each, caller.name, input.isSuspended ? 'suspend' : 'reinstate', name, input.note);
    }),

  auditLog: ({ shop, input: { before = Number.MAX_SAFE_INTEGER, subject } }) =>
    shop.db
      .selectFrom('audit')
      .selectAll()
      .where('serial', '<', before)
      .$if(Boolean(subject), (query) => query.where('subject', '=', subject!))
      .orderBy('serial', 'desc')
      .limit(pageSize)
      .execute(),
} satisfies Partial<Handlers>;
