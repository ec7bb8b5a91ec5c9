import { isList, isObject } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { diagnose, maxJsonDepth } from './diagnose.ts';
import { positionAt } from './locate.ts';
import { survey } from './survey.ts';

const text = messages('jsonText', {
  /** A file was saved as "Unicode" in Notepad or written by Windows PowerShell. */
  utf16: 'The file’s encoding is UTF-16. Save it as UTF-8.',
  /** A file was saved in a legacy encoding such as Windows-1252. */
  notUtf8: 'The file’s encoding is not UTF-8: this character cannot be read. Save it as UTF-8.',
  /** A JSON file would take too much memory. */
  tooHeavy: 'There are too many JSON values to load safely, or they are too long. A large map belongs in a chunk file.',
});

/** The most that the JSON of one package may weigh together; see `Survey.weight`. */
export const maxJsonWeight = 24_000_000;

export interface ParsedJson {
  /** Where there are problems, this is the evident meaning, for finding further ones; or undefined if there is none. */
  readonly value: unknown;
  /** All errors, each with its line and column. */
  readonly problems: readonly Problem[];
  readonly weight: number;
}

/** Whether a file of a package is JSON, and so is parsed, and hashed in its canonical form. */
export const isJsonPath = (path: string): boolean => /\.json$/i.test(path);

export const isTooHeavy = ({ message }: Problem): boolean => message.id === text.tooHeavy.id;

const unreadable = (...problems: Problem[]): ParsedJson => ({ value: undefined, problems, weight: 0 });

function countMembers(value: unknown): number {
  const children = isList(value) ? value : isObject(value) ? Object.values(value) : [];
  let count = isList(value) ? 0 : children.length;
  for (const child of children) if (typeof child === 'object') count += countMembers(child);
  return count;
}

function parseNatively(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/**
 * Parses strict JSON: no comment, trailing comma, duplicate key or lone surrogate, and only plain, safe integers.
 * `__proto__` is a key like any other.
 */
export function parseJson(source: string, maxWeight = maxJsonWeight): ParsedJson {
  const { depth, members, weight, hasOddNumber } = survey(source);
  if (weight > maxWeight) return unreadable(error('MOD-085', '', text.tooHeavy));
  const mayHaveLoneSurrogate = !source.isWellFormed() || (source.includes('\\u') && /\\ud[89a-f]/i.test(source));
  if (depth <= maxJsonDepth && !hasOddNumber && !mayHaveLoneSurrogate) {
    const value = parseNatively(source);
    if (value !== undefined && countMembers(value) === members) return { value, problems: [], weight };
  }
  const { problems, repaired } = diagnose(source);
  if (repaired === undefined) return unreadable(...problems);
  // A quotation mark in a comment misleads the survey, so what is left is weighed again.
  if (survey(repaired).weight > maxWeight) return unreadable(...problems, error('MOD-085', '', text.tooHeavy));
  return { value: JSON.parse(repaired), problems, weight };
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function encodingProblem(bytes: Uint8Array): Problem {
  const source = new TextDecoder().decode(bytes);
  if (source.slice(0, 4).includes('\0')) return error('MOD-080', '', text.utf16);
  return error('MOD-080', '', text.notUtf8, { position: positionAt(source, source.indexOf('\uFFFD')) });
}

/** As `parseJson`, from UTF-8 with or without a byte-order mark. */
export function parseJsonBytes(bytes: Uint8Array, maxWeight = maxJsonWeight): ParsedJson {
  let source: string;
  try {
    source = strictUtf8.decode(bytes);
  } catch {
    return unreadable(encodingProblem(bytes));
  }
  return source.slice(0, 2).includes('\0') ? unreadable(encodingProblem(bytes)) : parseJson(source, maxWeight);
}
