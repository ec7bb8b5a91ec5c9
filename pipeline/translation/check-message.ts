import { isLiteralElement, isPluralElement, isSelectElement, TYPE } from '@formatjs/icu-messageformat-parser';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Severity } from '#schemas/problem.ts';
import { allElements, parseMessage, placeholdersIn, type Placeholder, type SyntaxFault } from './icu.ts';

const text = messages('messageCheck', {
  /** A translation is not valid ICU MessageFormat. Leave the three keywords in English. */
  keyword: '“{word}” is not an ICU keyword. Words such as plural, select and number stay in English.',
  /** A plural or select lacks its last branch. Leave "other" in English. */
  noOther: 'Every plural and select needs a branch named “other”, also in a language that seldom uses it.',
  /** A translation is not valid ICU MessageFormat. */
  unclosed: 'A brace at character {at} is never closed. To show a brace itself, put it between apostrophes.',
  /** A plural or select has the same branch twice. */
  repeated: 'The branch “{word}” is there twice.',
  /** A translation is not valid ICU MessageFormat. */
  malformed: 'This is not a valid ICU message, from character {at}: “{word}”.',
  /** A translation names a placeholder that the program never fills. */
  extra: 'The source has no placeholder “{name}”. Names in braces are not translated.',
  /** A translation leaves out a placeholder. */
  missing: 'The placeholder “{name}” is missing.',
  /** In ICU, a straight apostrophe before a brace turns the brace into plain text. */
  swallowed: 'A straight apostrophe turns the placeholder “{name}” into plain text. Write two apostrophes, or use ’.',
  /** A translation treats a word as a date. */
  wrongType: 'The placeholder “{name}” is not a date in the source, so it cannot be formatted as one.',
  /** A plural has a branch whose name ICU does not know. Leave the category names in English. */
  notCategory: '“{word}” is not a plural category. The names zero, one, two, few, many and other stay in English.',
  /** A plural has a branch that the language never chooses. */
  unusedCategory: 'This language has no plural category “{word}”, so that branch never shows.',
  /** A plural lacks branches that the language needs. {names} lists category names such as "few". */
  fewCategories: 'The plural of “{name}” has no branch for {names}, which this language needs.',
  /** A select has a branch that the program never chooses. */
  extraBranch: 'The source has no branch “{word}” for “{name}”. Branch names are not translated.',
  /** A select lacks branches of the source. */
  fewBranches: 'The choice of “{name}” has no branch for {names}.',
  /** Places a problem at one string of a translation. {problem} is a whole sentence. */
  at: '{key}: {problem}',
});

export const atString = text.at;

/** An error means that the translation cannot be shown as meant. A warning means that it may read badly. */
export interface Finding {
  readonly severity: Severity;
  readonly message: Message;
}

const error = (message: Message): Finding => ({ severity: 'error', message });
const warning = (message: Message): Finding => ({ severity: 'warning', message });
const allCategories = ['zero', 'one', 'two', 'few', 'many', 'other'];

function explain({ kind, from, to }: SyntaxFault, translation: string): Message {
  const args = {
    at: from + 1,
    word: translation.slice(from, Math.min(Math.max(to, from + 1), from + 30)).toWellFormed(),
  };
  if (kind === 'INVALID_ARGUMENT_TYPE') return say(text.keyword, args);
  if (kind === 'MISSING_OTHER_CLAUSE') return text.noOther;
  if (kind === 'EXPECT_ARGUMENT_CLOSING_BRACE') return say(text.unclosed, args);
  return say(kind.startsWith('DUPLICATE') ? text.repeated : text.malformed, args);
}

const examples = new Map<string, Map<string, number>>();

/** Each plural category that a whole number up to 1,000 can have in a locale, with one such number. */
export function pluralExamples(locale: string, type: Intl.PluralRuleType = 'cardinal'): ReadonlyMap<string, number> {
  const name = `${locale} ${type}`;
  if (!examples.has(name)) {
    const rules = new Intl.PluralRules(locale, { type });
    const found = new Map<string, number>();
    for (const count of [...Array(1000).keys()].map((index) => index + 1).concat(0)) {
      if (!found.has(rules.select(count))) found.set(rules.select(count), count);
    }
    examples.set(name, found);
  }
  return examples.get(name)!;
}

