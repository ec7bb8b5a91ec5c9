import { packageOf } from '#authoring/project/conversion.ts';
import { itemsIn, manifestOf, type Project } from '#authoring/project/project.ts';
import { interfaceLabel } from '#authoring/translation/pack.ts';
import { translationAt, type Translation } from '#authoring/translation/translation.ts';
import { manifestOf as manifestOfPackage, type PackageSource } from '#pipeline/check/source.ts';
import { sourceStringsOf, type Catalogue, type SourceString } from '#pipeline/translation/content-strings.ts';
import { localeChain } from '#pipeline/translation/locales.ts';
import { sourceTextPath } from '#schemas/content-types.ts';
import { own } from '#schemas/json.ts';
import { localesOf } from '../language/language-service.ts';
import type { ProjectElement } from '../project/project-element.ts';

/** Something with strings to translate: the interface, or a package. */
export interface Subject {
  /** A package's id, or `client`. */
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly strings: readonly SourceString[];
  /** Absent for the interface, and for a package that is not installed. */
  readonly source?: Pick<PackageSource, 'documents'>;
}

export const interfaceId = 'client';

let catalogue: Promise<Catalogue> | undefined;

async function interfaceSubject({ t }: ProjectElement): Promise<Subject> {
  catalogue ??= fetch(new URL('../../dist/locales/catalogue.json', import.meta.url)).then(
    (response) => response.json() as Promise<Catalogue>,
  );
  catalogue.catch(() => (catalogue = undefined));
  return { id: interfaceId, name: t(interfaceLabel), locale: 'en', strings: (await catalogue).strings };
}

function subjectOf(source: Pick<PackageSource, 'documents'>, { t }: ProjectElement): Subject {
  const { id, name, baseLocale: locale = 'en' } = manifestOfPackage(source);
  return { id, name, locale, strings: sourceStringsOf(source, t), source };
}

/** The drafts that the project's own strings come from. While these stay the same, so do its subjects. */
export function subjectInputs(project: Project): unknown[] {
  const translations = itemsIn(project).flatMap(({ type, path }) =>
    type === 'localizations' ? [path, sourceTextPath(path)] : [],
  );
  return [...project.documents].flatMap(([path, draft]) => (translations.includes(path) ? [] : [draft]));
}

/** What the manifest says it translates, then the project's own content if it has any, and the interface. */
export async function subjectsOf(host: ProjectElement): Promise<Subject[]> {
  const { project } = host;
  const { translates = [] } = manifestOf(project);
  const other = async (id: string): Promise<Subject> => {
    const source = await host.library.find(id);
    return source ? subjectOf(source, host) : { id, name: id, locale: 'en', strings: [] };
  };
  const own = subjectOf(await packageOf(host.workbench.session), host);
  const others = await Promise.all(translates.map(other));
  const hasContent = itemsIn(project).some(({ type }) => type !== 'localizations');
  const ui = await interfaceSubject(host);
  return hasContent ? [own, ...others, ui] : [...others, ui, own];
}

/** What the packages in use have already translated into a language. */
export async function memoryFor({ library }: ProjectElement, locale: string): Promise<Translation[]> {
  const chain = localeChain(locale);
  const found: Translation[] = [];
  for (const record of await library.enabled()) {
    for (const tag of localesOf(record).filter((each) => chain.includes(each))) {
      const source = await library.open(record.packageHash).catch(() => undefined);
      if (source) found.push(translationAt(source.documents, own(record.manifest.content.localizations, tag)));
    }
  }
  return found;
}
