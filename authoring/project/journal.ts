import { diff, patch, type Delta } from './delta.ts';
import type { Step } from './history.ts';
import type { Project } from './project.ts';

/** One save. A project is stored as the list of its saves, none of which is ever rewritten. */
export interface JournalRecord {
  /** How many of the steps so far stand. The rest were merged into, or dropped by, the new ones. */
  readonly kept: number;
  readonly steps: readonly (Omit<Step<Project>, 'state'> & { readonly delta: Delta })[];
  readonly cursor: number;
}

interface Timeline {
  readonly steps: readonly Step<Project>[];
  readonly cursor: number;
}

/** A history as storage has it, and the records that bring it up to date. */
export class Journal implements Timeline {
  readonly steps: Step<Project>[] = [];
  cursor = -1;
  /** The number of records so far, which is also the position of the next. */
  length = 0;

  holds({ steps, cursor }: Timeline): boolean {
    return cursor === this.cursor && steps.length === this.steps.length && steps.at(-1) === this.steps.at(-1);
  }

  /** The record of what `history` has that this lacks. Call `commit` once the record is stored. */
  prepare({ steps, cursor }: Timeline): { record: JournalRecord; commit(): void } {
    let kept = Math.min(steps.length, this.steps.length);
    while (kept > 0 && steps[kept - 1] !== this.steps[kept - 1]) kept--;
    const added = steps.slice(kept);
    const deltas = added.map(({ state, ...rest }, offset) => ({
      ...rest,
      delta: diff(steps[kept + offset - 1]?.state, state),
    }));
    const commit = () => {
      this.#advance(kept, cursor);
      for (const step of added) this.steps.push(step);
    };
    return { record: { kept, steps: deltas, cursor }, commit };
  }

  replay({ kept, steps, cursor }: JournalRecord): void {
    this.#advance(kept, cursor);
    for (const { delta, ...rest } of steps) this.steps.push({ ...rest, state: patch(this.steps.at(-1)?.state, delta) });
  }

  #advance(kept: number, cursor: number): void {
    this.steps.length = kept;
    this.cursor = cursor;
    this.length++;
  }
}
