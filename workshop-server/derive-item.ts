import { isPrerelease, newestFirst } from '#pipeline/resolve/versions.ts';
import { facet, prominent, wholeName, wordsOfText } from './search/words.ts';
import type { Write } from './storage/database.ts';
import { fromJson, toJson, type Card, type ItemRow, type VersionRow } from './storage/tables.ts';

const mostTextWords = 3000;
const summaryLength = 240;

type Listed = Pick<ItemRow, 'id' | 'owner' | 'name' | 'description' | 'tags' | 'screenshots' | 'standing'>;
type Latest = Pick<VersionRow, 'version' | 'manifest' | 'facts' | 'size' | 'minimap' | 'isListed'>;

function summaryOf(description: string): string {
  const characters = [...description.replace(/\s+/g, ' ').trim()];
  return characters.slice(0, summaryLength).join('') + (characters.length > summaryLength ? '…' : '');
}

/** The columns that let an item be found and shown without reading its versions. */
export function derivedColumns(item: Listed, ownerName: string, latest: Latest) {
  const [manifest, facts, tags] = [fromJson(latest.manifest), fromJson(latest.facts), fromJson(item.tags)];
  const card: Card = {
    summary: summaryOf(item.description),
    types: [...new Set(facts.content.map(({ type }) => type))],
    locales: facts.locales,
    license: manifest.license,
    version: latest.version,
    thumbnail: fromJson(item.screenshots)[0]?.thumbnail ?? latest.minimap,
    standing: item.standing === 'listed' && !latest.isListed ? 'delisted' : item.standing,
  };
  const heading = wordsOfText([item.name, item.id, ...tags].join(' '));
  const prose = [item.owner, ownerName, item.description, ...facts.content.slice(0, 100).map(({ name }) => name)];
  const tokens = [
    wholeName(item.name),
    ...heading,
    ...heading.map(prominent),
    ...[...new Set(wordsOfText(prose.join(' ')))].slice(0, mostTextWords),
    facet('creator', item.owner),
    ...tags.map((tag) => facet('tag', tag)),
    ...card.types.map((type) => facet('type', type)),
    ...facts.maps.flatMap(({ size, seats }) => [facet('size', size), facet('seats', seats)]),
    ...facts.locales.flatMap((locale) => [facet('locale', locale), facet('locale', locale.split('-')[0]!)]),
    ...(manifest.translates ?? []).map((id) => facet('translates', id)),
  ];
  const words = card.standing === 'listed' ? [...new Set(tokens)].join('\n') : '';
  return { card: toJson(card), size: latest.size, words };
}

/** Ends every write that changes an item, its versions or its owner. */
export async function deriveItem({ tx, revision }: Write, id: string): Promise<void> {
  const item = await tx
    .selectFrom('items')
    .innerJoin('accounts', 'accounts.name', 'items.owner')
    .selectAll('items')
    .select('displayName')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const versions = tx.selectFrom('versions').where('item', '=', id);
  const [best] = (await versions.select(['version', 'isListed']).execute()).sort(
    (a, b) =>
      b.isListed - a.isListed ||
      Number(isPrerelease(a.version)) - Number(isPrerelease(b.version)) ||
      newestFirst(a.version, b.version),
  );
  const latest = await versions.selectAll().where('version', '=', best!.version).executeTakeFirstOrThrow();
  await tx
    .updateTable('items')
    .set({ ...derivedColumns(item, item.displayName, latest), revision, wordsRevision: revision })
    .where('id', '=', id)
    .execute();
}
