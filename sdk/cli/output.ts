import { createFormatter } from '#pipeline/messages/formatter.ts';
import { messages, type Message, type MessageArguments } from '#schemas/message.ts';
import { isError, type Problem } from '#schemas/problem.ts';

const text = messages('cli.output', {
  /** One problem on the command line. {place} is a file with its line and column; {rule} is an id such as MOD-080. */
  problem: '{place}: {severity, select, error {error} other {warning}}: {message} [{rule}]',
  /** The last line of a list of problems. */
  summary:
    '{errors, plural, =0 {No errors} one {# error} other {# errors}}, {warnings, plural, =0 {no warnings} one {# warning} other {# warnings}}.',
});

export const format = createFormatter();

/** Text from a package could otherwise move the cursor or recolour the terminal. */
const harmless = (line: string) => line.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** Writes a line of the result to standard output. */
export function print(message: Message, args?: MessageArguments): void {
  console.log(harmless(format(message, args)));
}

/** Writes a line that is not the result, such as progress, to standard error. */
export function note(message: Message, args?: MessageArguments): void {
  console.error(harmless(format(message, args)));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Writes rows in aligned columns. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0]?.map((_cell, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  for (const row of rows)
    console.log(
      harmless(
        row
          .map((cell, column) => cell.padEnd(widths[column]!))
          .join('  ')
          .trimEnd(),
      ),
    );
}

export function problemAsJson({ severity, file, pointer, rule, message, position, tile }: Problem) {
  return { severity, file, pointer, rule, message: format(message), ...position, tile };
}

function problemArguments({ severity, file, pointer, rule, message, position }: Problem): MessageArguments {
  const place = [position ? `${file}:${position.line}:${position.column}` : file, pointer].filter(Boolean).join(' ');
  return { place: place || 'elc', severity, message, rule };
}

/** Lists problems on standard error, beside a command's real result. */
export function noteProblems(problems: readonly Problem[]): void {
  for (const problem of problems) note(text.problem, problemArguments(problem));
}

/** Prints problems as a command's result, and makes the exit status 1 if any is an error. */
export function reportProblems(problems: readonly Problem[], { json }: { json?: boolean }): void {
  const errors = problems.filter(isError).length;
  if (errors > 0) process.exitCode = 1;
  if (json) return printJson({ problems: problems.map(problemAsJson) });
  for (const problem of problems) print(text.problem, problemArguments(problem));
  print(text.summary, { errors, warnings: problems.length - errors });
}
