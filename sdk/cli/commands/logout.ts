import type { Command } from 'commander';
import { messages } from '#schemas/message.ts';
import { unlessStatus, WorkshopClient } from '#workshop-client/client.ts';
import { dataOption } from '../options.ts';
import { format, print } from '../output.ts';
import { savedToken, saveToken, serverOption, trustedServer, type ServerOptions } from '../workshop-login.ts';

const text = messages('cli.logout', {
  /** Help for the command. */
  about: 'revoke and forget the token for a workshop',
  /** The command has finished. */
  done: 'Logged out of {server}.',
});

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addOption(serverOption())
    .addOption(dataOption())
    .action(async (options: ServerOptions) => {
      const server = trustedServer(options);
      const token = savedToken(options.data, server);
      if (token) {
        await new WorkshopClient(server, token).call('signOut', {}).catch(unlessStatus(401));
        await saveToken(options.data, server);
      }
      print(text.done, { server });
    });
}
