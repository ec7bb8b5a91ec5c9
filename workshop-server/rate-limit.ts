import { sql } from 'kysely';
import { WorkshopError } from '#workshop-client/client.ts';
import { messages, say } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import type { Rates } from './config.ts';
import { digestOf, HOUR } from './credentials.ts';
import type { Database } from './storage/database.ts';
import type { Workshop } from './workshop.ts';

const text = messages('workshopRate', {
  /** A rate limit was reached. */
  tooOften: 'That was too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
});

export class TooOften extends WorkshopError {
  constructor(readonly seconds: number) {
    super(429, [error('MOD-910', '', say(text.tooOften, { minutes: Math.ceil(seconds / 60) }))]);
  }
}

/** Counts one more of something, in a window that starts with the first. Every instance shares the count. */
export function tally(db: Database, name: string, window: number) {
  const now = Date.now();
  const isOver = sql`attempts."expiresAt" <= ${now}`;
  return db
    .insertInto('attempts')
    .values({ key: digestOf(name), count: 1, expiresAt: now + window })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else attempts.count + 1 end`,
        expiresAt: sql`case when ${isOver} then excluded."expiresAt" else attempts."expiresAt" end`,
      }),
    )
    .returning(['count', 'expiresAt'])
    .executeTakeFirstOrThrow();
}

/** Counts an attempt by `who`, and refuses it if that is more than `factor` times the hourly rate. */
export async function spend({ db, config }: Workshop, rate: keyof Rates, who: string, factor = 1): Promise<void> {
  const { count, expiresAt } = await tally(db, `${rate} ${who}`, HOUR);
  if (count > config.rates[rate] * factor) throw new TooOften(Math.max(1, Math.ceil((expiresAt - Date.now()) / 1000)));
}

export async function refund({ db }: Workshop, rate: keyof Rates, who: string): Promise<void> {
  await db
    .updateTable('attempts')
    .set((row) => ({ count: row('count', '-', 1) }))
    .where('key', '=', digestOf(`${rate} ${who}`))
    .execute();
}

/** Whom an address stands for. One IPv6 customer has a whole /64. */
export function networkOf(address: string | undefined): string {
  // A socket forgets its address once its client has gone.
  if (address === undefined) return '';
  if (!address.includes(':') || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((side) => side.split(':').filter(Boolean));
  const zeros = new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
