import { boolean, choice, group, integer, list, text, type Field, type Members } from '#schemas/fields.ts';
import type { Term } from '#schemas/message.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';

/*
 * Short forms for the parts of the API that no person types. Their words go to the OpenAPI document and to a program
 * that calls wrongly, and so are not translated.
 */

const rule = 'MOD-820';

function about(words: string): Term {
  const message = { id: 'api', text: words };
  return { label: message, help: message };
}

/** PostgreSQL cannot store these. */
const storable = { regex: /^[^\0\p{Cs}]*$/u, expected: about('free of NUL characters and lone surrogates').label };

export const string = (words: string, maxLength = 20_000) => text(about(words), rule, { maxLength, pattern: storable });
export const number = (words: string, min = 0, max = Number.MAX_SAFE_INTEGER) => integer(about(words), rule, min, max);
export const time = (words: string) => number(`${words}, in milliseconds since 1970`, 0, 8.64e15);
export const truth = (words: string) => boolean(about(words), rule);
export const oneOf = <Name extends string>(words: string, names: Vocabulary<Name>) => choice(about(words), rule, names);
export const record = <M extends Members>(words: string, members: M) => group(about(words), rule, members);
export const many = <Item extends Field>(words: string, item: Item, maxItems = 100_000) =>
  list(about(words), rule, item, { maxItems });
