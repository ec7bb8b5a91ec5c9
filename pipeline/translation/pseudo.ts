import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  TYPE,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import type { Wordings } from '../messages/formatter.ts';
import { parseMessage } from './icu.ts';

const plain = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const accented = 'áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';

/** Doubling the vowels makes text about a third longer, as many translations are, and keeps it readable. */
const expand = (words: string) =>
  words.replace(/[a-z]/gi, (letter) => accented[plain.indexOf(letter)]!.repeat('aeiou'.includes(letter) ? 2 : 1));

function rewritten(
  elements: readonly MessageFormatElement[],
  rewrite: (words: string) => string,
): MessageFormatElement[] {
  return elements.map((element) => {
    if (isLiteralElement(element)) return { ...element, value: rewrite(element.value) };
    if (!isPluralElement(element) && !isSelectElement(element)) return element;
    const options = Object.entries(element.options).map(
      ([name, option]) => [name, { value: rewritten(option.value, rewrite) }] as const,
    );
    return { ...element, options: Object.fromEntries(options) };
  });
}

/** Every interface message, accented, expanded and in brackets, so that clipped or untranslated text stands out (MOD-560). */
export function pseudoWordings(direction: 'ltr' | 'rtl'): Wordings {
  const rewrite =
    direction === 'ltr' ? expand : (words: string) => expand(words).replace(/\p{L}+/gu, '\u200F\u202E$&\u202C\u200F');
  const literal = (value: string): MessageFormatElement => ({ type: TYPE.literal, value });
  return ({ id, text }) => {
    const elements = id.startsWith('ui.') && parseMessage(text);
    return Array.isArray(elements) ? [[literal('['), ...rewritten(elements, rewrite), literal(']')]] : [];
  };
}
