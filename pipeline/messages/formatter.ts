import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { createIntl } from '@formatjs/intl';
import type { Message, MessageArgument, MessageArguments } from '#schemas/message.ts';

/** Turns a message into text. `args` adds to those that the message already carries. */
export type Format = (message: Message, args?: MessageArguments) => string;

/** A message's translations, the best first. */
export type Wordings = (message: Message) => readonly (string | MessageFormatElement[])[];

const mostRemembered = 5000;

const isList = (value: MessageArgument): value is readonly (string | Message)[] => Array.isArray(value);

/** The one formatter. A broken translation gives way to the next, and the last resort is the message's own text. */
export function createFormatter(locale = 'en', wordingsOf: Wordings = () => []): Format {
  let isBroken = false;
  const slot: Record<string, string> = {};
  const intl = createIntl({ locale, defaultLocale: 'en', messages: slot, onError: () => (isBroken = true) });
  // English that stands in for a translation keeps English plurals.
  const source = locale.startsWith('en')
    ? intl
    : createIntl({ locale: 'en', messages: slot, onError: () => undefined });

  function formatArgument(value: MessageArgument): string | number {
    if (typeof value !== 'object') return value;
    return isList(value) ? intl.formatList(value.map((item) => String(formatArgument(item)))) : format(value);
  }

  function formatAfresh(message: Message, values: Record<string, string | number>): string {
    const attempt = (using: typeof intl, wording: ReturnType<Wordings>[number]) => {
      isBroken = false;
      slot.wording = wording as string;
      return using.formatMessage({ id: 'wording' }, values, { ignoreTag: true });
    };
    for (const wording of wordingsOf(message)) {
      const words = attempt(intl, wording);
      if (!isBroken) return words;
    }
    return message.text === '' ? '' : attempt(source, message.text);
  }

  // A screen says the same few hundred things at every render.
  const remembered = new Map<string, string>();

  const format: Format = (message, args) => {
    const given = message.args || args ? Object.entries({ ...message.args, ...args }) : [];
    const values = given.map(([name, value]) => [name, formatArgument(value)] as const);
    const key = values.length === 0 ? message.id : message.id + JSON.stringify(values);
    let words = remembered.get(key);
    if (words === undefined) {
      if (remembered.size >= mostRemembered) remembered.clear();
      remembered.set(key, (words = formatAfresh(message, Object.fromEntries(values))));
    }
    return words;
  };
  return format;
}
