import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '#tests/support/property.ts';
import { SearchIndex } from './search-index.ts';
import { prominent, wholeName, wordsOfText } from './words.ts';

const everything = { text: '', facets: [], maxBytes: Infinity, sort: 'relevance', offset: 0, limit: 100 } as const;
const figures = { wordsRevision: 1, revision: 1, size: 1, downloads: 0, ratingCount: 0, ratingSum: 0, updatedAt: 0 };

function indexOf(...items: [name: string, description?: string, more?: object][]) {
  const index = new SearchIndex();
  for (const [name, description = '', more] of items) {
    const words = [wholeName(name), ...wordsOfText(name).map(prominent), ...wordsOfText(`${name} ${description}`)];
    index.update({ ...figures, id: name, words: [...new Set(words)].join('\n'), ...more });
  }
  return (query: object) => index.search({ ...everything, ...query }).ids;
}

test('text is found as people type it', () => {
  const cases = [
    ['東京湾の海戦シナリオ', ['東京', '海戦', '湾', 'しなりお', 'ｼﾅﾘｵ', '東京　海戦', '湾の海'], ['京都', '陸戦']],
    ['ガンダムMOD2', ['がんだむ', 'ｶﾞﾝﾀﾞﾑ', 'ＭＯＤ２', 'ガンダムmod'], ['カンタム']],
    ['Forêt d’Été', ['foret', 'ETE', 'fore\u0302t', 'été for'], ['forest', 'for ete']],
    ['Große Łódź İzmir', ['grosse', 'lodz', 'izmir'], []],
    ['Ёлки ΟΔΟΣ', ['елки', 'οδος'], []],
    ['전차를 만들다', ['전차'], ['자전']],
    ['مَدِينَة', ['مدينة'], []],
  ] as const;
  const find = indexOf(...cases.map(([name]) => [name]));
  for (const [name, hits, misses] of cases) {
    for (const text of hits) assert.deepEqual(find({ text }), [name], text);
    for (const text of misses) assert.deepEqual(find({ text }), [], text);
  }
});

test('the name outranks downloads, and many ratings outrank one', () => {
  const find = indexOf(
    ['Naval', '', { ratingCount: 1, ratingSum: 5 }],
    ['Naval war', '', { downloads: 5, ratingCount: 40, ratingSum: 190 }],
    ['Ships', 'naval', { downloads: 900, ratingCount: 9, ratingSum: 9 }],
  );
  assert.deepEqual(find({ text: 'naval' }), ['Naval', 'Naval war', 'Ships']);
  assert.deepEqual(find({ text: 'nav' }), ['Naval war', 'Naval', 'Ships']);
  assert.deepEqual(find({ sort: 'rating' }), ['Naval war', 'Naval', 'Ships']);
});

test('after any changes, a page is what filtering and sorting everything would give', () => {
  const words = fc.subarray(['red', 'reed', 'blue']);
  const change = fc.record({ item: fc.nat(40), words, downloads: fc.nat(5), size: fc.nat(3) });
  const property = fc.property(
    fc.array(change, { maxLength: 120, size: 'max' }),
    words,
    fc.nat(3),
    fc.nat(6),
    (changes, wanted, maxBytes, offset) => {
      const [index, items] = [new SearchIndex(), new Map()];
      for (const [revision, { item, words, ...more }] of changes.entries()) {
        index.update({ ...figures, ...more, id: String(item), words: words.join('\n'), wordsRevision: revision });
        items.set(String(item), { ...more, words, revision });
      }
      const matches = [...items]
        .filter(
          ([, { words, size }]) => words.length > 0 && size <= maxBytes && wanted.every((word) => words.includes(word)),
        )
        .sort(([, a], [, b]) => b.downloads - a.downloads || b.revision - a.revision);
      assert.deepEqual(
        index.search({ ...everything, text: wanted.join(' '), sort: 'downloads', maxBytes, offset, limit: 3 }),
        {
          total: matches.length,
          ids: matches.slice(offset, offset + 3).map(([id]) => id),
        },
      );
    },
  );
  holds(property);
});
