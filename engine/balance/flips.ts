import { marginOf, verdictOf, type Contender, type Verdict } from './margin.ts';

export interface Matchup {
  /** A's margin on B, and B's on A. */
  readonly margin: number;
  readonly reply: number;
  readonly verdict: Verdict;
}

/** A pair whose verdict has changed. A is the one that gained, and both are places in the lists compared. */
export interface Flip {
  readonly a: number;
  readonly b: number;
  readonly before: Matchup;
  readonly after: Matchup;
}

function matchupOf(a: Contender, b: Contender): Matchup {
  const [margin, reply] = [marginOf(a, b), marginOf(b, a)];
  return { margin, reply, verdict: verdictOf(margin, reply) };
}

const reversed = ({ margin, reply }: Matchup): Matchup => ({
  margin: reply,
  reply: margin,
  verdict: verdictOf(reply, margin),
});

/**
 * Compares the same units, in the same order, before and after a change. Outright reversals come first. Only the
 * fights of changed units are worked out, and only the first `limit` flips are kept.
 */
export function flipsBetween(before: readonly Contender[], after: readonly Contender[], limit: number) {
  const isChanged = after.map(({ key }, place) => key !== before[place]!.key);
  const reversals: Flip[] = [];
  const others: Flip[] = [];
  let count = 0;
  for (let a = 0; a < after.length; a++) {
    for (let b = 0; isChanged[a] && b < after.length; b++) {
      if (isChanged[b] && b <= a) continue;
      const was = matchupOf(before[a]!, before[b]!);
      const is = matchupOf(after[a]!, after[b]!);
      if (was.verdict === is.verdict) continue;
      count++;
      const kept = was.verdict === -is.verdict ? reversals : others;
      if (kept.length === limit) continue;
      const hasGained = is.verdict > was.verdict;
      kept.push(
        hasGained ? { a, b, before: was, after: is } : { a: b, b: a, before: reversed(was), after: reversed(is) },
      );
    }
  }
  return { flips: [...reversals, ...others].slice(0, limit), count };
}
