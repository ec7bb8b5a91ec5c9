import { conform } from '#schemas/field-values.ts';
import type { Field, ValueOf } from '#schemas/fields.ts';
import { valueAt } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';
import { checkShape, type ShapeRules } from './shape.ts';

/** A draft made ready for the rules that compare its fields. */
export interface Reading<Value> {
  readonly value: Value;
  /** The problems of shape. */
  readonly problems: readonly Problem[];
  /**
   * Whether `value` holds what the author meant at each pointer, though perhaps out of range. A rule that reads a
   * mistyped, misspelt or missing field must keep quiet: it would speak of a default that the author never wrote.
   */
  readonly isKnown: (...pointers: string[]) => boolean;
  /** Whether each pointer is free of every problem of shape. */
  readonly isSound: (...pointers: string[]) => boolean;
}

function lineage(pointer: string): string[] {
  const steps = pointer.split('/');
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}

/** Tells whether pointers lie neither at, above nor below any of the faults. */
function clearOf(faults: readonly string[]): (...pointers: string[]) => boolean {
  if (faults.length === 0) return always;
  const exact = new Set(faults);
  const holders = new Set(faults.flatMap(lineage));
  return (...pointers) => pointers.every((at) => !holders.has(at) && !lineage(at).some((above) => exact.has(above)));
}

const always = () => true;

/** A misspelt name casts doubt on the name that it stands for, too. */
const placesOf = ({ pointer, fix }: Problem) => [pointer, ...(fix?.changes.map((change) => change.pointer) ?? [])];

export function readDraft<F extends Field>(field: F, draft: unknown, rules?: ShapeRules): Reading<ValueOf<F>> {
  const value = conform(field, draft);
  const problems = checkShape(field, draft, rules);
  const replaced = problems.filter(({ pointer }) => valueAt(draft, pointer) !== valueAt(value, pointer));
  return {
    value,
    problems,
    isKnown: clearOf(replaced.flatMap(placesOf)),
    isSound: clearOf(problems.flatMap(placesOf)),
  };
}

/** Moves a problem, and its fix, from a part of a document to the place where that part lies. */
export function below(base: string, problem: Problem): Problem {
  const { pointer, fix } = problem;
  const changes = fix?.changes.map((change) => ({ ...change, pointer: base + change.pointer }));
  return { ...problem, pointer: base + pointer, ...(fix && changes && { fix: { ...fix, changes } }) };
}
