import { newestFirst } from '#pipeline/resolve/versions.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { ItemPage, ItemSummary } from '#workshop-client/views.ts';
import { highestFirst, itemNamed, releaseOf } from './catalogue.ts';
import { facet } from './search/words.ts';
import type { Database } from './storage/database.ts';
import { fromJson, type AccountRow, type ItemRow, type MarkRow } from './storage/tables.ts';
import type { Workshop } from './workshop.ts';

const mostTranslations = 100;

function marksOn(latest: string, isOwner: boolean, mark?: MarkRow): ItemSummary['mine'] {
  const { downloaded = null, stars = null, pinned = null, seen = null } = mark ?? {};
  const subscription = seen === null ? null : { pinned, seen, hasUpdate: newestFirst(latest, seen) < 0 };
  return { isOwner, downloaded, stars, subscription };
}

/** What a moderator has removed is shown only to its owner and to moderators. Others learn just that it is gone. */
const isHiddenFrom = (viewer: AccountRow | undefined, { owner, standing }: Pick<ItemRow, 'owner' | 'standing'>) =>
  !isDownloadable(standing) && viewer?.name !== owner && viewer?.role !== 'moderator';

/** In the order of `ids`. */
export async function summariesOf(db: Database, ids: readonly string[], viewer?: AccountRow): Promise<ItemSummary[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('items')
    .innerJoin('accounts', 'accounts.name', 'items.owner')
    .select(['id', 'items.name', 'tags', 'owner', 'displayName', 'card', 'size', 'standing'])
    .select(['downloads', 'ratingCount', 'ratingSum', 'updatedAt'])
    .where('id', 'in', ids)
    .execute();
  const marks = viewer
    ? await db.selectFrom('marks').selectAll().where('account', '=', viewer.name).where('item', 'in', ids).execute()
    : [];
  const [byId, marksById] = [new Map(rows.map((row) => [row.id, row])), new Map(marks.map((row) => [row.item, row]))];
  return ids.map((id) => {
    const { owner, displayName, card: json, tags, standing, ...row } = byId.get(id)!;
    const card = fromJson(json);
    return {
      ...row,
      ...card,
      tags: fromJson(tags),
      owner: { name: owner, displayName },
      ...(!isDownloadable(standing) && { thumbnail: null }),
      ...(isHiddenFrom(viewer, { owner, standing }) && { name: id, summary: '', tags: [] }),
      ...(viewer && { mine: marksOn(card.version, viewer.name === owner, marksById.get(id)) }),
    };
  });
}

export const summaryOf = async (db: Database, id: string, viewer?: AccountRow) =>
  (await summariesOf(db, [id], viewer))[0]!;

async function decisionOn(db: Database, item: ItemRow, viewer?: AccountRow): Promise<ItemPage['decision']> {
  if (!item.decision || (viewer?.name !== item.owner && viewer?.role !== 'moderator')) return undefined;
  const { id, ...decision } = fromJson(item.decision);
  return {
    ...decision,
    appeal: (await db.selectFrom('appeals').selectAll().where('id', '=', id).executeTakeFirst()) ?? null,
  };
}

export async function pageOf({ db, search }: Workshop, id: string, viewer?: AccountRow): Promise<ItemPage> {
  const item = await itemNamed(db, id);
  const [isHidden, hasFiles] = [isHiddenFrom(viewer, item), isDownloadable(item.standing)];
  const summary = await summaryOf(db, id, viewer);
  const versions = isHidden ? [] : await db.selectFrom('versions').selectAll().where('item', '=', id).execute();
  const translations = (await search.current()).search({
    text: '',
    facets: [facet('translates', id)],
    maxBytes: Infinity,
    sort: 'downloads',
    offset: 0,
    limit: mostTranslations,
  });
  return {
    ...summary,
    description: isHidden ? '' : item.description,
    createdAt: item.createdAt,
    screenshots: hasFiles ? fromJson(item.screenshots).map(({ full }) => full) : [],
    minimap: (hasFiles && versions.find(({ version }) => version === summary.version)?.minimap) || null,
    versions: versions.sort(highestFirst).map(releaseOf),
    translations: await summariesOf(db, translations.ids, viewer),
    decision: await decisionOn(db, item, viewer),
  };
}
