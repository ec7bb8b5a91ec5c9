import { isList, isObject } from '#schemas/json.ts';
import type { Message, MessageArgument } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';

const [mostProblems, deepest] = [1000, 8];

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

function argumentOf(value: unknown, depth: number): MessageArgument {
  const single = (each: unknown) => (isObject(each) && depth < deepest ? messageOf(each, depth + 1) : textOf(each));
  return typeof value === 'number' ? value : isList(value) ? value.map(single) : single(value);
}

function messageOf({ id, text, args }: Readonly<Record<string, unknown>>, depth = 0): Message {
  const given = Object.entries(isObject(args) ? args : {}).map(
    ([name, each]) => [name, argumentOf(each, depth)] as const,
  );
  // A formatter remembers by key and arguments. This one keeps a server's wording from passing for the page's own.
  return { id: textOf(id), text: textOf(text), args: { ...Object.fromEntries(given), serverWording: textOf(text) } };
}

/** The problems of a refusal, well-formed whatever the server sent. Its one-click repairs are not taken. */
export function problemsInAnswer(body: unknown): Problem[] {
  const listed = isObject(body) && isList(body.problems) ? body.problems.slice(0, mostProblems) : [];
  return listed.filter(isObject).flatMap(({ severity, file, pointer, rule, message, position, tile }): Problem[] => {
    if (!isObject(message)) return [];
    return [
      {
        severity: severity === 'warning' ? severity : 'error',
        file: textOf(file),
        pointer: textOf(pointer),
        rule: textOf(rule),
        message: messageOf(message),
        ...(isObject(position) && { position: { line: Number(position.line), column: Number(position.column) } }),
        ...(typeof tile === 'number' && { tile }),
      },
    ];
  });
}
