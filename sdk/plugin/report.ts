import type { Generation } from '#pipeline/plugins/worldgen/generator-host.ts';
import { own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { format, note, printTable } from '../cli/output.ts';

const text = messages('pluginSdk.report', {
  /** One line that a plugin wrote to its log. */
  log: '{level, select, debug {debug} info {info} warning {warning} other {error}}: {line}',
  /** A remark that a generator made on its map. */
  remark: 'note: {line}',
  /** A column of the fuel profile. */
  share: 'Share',
  /** A column of the fuel profile. */
  fuel: 'Fuel',
  /** A column of the fuel profile. */
  name: 'Function',
  /** A cell of the fuel profile. */
  percent: '{share, number, ::percent .0}',
  /** A cell of the fuel profile. */
  amount: '{fuel, number}',
});

/** Shows what a plugin said, on standard error. With `isQuiet`, its lines for debugging are left out. */
export function noteLog({ log, notes }: Pick<Generation, 'log' | 'notes'>, isQuiet = false): void {
  for (const { level, text: line } of log)
    if (!isQuiet || level === 'warning' || level === 'error') note(text.log, { level, line });
  for (const line of notes) note(text.remark, { line });
}

const escapes: Readonly<Record<string, string>> = { LT: '<', GT: '>', C: ',', RF: '&', LP: '(', RP: ')', BP: '*' };

/** The path in either of Rust's mangled forms: `_ZN6plugin5noise17h…E` is `plugin::noise`. Any other name stays. */
function demangled(name: string): string {
  if (!/^_(ZN|R)/.test(name)) return name;
  const mangled = name.replace(/17h[0-9a-f]{16}E.*/, '');
  // A hash or a back reference, the length of a word, or a letter that says what comes next.
  const token = /[sB][a-zA-Z0-9]*_|(\d+)(?:_(?=[\d_]))?|./y;
  const words: string[] = [];
  for (let match; (match = token.exec(mangled));) {
    if (match[1]) words.push(mangled.slice(token.lastIndex, (token.lastIndex += Number(match[1]))));
  }
  const unescape = (_: string, code: string) => own(escapes, code) ?? String.fromCharCode(parseInt(code.slice(1), 16));
  return words
    .join('::')
    .replace(/(?:\b_)?\$(\w+)\$/g, unescape)
    .replaceAll('..', '::');
}

/** Each function with its own fuel, the costliest first. */
export const rankedProfile = (profile: Generation['profile']) =>
  profile.map(([name, fuel]) => ({ name: demangled(name), fuel })).sort((a, b) => b.fuel - a.fuel);

export function printProfile(profile: Generation['profile']): void {
  const total = profile.reduce((sum, [, fuel]) => sum + fuel, 0);
  const rows = rankedProfile(profile)
    .slice(0, 20)
    .map(({ name, fuel }) => [format(text.percent, { share: fuel / total }), format(text.amount, { fuel }), name]);
  printTable([[text.share, text.fuel, text.name].map((heading) => format(heading)), ...rows]);
}
