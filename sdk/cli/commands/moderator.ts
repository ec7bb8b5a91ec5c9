import { Argument, type Command } from 'commander';
import { messages } from '#schemas/message.ts';
import { readConfig } from '#workshop-server/config.ts';
import { cannotOpen } from '../../serve/workshop.ts';
import { dataOption } from '../options.ts';
import { format, print } from '../output.ts';

const text = messages('cli.moderator', {
  /** Help for the command. */
  about: 'on a workshop’s server, with its settings: give an account the moderator role, or take it away',
  /** Help for the first argument. */
  action: 'what to do',
  /** Help for the NAME argument. */
  name: 'the name of an account that exists',
  /** The command has finished. */
  done: '{action, select, grant {{name} is a moderator.} other {{name} is not a moderator.}}',
});

async function run(action: string, name: string, { data }: { data: string }): Promise<void> {
  const { openDatabase } = await import('#workshop-server/storage/database.ts');
  const { setModerator } = await import('#workshop-server/handlers/moderation.ts');
  const db = await openDatabase(readConfig(process.env, data, true)).catch(cannotOpen);
  await setModerator(db, name, action === 'grant').finally(() => db.destroy());
  print(text.done, { action, name });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(new Argument('<action>', format(text.action)).choices(['grant', 'revoke']))
    .argument('<name>', format(text.name))
    .addOption(dataOption())
    .action(run);
}
