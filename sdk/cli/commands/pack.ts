import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { manifestOf } from '#pipeline/check/source.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { archiveName, packPackage } from '#pipeline/package/pack.ts';
import { messages } from '#schemas/message.ts';
import { openValidPackage } from '../open.ts';
import { jsonOption, outputOption, pathArgument } from '../options.ts';
import { format, noteProblems, print, printJson } from '../output.ts';

const text = messages('cli.pack', {
  /** Help for the command. */
  about: 'check a package and write it as a .elcmod file',
  /** Help for -o. */
  output: 'the file to write (default: ID-VERSION.elcmod)',
  /** The command has finished. */
  done: 'Wrote {file}: {count, plural, one {# file} other {# files}}, {size, number} bytes, package hash {hash}',
});

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(outputOption('file', text.output).makeOptionMandatory(false))
    .addOption(jsonOption())
    .action(async (path: string, options: { output?: string; json?: boolean }) => {
      const source = await openValidPackage(path);
      const file = options.output ?? archiveName(manifestOf(source));
      await writeWhole(file, packPackage(source));
      noteProblems(source.problems);
      const [count, { size }] = [source.documents.size + source.blobs.size, statSync(file)];
      if (options.json) printJson({ file, size, ...source.hashes });
      else print(text.done, { file, count, size, hash: source.hashes.packageHash });
    });
}
