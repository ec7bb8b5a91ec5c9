/** The pseudo-locales for testing layout: accented and expanded, and the same from right to left. */
export const pseudoLocales = ['en-XA', 'ar-XB'];

const rightToLeftScripts = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/;

/** The canonical BCP 47 form of a tag as tools write it, such as `pt_BR` or `pt_BR.UTF-8`. Undefined if it is none. */
export function canonicalLocale(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(
      tag
        .trim()
        .replace(/\.[\w-]+$/, '')
        .replaceAll('_', '-'),
    )[0];
  } catch {
    return undefined;
  }
}

/** A locale, then its parents. A parent in another script is none: `zh-TW` falls back to `zh-Hant`, never to `zh`. */
export function localeChain(tag: string): string[] {
  const { language, script, baseName } = new Intl.Locale(tag).maximize();
  const bare = new Intl.Locale(language).maximize().script === script ? [language] : [];
  return [...new Set([tag, baseName, `${language}-${script}`, ...bare])];
}

export const directionOf = (tag: string) =>
  rightToLeftScripts.test(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';

/** A language's name, by default in that language. */
export const languageName = (tag: string, inLocale = tag): string =>
  new Intl.DisplayNames([inLocale], { type: 'language', languageDisplay: 'standard' }).of(
    new Intl.Locale(tag).baseName,
  ) ?? tag;
