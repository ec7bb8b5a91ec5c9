import { messages, say, type Message } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';

const text = messages('findings', {
  /** Ends a long run of like warnings. {rule} is a rule id such as US-770. */
  more: '{count, plural, one {# more warning} other {# more warnings}} under {rule} will show as these are fixed.',
  /** Button of a one-click repair. {field} is a field's label. */
  set: 'Set {field} to {value}',
  /** Button of a one-click repair. {field} is the label of a flag or a checkbox. */
  turnOn: 'Turn on {field}',
  /** Button of a one-click repair. {field} is the label of a flag. */
  turnOff: 'Turn off {field}',
  /** Button of a one-click repair. {field} is a field's label. */
  clear: 'Clear {field}',
});

const warningsShown = 100;

/** One warning for each case, but no flood: past a hundred, a last one at `pointer` counts the rest. */
export function warnOfEach<Case>(cases: readonly Case[], pointer: string, warn: (each: Case) => Problem): Problem[] {
  const shown = cases.slice(0, warningsShown).map(warn);
  const count = cases.length - shown.length;
  if (count === 0) return shown;
  const { rule } = shown[0]!;
  return [...shown, warning(rule, pointer, say(text.more, { count, rule }))];
}

/** The details of a problem that one change repairs. */
export const fixedBy = (label: Message, pointer: string, value: unknown) => ({
  fix: { label, changes: [{ pointer, value }] },
});

export const bySetting = (field: Message, pointer: string, value: number | string, shown: Message | number) =>
  fixedBy(say(text.set, { field, value: shown }), pointer, value);

export const byTurningOn = (field: Message, pointer: string) => fixedBy(say(text.turnOn, { field }), pointer, true);

export const byTurningOff = (field: Message, pointer: string) =>
  fixedBy(say(text.turnOff, { field }), pointer, undefined);

/** Removes the member, or leaves `empty` in its place. */
export const byClearing = (field: Message, pointer: string, empty?: unknown) =>
  fixedBy(say(text.clear, { field }), pointer, empty);
