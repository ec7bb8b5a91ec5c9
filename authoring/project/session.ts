import { sha256Hex } from '#pipeline/digest.ts';
import { sameJson } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { automaticCheckpoints, withRevisions } from './checkpoints.ts';
import { History, type Checkpoint } from './history.ts';
import type { BlobRef, Edit, Project } from './project.ts';

const text = messages('session', {
  /** Why an edit was refused. */
  readOnly: 'This package is open for review. Fork it, or continue it, to make changes.',
});

/** A drag or another edit in progress. It shows at once, and becomes one undo step or none. */
export interface Gesture {
  /** Applies to what the gesture has made so far. */
  update(edit: Edit): Refusal | undefined;
  finish(label: Message): void;
  cancel(): void;
}

export interface SessionOptions {
  readonly readOnly?: boolean;
  /** Fetches bytes that were stored earlier. */
  readonly loadBlob?: (hash: string) => Promise<Uint8Array>;
}

export async function blobRefOf(bytes: Uint8Array): Promise<BlobRef> {
  return { hash: await sha256Hex(bytes), size: bytes.length };
}

/** An open project with its history. It outlives the elements that show it. */
export class Session {
  /** Bytes that no storage holds yet, by hash. */
  readonly unsavedBlobs = new Map<string, Uint8Array>();
  readonly readOnly: boolean;
  readonly #loadBlob: SessionOptions['loadBlob'];
  readonly #listeners = new Set<() => void>();
  #history: History<Project>;
  #inProgress: { state: Project } | undefined;

  constructor(history: History<Project>, { readOnly = false, loadBlob }: SessionOptions = {}) {
    this.#history = history;
    this.readOnly = readOnly;
    this.#loadBlob = loadBlob;
  }

  static start(project: Project, label: Message, options?: SessionOptions): Session {
    return new Session(new History([{ state: project, label, at: Date.now() }]), options);
  }

  get project(): Project {
    return (this.#inProgress ?? this.#history.current).state;
  }

  get history(): Omit<History<Project>, 'push' | 'moveTo' | 'amend' | 'keep'> {
    return this.#history;
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Makes one undo step, unless the edit is refused or changes nothing. Quick edits with one `merge` key share a step. */
  apply(label: Message, edit: Edit, { merge }: { merge?: string } = {}): Refusal | undefined {
    const state = this.#attempt(edit, this.#history.current.state);
    if (state instanceof Refusal) return state;
    if (state === this.#history.current.state) return undefined;
    const at = Date.now();
    for (const checkpoint of automaticCheckpoints(this.#history, at)) this.#history.keep(checkpoint);
    this.#history.push({ state, label, at }, merge);
    this.#settle();
    return undefined;
  }

  /** Any other edit, undo or gesture cancels this one, after which it does nothing. */
  begin(): Gesture {
    const mine = { state: this.#history.current.state };
    this.#inProgress = mine;
    const cancel = () => {
      if (this.#inProgress === mine) this.#settle();
    };
    return {
      update: (edit) => {
        const state = this.#inProgress === mine ? this.#attempt(edit, mine.state) : mine.state;
        if (state instanceof Refusal) return state;
        if (state === mine.state) return undefined;
        mine.state = state;
        this.#notify();
        return undefined;
      },
      finish: (label) => {
        if (this.#inProgress === mine) this.apply(label, () => mine.state);
        cancel();
      },
      cancel,
    };
  }

  undo(): void {
    this.moveTo(this.#history.cursor - 1);
  }

  redo(): void {
    this.moveTo(this.#history.cursor + 1);
  }

  moveTo(index: number): void {
    this.#history.moveTo(index);
    this.#settle();
  }

  /**
   * Keeps the present state, and returns it. Call it with `save` to name a version, and before an export or a
   * publication: it then raises the `revision` of each document that has changed since the last save (MOD-190).
   */
  checkpoint(label: Message, kind: Checkpoint<Project>['kind'] = 'save'): Project {
    const history = this.#history;
    if (this.readOnly) return history.current.state;
    const state = kind === 'save' ? withRevisions(history) : history.current.state;
    if (state !== history.current.state) history.amend(state);
    const last = history.checkpoints.at(-1);
    const isRepeat = last?.state === state && !last.hidden && (kind === 'automatic' || sameJson(last.label, label));
    if (!isRepeat) history.keep({ id: crypto.randomUUID(), state, label, at: Date.now(), kind });
    this.#settle();
    return state;
  }

  relabelCheckpoint(
    checkpoint: Checkpoint<Project>,
    change: Partial<Pick<Checkpoint<Project>, 'label' | 'hidden'>>,
  ): void {
    this.#history.keep({ ...checkpoint, ...change });
    this.#notify();
  }

  /** Takes over a history that was advanced elsewhere. */
  adopt(history: History<Project>): void {
    this.#history = history;
    this.#settle();
  }

  /** Keeps bytes, for an edit to refer to. */
  async addBlob(bytes: Uint8Array): Promise<BlobRef> {
    const blob = await blobRefOf(bytes);
    this.unsavedBlobs.set(blob.hash, bytes);
    return blob;
  }

  async readBlob({ hash }: Pick<BlobRef, 'hash'>): Promise<Uint8Array> {
    const bytes = this.unsavedBlobs.get(hash) ?? (await this.#loadBlob?.(hash));
    if (!bytes) throw new Error(`No blob ${hash} was ever added to this project`);
    return bytes;
  }

  #attempt(edit: Edit, project: Project): Project | Refusal {
    return this.readOnly ? new Refusal('MOD-310', text.readOnly) : edit(project);
  }

  #settle(): void {
    this.#inProgress = undefined;
    this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
