import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';

/** Why a message does not parse. */
export interface SyntaxFault {
  /** The parser's own name for it, such as `MISSING_OTHER_CLAUSE`. */
  readonly kind: string;
  readonly from: number;
  readonly to: number;
}

/** Markup is text like any other. */
export function parseMessage(source: string): MessageFormatElement[] | SyntaxFault {
  try {
    return parse(source, { ignoreTag: true });
  } catch (thrown) {
    const { message: kind, location } = thrown as Error & { location?: Record<'start' | 'end', { offset: number }> };
    return { kind, from: location?.start.offset ?? 0, to: location?.end.offset ?? source.length };
  }
}

/** Every element, with those inside each branch of a plural or a select. */
export function allElements(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    const branches = isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => allElements(value))];
  });
}

export type Placeholder = Exclude<MessageFormatElement, { type: 0 | 7 }>;

export const placeholdersIn = (elements: readonly MessageFormatElement[]) =>
  allElements(elements).filter(
    (element): element is Placeholder => !isLiteralElement(element) && !isPoundElement(element),
  );

/** The ICU message that shows some literal text exactly. An apostrophe is doubled only where ICU would take it. */
export function escapeLiteral(text: string): string {
  return text.replace(
    /('*)([{}][{}']*)|'+(?=[<>#|])|'{2,}/g,
    (run, lead: string | undefined, braces: string | undefined) =>
      braces === undefined ? run + run : `${lead}${lead}'${braces.replaceAll("'", "''")}'`,
  );
}
