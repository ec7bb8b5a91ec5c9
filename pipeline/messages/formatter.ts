import { createIntl, type IntlShape } from '@formatjs/intl';
import type { Message, MessageArgument, MessageArguments } from '#schemas/message.ts';

/** Turns a message into text. `args` adds to those that the message already carries. */
export type Format = (message: Message, args?: MessageArguments) => string;

const isList = (value: MessageArgument): value is readonly (string | Message)[] => Array.isArray(value);

/** The one formatter. A key that `translations` lacks, or whose translation is broken, shows its English source. */
export function createFormatter(locale = 'en', translations: Readonly<Record<string, string>> = {}): Format {
  const intl: IntlShape = createIntl({ locale, defaultLocale: 'en', messages: translations, onError: () => undefined });

  function formatArgument(value: MessageArgument): string | number {
    if (typeof value !== 'object') return value;
    return isList(value) ? intl.formatList(value.map((item) => String(formatArgument(item)))) : format(value);
  }

  const format: Format = (message, args) => {
    const given = Object.entries({ ...message.args, ...args });
    const values = Object.fromEntries(given.map(([name, value]) => [name, formatArgument(value)]));
    return intl.formatMessage({ id: message.id, defaultMessage: message.text }, values, { ignoreTag: true });
  };
  return format;
}