function checkBranches(used: Placeholder, inSource: readonly Placeholder[], locale: string): Finding[] {
  const name = used.value;
  if (isSelectElement(used)) {
    const known = inSource.filter(isSelectElement).flatMap(({ options }) => Object.keys(options));
    // A select that the source lacks is the translator's own, on whatever the value is.
    if (known.length === 0) return [];
    const names = [...new Set(known)].filter((branch) => !Object.hasOwn(used.options, branch));
    const extra = Object.keys(used.options).filter((branch) => !known.includes(branch));
    if (extra.length > 0) return extra.map((word) => error(say(text.extraBranch, { name, word })));
    return names.length > 0 && inSource.filter(isSelectElement).length === 1
      ? [warning(say(text.fewBranches, { name, names }))]
      : [];
  }
  if (!isPluralElement(used)) return [];
  const branches = Object.keys(used.options).filter((branch) => !branch.startsWith('='));
  const unknown = branches.filter((branch) => !allCategories.includes(branch));
  if (unknown.length > 0) return unknown.map((word) => error(say(text.notCategory, { word })));
  const needed = pluralExamples(locale, used.pluralType);
  const unused = branches.filter((branch) => branch !== 'other' && branch !== 'many' && !needed.has(branch));
  const names = [...needed]
    .filter(([branch, count]) => !branches.includes(branch) && !(`=${count}` in used.options))
    .map(([branch]) => branch);
  return [
    ...unused.map((word) => warning(say(text.unusedCategory, { word }))),
    ...(names.length > 0 ? [warning(say(text.fewCategories, { name, names }))] : []),
  ];
}

const isFormatted = ({ type }: Placeholder) => type !== TYPE.argument && type !== TYPE.select;

/** What is wrong with one translation. Without `source`, placeholders are taken on trust. */
export function checkMessage(translation: string, source: string | undefined, locale: string): Finding[] {
  if (!translation.includes('{') && !source?.includes('{')) return [];
  const elements = parseMessage(translation);
  if (!Array.isArray(elements)) return [error(explain(elements, translation))];
  const used = placeholdersIn(elements);
  const parsedSource = source === undefined ? undefined : parseMessage(source);
  const offered = Array.isArray(parsedSource) ? placeholdersIn(parsedSource) : undefined;
  const findings = used.flatMap((each) =>
    checkBranches(each, offered?.filter(({ value }) => value === each.value) ?? [], locale),
  );
  if (!offered) return findings;

  const [usedNames, offeredNames] = [used, offered].map((list) => new Set(list.map(({ value }) => value))) as [
    Set<string>,
    Set<string>,
  ];
  const absent = [...offeredNames].filter((name) => !usedNames.has(name));
  for (const name of usedNames) {
    if (!offeredNames.has(name))
      findings.push(error(withSuggestion(say(text.extra, { name }), nearestName(name, absent))));
  }
  for (const name of absent) {
    const literals = allElements(elements).filter(isLiteralElement);
    const isSwallowed = literals.some(({ value }) => value.includes(`{${name}`));
    // A language may have no use for a distinction that the source only chooses by.
    const isShown = offered.some(
      (each) => each.value === name && each.type !== TYPE.select && each.type !== TYPE.plural,
    );
    findings.push(
      isSwallowed ? error(say(text.swallowed, { name })) : (isShown ? error : warning)(say(text.missing, { name })),
    );
  }
  const dated = used.filter(
    (each) =>
      (each.type === TYPE.date || each.type === TYPE.time) &&
      !offered.some((other) => other.value === each.value && isFormatted(other)),
  );
  return [...findings, ...dated.map(({ value: name }) => error(say(text.wrongType, { name })))];
}
