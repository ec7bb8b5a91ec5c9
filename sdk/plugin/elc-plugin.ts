#!/usr/bin/env node
import { basename, resolve } from 'node:path';
import { Argument, type Command } from 'commander';
import { packageIdFrom } from '#authoring/project/blanks.ts';
import { distPath } from '#pipeline/node/dist.ts';
import { messages } from '#schemas/message.ts';
import { writeNewFolder } from '../cli/new-folder.ts';
import { format, print } from '../cli/output.ts';
import { runProgram } from '../cli/program.ts';
import { pluginPackage } from '../scaffold/plugin-package.ts';
import { pluginCommands } from './commands.ts';
import { sdkVersion } from './entry-names.ts';
import { pluginStarted, pluginTemplates, type TemplateName } from './template-list.ts';

const text = messages('pluginSdk', {
  /** The first line of the command line's help. */
  about: 'Make, check and test plugins for Every Last City.',
  /** Help for the command. */
  create: 'start a plugin from a template',
  /** Help for the KIND argument. */
  kind: 'the template',
  /** Help for the DIR argument. */
  folder: 'a folder that is empty, or not yet there',
});

/** This file is bundled into the SDK's own `dist/`. */
const sdkFolder = distPath('..');

function defineNew(command: Command): void {
  command
    .description(format(text.create))
    .addArgument(new Argument('<kind>', format(text.kind)).choices(Object.keys(pluginTemplates)))
    .argument('<dir>', format(text.folder))
    .action(async (kind: TemplateName, folder: string) => {
      const name = basename(resolve(folder));
      const id = packageIdFrom(name);
      await writeNewFolder(folder, pluginPackage({ id, name }, kind, sdkFolder));
      print(pluginStarted, { id, folder });
    });
}

const commands = Object.entries({ new: defineNew, ...pluginCommands(sdkFolder) }).map(
  ([name, define]) => [name, () => Promise.resolve({ define })] as const,
);
await runProgram('elc-plugin', sdkVersion, text.about, Object.fromEntries(commands));
