import { distance } from 'fastest-levenshtein';
import { entryIn, type Translation } from './translation.ts';

export interface Suggestion {
  readonly source: string;
  readonly text: string;
  /** How alike the two sources are, from 0 to 1. */
  readonly likeness: number;
}

const leastLikeness = 0.6;
const mostSuggested = 3;

/** The existing translations whose sources are most like one string's. `sources` stands in where none was recorded. */
export function suggestionsFor(
  { key, source: wanted }: { key: string; source: string },
  memory: readonly Translation[],
  sources: ReadonlyMap<string, string>,
): Suggestion[] {
  const found = new Map<string, Suggestion>();
  const folded = wanted.toLowerCase();
  memory.forEach((translation, index) => {
    for (const other of Object.keys(translation.strings)) {
      if (index === 0 && other === key) continue;
      const { text, source = sources.get(other) } = entryIn(translation, other);
      if (text === '' || source === undefined) continue;
      const longer = Math.max(source.length, wanted.length);
      if (Math.min(source.length, wanted.length) < longer * leastLikeness) continue;
      const likeness = 1 - distance(source.toLowerCase(), folded) / longer;
      if (likeness >= leastLikeness && likeness > (found.get(text)?.likeness ?? 0))
        found.set(text, { source, text, likeness });
    }
  });
  return [...found.values()].sort((a, b) => b.likeness - a.likeness).slice(0, mostSuggested);
}
