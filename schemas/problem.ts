import type { Change } from './json.ts';
import type { Message } from './message.ts';

export type Severity = 'error' | 'warning';

/** One finding. Forms, the problem list, the JSON pane and the command line all show this same record. */
export interface Problem {
  readonly severity: Severity;
  /** A warning that becomes an error when the package is published. */
  readonly blocksPublish?: true;
  /** The path inside the package; empty when the problem concerns the whole of it, or the file is not yet known. */
  readonly file: string;
  /** An RFC 6901 pointer into the file; empty for the whole file. */
  readonly pointer: string;
  readonly rule: string;
  readonly message: Message;
  /** Where in the file's text, counted from 1. */
  readonly position?: { readonly line: number; readonly column: number };
  /** The index of the map tile at fault. */
  readonly tile?: number;
  /** Offered only where one repair is obvious. Its pointers are into the same file. */
  readonly fix?: { readonly label: Message; readonly changes: readonly Change[] };
}

type Details = Partial<Pick<Problem, 'blocksPublish' | 'file' | 'position' | 'tile' | 'fix'>>;

export function error(rule: string, pointer: string, message: Message, details?: Details): Problem {
  return { severity: 'error', file: '', pointer, rule, message, ...details };
}

export function warning(rule: string, pointer: string, message: Message, details?: Details): Problem {
  return { severity: 'warning', file: '', pointer, rule, message, ...details };
}

/** Places a document's problems in the file that holds the document. */
export function inFile(file: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file }));
}

export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** What an edit returns in place of its result when a rule forbids it. */
export class Refusal {
  constructor(
    readonly rule: string,
    readonly message: Message,
  ) {}
}
