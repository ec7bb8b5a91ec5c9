import type { Message } from '#schemas/message.ts';
import { Autosave } from './autosave.ts';
import { History } from './history.ts';
import { Journal } from './journal.ts';
import { ProjectDatabase, type ProjectSummary } from './project-database.ts';
import type { Project } from './project.ts';
import { Session } from './session.ts';

export interface StoredProject {
  readonly id: string;
  readonly session: Session;
  readonly autosave: Autosave;
}

/** How long a deleted project can be brought back, in milliseconds. */
const deletionGrace = 30 * 24 * 60 * 60 * 1000;

/** Every project of this browser. An open one stays open, saves itself, and follows the other tabs. */
export class ProjectShelf {
  readonly #open = new Map<string, StoredProject>();
  readonly #listeners = new Set<() => void>();
  readonly #otherTabs: BroadcastChannel;

  constructor(
    readonly database = new ProjectDatabase(),
    channel = 'elc-projects',
  ) {
    this.#otherTabs = new BroadcastChannel(channel);
    this.#otherTabs.onmessage = ({ data: id }: MessageEvent<string>) => {
      void this.#open.get(id)?.autosave.catchUp();
      this.#notify();
    };
  }

  /** Calls `listener` when the list or a save status may have changed, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The latest first, deleted ones included. Those deleted long ago are purged on the way. */
  async list(): Promise<ProjectSummary[]> {
    const summaries = await this.database.summaries();
    const isExpired = ({ deletedAt }: ProjectSummary) =>
      deletedAt !== undefined && Date.now() - deletedAt > deletionGrace;
    await Promise.all(summaries.filter(isExpired).map(({ id }) => this.purge(id)));
    return summaries.filter((summary) => !isExpired(summary)).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Works even when storage does not, and then its save status says so. `blobs` holds its bytes by hash. */
  create(project: Project, label: Message, blobs: ReadonlyMap<string, Uint8Array> = new Map()): StoredProject {
    const history = new History([{ state: project, label, at: Date.now() }]);
    return this.#keepOpen(crypto.randomUUID(), history, new Journal(), blobs);
  }

  async open(id: string): Promise<StoredProject | undefined> {
    const records = this.#open.has(id) ? [] : await this.database.records(id);
    if (this.#open.has(id) || records.length === 0) return this.#open.get(id);
    const journal = new Journal();
    for (const record of records) journal.replay(record);
    return this.#keepOpen(id, new History(journal.steps, journal.cursor, journal.checkpoints), journal, new Map());
  }

  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    await this.#open.get(id)?.autosave.flush();
    await this.database.setDeleted(id, isDeleted ? Date.now() : undefined);
    this.#announce(id);
  }

  /** Removes a project for good. */
  async purge(id: string): Promise<void> {
    this.#open.delete(id);
    await this.database.purge(id);
    this.#announce(id);
  }

  get hasFailedSave(): boolean {
    return [...this.#open.values()].some(({ autosave }) => autosave.status.state === 'failed');
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ autosave }) => autosave.flush()));
  }

  async close(): Promise<void> {
    await this.flush();
    this.#otherTabs.close();
  }

  #keepOpen(id: string, history: History<Project>, journal: Journal, blobs: ReadonlyMap<string, Uint8Array>) {
    const session = new Session(history, { loadBlob: (hash) => this.database.blob(id, hash) });
    for (const [hash, bytes] of blobs) session.unsavedBlobs.set(hash, bytes);
    const events = { statusChanged: () => this.#notify(), saved: () => this.#otherTabs.postMessage(id) };
    const stored = { id, session, autosave: new Autosave(id, session, journal, this.database, events) };
    this.#open.set(id, stored);
    return stored;
  }

  #announce(id: string): void {
    this.#otherTabs.postMessage(id);
    this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
