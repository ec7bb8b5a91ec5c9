import { newestFirst } from '#pipeline/resolve/versions.ts';
import { say } from '#schemas/message.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { PublishedRelease } from '#workshop-client/views.ts';
import type { AuditAction, Standing } from '#workshop-client/words.ts';
import { common, notFound, refusal } from './refusals.ts';
import type { Database, Write } from './storage/database.ts';
import { fromJson, type AccountRow, type ItemRow, type VersionRow } from './storage/tables.ts';

/* What several handlers read and write. */

const mostIdsInClosure = 5000;

export async function accountNamed(db: Database, name: string): Promise<AccountRow> {
  const account = await db.selectFrom('accounts').selectAll().where('name', '=', name.toLowerCase()).executeTakeFirst();
  if (!account) throw notFound(say(common.noAccount, { name }));
  return account;
}

export async function itemNamed(db: Database, id: string): Promise<ItemRow> {
  const item = await db.selectFrom('items').selectAll().where('id', '=', id).executeTakeFirst();
  if (!item) throw notFound(say(common.noItem, { id }));
  return item;
}

export async function ownedItem(db: Database, id: string, account: string): Promise<ItemRow> {
  const item = await itemNamed(db, id);
  if (item.owner !== account) throw refusal(403, 'MOD-910', say(common.notOwner, { id }));
  return item;
}

export function requireAvailable({ id, standing }: { id: string; standing: Standing }): void {
  if (!isDownloadable(standing))
    throw refusal(standing === 'deleted' ? 410 : 451, 'MOD-880', say(common.removed, { id }));
}

/** A version that may be downloaded. */
export async function availableVersion(db: Database, id: string, version: string) {
  const found = await db
    .selectFrom('versions')
    .innerJoin('items', 'items.id', 'versions.item')
    .select(['id', 'standing', 'file', 'versions.size'])
    .where('item', '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  if (!found) throw notFound(say(common.noVersion, { id, version }));
  requireAvailable(found);
  return found;
}

export const highestFirst = (a: VersionRow, b: VersionRow) => newestFirst(a.version, b.version);

export function releaseOf(row: VersionRow): PublishedRelease {
  const { packageHash, simHash, size, changelog, publishedAt } = row;
  const [manifest, facts] = [fromJson(row.manifest), fromJson(row.facts)];
  return { manifest, packageHash, simHash, size, changelog, publishedAt, isListed: row.isListed === 1, facts };
}

/** Every version of these ids that may be downloaded, the highest first. */
export async function versionsOf(db: Database, ids: readonly string[]): Promise<VersionRow[]> {
  const rows = await db
    .selectFrom('versions')
    .innerJoin('items', 'items.id', 'versions.item')
    .selectAll('versions')
    .where('item', 'in', ids)
    .where('standing', 'in', ['listed', 'delisted'])
    .execute();
  return rows.sort(highestFirst);
}

/** The releases of these ids, and of all that any of them depends on. */
export async function closureOf(db: Database, ids: readonly string[]): Promise<PublishedRelease[]> {
  const seen = new Set(ids);
  const layers: PublishedRelease[][] = [];
  for (let read = 0; read < Math.min(seen.size, mostIdsInClosure);) {
    const fresh = [...seen].slice(read, mostIdsInClosure);
    read += fresh.length;
    const releases = (await versionsOf(db, fresh)).map(releaseOf);
    for (const { manifest } of releases) for (const id of Object.keys(manifest.dependencies)) seen.add(id);
    layers.push(releases);
  }
  return layers.flat();
}

/** Makes the one entry of a write in the audit log. Nothing changes or removes an entry. */
export async function audit(write: Write, actor: string | null, action: AuditAction, subject: string, note = '') {
  await write.tx
    .insertInto('audit')
    .values({ serial: write.revision, at: Date.now(), actor, action, subject, note })
    .execute();
}
