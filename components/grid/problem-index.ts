import { isError, type Problem } from '#schemas/problem.ts';

const indexes = new WeakMap<object, Map<string, Map<string, Problem>>>();
const none: readonly Problem[] = [];

/**
 * The gravest problem at each pointer of a file, for a grid's cells to look up. A problem with an entry of a list of
 * names is also found at that list. It is built once for each list of problems.
 */
export function problemsByPointer(
  problems: readonly Problem[] | undefined = none,
  file: string,
): ReadonlyMap<string, Problem> {
  const byFile = indexes.get(problems) ?? new Map<string, Map<string, Problem>>();
  if (!byFile.has(file)) {
    const own = problems.filter((problem) => problem.file === file);
    const gravestLast = [...own.filter((problem) => !isError(problem)), ...own.filter(isError)];
    const entries = gravestLast.flatMap((problem) =>
      [problem.pointer, problem.pointer.replace(/\/\d+$/, '')].map((at) => [at, problem] as const),
    );
    indexes.set(problems, byFile.set(file, new Map(entries)));
  }
  return byFile.get(file)!;
}
