import type { SortOrder } from '#workshop-client/words.ts';
import type { ItemRow } from '../storage/tables.ts';
import { facet, prominent, wholeName, wordsOfQuery } from './words.ts';

export const indexedColumns = [
  'id',
  'words',
  'wordsRevision',
  'revision',
  'size',
  'downloads',
  'ratingCount',
  'ratingSum',
  'updatedAt',
] as const;
type Indexed = Pick<ItemRow, (typeof indexedColumns)[number]>;

export interface Query {
  readonly text: string;
  readonly facets: readonly string[];
  readonly maxBytes: number;
  readonly sort: SortOrder;
  readonly offset: number;
  readonly limit: number;
}

/** An unfinished word needs this many letters to match what it starts. */
const stemLength = 2;
const mostWords = 32;
/** Outweighs any count of downloads. */
const nameWeight = 2 ** 40;
/** Every item counts as having this many ratings of three stars besides its own. */
const priorRatings = 3;
const tagMark = facet('tag', '');

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): boolean {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
  return !list;
}

/**
 * An inverted index of the listed items. Each has a slot, and takes a new one when its words change. A search counts,
 * in one byte for each slot, how many of its conditions have held so far.
 */
export class SearchIndex {
  private readonly entries = new Map<string, { slot: number; wordsRevision: number; tags: string[] }>();
  private readonly slotsByToken = new Map<string, number[]>();
  private readonly wordsByStem = new Map<string, string[]>();
  private readonly tagCounts = new Map<string, number>();
  private readonly ids: string[] = [];
  /** NaN for a slot that has been left. */
  private readonly sizes: number[] = [];
  private readonly keys = { downloads: new Array<number>(), rating: new Array<number>(), recent: new Array<number>() };
  private counts = new Uint8Array();

  /** Whether so many slots have been left that a new index would be much smaller. */
  get isWasteful(): boolean {
    return this.ids.length > 2 * this.entries.size + 10_000;
  }

  update(item: Indexed): void {
    if (this.entries.get(item.id)?.wordsRevision !== item.wordsRevision) {
      this.remove(item.id);
      if (item.words === '') return;
      this.add(item);
    }
    const { slot } = this.entries.get(item.id)!;
    this.sizes[slot] = item.size;
    this.keys.downloads[slot] = item.downloads;
    this.keys.rating[slot] = (item.ratingSum + 3 * priorRatings) / (item.ratingCount + priorRatings);
    this.keys.recent[slot] = item.updatedAt;
  }

  search({ text, facets, maxBytes, sort, offset, limit }: Query): { total: number; ids: string[] } {
    const words = wordsOfQuery(text).slice(0, mostWords);
    if (words.length === 0 && text.trim() !== '') return { total: 0, ids: [] };
    const forms = words.map((word, index) => (index === words.length - 1 ? this.completionsOf(word) : [word]));
    const conditions = [...facets.map((token) => [token]), ...forms];
    const { length } = this.ids;
    if (this.counts.length < 2 * length) this.counts = new Uint8Array(4 * length);
    const [met, boosts] = [this.counts.subarray(0, length).fill(0), this.counts.subarray(length, 2 * length).fill(0)];
    conditions.forEach((tokens, index) => this.advance(met, tokens, index));
    if (sort === 'relevance' && words.length > 0) {
      this.advance(boosts, this.completionsOf(words.at(-1)!).map(prominent), 0);
      for (const token of [...words.map(prominent), wholeName(text)])
        for (const slot of this.slotsByToken.get(token) ?? []) boosts[slot]!++;
    }
    const keys = this.keys[sort === 'relevance' ? 'downloads' : sort];
    const { total, best } = bestOf(met, conditions.length, this.sizes, maxBytes, keys, boosts, offset + limit);
    return { total, ids: best.slice(offset).map((slot) => this.ids[slot]!) };
  }

  commonTags(most: number): { tag: string; count: number }[] {
    const counted = [...this.tagCounts].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1));
    return counted.slice(0, most).map(([tag, count]) => ({ tag, count }));
  }

  private completionsOf(word: string): string[] {
    if (word.length < stemLength) return [word];
    return (this.wordsByStem.get(word.slice(0, stemLength)) ?? []).filter((each) => each.startsWith(word));
  }

  /** Raises the count of each slot that stands at `from` and has any of the tokens. */
  private advance(counts: Uint8Array, tokens: readonly string[], from: number): void {
    for (const token of tokens)
      for (const slot of this.slotsByToken.get(token) ?? []) if (counts[slot] === from) counts[slot] = from + 1;
  }

  private add({ id, words, wordsRevision }: Indexed): void {
    const slot = this.ids.push(id) - 1;
    const tags = [];
    for (const token of words.split('\n')) {
      if (token.startsWith(tagMark)) tags.push(token.slice(tagMark.length));
      if (append(this.slotsByToken, token, slot) && !/^[#^=]/.test(token))
        append(this.wordsByStem, token.slice(0, stemLength), token);
    }
    for (const tag of tags) this.tagCounts.set(tag, (this.tagCounts.get(tag) ?? 0) + 1);
    this.entries.set(id, { slot, wordsRevision, tags });
  }

  private remove(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.entries.delete(id);
    this.sizes[entry.slot] = NaN;
    for (const tag of entry.tags) {
      const count = this.tagCounts.get(tag)! - 1;
      if (count > 0) this.tagCounts.set(tag, count);
      else this.tagCounts.delete(tag);
    }
  }
}

/** The `most` best of the matching slots, without sorting them all. Of equals, the later slot comes first. */
function bestOf(
  met: Uint8Array,
  needed: number,
  sizes: readonly number[],
  maxBytes: number,
  keys: readonly number[],
  boosts: Uint8Array,
  most: number,
): { total: number; best: number[] } {
  const scoreOf = (slot: number) => keys[slot]! + boosts[slot]! * nameWeight;
  const trimmed = (slots: number[]) => slots.sort((a, b) => scoreOf(b) - scoreOf(a) || b - a).slice(0, most);
  let [total, best, bar] = [0, new Array<number>(), -1];
  for (let slot = met.length - 1; slot >= 0; slot--) {
    if (met[slot] !== needed || !(sizes[slot]! <= maxBytes)) continue;
    total++;
    if (scoreOf(slot) <= bar || best.push(slot) < 2 * most) continue;
    best = trimmed(best);
    bar = scoreOf(best.at(-1)!);
  }
  return { total, best: trimmed(best) };
}
