import { messages } from '#schemas/message.ts';
import { isPasswordOf } from '../credentials.ts';
import { refund, spend } from '../rate-limit.ts';
import { refusal } from '../refusals.ts';
import { write, type Write } from '../storage/database.ts';
import type { AccountRow } from '../storage/tables.ts';
import type { Workshop } from '../workshop.ts';

const text = messages('workshopVerify', {
  /** Signing in failed. */
  wrong: 'The account name or the password is wrong.',
  /** A moderator has barred an account. */
  suspended: 'A moderator has suspended this account.',
});

/** All addresses together may guess this many times as often as one, so that no one guesser can lock an owner out. */
const crowdFactor = 10;

interface Origin {
  readonly shop: Workshop;
  readonly network: string;
}

/** Makes a guess at an account's secret. It is counted first, so that guesses made at once gain nothing. */
export async function guess<Result>({ shop, network }: Origin, name: string, attempt: () => Promise<Result>) {
  await spend(shop, 'password', network);
  await spend(shop, 'wrongPassword', `${name} ${network}`);
  await spend(shop, 'wrongPassword', name, crowdFactor);
  const result = await attempt();
  for (const who of [name, `${name} ${network}`]) await refund(shop, 'wrongPassword', who);
  return result;
}

export function requireInGoodStanding(account: AccountRow): void {
  if (account.isSuspended) throw refusal(403, 'MOD-880', text.suspended);
}

/** Checks a password, and gives the way to make a write that holds only if that is still the password. */
export async function verifyPassword(origin: Origin, typedName: string, password: string) {
  const [{ db }, name] = [origin.shop, typedName.toLowerCase()];
  const wrong = () => refusal(403, 'MOD-830', text.wrong, '/password');
  const read = (from = db) => from.selectFrom('accounts').selectAll().where('name', '=', name).executeTakeFirst();
  const verified = await guess(origin, name, async () => {
    const account = await read();
    // Account names are public, so there is nothing to hide by taking as long for an unknown one.
    if (!account || !(await isPasswordOf(account.password, password))) throw wrong();
    return account;
  });
  return <Result>(work: (write: Write, account: AccountRow) => Promise<Result>) =>
    write(db, async (each) => {
      const account = await read(each.tx);
      if (account?.password !== verified.password) throw wrong();
      requireInGoodStanding(account);
      return work(each, account);
    });
}
