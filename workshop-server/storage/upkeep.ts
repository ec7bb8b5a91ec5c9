import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { tokenLifetime } from '../credentials.ts';
import type { Workshop } from '../workshop.ts';
import { write } from './database.ts';
import { DAY, eraseUnwanted, release } from './ledger.ts';

/** Erases what has lapsed, and what a crash left behind. Any instance may run this at any time. */
export async function tidy(shop: Workshop, now = Date.now()): Promise<void> {
  await write(shop.db, async ({ tx }) => {
    for (const table of ['attempts', 'transfers'] as const)
      await tx.deleteFrom(table).where('expiresAt', '<', now).execute();
    await tx
      .deleteFrom('tokens')
      .where('usedAt', '<', now - tokenLifetime)
      .execute();
    for (const { id } of await tx.deleteFrom('lobbies').where('expiresAt', '<', now).returning('id').execute())
      await release(tx, 'holder', [id]);
    await tx
      .updateTable('files')
      .set({ expiresAt: 0 })
      .where('holder', 'is', null)
      .where('expiresAt', '<', now)
      .execute();
  });
  await eraseUnwanted(shop);
  for (const name of await readdir(shop.incoming)) {
    const path = join(shop.incoming, name);
    const status = await stat(path).catch(() => undefined);
    if (status && status.mtimeMs < now - DAY) await rm(path, { recursive: true, force: true });
  }
}
