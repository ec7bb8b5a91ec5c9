import type { Command } from 'commander';
import { distPath } from '#pipeline/node/dist.ts';
import { messages } from '#schemas/message.ts';
import { pluginCommands } from '../../plugin/commands.ts';
import { format } from '../output.ts';

const text = messages('cli.plugin', {
  /** Help for the command. */
  about: 'build, check, run and test a plugin',
});

export function define(command: Command): void {
  command.description(format(text.about));
  for (const [name, defineOne] of Object.entries(pluginCommands(distPath('plugin-sdk'))))
    defineOne(command.command(name));
}
