import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { createQueue } from './queue.ts';
import type { Database } from './storage/database.ts';
import type { AccountRow } from './storage/tables.ts';

export const HOUR = 60 * 60 * 1000;

/** A token lapses when it has not been used for this long. */
export const tokenLifetime = 180 * 24 * HOUR;
const mostTokens = 100;
const recoveryCodeCount = 8;
/** Has no two characters that look alike. Twenty of them carry 99 bits. */
const codeAlphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

export const randomId = (bytes = 16) => randomBytes(bytes).toString('base64url');

/** Tokens and recovery codes are too random to guess, so a fast digest keeps them safe. */
export const digestOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

const inTurn = createQueue(64);

function stretch(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: 8, p: 3, maxmem: 2 ** (cost + 12) };
  return inTurn(
    () =>
      new Promise((resolve, reject) => {
        // Keyboards differ in how they compose the same letters.
        scrypt(password.normalize('NFKC'), salt, 32, options, (fault, key) => (fault ? reject(fault) : resolve(key)));
      }),
  );
}

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomId();
  return ['scrypt', cost, salt, (await stretch(password, salt, cost)).toString('base64url')].join('$');
}

export async function isPasswordOf(stored: string, password: string): Promise<boolean> {
  const [, cost, salt = '', key = ''] = stored.split('$');
  return timingSafeEqual(await stretch(password, salt, Number(cost)), Buffer.from(key, 'base64url'));
}

export async function issueToken(tx: Database, account: string, label = ''): Promise<string> {
  const [token, now] = [`elc_${randomId(32)}`, Date.now()];
  const held = await tx
    .selectFrom('tokens')
    .select('digest')
    .where('account', '=', account)
    .orderBy('usedAt', 'desc')
    .execute();
  for (const { digest } of held.slice(mostTokens - 1))
    await tx.deleteFrom('tokens').where('digest', '=', digest).execute();
  await tx
    .insertInto('tokens')
    .values({ id: randomId(9), digest: digestOf(token), account, label, createdAt: now, usedAt: now })
    .execute();
  return token;
}

/** An account, and the token by which a request proved to be from it. */
export type Caller = AccountRow & { readonly tokenId: string };

export async function callerOf(db: Database, authorization = ''): Promise<Caller | undefined> {
  const token = /^Bearer (\S+)$/i.exec(authorization)?.[1];
  if (!token) return undefined;
  const [digest, now] = [digestOf(token), Date.now()];
  const found = await db
    .selectFrom('tokens')
    .innerJoin('accounts', 'accounts.name', 'tokens.account')
    .selectAll('accounts')
    .select(['tokens.id as tokenId', 'usedAt'])
    .where('digest', '=', digest)
    .executeTakeFirst();
  if (!found || found.isSuspended || found.usedAt < now - tokenLifetime) return undefined;
  if (found.usedAt < now - HOUR)
    await db.updateTable('tokens').set({ usedAt: now }).where('digest', '=', digest).execute();
  return found;
}

/** Case, spaces and hyphens make no difference. */
export const recoveryDigest = (code: string) =>
  digestOf(
    code
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^a-z0-9]/g, ''),
  );

export async function issueRecoveryCodes(tx: Database, account: string): Promise<string[]> {
  const block = () => Array.from({ length: 5 }, () => codeAlphabet[randomInt(codeAlphabet.length)]).join('');
  const codes = Array.from({ length: recoveryCodeCount }, () => Array.from({ length: 4 }, block).join('-'));
  await tx.deleteFrom('recoveryCodes').where('account', '=', account).execute();
  await tx
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ account, digest: recoveryDigest(code) })))
    .execute();
  return codes;
}
