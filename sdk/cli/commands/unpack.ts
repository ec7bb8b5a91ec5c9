import type { Command } from 'commander';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import { cleanFiles } from '#pipeline/package/pack.ts';
import { messages } from '#schemas/message.ts';
import { writeNewFolder } from '../new-folder.ts';
import { openPackage } from '../open.ts';
import { jsonOption, outputOption, pathArgument } from '../options.ts';
import { format, noteProblems, print, printJson } from '../output.ts';

const text = messages('cli.unpack', {
  /** Help for the command. */
  about: 'write a package’s files into a folder',
  /** Help for -o. */
  output: 'the folder to write, which must be new or empty',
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

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(outputOption('dir', text.output))
    .addOption(jsonOption())
    .action(async (path: string, { output: folder, json }: { output: string; json?: boolean }) => {
      const source = await openPackage(path);
      const files = await writeNewFolder(folder, cleanFiles(await asItStands(source)));
      noteProblems(source.problems.map((problem) => ({ ...problem, severity: 'warning' })));
      if (json) printJson({ folder, files });
      else print(text.done, { count: files.length, folder });
    });
}
