import { messages, say, type Message, type MessageArguments, type Term } from '#schemas/message.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';

const text = messages('reference', {
  /** A range of numbers inside a sentence of the rules reference. */
  range: '{min, number} to {max, number}',
});

export interface RuleEntry {
  /** Such as US-140. */
  readonly id: string;
  readonly title: Message;
  readonly text: Message;
}

export interface RuleArea extends Term {
  readonly rules: readonly RuleEntry[];
}

/**
 * One chapter of the rules reference. `entries` gives a title and an explanation for each rule id, in reading order.
 * Every explanation may use the placeholders of `figures`, which come from the constants that the rules run on.
 */
export function ruleArea(about: Term, entries: Vocabulary, figures: MessageArguments = {}): RuleArea {
  const rules = entries.names.map((id) => {
    const { label, help } = entries.terms[id]!;
    const used = Object.entries(figures).filter(([name]) => new RegExp(`\\{${name}[,}]`).test(help.text));
    return { id, title: label, text: say(help, Object.fromEntries(used)) };
  });
  return { ...about, rules };
}

export const rangeOf = ({ min, max }: { min: number; max: number }): Message => say(text.range, { min, max });

export const labelsOf = <Name extends string>(
  words: Vocabulary<Name>,
  names: readonly Name[] = words.names,
): Message[] => names.map((name) => words.terms[name].label);

export const listOf = (numbers: readonly number[]): string[] => numbers.map(String);
