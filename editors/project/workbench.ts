import { createContext } from '@lit/context';
import type { Autosave } from '#authoring/project/autosave.ts';
import { itemsIn, type Project } from '#authoring/project/project.ts';
import type { Session } from '#authoring/project/session.ts';
import type { Problem } from '#schemas/problem.ts';
import type { EngineService } from '../engine/engine-service.ts';

/** Somewhere in a project. A `Problem` is one. */
export type Place = Pick<Problem, 'file' | 'pointer' | 'tile' | 'position'>;

interface Setting {
  /** The first steps of every route into this project. */
  readonly path: readonly [screen: 'project' | 'review', id: string];
  /** Absent under review, where nothing is saved. */
  readonly autosave?: Autosave;
  /** A built-in package under review. */
  readonly certified?: boolean;
}

const pauseBeforeCostlyCheck = 250;

/** An open project with its live problems. It outlives the elements that show it. */
export class Workbench {
  readonly path: Setting['path'];
  readonly autosave: Setting['autosave'];
  readonly certified: boolean;
  /** The problems of the latest state that has been checked. Undefined until the first check ends. */
  problems: readonly Problem[] | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #viewStates = new Map<string, unknown>();
  #checked: Project | undefined;
  #checking: Promise<void> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly session: Session,
    private readonly engine: EngineService,
    { path, autosave, certified = false }: Setting,
  ) {
    this.path = path;
    this.autosave = autosave;
    this.certified = certified;
    session.subscribe(() => {
      this.#notify();
      if (this.#listeners.size > 0) this.#checkSoon();
    });
  }

  get project(): Project {
    return this.session.project;
  }

  /** Calls `listener` when the project or its problems change. Problems are kept current while anyone listens. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#checkSoon();
    return () => this.#listeners.delete(listener);
  }

  /** The problems of the project as it is now. A gesture in progress is left out, so that checks never slow a drag. */
  async check(): Promise<readonly Problem[]> {
    while (this.#checked !== this.session.history.current.state) {
      await (this.#checking ??= this.#checkOnce().finally(() => (this.#checking = undefined)));
    }
    return this.problems!;
  }

  /** Checks afresh, since something outside the project has changed. */
  recheck(): void {
    this.#checked = undefined;
    if (this.#listeners.size > 0) void this.check();
  }

  /** A view's camera, tool or selection: outside the document and its history, and kept while the view is away. */
  viewState<State>(name: string, initial: () => State): State {
    if (!this.#viewStates.has(name)) this.#viewStates.set(name, initial());
    return this.#viewStates.get(name) as State;
  }

  /** A costly check waits for a pause in the editing, so that it never competes with the frames of an edit. */
  #checkSoon(): void {
    clearTimeout(this.#pause);
    if (this.#isCostly) this.#pause = setTimeout(() => void this.check(), pauseBeforeCostlyCheck);
    else void this.check();
  }

  /** Any change to a map means looking at all of its tiles. */
  get #isCostly(): boolean {
    const isChanged = (path: string) => this.project.documents.get(path) !== this.#checked?.documents.get(path);
    return itemsIn(this.project).some(({ type, path }) => (type === 'maps' || type === 'scenarios') && isChanged(path));
  }

  async #checkOnce(): Promise<void> {
    const { state } = this.session.history.current;
    // A built-in with any problem fails the build, and checking it again would decode all of the stock art.
    const problems = await (this.certified ? Promise.resolve([]) : this.engine.check(state, this.session));
    const isStillClean = problems.length === 0 && this.problems?.length === 0;
    this.#checked = state;
    if (isStillClean) return;
    this.problems = problems;
    this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

export const workbenchContext = createContext<Workbench>('elc-workbench');
