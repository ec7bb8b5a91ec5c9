import { Option, type Command } from 'commander';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import type { Account } from '#workshop-client/views.ts';
import { dataOption, jsonOption } from '../options.ts';
import { format, print, printJson, printTable } from '../output.ts';
import { withPrompt, type Ask } from '../prompt.ts';
import { saveToken, serverOption, trustedServer, type ServerOptions } from '../workshop-login.ts';

const text = messages('cli.login', {
  /** Help for the command. */
  about: 'log in to a workshop, and keep a token in the data folder; secrets are asked for, or read from a pipe',
  /** Help for the NAME argument. */
  name: 'the account name',
  /** Help for --register. */
  register: 'make the account',
  /** Help for --recover. */
  recover: 'replace a lost password with a recovery code',
  /** Help for --with-token. */
  withToken: 'give a token in place of a name and a password',
  /** A prompt. */
  askName: 'Account name:',
  /** A prompt. */
  askPassword: 'Password:',
  /** A prompt. */
  askNewPassword: 'New password:',
  /** A prompt, after the one for a new password. */
  askAgain: 'Once more:',
  /** A prompt. */
  askCode: 'Recovery code:',
  /** A prompt. */
  askToken: 'Token:',
  /** A new password was typed twice, differently. */
  differ: 'The two passwords differ.',
  /** The command has finished. */
  done: 'Logged in to {server} as {name}.',
  /** Comes before a list of codes. */
  codes: 'Keep these recovery codes safe. Each replaces a lost password once, and they are not shown again.',
});

const label = 'elc';
const secret = { secret: true };

interface Options extends ServerOptions {
  readonly register?: boolean;
  readonly recover?: boolean;
  readonly withToken?: boolean;
  readonly json?: boolean;
}

interface Session {
  readonly token: string;
  readonly account: Account;
  readonly recoveryCodes?: readonly string[];
}

async function askNewPassword(ask: Ask): Promise<string> {
  const password = await ask(text.askNewPassword, secret);
  if (process.stdin.isTTY && (await ask(text.askAgain, secret)) !== password) throw failure('MOD-830', text.differ);
  return password;
}

async function logIn(server: string, given: string | undefined, options: Options, ask: Ask): Promise<Session> {
  const guest = new WorkshopClient(server);
  await guest.call('service', {});
  if (options.withToken) {
    const token = (await ask(text.askToken, secret)).trim();
    return { token, account: await new WorkshopClient(server, token).call('account', {}) };
  }
  const name = given ?? (await ask(text.askName)).trim();
  if (options.register) return guest.call('register', { name, label, password: await askNewPassword(ask) });
  if (!options.recover) return guest.call('signIn', { name, label, password: await ask(text.askPassword, secret) });
  const code = await ask(text.askCode, secret);
  return guest.call('recover', { name, label, code, newPassword: await askNewPassword(ask) });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('[name]', format(text.name))
    .addOption(new Option('--register', format(text.register)).conflicts(['recover', 'withToken']))
    .addOption(new Option('--recover', format(text.recover)).conflicts('withToken'))
    .option('--with-token', format(text.withToken))
    .addOption(serverOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (name: string | undefined, options: Options) => {
      const server = trustedServer(options);
      const { token, account, recoveryCodes } = await withPrompt((ask) => logIn(server, name, options, ask));
      await saveToken(options.data, server, token);
      if (options.json) return printJson({ server, account, recoveryCodes });
      print(text.done, { server, name: account.name });
      if (!recoveryCodes) return;
      print(text.codes);
      printTable(recoveryCodes.map((code) => ['', code]));
    });
}
