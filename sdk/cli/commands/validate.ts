import { Option, type Command } from 'commander';
import { checkArchiveCap, defaultCaps } from '#pipeline/check/publish.ts';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import { validatePackage } from '#pipeline/package/validate.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { checkOptionsFor, openPackage } from '../open.ts';
import { jsonOption, pathArgument } from '../options.ts';
import { format, reportProblems } from '../output.ts';

const text = messages('cli.validate', {
  /** Help for the command. */
  about: 'report every problem of a package',
  /** Help for --for. */
  purpose: 'judge it for publishing, where size caps apply and some warnings are errors',
});

async function packedSize(source: OpenPackage): Promise<number> {
  const { packPackage } = await import('#pipeline/package/pack.ts');
  let size = 0;
  for await (const piece of packPackage(source)) size += piece.length;
  return size;
}

async function problemsOf(path: string, forPublish: boolean): Promise<readonly Problem[]> {
  const source = await openPackage(path);
  const options = await checkOptionsFor(source);
  if (!forPublish) return validatePackage(source, options);
  const problems = await validatePackage(source, { ...options, publishCaps: defaultCaps });
  const looseSize = [...source.blobs.values()].reduce((sum, { size }) => sum + size, 0);
  // Packing takes long, and only a package with this much in it can come near the cap.
  if (!source.hashes || looseSize < defaultCaps.archive / 2) return problems;
  return [...problems, ...checkArchiveCap(await packedSize(source), defaultCaps)];
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(new Option('--for <purpose>', format(text.purpose)).choices(['install', 'publish']))
    .addOption(jsonOption())
    .action(async (path: string, options: { for?: string; json?: boolean }) => {
      reportProblems(await problemsOf(path, options.for === 'publish').catch(problemsIn), options);
    });
}
