import { languageName } from '#pipeline/translation/locales.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { blankProject, type Words } from '../project/blanks.ts';
import { withDocumentChanges, type Project } from '../project/project.ts';
import { withTranslated, withTranslation } from './translation.ts';

const text = messages('translationPack', {
  /** The name of a package that translates another. {language} is such as "Deutsch". */
  name: '{subject}: {language}',
  /** What a translation of the program itself is said to translate. */
  interface: 'Interface',
});

export const interfaceLabel = text.interface;

/** A package that holds one translation and nothing else. Without `subject`, it is for the interface. */
export function translationPack(
  locale: string,
  subject: { id: string; name: string } | undefined,
  t: Words,
  id?: string,
): Project {
  const name = t(say(text.name, { subject: subject?.name ?? text.interface, language: languageName(locale) }));
  const stem =
    subject?.id
      .replace(/^[^.]*\./, '')
      .slice(0, 40)
      .replace(/\.$/, '') ?? 'interface';
  const blank = blankProject(name.slice(0, 200), t, id ?? `my.${stem}-${locale.toLowerCase().slice(0, 18)}`);
  const tagged = withDocumentChanges(blank, manifestPath, [{ pointer: '/tags', value: ['translation'] }]);
  return withTranslated(withTranslation(tagged, locale), subject ? [subject.id] : []);
}
