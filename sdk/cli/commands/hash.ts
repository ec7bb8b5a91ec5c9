import type { Command } from 'commander';
import { requireSound } from '#pipeline/package/validate.ts';
import { messages } from '#schemas/message.ts';
import { openPackage } from '../open.ts';
import { jsonOption, pathArgument } from '../options.ts';
import { format, printJson, printTable } from '../output.ts';

const text = messages('cli.hash', {
  /** Help for the command. */
  about: 'print a package’s two hashes',
  /** Label of the hash over all files. */
  packageHash: 'package hash',
  /** Label of the hash over the content that can change a game. */
  simHash: 'sim hash',
});

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(jsonOption())
    .action(async (path: string, options: { json?: boolean }) => {
      const { hashes } = await requireSound(await openPackage(path));
      if (options.json) return printJson(hashes);
      printTable([
        [format(text.packageHash), hashes.packageHash],
        [format(text.simHash), hashes.simHash],
      ]);
    });
}
