import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { pointerTo } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('jsonSyntax', {
  /** A problem in a JSON file. */
  empty: 'The file is empty. It must hold JSON.',
  /** A problem in a JSON file. */
  comment: 'JSON does not allow comments. Remove this one.',
  /** A problem in a JSON file. */
  trailingComma: 'JSON does not allow a trailing comma. Remove the comma after the last entry.',
  /** A problem in a JSON file. */
  duplicateKey: 'The key {key} is a duplicate: it already appears on line {line}. Keep one of the two.',
  /** A whole number was written as 1.0, 1e3 or -0. */
  numberForm: 'The number {found} must be written as a plain integer. Write {plain}.',
  /** A number has a fraction. */
  fraction: 'The number {found} is not an integer. Packages hold whole numbers only; ratios are per mille.',
  /** A number is too large. */
  hugeNumber: 'The number {found} is outside ±9007199254740991. Write a large seed as text, in quotes.',
  /** A number such as 007. */
  leadingZero: 'A number must not start with a needless zero. Remove it.',
  /** A text holds a broken escape such as \ud800. */
  loneSurrogate: 'This text holds half of a character (a lone surrogate). Remove it, or complete the pair.',
  /** Lists and objects are nested too deeply. */
  tooDeep: 'The JSON is nested more than {max} levels deep.',
  /** Single or typographic quotation marks were used. */
  wrongQuotes: 'JSON text and keys go in straight double quotes ("), not {found}.',
  /** JSON was copied from a chat or a web page. */
  fence: 'This is a Markdown code fence. Remove its line, and the one that closes it.',
  /** An invisible character stands between values. {code} is like U+00A0. */
  strangeSpace: 'The invisible character {code} is not allowed here. Replace it with an ordinary space.',
  /** A word stands without quotation marks. */
  bareWord: '{found} is not JSON. Put text and keys in double quotes; true, false and null are in lower case.',
  /** A problem in a JSON file. */
  unclosedText: 'This text is not closed on its line. Add the closing quote, or write a line break as \\n.',
  /** A problem in a JSON file. */
  badEscape: 'This text holds a backslash that starts no escape. Write / in paths, and \\\\ for a backslash.',
  /** A problem in a JSON file. */
  controlCharacter: 'This text holds a tab or another control character. Write a tab as \\t.',
  /** A problem in a JSON file. */
  endsEarly: 'The file ends before its JSON does. A closing bracket is missing, or the file was cut short.',
  /** Something else stands where JSON needs one certain thing. {found} is what is there. */
  expected:
    'Expected {what, select, CommaExpected {a comma} ColonExpected {a colon} PropertyNameExpected {a key in double quotes} EndOfFileExpected {the end of the file} other {a value}} here, but found {found}.',
});

export const maxJsonDepth = 64;
const maxProblems = 100;

export interface Diagnosis {
  readonly problems: Problem[];
  /** The text without its comments and trailing commas; absent when the mistake leaves its meaning open. */
  readonly repaired?: string;
}

const shown = (found: string) => (found.length > 40 ? `${found.slice(0, 39).toWellFormed()}…` : found);

function numberMistake(written: string): Message | undefined {
  const [value, found] = [Number(written), shown(written)];
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return say(text.hugeNumber, { found });
  if (/^(0|-?[1-9]\d*)$/.test(written)) return undefined;
  return Number.isInteger(value) ? say(text.numberForm, { found, plain: `${value}` }) : say(text.fraction, { found });
}

function syntaxMistake(what: string, source: string, offset: number, length: number): Message {
  const found = shown(source.slice(offset, offset + length));
  if (source.trim() === '') return text.empty;
  if (found === '') return text.endsEarly;
  if (what === 'UnexpectedEndOfString') return text.unclosedText;
  if (what === 'InvalidEscapeCharacter' || what === 'InvalidUnicode') return text.badEscape;
  if (what === 'InvalidCharacter') return text.controlCharacter;
  if (/^\d/.test(found) && source[offset - 1] === '0') return text.leadingZero;
  if (what !== 'InvalidSymbol') return say(text.expected, { what, found });
  if (found.startsWith('```')) return text.fence;
  if (/^['`‘’“”„«»]/.test(found)) return say(text.wrongQuotes, { found: found[0]! });
  if (found.startsWith('#')) return text.comment;
  if (!/^[\s\p{Cc}\p{Cf}]/u.test(found)) return say(text.bareWord, { found });
  return say(text.strangeSpace, { code: `U+${found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}` });
}

class Stop extends Error {}

/** Finds every departure from strict JSON, up to the first one after which the text cannot be followed. */
export function diagnose(source: string): Diagnosis {
  const problems: Problem[] = [];
  const keyLines: Map<string, number>[] = [];
  const cuts: [start: number, end: number][] = [];
  let lastComma: { offset: number; line: number; column: number } | undefined;

  function report(rule: string, message: Message, line: number, column: number, path: JSONPath = []): void {
    problems.push(error(rule, pointerTo('', ...path), message, { position: { line: line + 1, column: column + 1 } }));
    if (problems.length >= maxProblems) throw new Stop();
  }
  function open(_offset: number, _length: number, line: number, column: number): void {
    lastComma = undefined;
    if (keyLines.push(new Map()) <= maxJsonDepth) return;
    report('MOD-085', say(text.tooDeep, { max: maxJsonDepth }), line, column);
    throw new Stop();
  }
  function close(): void {
    keyLines.pop();
    if (!lastComma) return;
    report('MOD-080', text.trailingComma, lastComma.line, lastComma.column);
    cuts.push([lastComma.offset, lastComma.offset + 1]);
    lastComma = undefined;
  }

  try {
    visit(
      source,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onSeparator: (character, offset, _length, line, column) => {
          lastComma = character === ',' ? { offset, line, column } : undefined;
        },
        onObjectProperty(key, _offset, _length, line, column, path) {
          const first = keyLines.at(-1)!.get(key);
          if (!key.isWellFormed()) report('MOD-140', text.loneSurrogate, line, column, path());
          if (first === undefined) return void keyLines.at(-1)!.set(key, line + 1);
          const message = say(text.duplicateKey, { key: shown(JSON.stringify(key)), line: first });
          report('MOD-140', message, line, column, [...path(), key]);
        },
        onLiteralValue(value: unknown, offset, length, line, column, path) {
          lastComma = undefined;
          const mistake = typeof value === 'number' && numberMistake(source.slice(offset, offset + length));
          if (mistake) report('MOD-140', mistake, line, column, path());
          if (typeof value === 'string' && !value.isWellFormed())
            report('MOD-140', text.loneSurrogate, line, column, path());
        },
        onComment(offset, length, line, column) {
          report('MOD-080', text.comment, line, column);
          cuts.push([offset, offset + length]);
        },
        onError(code, offset, length, line, column) {
          report('MOD-080', syntaxMistake(printParseErrorCode(code), source, offset, length), line, column);
          throw new Stop();
        },
      },
      { allowTrailingComma: true },
    );
  } catch (thrown) {
    if (thrown instanceof Stop) return { problems };
    throw thrown;
  }
  cuts.sort(([a], [b]) => a - b).push([source.length, source.length]);
  return { problems, repaired: cuts.map(([start], index) => source.slice(cuts[index - 1]?.[1] ?? 0, start)).join('') };
}
