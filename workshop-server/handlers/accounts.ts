import { messages, say } from '#schemas/message.ts';
import type { Account } from '#workshop-client/views.ts';
import { accountNamed } from '../catalogue.ts';
import { hashPassword, issueRecoveryCodes, issueToken, recoveryDigest } from '../credentials.ts';
import { deriveItem } from '../derive-item.ts';
import { spend } from '../rate-limit.ts';
import { notFound, refusal } from '../refusals.ts';
import { write, type Database } from '../storage/database.ts';
import { usedBytes } from '../storage/ledger.ts';
import type { AccountRow } from '../storage/tables.ts';
import type { Workshop } from '../workshop.ts';
import type { Handlers } from './handler.ts';
import { guess, requireInGoodStanding, verifyPassword } from './verify.ts';

const text = messages('workshopAccounts', {
  /** Registration is switched off. */
  closed: 'This workshop takes no new accounts.',
  /** An account name is in use. */
  taken: 'The account name {name} is taken.',
  /** A password is the account name, or one character many times. */
  weak: 'That password is too easy to guess. Choose another.',
  /** Recovering an account failed. */
  wrongCode: 'The account name or the recovery code is wrong, or that code has been used.',
});

async function viewOf({ config }: Workshop, db: Database, account: AccountRow): Promise<Account> {
  const { name, displayName, about, role } = account;
  const codes = await db.selectFrom('recoveryCodes').select('digest').where('account', '=', name).execute();
  const storage = { usedBytes: await usedBytes(db, name), quotaBytes: config.quotaBytes };
  return { name, displayName, about, role, ...storage, recoveryCodesLeft: codes.length };
}

async function startSession(shop: Workshop, tx: Database, account: AccountRow, label?: string) {
  return { token: await issueToken(tx, account.name, label), account: await viewOf(shop, tx, account) };
}

function hashNew({ config }: Workshop, name: string, password: string, pointer: string): Promise<string> {
  if (new Set(password).size === 1 || password.toLowerCase() === name)
    throw refusal(400, 'MOD-830', text.weak, pointer);
  return hashPassword(password, config.passwordCost);
}

/** Whoever had the old password loses what they got or began with it. */
async function replacePassword(tx: Database, name: string, password: string, keptToken = ''): Promise<void> {
  await tx.updateTable('accounts').set({ password }).where('name', '=', name).execute();
  await tx.deleteFrom('tokens').where('account', '=', name).where('id', '!=', keptToken).execute();
  await tx.deleteFrom('transfers').where('from', '=', name).execute();
}

async function revoke({ db }: Workshop, account: string, id: string): Promise<void> {
  const gone = await db.deleteFrom('tokens').where('account', '=', account).where('id', '=', id).executeTakeFirst();
  if (gone.numDeletedRows === 0n) throw notFound();
}

export const accountHandlers = {
  async register({ shop, input, network }) {
    if (!shop.config.isOpen) throw refusal(403, 'MOD-830', text.closed);
    await spend(shop, 'register', network);
    const name = input.name.toLowerCase();
    const account: AccountRow = {
      name,
      displayName: input.displayName ?? input.name,
      about: '',
      password: await hashNew(shop, name, input.password, '/password'),
      role: 'member',
      isSuspended: 0,
      createdAt: Date.now(),
    };
    return write(shop.db, async ({ tx }) => {
      if (await tx.selectFrom('accounts').select('name').where('name', '=', name).executeTakeFirst())
        throw refusal(409, 'MOD-830', say(text.taken, { name }), '/name');
      await tx.insertInto('accounts').values(account).execute();
      const recoveryCodes = await issueRecoveryCodes(tx, name);
      return { ...(await startSession(shop, tx, account, input.label)), recoveryCodes };
    });
  },

  async signIn(call) {
    const asVerified = await verifyPassword(call, call.input.name, call.input.password);
    return asVerified(({ tx }, account) => startSession(call.shop, tx, account, call.input.label));
  },

  signOut: ({ shop, caller }) => revoke(shop, caller.name, caller.tokenId),

  recover(call) {
    const { shop, input } = call;
    const name = input.name.toLowerCase();
    // Counted apart from passwords, so that someone who has just failed at those can still recover.
    return guess(call, `recovery of ${name}`, async () => {
      const password = await hashNew(shop, name, input.newPassword, '/newPassword');
      return write(shop.db, async ({ tx }) => {
        const used = await tx
          .deleteFrom('recoveryCodes')
          .where('account', '=', name)
          .where('digest', '=', recoveryDigest(input.code))
          .executeTakeFirst();
        if (used.numDeletedRows === 0n) throw refusal(403, 'MOD-830', text.wrongCode, '/code');
        const account = await accountNamed(tx, name);
        requireInGoodStanding(account);
        await replacePassword(tx, name, password);
        return startSession(shop, tx, account, input.label);
      });
    });
  },

  account: ({ shop, caller }) => viewOf(shop, shop.db, caller),

  editProfile: ({ shop, caller, input }) =>
    write(shop.db, async (each) => {
      await each.tx.updateTable('accounts').set(input).where('name', '=', caller.name).execute();
      const items = await each.tx.selectFrom('items').select('id').where('owner', '=', caller.name).execute();
      if (input.displayName !== caller.displayName) for (const { id } of items) await deriveItem(each, id);
      return viewOf(shop, each.tx, { ...caller, ...input });
    }),

  async changePassword(call) {
    const { shop, caller, input } = call;
    const asVerified = await verifyPassword(call, caller.name, input.password);
    const password = await hashNew(shop, caller.name, input.newPassword, '/newPassword');
    await asVerified(({ tx }) => replacePassword(tx, caller.name, password, caller.tokenId));
  },

  async renewRecoveryCodes(call) {
    const asVerified = await verifyPassword(call, call.caller.name, call.input.password);
    return asVerified(({ tx }, { name }) => issueRecoveryCodes(tx, name));
  },

  async tokens({ shop, caller }) {
    const tokens = await shop.db
      .selectFrom('tokens')
      .select(['id', 'label', 'createdAt', 'usedAt'])
      .where('account', '=', caller.name)
      .orderBy('createdAt', 'desc')
      .execute();
    return tokens.map((token) => ({ ...token, isCurrent: token.id === caller.tokenId }));
  },

  async createToken(call) {
    const asVerified = await verifyPassword(call, call.caller.name, call.input.password);
    return asVerified(({ tx }, account) => startSession(call.shop, tx, account, call.input.label));
  },

  revokeToken: ({ shop, caller, input }) => revoke(shop, caller.name, input.token),
} satisfies Partial<Handlers>;
