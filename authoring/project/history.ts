import type { Message } from '#schemas/message.ts';

export interface Step<State> {
  readonly state: State;
  /** What was done to reach this state. */
  readonly label: Message;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

/** A pause this long ends a run of typing. */
const mergePause = 2000;

/** A list of states and a cursor. Nothing is dropped from its start, and every move takes constant time. */
export class History<State> {
  #steps: Step<State>[];
  #cursor: number;
  #mergeKey: string | undefined;

  constructor(steps: readonly Step<State>[], cursor = steps.length - 1) {
    this.#steps = [...steps];
    this.#cursor = cursor;
  }

  get steps(): readonly Step<State>[] {
    return this.#steps;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get current(): Step<State> {
    return this.#steps[this.#cursor]!;
  }

  /** The step that Undo would take back. */
  get undoable(): Step<State> | undefined {
    return this.#cursor > 0 ? this.current : undefined;
  }

  get redoable(): Step<State> | undefined {
    return this.#steps[this.#cursor + 1];
  }

  /** Drops what could be redone. A step replaces the last one when both have the same `mergeKey` and no pause between. */
  push(step: Step<State>, mergeKey?: string): void {
    const merges = mergeKey !== undefined && mergeKey === this.#mergeKey && step.at - this.current.at < mergePause;
    this.#steps.length = merges ? this.#cursor : this.#cursor + 1;
    this.#cursor = this.#steps.push(step) - 1;
    this.#mergeKey = mergeKey;
  }

  /** An index outside the list does nothing. */
  moveTo(index: number): void {
    if (index < 0 || index >= this.#steps.length) return;
    this.#cursor = index;
    this.#mergeKey = undefined;
  }
}
