import { diff, patch, type Delta } from './delta.ts';
import { withCheckpoint, type Checkpoint, type Step } from './history.ts';
import type { Project } from './project.ts';

/** One save. A project is stored as the list of its saves, none of which is ever rewritten. */
export interface JournalRecord {
  /** How many of the steps so far stand. The rest were merged into, or dropped by, the new ones. */
  readonly kept: number;
  readonly steps: readonly (Omit<Step<Project>, 'state'> & { readonly delta: Delta })[];
  readonly cursor: number;
  /** Those that are new or relabelled. Each is a delta from its own earlier record, or else from the cursor's state. */
  readonly checkpoints: readonly (Omit<Checkpoint<Project>, 'state'> & { readonly delta: Delta })[];
}

interface Timeline {
  readonly checkpoints: readonly Checkpoint<Project>[];
  readonly steps: readonly Step<Project>[];
  readonly cursor: number;
}

/** A history as storage has it, and the records that bring it up to date. */
export class Journal implements Timeline {
  readonly steps: Step<Project>[] = [];
  cursor = -1;
  checkpoints: readonly Checkpoint<Project>[] = [];
  /** The number of records so far, which is also the position of the next. */
  length = 0;

  /** The checkpoints of a history that this lacks. */
  unsaved({ checkpoints }: Timeline): Checkpoint<Project>[] {
    return checkpoints === this.checkpoints
      ? []
      : checkpoints.filter((each, index) => each !== this.checkpoints[index]);
  }

  holds(history: Timeline): boolean {
    const { steps, cursor } = history;
    if (this.unsaved(history).length > 0) return false;
    return cursor === this.cursor && steps.length === this.steps.length && steps.at(-1) === this.steps.at(-1);
  }

  /** The record of what `history` has that this lacks. Call `commit` once the record is stored. */
  prepare(history: Timeline): { record: JournalRecord; commit(): void } {
    const { steps, cursor, checkpoints: all } = history;
    let kept = Math.min(steps.length, this.steps.length);
    while (kept > 0 && steps[kept - 1] !== this.steps[kept - 1]) kept--;
    const added = steps.slice(kept);
    const deltas = added.map(({ state, ...rest }, offset) => ({
      ...rest,
      delta: diff(steps[kept + offset - 1]?.state, state),
    }));
    const checkpoints = this.unsaved(history).map(({ state, ...rest }) => ({
      ...rest,
      delta: diff(this.#stateOf(rest.id) ?? steps[cursor]!.state, state),
    }));
    const commit = () => {
      this.checkpoints = all;
      this.#advance(kept, cursor);
      for (const step of added) this.steps.push(step);
    };
    return { record: { kept, steps: deltas, cursor, checkpoints }, commit };
  }

  replay({ kept, steps, cursor, checkpoints }: JournalRecord): void {
    this.#advance(kept, cursor);
    for (const { delta, ...rest } of steps) this.steps.push({ ...rest, state: patch(this.steps.at(-1)?.state, delta) });
    for (const { delta, ...rest } of checkpoints) {
      const state = patch(this.#stateOf(rest.id) ?? this.steps[cursor]!.state, delta);
      this.checkpoints = withCheckpoint(this.checkpoints, { ...rest, state });
    }
  }

  #stateOf(checkpointId: string): Project | undefined {
    return this.checkpoints.find(({ id }) => id === checkpointId)?.state;
  }

  #advance(kept: number, cursor: number): void {
    this.steps.length = kept;
    this.cursor = cursor;
    this.length++;
  }
}
