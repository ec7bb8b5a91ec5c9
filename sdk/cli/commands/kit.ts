import { openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { draftOf, packageOf } from '#authoring/project/conversion.ts';
import { findItem, type Project } from '#authoring/project/project.ts';
import { reviewKit } from '#authoring/translation/kit-import.ts';
import { kitFormatOf, kitFormats, readKit, writeKit, type KitFormat } from '#authoring/translation/kit.ts';
import { translationPack } from '#authoring/translation/pack.ts';
import { setEntries, translationAt, withTranslation } from '#authoring/translation/translation.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { distPath } from '#pipeline/node/dist.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { packPackage } from '#pipeline/package/pack.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { sourceStringsOf, type Catalogue } from '#pipeline/translation/content-strings.ts';
import { canonicalLocale } from '#pipeline/translation/locales.ts';
import { own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import { openValidPackage } from '../open.ts';
import { jsonOption, outputOption } from '../options.ts';
import { format, print, printJson, reportProblems } from '../output.ts';

const text = messages('cli.kit', {
  /** Help for the command. */
  about: 'hand a translation to a translator’s own tools, and take it back',
  /** Help for `kit export`. */
  export: 'write every string, with its comment and its translation so far',
  /** Help for `kit import`. */
  import: 'check a translated kit, and make a package of its good strings',
  /** Help for what is translated. Leave "client" in English. */
  subject: 'what is translated: a package’s folder, file or built-in id, or “client” for the interface',
  /** Help for the FILE argument. */
  file: 'the kit: .json, .xlf, .xliff, .po, .csv, .tsv or .xlsx',
  /** Help for --locale. */
  locale: 'the language of the translation, such as fr or pt-BR',
  /** The value of --locale is not a language tag. */
  badLocale: 'It must be a language tag, such as fr or pt-BR.',
  /** Help for --format. */
  format: 'the format, where the extension should not decide',
  /** Help for --from. */
  from: 'a package with the translation so far, to start from',
  /** Help for -o of `kit export`. */
  kitOutput: 'the kit to write; .xlf is XLIFF 1.2, and .xliff is 2.0',
  /** Help for -o of `kit import`. */
  packageOutput: 'the .elcmod to write',
  /** `kit export` has finished. */
  exported: 'Wrote {count, plural, one {# string} other {# strings}} to {file}',
  /** `kit import` has finished. */
  imported: '{added} new, {changed} changed, {unchanged} unchanged, {stale} stale, {refused} refused.',
  /** `kit import` has written its package. */
  wrote: 'Wrote {file}',
  /** `kit import` found nothing to put in a package. */
  nothing: 'The kit has no good translation, so nothing was written.',
});

interface Options {
  readonly locale: string;
  readonly output: string;
  readonly from?: string;
  readonly json?: boolean;
}

function localeOption(): Option {
  return new Option('--locale <tag>', format(text.locale)).makeOptionMandatory().argParser((typed) => {
    const locale = canonicalLocale(typed);
    if (!locale) throw new InvalidArgumentError(format(text.badLocale));
    return locale;
  });
}

async function openSubject(path: string) {
  if (path === 'client') {
    const { strings } = JSON.parse(await readFile(distPath('locales/catalogue.json'), 'utf8')) as Catalogue;
    return { strings };
  }
  const source = await openValidPackage(path);
  return { strings: sourceStringsOf(source, format), source, manifest: manifestOf(source) };
}

const translationIn = (source: Pick<PackageSource, 'documents'> = { documents: new Map() }, locale: string) =>
  translationAt(source.documents, own(own(manifestOf(source).content, 'localizations'), locale));

async function exportKit(
  path: string,
  { locale, output: file, from, json, ...rest }: Options & { format?: KitFormat },
) {
  const { strings, source, manifest } = await openSubject(path);
  const about = {
    locale,
    sourceLocale: manifest?.baseLocale ?? 'en',
    subject: manifest ? `${manifest.id} ${manifest.version}` : 'client',
  };
  const soFar = translationIn(from === undefined ? source : await openValidPackage(from), locale);
  await writeWhole(file, await writeKit(rest.format ?? kitFormatOf(file), about, strings, soFar));
  if (json) printJson({ file, strings: strings.length });
  else print(text.exported, { count: strings.length, file });
}

async function importKit(file: string, { locale, output, from, json, ...rest }: Options & { for: string }) {
  const { strings, manifest } = await openSubject(rest.for);
  const start = from === undefined ? undefined : await draftOf(await openValidPackage(from));
  let project: Project = start?.project ?? translationPack(locale, manifest, format);
  if (!findItem(project, locale)) project = withTranslation(project, locale);
  await stat(file);
  const review = await readKit(await openAsBlob(file), file)
    .then((kit) => reviewKit(kit, strings, translationIn(project, locale), locale))
    .catch((thrown: unknown) => Promise.reject(new ProblemError(inFile(file, problemsIn(thrown)))));
  project = setEntries(findItem(project, locale)!, review.entries)(project);
  const hasStrings = Object.keys(translationIn(project, locale).strings).length > 0;
  const readBlob = start?.readBlob ?? (() => Promise.resolve(new Uint8Array()));
  if (hasStrings) await writeWhole(output, packPackage(await packageOf({ project, readBlob })));
  reportProblems(inFile(file, review.problems), { json });
  if (!hasStrings) process.exitCode = 1;
  if (json) return;
  const { added, changed, stale, refused, unchanged } = review;
  print(text.imported, {
    added: added.length,
    changed: changed.length,
    stale: stale.length,
    refused: refused.length,
    unchanged,
  });
  print(hasStrings ? text.wrote : text.nothing, { file: output });
}

export function define(command: Command): void {
  const shared = (name: string) =>
    command.command(name).addOption(localeOption()).option('--from <path>', format(text.from)).addOption(jsonOption());
  command.description(format(text.about));
  shared('export')
    .description(format(text.export))
    .argument('<path>', format(text.subject))
    .addOption(outputOption('file', text.kitOutput))
    .addOption(new Option('--format <name>', format(text.format)).choices(kitFormats.names))
    .action(exportKit);
  shared('import')
    .description(format(text.import))
    .argument('<file>', format(text.file))
    .requiredOption('--for <path>', format(text.subject))
    .addOption(outputOption('file', text.packageOutput))
    .action(importKit);
}
