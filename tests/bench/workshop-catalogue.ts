import { below, openStream, pick } from '#engine/random/stream.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { sortOrders } from '#workshop-client/words.ts';
import { derivedColumns } from '#workshop-server/derive-item.ts';
import { write, type Database } from '#workshop-server/storage/database.ts';

/* A made-up catalogue, whose words are as unevenly common as a language's, and the searches that people make in it. */

const random = openStream(1n, 'catalogue');
const latin = 'ka ri to mé lan dor vu shi ber ön pa ste gra ul fe no wi zé cro ty'.split(' ');
const japanese = [...'戦車海軍東京湾島国山川空陸のとをタンクシナリオ'];
const wordsFrom = (parts: string[], count: number) =>
  Array.from({ length: count }, () => Array.from({ length: 2 + below(random, 3) }, () => pick(random, parts)).join(''));
const [latinWords, japaneseWords] = [wordsFrom(latin, 30_000), wordsFrom(japanese, 5000)];

/** Zipf's law: the nth word is n times rarer than the first. */
const commonly = <Value>(values: Value[]) => values[Math.floor(values.length ** (below(random, 1e6) / 1e6)) - 1];
const phrase = (isJapanese: boolean, count: number) =>
  Array.from({ length: count }, () => commonly(isJapanese ? japaneseWords : latinWords)).join(isJapanese ? '' : ' ');

const tags = latinWords.slice(0, 300);
const creators = Array.from({ length: 2000 }, (_, serial) => `maker${serial}`);

export function madeUpItem(serial: number) {
  const isJapanese = serial % 7 === 0;
  const [type, ratingCount] = [pick(random, contentTypes.names), below(random, 40)];
  const item = {
    id: `made.up${serial}`,
    owner: commonly(creators),
    name: phrase(isJapanese, 3),
    description: phrase(isJapanese, 30),
    tags: JSON.stringify([...new Set([commonly(tags), commonly(tags), commonly(tags)])]),
    screenshots: '[]',
    standing: 'listed',
  } as const;
  const maps =
    type === 'maps' || type === 'scenarios'
      ? [{ size: pick(random, sizeTiers.names), seats: 2 + below(random, 7) }]
      : [];
  const facts = JSON.stringify({ content: [{ type, name: item.name }], maps, locales: [] });
  const latest = {
    version: '1.0.0',
    manifest: '{"license":"MIT"}',
    facts,
    size: below(random, 1e7),
    minimap: null,
    isListed: 1,
  };
  const figures = {
    downloads: Math.floor(1e6 / (1 + below(random, 1e5))),
    ratingCount,
    ratingSum: ratingCount + below(random, 4 * ratingCount + 1),
  };
  return {
    ...item,
    ...figures,
    ...derivedColumns(item, item.owner, latest),
    createdAt: serial,
    updatedAt: below(random, 1e9),
  };
}

/** Lists items as a publish would, but with no versions or files, which a search never reads. */
export function addItems(db: Database, items: ReturnType<typeof madeUpItem>[]) {
  return write(db, async ({ tx, revision }) => {
    const accounts = creators.map((name) => ({
      name,
      displayName: name,
      about: '',
      password: '',
      role: 'member' as const,
      isSuspended: 1,
      createdAt: 0,
    }));
    await tx
      .insertInto('accounts')
      .values(accounts)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    for (let at = 0; at < items.length; at += 200)
      await tx
        .insertInto('items')
        .values(items.slice(at, at + 200).map((item) => ({ ...item, revision, wordsRevision: revision })))
        .execute();
  });
}

export function madeUpSearch() {
  const kinds = [
    () => ({}),
    () => ({ text: phrase(false, 1) }),
    () => ({ text: phrase(false, 2) }),
    () => ({ text: phrase(false, 1).slice(0, 3) }),
    () => ({ text: phrase(true, 1) }),
    () => ({ text: phrase(false, 1), type: pick(random, contentTypes.names) }),
    () => ({ tags: [commonly(tags)], offset: 24 * below(random, 5) }),
    () => ({ size: pick(random, sizeTiers.names), seats: 2 + below(random, 7) }),
    () => ({ creator: commonly(creators) }),
  ];
  return { ...pick(random, kinds)(), sort: pick(random, sortOrders.names) };
}
