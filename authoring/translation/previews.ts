import { isPluralElement, isSelectElement, TYPE } from '@formatjs/icu-messageformat-parser';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { pluralExamples } from '#pipeline/translation/check-message.ts';
import { parseMessage, placeholdersIn, type Placeholder } from '#pipeline/translation/icu.ts';

export interface Preview {
  /** The value that this line varies, as in `count = 5`. Empty for a message with no branches. */
  readonly condition: string;
  readonly words: string;
}

const sampleDate = Date.UTC(2030, 2, 14, 12, 30);

function sampleOf(placeholder: Placeholder): string | number {
  if (placeholder.type === TYPE.date || placeholder.type === TYPE.time) return sampleDate;
  if (placeholder.type === TYPE.number)
    return JSON.stringify(placeholder.style ?? '').includes('percent') ? 0.65 : 1250;
  if (isSelectElement(placeholder)) return Object.keys(placeholder.options)[0]!;
  return isPluralElement(placeholder) ? 3 : `‹${placeholder.value}›`;
}

function variantsOf(placeholder: Placeholder, locale: string): (string | number)[] {
  if (isSelectElement(placeholder)) return Object.keys(placeholder.options);
  if (!isPluralElement(placeholder)) return [];
  const exact = Object.keys(placeholder.options).flatMap((branch) =>
    branch.startsWith('=') ? [Number(branch.slice(1))] : [],
  );
  return [...exact, ...pluralExamples(locale, placeholder.pluralType).values()].sort((a, b) => a - b);
}

/** A translation with sample values: once for each plural form of its language, and for each branch of a select. */
export function previewsOf(translation: string, source: string, locale: string): Preview[] {
  const [translated, original] = [translation, source].map(parseMessage);
  if (translation === '' || !Array.isArray(translated)) return [];
  const placeholders = [...(Array.isArray(original) ? placeholdersIn(original) : []), ...placeholdersIn(translated)];
  // A formatted use says more about a value than a plain one does, so it comes last and wins.
  const byDetail = placeholders.toSorted((a, b) => Number(a.type !== TYPE.argument) - Number(b.type !== TYPE.argument));
  const samples = Object.fromEntries(byDetail.map((each) => [each.value, sampleOf(each)]));
  const format = createFormatter(locale, () => [translation]);
  const wordsWith = (values: object) => format({ id: 'preview', text: source }, { ...samples, ...values });
  const lines = new Map(
    placeholders.flatMap((each) =>
      variantsOf(each, locale).map((value) => [`${each.value} = ${value}`, { [each.value]: value }] as const),
    ),
  );
  if (lines.size === 0) return [{ condition: '', words: wordsWith({}) }];
  return [...lines].map(([condition, values]) => ({ condition, words: wordsWith(values) }));
}
