import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { changelogOf } from '#authoring/diff/changelog.ts';
import { comparePackages } from '#authoring/diff/packages.ts';
import { draftOf } from '#authoring/project/conversion.ts';
import { estimateLength } from '#engine/terms/length.ts';
import { termsParagraph } from '#engine/terms/paragraph.ts';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import { openArchive, readArchive } from '#pipeline/archive/intake.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { folderStore } from '#pipeline/node/folder-store.ts';
import type { SoundPackage } from '#pipeline/package/contents.ts';
import { packToBlob } from '#pipeline/package/pack.ts';
import { requireSound } from '#pipeline/package/validate.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, verbatim } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { unlessStatus, type WorkshopClient } from '#workshop-client/client.ts';
import { publishFormField } from '#workshop-client/forms.ts';
import { findItem, precheck, previousRelease } from '#workshop-client/precheck.ts';
import { termsPreviewsOf } from '#workshop-client/terms-preview.ts';
import type { ItemPage } from '#workshop-client/views.ts';
import { arenaFor } from '../changes.ts';
import { openPackage } from '../open.ts';
import { dataOption, jsonOption, pathArgument, repeated } from '../options.ts';
import { format, note, noteProblems, print, printJson, problemAsJson } from '../output.ts';
import { notLoggedIn, serverOption, signedInClient, type ServerOptions } from '../workshop-login.ts';

const text = messages('cli.publish', {
  /** Help for the command. */
  about: 'check a package against a workshop’s rules, and publish it there',
  /** Help for --name. */
  name: 'the name to show (default: the present one, or else the manifest’s)',
  /** Help for --description. */
  description: 'the description to show (default: the present one, or else the manifest’s)',
  /** Help for --tag. */
  tag: 'a tag; may be repeated (default: the present ones, or else the manifest’s)',
  /** Help for --changelog. */
  changelog: 'what is new (default: drafted from the differences to the version before)',
  /** Help for --screenshot. */
  screenshot: 'a picture; may be repeated, and replaces the present ones',
  /** Help for --dry-run. */
  dryRun: 'check, and show what would be published, but upload nothing',
  /** Heads the sentences of a Terms preset. */
  terms: 'The Terms “{name}” last about {likely, plural, one {# turn} other {# turns}} with four seats on a Small map:',
  /** Progress of an upload. */
  uploading: 'Uploading: {share, number, percent}',
  /** The command has finished with --dry-run. */
  ready: '{id} {version} is ready to publish to {server}.',
  /** The command has finished. */
  done: 'Published {id} {version}: {url}',
});

const longestDraft = publishFormField.members.changelog.maxLength;

interface Options extends ServerOptions {
  readonly name?: string;
  readonly description?: string;
  readonly tag?: string[];
  readonly changelog?: string;
  readonly screenshot?: string[];
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

async function draftChangelog(client: WorkshopClient, source: SoundPackage, item?: ItemPage): Promise<string> {
  const previous = previousRelease(item, manifestOf(source).version);
  if (!previous) return '';
  const archive = blobSource(await client.call('packageFile', previous.manifest));
  const before = await draftOf(await requireSound(openArchive(await readArchive(archive), archive)));
  const { project: after } = await draftOf(source);
  const changes = await comparePackages(before.project, after, await arenaFor(after));
  return changelogOf(changes, format).slice(0, longestDraft).toWellFormed();
}

function noteTerms(source: SoundPackage): void {
  for (const { name, terms, facts } of termsPreviewsOf(source)) {
    note(text.terms, { name, likely: estimateLength(terms, facts).likely });
    for (const sentence of termsParagraph(terms)) note(sentence);
  }
}

function showProgress(sent: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(sent < total ? `\r${format(text.uploading, { share: sent / total })}` : '\r\x1b[K');
}

async function publish(path: string, options: Options): Promise<void> {
  const client = signedInClient(options);
  const { server } = client;
  if (!(await client.call('account', {}).catch(unlessStatus(401)))) throw notLoggedIn(server);
  const source = await requireSound(await openPackage(path));
  const screenshots = await Promise.all(
    (options.screenshot ?? []).map(async (file) => new Blob([await readFile(file)])),
  );
  const archive = await packToBlob(source);
  const problems = await precheck(client, source, archive.size, folderStore(options.data).reader.find);
  if (problems.some(isError)) throw new ProblemError(problems);

  const manifest = manifestOf(source);
  const { id, version } = manifest;
  const item = await findItem(client, id);
  const present = item ?? manifest;
  const form = {
    name: options.name ?? present.name,
    description: options.description ?? present.description,
    tags: options.tag ?? present.tags ?? [],
    changelog: options.changelog ?? (await draftChangelog(client, source, item)),
  };
  if (!options.json) {
    noteProblems(problems);
    noteTerms(source);
    if (form.changelog) note(verbatim(form.changelog));
  }
  const files = { package: [archive], screenshots, keptScreenshots: options.screenshot && [] };
  if (!options.dryRun) await client.call('publish', { ...form, ...files }, { onProgress: showProgress });
  const url = client.urlOf('packageFile', manifest);
  const result = { id, version, isPublished: !options.dryRun, url, ...source.hashes, ...form };
  if (options.json) printJson({ ...result, problems: problems.map(problemAsJson) });
  else print(options.dryRun ? text.ready : text.done, { id, version, server, url });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .option('--name <text>', format(text.name))
    .option('--description <text>', format(text.description))
    .option('--tag <tag>', format(text.tag), repeated)
    .option('--changelog <text>', format(text.changelog))
    .option('--screenshot <file>', format(text.screenshot), repeated)
    .option('--dry-run', format(text.dryRun))
    .addOption(serverOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(publish);
}
