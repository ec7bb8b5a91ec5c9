import { homedir } from 'node:os';
import { join } from 'node:path';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { messages, type Message } from '#schemas/message.ts';
import { format } from './output.ts';

const text = messages('cli.options', {
  /** Help for the PATH argument. */
  path: 'a package: a folder, a .elcmod or .zip file, or the id of a built-in',
  /** Help for --json. */
  json: 'print one JSON value, and nothing else, on standard output',
  /** Help for --data. */
  data: 'the folder for installed packages and other data',
  /** An option was given something else than a number in range. */
  notInteger: 'It must be a whole number from {min} to {max}.',
});

function defaultDataFolder(): string {
  const { APPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/everylastcity');
  const base = process.platform === 'win32' ? APPDATA : XDG_DATA_HOME;
  return join(base || join(homedir(), '.local/share'), 'everylastcity');
}

export const pathArgument = (name = '<path>') => new Argument(name, format(text.path));

export const jsonOption = () => new Option('--json', format(text.json));

export const dataOption = () =>
  new Option('--data <dir>', format(text.data)).env('ELC_DATA').default(defaultDataFolder());

export const outputOption = (kind: 'file' | 'dir', help: Message) =>
  new Option(`-o, --output <${kind}>`, format(help)).makeOptionMandatory();

/** Reads an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

/** An option whose value is a whole number in a range; any other is a wrong call. */
export function integerOption(flags: string, help: Message, min: number, max: number): Option {
  return new Option(flags, format(help)).argParser((value) => {
    if (/^[-+]?\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(format(text.notInteger, { min, max }));
  });
}
