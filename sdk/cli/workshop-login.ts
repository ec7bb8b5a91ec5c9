import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { isLoopbackName } from '#authoring/keeping/mirror-protocol.ts';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { conform } from '#schemas/field-values.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import { serverAddress, WorkshopClient } from '#workshop-client/client.ts';
import { many, record, string } from '#workshop-client/wire.ts';
import { format } from './output.ts';

const text = messages('cli.workshopLogin', {
  /** Help for --server. */
  server: 'the address of the workshop (default: the one last logged in to, or else that of elc serve)',
  /** A password or token would cross the network unencrypted. */
  insecure: '{server} uses plain HTTP, where others could read a password or a token. Use its https:// address.',
  /** A command needs an account. */
  notLoggedIn: 'You are not logged in to {server}. Run “elc login”, or set ELC_TOKEN.',
});

const localServer = 'http://127.0.0.1:4173';
const ownerOnly = 0o600;

const loginsField = record('Logins', {
  logins: many('The latest first', record('A login', { server: string('Its address'), token: string('Its token') })),
});

export interface ServerOptions {
  readonly server?: string;
  readonly data: string;
}

export const serverOption = () => new Option('--server <url>', format(text.server)).env('ELC_SERVER');

const fileIn = (data: string) => join(data, 'logins.json');

function readLogins(data: string) {
  if (!existsSync(fileIn(data))) return [];
  const { value, problems } = parseJsonBytes(readFileSync(fileIn(data)));
  if (problems.length > 0) throw new ProblemError(inFile(fileIn(data), problems));
  return conform(loginsField, value).logins;
}

export const chosenServer = ({ server, data }: ServerOptions): string =>
  serverAddress(server || (readLogins(data)[0]?.server ?? localServer));

/** The chosen server, if it is safe to send a secret there. */
export function trustedServer(options: ServerOptions): string {
  const server = chosenServer(options);
  const { protocol, hostname } = new URL(server);
  if (protocol === 'http:' && !isLoopbackName(hostname)) throw failure('MOD-125', say(text.insecure, { server }));
  return server;
}

export const savedToken = (data: string, server: string) =>
  readLogins(data).find((each) => each.server === server)?.token;

/** Without a token, forgets the server's. */
export function saveToken(data: string, server: string, token?: string): Promise<void> {
  const logins = [...(token ? [{ server, token }] : []), ...readLogins(data).filter((each) => each.server !== server)];
  return writeWhole(fileIn(data), JSON.stringify({ format: 1, logins }, null, 2), ownerOnly);
}

export const notLoggedIn = (server: string) => failure('MOD-830', say(text.notLoggedIn, { server }));

/** A saved token goes only to the server that gave it. */
export function signedInClient(options: ServerOptions): WorkshopClient {
  const server = trustedServer(options);
  const token = process.env.ELC_TOKEN || savedToken(options.data, server);
  if (!token) throw notLoggedIn(server);
  return new WorkshopClient(server, token);
}
