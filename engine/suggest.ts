import { distance } from 'fastest-levenshtein';
import { messages, say, type Message } from '#schemas/message.ts';

const text = messages('suggest', {
  /** Adds a likely correction to a problem. {problem} is a whole sentence. */
  didYouMean: '{problem} Did you mean “{name}”?',
});

const longestName = 80;

/** The known name that `typed` most likely stands for, if one is close. */
export function nearestName(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length > longestName) return undefined;
  const wanted = typed.toLowerCase();
  let nearest: string | undefined;
  let limit = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const candidate = name.toLowerCase();
    const shared = Math.min(wanted.length, candidate.length);
    const isPrefix = shared >= 3 && wanted !== candidate && wanted.slice(0, shared) === candidate.slice(0, shared);
    const gap = isPrefix ? 1 : distance(wanted, candidate);
    if (gap < limit) [nearest, limit] = [name, gap];
  }
  return nearest;
}

export function withSuggestion(problem: Message, name: string | undefined): Message {
  return name === undefined ? problem : say(text.didYouMean, { problem, name });
}
