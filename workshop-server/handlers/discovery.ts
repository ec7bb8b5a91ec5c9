import { archiveName } from '#pipeline/package/pack.ts';
import { apiVersion } from '#workshop-client/routes.ts';
import { accountNamed, availableVersion, closureOf, requireAvailable } from '../catalogue.ts';
import { pageOf, summariesOf } from '../item-views.ts';
import { notFound } from '../refusals.ts';
import { facet } from '../search/words.ts';
import type { Handlers } from './handler.ts';
import { noteDownload } from './marks.ts';

const filters = ['type', 'size', 'seats', 'creator', 'translates', 'locale'] as const;

export const discoveryHandlers = {
  service({ shop }) {
    const { name, isOpen, caps, screenshotBytes, quotaBytes, lobbyDays } = shop.config;
    return Promise.resolve({ name, apiVersion, isOpen, caps, screenshotBytes, quotaBytes, lobbyDays });
  },

  async health({ shop }) {
    await Promise.all([shop.db.selectFrom('clock').selectAll().execute(), shop.store.check()]);
  },

  async search({ shop, input, caller }) {
    const { text = '', tags = [], maxBytes = Infinity, sort = 'relevance', offset = 0, limit = 24 } = input;
    const facets = [
      ...tags.map((tag) => facet('tag', tag)),
      ...filters.flatMap((name) => (input[name] === undefined ? [] : facet(name, input[name]))),
    ];
    const { total, ids } = (await shop.search.current()).search({ text, facets, maxBytes, sort, offset, limit });
    return { total, items: await summariesOf(shop.db, ids, caller) };
  },

  tags: async ({ shop }) => (await shop.search.current()).commonTags(50),

  item: ({ shop, input, caller }) => pageOf(shop, input.id, caller),

  async creator({ shop, input }) {
    const { name, displayName, about, createdAt, isSuspended } = await accountNamed(shop.db, input.name);
    const { items, downloads } = await shop.db
      .selectFrom('items')
      .select(({ fn }) => [fn.countAll<number>().as('items'), fn.sum<number | null>('downloads').as('downloads')])
      .where('owner', '=', name)
      .where('words', '!=', '')
      .executeTakeFirstOrThrow();
    const profile = { name, displayName, about: isSuspended ? '' : about, createdAt, isSuspended: isSuspended === 1 };
    return { ...profile, items, downloads: downloads ?? 0 };
  },

  releases: ({ shop, input }) => closureOf(shop.db, input.ids),

  async packageFile({ shop, input, caller }) {
    const { file, size } = await availableVersion(shop.db, input.id, input.version);
    if (caller) await noteDownload(shop, caller.name, input.id, input.version);
    const caching = 'public, max-age=31536000, immutable';
    return { key: file, size, name: archiveName(input), type: 'application/octet-stream', caching };
  },

  async picture({ shop, input }) {
    const found = await shop.db
      .selectFrom('files')
      .innerJoin('items', 'items.id', 'files.holder')
      .select(['id', 'standing', 'key', 'files.size'])
      .where('key', '=', input.hash)
      .where('kind', '=', 'picture')
      .executeTakeFirst();
    if (!found) throw notFound();
    requireAvailable(found);
    // A takedown must reach caches in the end.
    return { ...found, name: `${found.id}.png`, type: 'image/png', caching: 'public, max-age=86400' };
  },
} satisfies Partial<Handlers>;
