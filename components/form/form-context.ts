import type { ElcElement } from '../base/elc-element.ts';
import type { Field, ReferenceTarget } from '#schemas/fields.ts';
import type { Change } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';

/** One described value on screen. `value` is the draft's own, so it may be absent or of the wrong type. */
export interface Slot<F extends Field = Field> {
  readonly field: F;
  readonly value: unknown;
  readonly pointer: string;
}

/** What a reference can name: each id, with the name that people know it by. */
export type Suggestions = Partial<Record<ReferenceTarget, readonly { readonly id: string; readonly name?: string }[]>>;

/** What the parts of a form need from the form that draws them. */
export interface FormContext {
  readonly t: ElcElement['t'];
  readonly readOnly: boolean;
  readonly suggestions: Suggestions;
  /** The problems at a pointer or, with `deep`, at it and below it. */
  problemsAt(pointer: string, deep?: boolean): readonly Problem[];
  /** Sets a slot's value. Typing in one slot merges into one undo step. */
  set(slot: Slot, value: unknown, how?: 'typing'): void;
  change(field: Field, changes: readonly Change[]): void;
  isHelpOpen(pointer: string): boolean;
  toggleHelp(pointer: string): void;
  /** The host's own control for a slot, if it has one. */
  customControl(slot: Slot): unknown;
}
