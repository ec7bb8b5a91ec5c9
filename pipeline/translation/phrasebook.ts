import { isObject, own, type JsonObject } from '#schemas/json.ts';
import type { Message } from '#schemas/message.ts';
import { manifestOf, type PackageSource } from '../check/source.ts';
import type { Wordings } from '../messages/formatter.ts';
import { localeChain } from './locales.ts';

/**
 * How far a package may reword the interface: a built-in wholly; one that the user chose, all but what is protected; the
 * package of a game's own sets, the names of game terms; and any other, not at all.
 */
export type Standing = 'builtIn' | 'chosen' | 'ownGame' | 'none';

export interface Pack extends Pick<PackageSource, 'documents'> {
  readonly standing: Standing;
}

export const isInterfaceKey = (key: string): boolean => key.startsWith('ui.');

/** Wording that a decision to trust rests on. A pack that could change it could pass a mod off as something else. */
export const isProtected = ({ id, text }: Pick<Message, 'id' | 'text'>): boolean =>
  isInterfaceKey(id) && /consent|certified|modded|mismatch|\bhash|\btrust/i.test(`${id} ${text}`);

function mayReword(standing: Standing, message: Message): boolean {
  if (standing === 'builtIn' || !isInterfaceKey(message.id)) return true;
  return (
    !isProtected(message) && (standing === 'chosen' || (standing === 'ownGame' && message.id.startsWith('ui.term.')))
  );
}

export function stringsOf({ documents }: Pick<PackageSource, 'documents'>, locale: string): JsonObject | undefined {
  const strings = documents.get(own(own(manifestOf({ documents }).content, 'localizations'), locale) ?? '');
  return isObject(strings) ? strings : undefined;
}

/**
 * Each key's translations (MOD-530): by package priority in the locale, then in each parent locale. `packs` has the
 * highest priority first. `baseLocales` gives the language of each package's own text, past which nothing is looked for.
 */
export function phrasebook(locale: string, packs: readonly Pack[], baseLocales: ReadonlyMap<string, string>): Wordings {
  const chain = localeChain(locale);
  const tablesIn = (tag: string, among: readonly Pack[]) =>
    among.flatMap((pack) => {
      const strings = stringsOf(pack, tag);
      return strings ? [{ strings, standing: pack.standing, depth: chain.indexOf(tag) }] : [];
    });
  // A set's own words for things come before a general translation, also where they exist only in the set's language.
  const games = packs.filter(({ standing }) => standing === 'ownGame');
  const ownWords = games.flatMap((pack) =>
    [...chain, manifestOf(pack).baseLocale ?? 'en'].flatMap((tag) => tablesIn(tag, [pack])),
  );
  const tables = chain.flatMap((tag) => tablesIn(tag, packs));
  return (message) => {
    const { id } = message;
    const baseDepth = isInterfaceKey(id) ? -1 : chain.indexOf(baseLocales.get(id.split(':', 1)[0]!) ?? '');
    return (isInterfaceKey(id) ? [...ownWords, ...tables] : tables).flatMap(({ strings, standing, depth }) => {
      const wording = own(strings, id);
      const isUsable = typeof wording === 'string' && wording !== '' && (baseDepth < 0 || depth <= baseDepth);
      return isUsable && mayReword(standing, message) ? [wording] : [];
    });
  };
}
