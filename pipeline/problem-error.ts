import type { Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

/** Thrown when input is so wrong that the work cannot go on. Every interface shows its problems and no stack. */
export class ProblemError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(
      problems.map(({ file, message }) => `${file} ${message.id} ${JSON.stringify(message.args ?? {})}`).join('\n'),
    );
  }
}

/** One error about a whole file or, without `file`, about the whole input. */
export const failure = (rule: string, message: Message, file = '') =>
  new ProblemError([error(rule, '', message, { file })]);

/** The problems that something thrown carries. Anything else is a fault of the program, and is thrown on. */
export function problemsIn(thrown: unknown): readonly Problem[] {
  if (thrown instanceof ProblemError) return thrown.problems;
  throw thrown;
}
