/** The determinism lint (MOD-670): what would make a plugin differ between machines, or fail in the sandbox. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { functionName, openModule } from '#pipeline/plugins/check-plugin.ts';
import { planFunctions } from '#pipeline/plugins/wasm/plan.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';

const text = messages('pluginSdk.lint', {
  /** {found} is a piece of the plugin's source code. */
  entropy: '{found} needs entropy that the sandbox does not have. Draw from the SDK’s random functions.',
  /** {found} is a piece of the plugin's source code. */
  clock: '{found} reads a clock, which the sandbox does not have. To budget work, ask the host for the remaining fuel.',
  /** {found} is a piece of the plugin's source code. */
  system: '{found} needs an operating system, which the sandbox does not have.',
  /** {found} is a piece of the plugin's source code. */
  printing: '{found} has nowhere to print in the sandbox. Write to the host’s log.',
  /** NaN is the floating-point value "not a number". {found} is a piece of source code, or a function's name. */
  floatBits:
    '{found} can show the bits of a NaN, which differ between processors. Make sure that no result depends on them.',
  /** {found} is a piece of the plugin's source code. */
  hashOrder:
    'The order of a {found} can change with the compiler. If a result depends on it, use a BTreeMap or a BTreeSet.',
});

type Rule = readonly [pattern: RegExp, message: Message, report: typeof error];

const assemblyScriptRules: readonly Rule[] = [
  [/\b(Native)?Mathf?\.random\b|\bcrypto\.\w+/g, text.entropy, error],
  [/\bDate\.now\b|\bperformance\.\w+|\bprocess\.(hr)?time\b/g, text.clock, error],
  [/\bprocess\.(argv|env|exit|std\w+)\b/g, text.system, error],
  [/\bconsole\.\w+|(?<![\w.])trace(?=\()/g, text.printing, error],
  [
    /\breinterpret<[iu](32|64)>|\bi(32|64)\.reinterpret_f\d+|\bcopysign\b|\bMathf?\.signbit\b/g,
    text.floatBits,
    warning,
  ],
];

const rustRules: readonly Rule[] = [
  [/\b(thread_rng|OsRng|getrandom|from_entropy)\b/g, text.entropy, error],
  [/\b(SystemTime|Instant)::now\b/g, text.clock, error],
  [/\bstd::(fs|net|env|thread|process)\b/g, text.system, error],
  [/\b(e?print(ln)?|dbg)!/g, text.printing, warning],
  [/\b(to_bits|transmute|copysign|total_cmp|is_sign_(positive|negative))\b/g, text.floatBits, warning],
  [/\bHash(Map|Set)(?=::|<)/g, text.hashOrder, warning],
];

const commentsAnd = (singleQuoted: string) =>
  new RegExp(String.raw`//.*|/\*[^]*?\*/|"(\\.|[^"\\])*"|${singleQuoted}`, 'g');

const languages = [
  { files: 'assembly/**/*.ts', rules: assemblyScriptRules, prose: commentsAnd(String.raw`'(\\.|[^'\\\n])*'`) },
  { files: '**/*.rs', rules: rustRules, prose: commentsAnd(String.raw`'\\?.'`) },
];

function lintCode(file: string, code: string, rules: readonly Rule[]): Problem[] {
  return code.split('\n').flatMap((line, index) =>
    rules.flatMap(([pattern, message, report]) =>
      Array.from(line.matchAll(pattern), (match) => {
        const position = { line: index + 1, column: match.index + 1 };
        return report('MOD-600', '', say(message, { found: match[0] }), { file, position });
      }),
    ),
  );
}

export async function lintSources(folder: string): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { files, rules, prose } of languages) {
    for (const path of (await glob(files, { cwd: folder, ignore: ['**/node_modules/**', '**/target/**'] })).sort()) {
      const source = await readFile(join(folder, path), 'utf8');
      problems.push(
        ...lintCode(
          join(folder, path),
          source.replace(prose, (words) => words.replace(/[^\n]/g, ' ')),
          rules,
        ),
      );
    }
  }
  return problems;
}

/** The languages' own libraries take floats apart with care. */
const isLibrary = (name: string) => /^~lib\/(?!@)|^_?(ZN|R\w*?)\d*(core|std|alloc|compiler_builtins)/.test(name);

/** For a module that has passed the validator, and whose source is not at hand. */
export function lintModule(bytes: Uint8Array): Problem[] {
  const module = openModule(bytes);
  if ('severity' in module) return [module];
  const names = [...planFunctions(module)]
    .filter((plan) => plan.showsFloatBits)
    .map(({ index }) => functionName(module, index));
  return names
    .filter((name) => !isLibrary(name))
    .map((found) => warning('MOD-600', '', say(text.floatBits, { found })));
}
