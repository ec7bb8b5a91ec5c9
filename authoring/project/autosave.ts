import { messages } from '#schemas/message.ts';
import { History } from './history.ts';
import type { Journal } from './journal.ts';
import type { ProjectDatabase, ProjectSummary } from './project-database.ts';
import { itemsIn, manifestOf, type Project } from './project.ts';
import type { Session } from './session.ts';

const text = messages('autosave', {
  /** Name of an undo step, made when two tabs changed one project at the same moment. */
  merged: 'Changes made at the same time in another tab',
});

export type SaveStatus = { readonly state: 'saved' | 'saving' } | { readonly state: 'failed'; readonly cause: string };

/** The first edit is saved at once; those that follow within this many milliseconds share the next save. */
const saveInterval = 250;
const retryInterval = 5000;

export function summarize(id: string, project: Project): ProjectSummary {
  const { name, id: packageId, version } = manifestOf(project);
  const types = [...new Set(itemsIn(project).map((item) => item.type))];
  return { id, name, packageId, version, types, savedAt: Date.now() };
}

/** `theirs`, with each file that `mine` changed since `base`. */
function overlay(base: Project, mine: Project, theirs: Project): Project {
  function files<T>(part: (project: Project) => ReadonlyMap<string, T>): Map<string, T> {
    const merged = new Map(part(theirs));
    for (const path of part(base).keys()) if (!part(mine).has(path)) merged.delete(path);
    for (const [path, file] of part(mine)) if (part(base).get(path) !== file) merged.set(path, file);
    return merged;
  }
  return {
    ...theirs,
    documents: files((project) => project.documents),
    blobs: files((project) => project.blobs),
    unparsed: files((project) => project.unparsed),
  };
}

/** Keeps one session and its stored journal in step, whichever of the two changes. */
export class Autosave {
  #failure: string | undefined;
  #queue: Promise<void> = Promise.resolve();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly id: string,
    private readonly session: Session,
    private readonly journal: Journal,
    private readonly database: ProjectDatabase,
    private readonly events: { statusChanged(): void; saved(): void },
  ) {
    session.subscribe(() => this.#saveSoon());
    this.#saveSoon();
  }

  get status(): SaveStatus {
    if (this.journal.holds(this.session.history)) return { state: 'saved' };
    return this.#failure === undefined ? { state: 'saving' } : { state: 'failed', cause: this.#failure };
  }

  /** Saves now. It never rejects: `status` tells how it went. */
  flush(): Promise<void> {
    return this.#inTurn(() => this.#save());
  }

  /** Takes in what another tab has saved. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#takeIn());
  }

  #saveSoon(): void {
    if (this.#pause !== undefined || this.status.state === 'saved') return;
    const resume = () => {
      this.#pause = undefined;
      this.#saveSoon();
    };
    this.#pause = setTimeout(resume, this.#failure === undefined ? saveInterval : retryInterval);
    void this.flush();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const recordFailure = (cause: Error) => void (this.#failure = cause.message || cause.name);
    this.#queue = this.#queue
      .then(work)
      .catch(recordFailure)
      .then(() => this.events.statusChanged());
    return this.#queue;
  }

  async #save(): Promise<void> {
    const { history, unsavedBlobs } = this.session;
    if (this.journal.holds(history)) return;
    const save = this.journal.prepare(history);
    const blobs = new Map(unsavedBlobs);
    const summary = summarize(this.id, history.current.state);
    if (!(await this.database.append(summary, this.journal.length, [save.record], blobs))) {
      await this.#takeIn();
      return this.#save();
    }
    save.commit();
    for (const hash of blobs.keys()) unsavedBlobs.delete(hash);
    this.#failure = undefined;
    this.events.saved();
  }

  /** Unsaved work goes on top as one more step, so that undo still reaches what the other tab wrote. */
  async #takeIn(): Promise<void> {
    const records = await this.database.records(this.id, this.journal.length);
    if (records.length === 0) return;
    const base = this.journal.steps[this.journal.cursor]?.state;
    const mine = this.session.history.current.state;
    const unsaved = this.journal.unsaved(this.session.history);
    for (const record of records) this.journal.replay(record);
    const history = new History(this.journal.steps, this.journal.cursor, this.journal.checkpoints);
    for (const checkpoint of unsaved) history.keep(checkpoint);
    if (base && mine !== base) {
      history.push({ state: overlay(base, mine, history.current.state), label: text.merged, at: Date.now() });
    }
    this.session.adopt(history);
  }
}
