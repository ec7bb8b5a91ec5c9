import { join } from 'node:path';
import { defaultCaps, type Caps } from '#pipeline/check/publish.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('workshopConfig', {
  /** A setting of the server is wrong. {name} is an environment variable. */
  notNumber: '{name} must be a whole number from {min, number} to {max, number}.',
  /** A setting of the server is wrong. {choices} is a list. */
  notChoice: '{name} cannot take “{value}”. The choices are: {choices}.',
  /** A setting of the server is wrong. {start} is such as postgres://. */
  notAddress: '{name} must be an address that starts with {start}.',
  /** One setting of the server needs another. Both are environment variables. */
  needs: '{name} is set, so {other} must be set too.',
});

const MiB = 1024 * 1024;

/** How many of each in an hour. docs/hosting.md says what each is counted by. */
const defaultRates = { register: 60, password: 300, wrongPassword: 10, publish: 60, report: 30, write: 3000 };
export type Rates = Readonly<typeof defaultRates>;

export interface Bucket {
  /** The address under which its objects lie. */
  readonly url: string;
  readonly region: string;
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
}

export interface Config {
  readonly name: string;
  /** Holds uploads in flight and, unless the next two are given, the database and the files. */
  readonly folder: string;
  readonly databaseUrl?: string;
  readonly bucket?: Bucket;
  readonly isOpen: boolean;
  /** Only this machine can reach it, so no page from elsewhere has any business writing to it. */
  readonly isPrivate: boolean;
  /** How many reverse proxies stand before it. */
  readonly proxies: number;
  readonly logLevel: string;
  readonly caps: Caps;
  readonly rates: Rates;
  readonly quotaBytes: number;
  readonly screenshotBytes: number;
  readonly lobbyDays: number;
  /** The base-2 logarithm of scrypt's N. */
  readonly passwordCost: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

function wholeNumber(name: string, value: string, min: number, max: number): number {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw failure('MOD-890', say(text.notNumber, { name, min, max }));
}

function oneOf(name: string, value: string, choices: readonly string[]): string {
  if (choices.includes(value)) return value;
  throw failure('MOD-890', say(text.notChoice, { name, value, choices: choices.join(', ') }));
}

/** Lays a list such as `maps=32,archive=100` over the defaults. */
function overlaid<Table extends object>(name: string, list: string, defaults: Table, max: number, unit = 1): Table {
  const pairs = list.split(',').filter((pair) => pair.trim());
  const entries = pairs.map((pair) => {
    const [key = '', value = ''] = pair.split('=').map((part) => part.trim());
    return [oneOf(name, key, Object.keys(defaults)), wholeNumber(`${name}: ${key}`, value, 1, max) * unit] as const;
  });
  return { ...defaults, ...Object.fromEntries(entries) };
}

function address(name: string, value: string | undefined, form: RegExp, start: string): string | undefined {
  if (!value || form.test(value)) return value || undefined;
  throw failure('MOD-890', say(text.notAddress, { name, start }));
}

function bucketOf(environment: Environment): Bucket | undefined {
  const name = 'ELC_S3_URL';
  const url = address(name, environment[name], /^https?:\/\/[^\s/@]+(\/[^\s?#]*)?$/, 'https://');
  function required(other: string): string {
    if (!environment[other]) throw failure('MOD-890', say(text.needs, { name, other }));
    return environment[other];
  }
  if (!url) return undefined;
  return {
    url: url.replace(/\/+$/, ''),
    region: environment.ELC_S3_REGION || 'us-east-1',
    accessKeyId: required('ELC_S3_ACCESS_KEY'),
    secretAccessKey: required('ELC_S3_SECRET_KEY'),
  };
}

/** Reads the settings of docs/hosting.md. Throws a `ProblemError` that names a wrong one. */
export function readConfig(environment: Environment, data: string, isOnLoopback: boolean): Config {
  const number = (name: string, usual: number, min: number, max: number) =>
    wholeNumber(name, environment[name] || String(usual), min, max);
  const choice = (name: string, usual: string, ...others: string[]) =>
    oneOf(name, environment[name] || usual, [...new Set([usual, ...others])]);
  const proxies = number('ELC_PROXIES', 0, 0, 9);
  const isPrivate = isOnLoopback && proxies === 0;
  return {
    name: environment.ELC_WORKSHOP_NAME || 'Every Last City',
    folder: join(data, 'workshop'),
    databaseUrl: address('ELC_DATABASE_URL', environment.ELC_DATABASE_URL, /^postgres(ql)?:\/\//, 'postgres://'),
    bucket: bucketOf(environment),
    isOpen: choice('ELC_REGISTRATION', 'open', 'closed') === 'open',
    isPrivate,
    proxies,
    logLevel: choice('ELC_LOG', isPrivate ? 'warn' : 'info', 'info', 'warn', 'error', 'silent'),
    caps: overlaid('ELC_CAPS', environment.ELC_CAPS ?? '', defaultCaps, 2047, MiB),
    rates: overlaid('ELC_RATES', environment.ELC_RATES ?? '', defaultRates, 1e9),
    quotaBytes: number('ELC_QUOTA', 2048, 1, 1e9) * MiB,
    screenshotBytes: 8 * MiB,
    lobbyDays: number('ELC_LOBBY_DAYS', 7, 1, 365),
    passwordCost: 15,
  };
}
