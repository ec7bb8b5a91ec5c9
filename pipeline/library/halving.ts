// Each trial enables the culprits found so far and the first few suspects. Suspects come after what they need, so
// every trial is a set that can run. Finding one culprit starts the search over among the suspects before it, which
// also uncovers a problem that takes two or more packages together.
import { dependenciesFirst, withDependencies } from '../resolve/graph.ts';
import type { Candidate } from '../resolve/solve.ts';
import type { Halving } from '../store/state.ts';

export const startHalving = (enabled: readonly Candidate[]): Halving => ({
  suspects: dependenciesFirst(enabled),
  culprits: [],
  good: -1,
  bad: enabled.length,
});

/** Then the culprits alone show the problem. If there are none, no package causes it. */
export const isFinished = ({ bad }: Halving): boolean => bad === 0;

const trialSize = ({ good, bad }: Halving) => (good < 0 ? 0 : (good + bad) >> 1);

/** The ids to enable for the present trial. */
export function trialOf(halving: Halving, enabled: readonly Candidate[]): Set<string> {
  return withDependencies([...halving.culprits, ...halving.suspects.slice(0, trialSize(halving))], enabled);
}

export function answerHalving(halving: Halving, showsProblem: boolean): Halving {
  const next = { ...halving, [showsProblem ? 'bad' : 'good']: trialSize(halving) };
  if (isFinished(next) || next.bad - next.good > 1) return next;
  const suspects = next.suspects.slice(0, next.good);
  return { suspects, culprits: [...next.culprits, next.suspects[next.good]!], good: -1, bad: suspects.length };
}

/** The most trials that are left if only one more package takes part. */
export function trialsLeft({ good, bad, culprits }: Halving): number {
  if (good < 0 && culprits.length > 0) return 1;
  return Number(good < 0) + Math.ceil(Math.log2(bad - Math.max(good, 0))) + 1;
}
