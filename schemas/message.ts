/** A value for a placeholder. A list is joined the way the reader's language joins lists. */
export type MessageArgument = string | number | Message | readonly (string | Message)[];
export type MessageArguments = Readonly<Record<string, MessageArgument>>;

/** Text for a person, not yet in any language. It is plain data, so it crosses workers and can be stored. */
export interface Message {
  readonly id: string;
  /** The English source, in ICU MessageFormat. */
  readonly text: string;
  readonly args?: MessageArguments;
}

/** A name and its explanation. */
export interface Term {
  readonly label: Message;
  readonly help: Message;
}

/**
 * Declares messages under the keys `ui.<scope>.<name>`. The catalogue is read from the source, so the scope and each
 * text are literals, and a comment above each text speaks to its translator.
 */
export function messages<Name extends string>(scope: string, texts: Record<Name, string>): Record<Name, Message> {
  const entries = Object.entries<string>(texts).map(([name, text]) => [name, { id: `ui.${scope}.${name}`, text }]);
  return Object.fromEntries(entries) as Record<Name, Message>;
}

/** Declares `ui.term.<key>.label` and `ui.term.<key>.help`. Its arguments are literals, as for `messages`. */
export function term(key: string, label: string, help: string): Term {
  return { label: { id: `ui.term.${key}.label`, text: label }, help: { id: `ui.term.${key}.help`, text: help } };
}

/** Fills a message's placeholders. */
export function say(message: Message, args: MessageArguments): Message {
  return { ...message, args };
}

/** Carries an author's own words where a message is expected. They never pass through ICU. */
export function verbatim(text: string): Message {
  return { id: 'verbatim', text: '{text}', args: { text } };
}

/** A package's own text under its string key. It shows as it stands unless a translation has that key. */
export function contentText(key: string, text: string): Message {
  return { ...verbatim(text), id: key };
}
