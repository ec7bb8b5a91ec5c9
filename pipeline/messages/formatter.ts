import { createIntl, type IntlShape } from '@formatjs/intl';
import type { Message, MessageArgument, MessageArguments } from '#schemas/message.ts';

/** Turns a message into text. `args` adds to those that the message already carries. */
export type Format = (message: Message, args?: MessageArguments) => string;

const mostRemembered = 5000;

const isList = (value: MessageArgument): value is readonly (string | Message)[] => Array.isArray(value);

/** The one formatter. A key that `translations` lacks, or whose translation is broken, shows its English source. */
export function createFormatter(locale = 'en', translations: Readonly<Record<string, string>> = {}): Format {
  const intl: IntlShape = createIntl({ locale, defaultLocale: 'en', messages: translations, onError: () => undefined });

  function formatArgument(value: MessageArgument): string | number {
    if (typeof value !== 'object') return value;
    return isList(value) ? intl.formatList(value.map((item) => String(formatArgument(item)))) : format(value);
  }

  // A screen says the same few hundred things at every render.
  const remembered = new Map<string, string>();

  const format: Format = (message, args) => {
    const given = message.args || args ? Object.entries({ ...message.args, ...args }) : [];
    const values = given.map(([name, value]) => [name, formatArgument(value)] as const);
    const key = values.length === 0 ? message.id : message.id + JSON.stringify(values);
    let words = remembered.get(key);
    if (words === undefined) {
      words = intl.formatMessage({ id: message.id, defaultMessage: message.text }, Object.fromEntries(values), {
        ignoreTag: true,
      });
      if (remembered.size >= mostRemembered) remembered.clear();
      remembered.set(key, words);
    }
    return words;
  };
  return format;
}
