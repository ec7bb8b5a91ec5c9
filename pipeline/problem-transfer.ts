import { transferHandlers } from 'comlink';
import type { Problem } from '#schemas/problem.ts';
import { ProblemError } from './problem-error.ts';

// Importing this on both sides of a worker lets a thrown `ProblemError` cross with its problems.
const plain = transferHandlers.get('throw')!;

transferHandlers.set('throw', {
  canHandle: plain.canHandle,
  serialize(thrown) {
    const { value } = thrown as { value: unknown };
    return value instanceof ProblemError ? [{ problems: value.problems }, []] : plain.serialize(thrown);
  },
  deserialize(sent) {
    const { problems } = sent as { problems?: Problem[] };
    if (problems) throw new ProblemError(problems);
    return plain.deserialize(sent);
  },
});
