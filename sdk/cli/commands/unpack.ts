import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { isLitter } from '#pipeline/archive/reduce.ts';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import { cleanFiles } from '#pipeline/package/pack.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { openPackage } from '../open.ts';
import { jsonOption, outputOption, pathArgument } from '../options.ts';
import { format, noteProblems, print, printJson } from '../output.ts';

const text = messages('cli.unpack', {
  /** Help for the command. */
  about: 'write a package’s files into a folder',
  /** Help for -o. */
  output: 'the folder to write, which must be new or empty',
  /** The output folder has files in it. */
  notEmpty: 'This folder is not empty. Choose a new one, so that nothing is overwritten.',
  /** The command has finished. */
  done: 'Wrote {count, plural, one {# file} other {# files}} to {folder}',
});

/** JSON that has a mistake is written as it stands, so that its author can mend it. */
async function asItStands(source: OpenPackage) {
  const [documents, blobs] = [new Map(source.documents), new Map(source.blobs)];
  for (const path of source.unparsed.keys()) {
    documents.delete(path);
    blobs.set(path, { hash: '', size: (await source.readBlob(path)).length });
  }
  return { ...source, documents, blobs };
}

async function unpack(source: OpenPackage, folder: string): Promise<string[]> {
  if (existsSync(folder) && !readdirSync(folder).every(isLitter)) throw failure('MOD-080', text.notEmpty, folder);
  const written: string[] = [];
  try {
    for await (const [path, bytes] of cleanFiles(await asItStands(source))) {
      written.push(path);
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes, { flag: 'wx' });
    }
  } catch (thrown) {
    for (const path of written) await rm(join(folder, path.split('/')[0]!), { recursive: true, force: true });
    throw thrown;
  }
  return written;
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(outputOption('dir', text.output))
    .addOption(jsonOption())
    .action(async (path: string, { output: folder, json }: { output: string; json?: boolean }) => {
      const source = await openPackage(path);
      const files = await unpack(source, folder);
      noteProblems(source.problems.map((problem) => ({ ...problem, severity: 'warning' })));
      if (json) printJson({ folder, files });
      else print(text.done, { count: files.length, folder });
    });
}
