import { ProblemError } from '#pipeline/problem-error.ts';
import { atString, checkMessage } from '#pipeline/translation/check-message.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { canonicalLocale, localeChain } from '#pipeline/translation/locales.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem, type Severity } from '#schemas/problem.ts';
import type { Kit } from './kit.ts';
import { entryIn, type Entry, type Translation } from './translation.ts';

const text = messages('kitImport', {
  /** A kit has a string that nothing uses. */
  unknown: 'There is no such string in what is being translated.',
  /** A kit has the same key twice, with different translations. */
  duplicate: 'The kit has this key more than once, with different translations. Keep one.',
  /** A kit has a string whose text cannot be stored. */
  brokenText: 'The translation holds half of a character, which cannot be stored.',
  /** A kit was made from older text. */
  stale: 'The source has changed since this was translated.',
  /** A kit is for another language. Both are tags such as pt-BR. */
  otherLanguage: 'This kit holds {found}, but it is being imported as {wanted}.',
});

/** What a kit would do to a translation. */
export interface KitImport {
  /** The good strings that differ from those already there. */
  readonly entries: readonly Entry[];
  /** Keys, by what becomes of them. A stale string is imported, and is also among the new or changed. */
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly stale: readonly string[];
  readonly refused: readonly string[];
  readonly unchanged: number;
  /** An error for each refused string, and a warning for each doubtful one. */
  readonly problems: readonly Problem[];
}

function requireLanguage({ locale: written }: Kit, wanted: string): void {
  const found = written === undefined ? undefined : canonicalLocale(written);
  if (!found || localeChain(wanted).includes(found) || localeChain(found).includes(wanted)) return;
  throw new ProblemError([error('MOD-560', '', say(text.otherLanguage, { found, wanted }))]);
}

/** Spreadsheets and editors change line ends and trim cells, which is no change of source. */
const isSameSource = (a: string, b: string) =>
  a === b || a.replace(/\r\n?/g, '\n').trim() === b.replace(/\r\n?/g, '\n').trim();

/** Checks every string of a kit. An empty translation changes nothing. Throws only if the kit is in another language. */
export function reviewKit(
  kit: Kit,
  strings: readonly SourceString[],
  existing: Translation,
  locale: string,
): KitImport {
  requireLanguage(kit, locale);
  const sources = new Map(strings.map(({ key, source }) => [key, source]));
  const filled = new Map<string, Kit['entries'][number] | 'clash'>();
  for (const entry of kit.entries) {
    if (entry.translation === '' && sources.has(entry.key)) continue;
    const other = filled.get(entry.key);
    filled.set(entry.key, other && (other === 'clash' || other.translation !== entry.translation) ? 'clash' : entry);
  }
  const result = {
    entries: [] as Entry[],
    added: [] as string[],
    changed: [] as string[],
    stale: [] as string[],
    refused: [] as string[],
    unchanged: 0,
    problems: [] as Problem[],
  };
  for (const [key, entry] of filled) {
    const report = (severity: Severity, problem: Message) =>
      result.problems.push({ ...error('MOD-560', pointerTo('', key), say(atString, { key, problem })), severity });
    const current = sources.get(key);
    if (current === undefined || entry === 'clash' || !entry.translation.isWellFormed()) {
      report('error', current === undefined ? text.unknown : entry === 'clash' ? text.duplicate : text.brokenText);
      result.refused.push(key);
      continue;
    }
    const source =
      entry.source === undefined || isSameSource(entry.source, current) ? current : entry.source.toWellFormed();
    // A stale string is judged by the source that its translator saw.
    const findings = checkMessage(entry.translation, source, locale);
    for (const { severity, message } of findings) report(severity, message);
    if (findings.some(({ severity }) => severity === 'error')) {
      result.refused.push(key);
      continue;
    }
    if (source !== current) {
      report('warning', text.stale);
      result.stale.push(key);
    }
    const before = entryIn(existing, key);
    const review = entry.review === true;
    // A stale string goes out as needing review. If it comes back untouched, it is still stale.
    const isUntouched =
      before.text === entry.translation &&
      (review ? before.review || (before.source ?? source) !== source : !before.review && before.source === source);
    if (isUntouched) result.unchanged++;
    else {
      result.entries.push({ key, text: entry.translation, source, review });
      (before.text === '' ? result.added : result.changed).push(key);
    }
  }
  return result;
}
