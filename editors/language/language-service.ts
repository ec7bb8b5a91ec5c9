import { createContext } from '@lit/context';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageSource } from '#pipeline/check/source.ts';
import { createFormatter, type Format } from '#pipeline/messages/formatter.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { canonicalLocale, directionOf, localeChain, pseudoLocales } from '#pipeline/translation/locales.ts';
import { phrasebook, type Pack } from '#pipeline/translation/phrasebook.ts';
import { own } from '#schemas/json.ts';

export interface LanguageChoice {
  readonly locale: string;
  /** The ids of the installed packages that may reword the interface. */
  readonly packs: readonly string[];
}

const storageKey = 'elc.language';

export const localesOf = ({ manifest }: PackageRecord): string[] =>
  Object.keys(own(manifest.content, 'localizations') ?? {});

function storedChoice(): LanguageChoice | undefined {
  const [tag = '', ...packs] = localStorage.getItem(storageKey)?.split(' ') ?? [];
  const locale = canonicalLocale(tag);
  return locale ? { locale, packs } : undefined;
}

/** The page's language. It changes live, with the user's choice and with the packages in use. */
export class LanguageService {
  choice: LanguageChoice = { locale: 'en', packs: [] };
  format: Format = createFormatter();
  /** Settles when the page can first be shown in the right language. */
  readonly ready: Promise<void>;
  readonly #listeners = new Set<() => void>();
  readonly #opened = new Map<string, Promise<Pick<PackageSource, 'documents'> | undefined>>();
  #packs: readonly Pack[] = [];
  #baseLocales = new Map<string, string>();
  #shown = '';
  #latest = 0;

  constructor(private readonly library: PackageLibrary) {
    library.subscribe(() => void this.#refresh());
    addEventListener('storage', ({ key }) => key === storageKey && void this.#refresh());
    // A page in English need not wait for the list of packages.
    const loading = this.#refresh().catch(() => undefined);
    this.ready = (storedChoice()?.locale ?? navigator.language).startsWith('en') ? Promise.resolve() : loading;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  choose({ locale, packs }: LanguageChoice): Promise<void> {
    localStorage.setItem(storageKey, [locale, ...packs].join(' '));
    return this.#refresh();
  }

  /** A package's files, kept so that the next change of language need not read them again. */
  open({ packageHash }: PackageRecord) {
    if (!this.#opened.has(packageHash))
      this.#opened.set(
        packageHash,
        this.library.open(packageHash).catch(() => undefined),
      );
    return this.#opened.get(packageHash)!;
  }

  /** The formatter for a game, in which the packages of its sets may also rename the game's terms. Provide it to that game's screen. */
  forGame(sets: readonly Pick<PackageSource, 'documents'>[]): Format {
    const { locale } = this.choice;
    if (pseudoLocales.includes(locale)) return this.format;
    const own = sets.map(({ documents }): Pack => ({ documents, standing: 'ownGame' }));
    return createFormatter(locale, phrasebook(locale, [...this.#packs, ...own], this.#baseLocales));
  }

  async #refresh(): Promise<void> {
    const turn = ++this.#latest;
    const inUse = await this.library.enabled();
    const builtIn = new Set(['en', ...inUse.filter(({ source }) => source.kind === 'builtIn').flatMap(localesOf)]);
    const preferred = navigator.languages
      .map(canonicalLocale)
      .find((tag) => tag && localeChain(tag).some((each) => builtIn.has(each)));
    const choice = storedChoice() ?? { locale: preferred ?? 'en', packs: [] };
    const { locale } = choice;
    const chain = localeChain(locale);
    const relevant = inUse.filter((record) => localesOf(record).some((tag) => chain.includes(tag)));
    const sources = await Promise.all(relevant.map((record) => this.open(record)));
    const pseudo = pseudoLocales.includes(locale) ? await import('#pipeline/translation/pseudo.ts') : undefined;
    if (turn !== this.#latest) return;
    for (const { manifest } of inUse) this.#baseLocales.set(manifest.id, manifest.baseLocale ?? 'en');
    const shown = JSON.stringify([choice, relevant.map(({ packageHash }) => packageHash)]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.choice = choice;
    this.#packs = relevant.flatMap(({ source, manifest }, index): Pack[] => {
      const standing = source.kind === 'builtIn' ? 'builtIn' : choice.packs.includes(manifest.id) ? 'chosen' : 'none';
      return sources[index] ? [{ documents: sources[index].documents, standing }] : [];
    });
    this.format = pseudo
      ? createFormatter('en', pseudo.pseudoWordings(directionOf(locale)))
      : createFormatter(locale, phrasebook(locale, this.#packs, this.#baseLocales));
    Object.assign(document.documentElement, { lang: locale, dir: directionOf(locale) });
    for (const listener of this.#listeners) listener();
  }
}

export const languageContext = createContext<LanguageService>('elc-language');
