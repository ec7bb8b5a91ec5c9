import type { Message } from '#schemas/message.ts';

export interface Step<State> {
  readonly state: State;
  /** What was done to reach this state. */
  readonly label: Message;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

/** A state kept for good. Undo neither makes nor removes one. */
export interface Checkpoint<State> {
  readonly id: string;
  readonly state: State;
  readonly label: Message;
  readonly at: number;
  /** An automatic one is only a way back. A save (named, exported or published) also fixes each `revision`. */
  readonly kind: 'automatic' | 'save';
  /** Taken off the list. It still counts for `revision`. */
  readonly hidden?: boolean;
}

/** A pause this long ends a run of typing. */
const mergePause = 2000;

export function withCheckpoint<State>(list: readonly Checkpoint<State>[], checkpoint: Checkpoint<State>) {
  const index = list.findIndex(({ id }) => id === checkpoint.id);
  return index < 0 ? [...list, checkpoint] : list.with(index, checkpoint);
}

/** A list of states and a cursor. Nothing is dropped from its start, and every move takes constant time. */
export class History<State> {
  #steps: Step<State>[];
  #cursor: number;
  #mergeKey: string | undefined;
  #checkpoints: readonly Checkpoint<State>[];

  constructor(
    steps: readonly Step<State>[],
    cursor = steps.length - 1,
    checkpoints: readonly Checkpoint<State>[] = [],
  ) {
    this.#checkpoints = checkpoints;
    this.#steps = [...steps];
    this.#cursor = cursor;
  }

  get steps(): readonly Step<State>[] {
    return this.#steps;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** The oldest first. Any change gives a new array. */
  get checkpoints(): readonly Checkpoint<State>[] {
    return this.#checkpoints;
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

  /** Changes the current state without adding a step, and drops what could be redone. */
  amend(state: State): void {
    this.#steps.splice(this.#cursor, Infinity, { ...this.current, state });
    this.#mergeKey = undefined;
  }

  /** Adds a checkpoint, or replaces the one that has its id. */
  keep(checkpoint: Checkpoint<State>): void {
    this.#checkpoints = withCheckpoint(this.#checkpoints, checkpoint);
  }

  /** An index outside the list does nothing. */
  moveTo(index: number): void {
    if (index < 0 || index >= this.#steps.length) return;
    this.#cursor = index;
    this.#mergeKey = undefined;
  }
}
