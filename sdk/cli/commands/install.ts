import { mkdtemp, rm } from 'node:fs/promises';
import { existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Offer } from '#pipeline/library/install.ts';
import { PackageManager } from '#pipeline/library/manager.ts';
import { fileSource, writeWhole } from '#pipeline/node/files.ts';
import { folderStore, packagesFolder } from '#pipeline/node/folder-store.ts';
import { openArchiveFile } from '#pipeline/node/open.ts';
import { blobSource, bytesSource, chunksOf } from '#pipeline/archive/byte-source.ts';
import { packPackage } from '#pipeline/package/pack.ts';
import { requireSound } from '#pipeline/package/validate.ts';
import { ProblemError, problemsIn } from '#pipeline/problem-error.ts';
import type { PackageOrigin } from '#pipeline/store/record.ts';
import { messages, say } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import { openPackage } from '../open.ts';
import { dataOption, jsonOption } from '../options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../output.ts';

const text = messages('cli.install', {
  /** Help for the command. */
  about: 'check packages and put them in the folder store: all of them, or none',
  /** Help for the arguments. */
  paths: 'folders, .elcmod or .zip files, or http(s) addresses',
  /** Help for --replace. */
  replace: 'replace an installed package that has the same id and version but other content',
  /** Help for --hash. */
  hash: 'refuse the package unless it has this package hash',
  /** --hash was given with several packages, or is malformed. */
  badHash: 'error: --hash takes 64 hexadecimal digits, and goes with exactly one package',
  /** One package has been dealt with. */
  done: '{was, select, true {Already installed:} other {Installed}} {id} {version}',
  /** A package is installed but could not be enabled. {reason} is a whole sentence. */
  notEnabled: '{id} is installed, but not enabled. {reason}',
  /** The last line. */
  place: 'The store is {folder}',
});

interface Options {
  data: string;
  replace?: boolean;
  hash?: string;
  json?: boolean;
}

const archiveOffer = (file: string, source: PackageOrigin): Offer => ({
  archive: fileSource(file),
  read: () => openArchiveFile(file),
  source,
});

/** `scratch` is a file to use for what is not yet an archive on disk. */
async function offerFor(path: string, scratch: string): Promise<Offer> {
  if (/^https?:\/\//i.test(path)) {
    const { Download } = await import('#pipeline/library/download.ts');
    await writeWhole(scratch, chunksOf(blobSource(await new Download(path).run())));
    return archiveOffer(scratch, { kind: 'url', url: path });
  }
  const source: PackageOrigin = { kind: 'file', name: basename(resolve(path)) };
  if (existsSync(path) && !statSync(path).isDirectory()) return archiveOffer(path, source);
  const contents = await requireSound(await openPackage(path));
  await writeWhole(scratch, packPackage(contents));
  return { archive: fileSource(scratch), read: () => Promise.resolve(contents), source };
}

async function run(paths: string[], { data, replace, hash, json }: Options, scratch: string): Promise<void> {
  const offers: Offer[] = [];
  for (const [index, path] of paths.entries()) {
    const failed = (thrown: unknown): Offer => {
      const fault = new ProblemError(problemsIn(thrown));
      return {
        archive: bytesSource(new Uint8Array()),
        read: () => Promise.reject(fault),
        source: { kind: 'file', name: path },
      };
    };
    offers.push({
      ...(await offerFor(path, join(scratch, `${index}.elcmod`)).catch(failed)),
      expectedHash: hash?.toLowerCase(),
    });
  }
  const { verdicts, refused } = await new PackageManager(folderStore(data)).install(offers, {
    replace,
    together: true,
  });
  const within = (path: string) => (problem: Problem) =>
    paths.length > 1 ? { ...problem, file: problem.file ? `${path}/${problem.file}` : path } : problem;
  const problems = verdicts.flatMap((verdict, index) => verdict.problems.map(within(paths[index]!)));
  if (verdicts.some(({ record }) => !record)) throw new ProblemError(problems);
  for (const { id, message: reason } of refused)
    problems.push(warning('MOD-050', '', say(text.notEnabled, { id, reason })));
  const installed = verdicts.map(({ record, wasInstalled = false }) => {
    const { manifest, packageHash, simHash } = record!;
    return { id: manifest.id, version: manifest.version, packageHash, simHash, wasInstalled };
  });
  if (json) return printJson({ store: packagesFolder(data), installed, problems: problems.map(problemAsJson) });
  noteProblems(problems);
  for (const { id, version, wasInstalled } of installed) print(text.done, { id, version, was: String(wasInstalled) });
  print(text.place, { folder: packagesFolder(data) });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('<path...>', format(text.paths))
    .option('--replace', format(text.replace))
    .option('--hash <hash>', format(text.hash))
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      if (options.hash !== undefined && (paths.length > 1 || !/^[0-9a-f]{64}$/i.test(options.hash)))
        command.error(format(text.badHash));
      const scratch = await mkdtemp(join(tmpdir(), 'elc-install-'));
      await run(paths, options, scratch).finally(() => rm(scratch, { recursive: true, force: true }));
    });
}
