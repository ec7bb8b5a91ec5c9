import { createContext } from '@lit/context';
import type { Draft } from '#authoring/project/conversion.ts';
import type { ProjectShelf, StoredProject } from '#authoring/project/project-shelf.ts';
import { manifestOf, type Project } from '#authoring/project/project.ts';
import { Session } from '#authoring/project/session.ts';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { EngineService } from '../engine/engine-service.ts';
import { Workbench } from './workbench.ts';

const text = messages('workbenches', {
  /** The first step in the history of a package that was opened for review. */
  opened: 'Open',
});

interface Services {
  readonly library: PackageLibrary;
  readonly shelf: ProjectShelf;
  readonly engine: EngineService;
}

const conversion = () => import('#authoring/project/conversion.ts');

/** Opens projects and packages for the project screen, and keeps each open for when the user comes back to it. */
export class Workbenches {
  readonly #open = new Map<string, Workbench>();

  constructor(private readonly services: Services) {
    services.library.subscribe(() => this.#open.forEach((workbench) => workbench.recheck()));
  }

  /** By the first steps of a route: a project's id, or the hash of a package to review. */
  async open([screen, id = '']: readonly string[]): Promise<Workbench | undefined> {
    if (this.#open.has(id)) return this.#open.get(id);
    if (screen === 'project') {
      const stored = await this.services.shelf.open(id);
      return stored && this.#edit(stored);
    }
    const listed = (await this.services.library.list()).find(({ packageHash }) => packageHash === id);
    return listed && this.#review(id, await this.services.library.open(id), listed.source.kind === 'builtIn');
  }

  /** Opens a package file for review, without installing it. It need not be valid. */
  async reviewFile(file: File): Promise<Workbench> {
    const source = await this.services.library.openFile(file);
    return this.#review(source.hashes?.packageHash ?? crypto.randomUUID(), source, false);
  }

  /** Stores a new project. `from` holds the bytes of its assets, if it has any. */
  async create(project: Project, label: Message, from?: Pick<Draft, 'readBlob'>): Promise<Workbench> {
    const blobs = from && (await (await conversion()).blobsOf(project, from));
    return this.#edit(this.services.shelf.create(project, label, blobs));
  }

  #edit({ id, session, autosave }: StoredProject): Workbench {
    return this.#keep(id, () => new Workbench(session, this.services.engine, { path: ['project', id], autosave }));
  }

  async #review(packageHash: string, source: OpenPackage, certified: boolean): Promise<Workbench> {
    const draft = await (await conversion()).draftOf(source);
    const { id, version } = manifestOf(draft.project);
    const project = { ...draft.project, origin: { id, version, packageHash } };
    const loadBlob = (hash: string) => draft.readBlob({ hash });
    const session = Session.start(project, text.opened, { readOnly: true, loadBlob });
    return this.#keep(
      packageHash,
      () => new Workbench(session, this.services.engine, { path: ['review', packageHash], certified }),
    );
  }

  #keep(id: string, make: () => Workbench): Workbench {
    if (!this.#open.has(id)) this.#open.set(id, make());
    return this.#open.get(id)!;
  }
}

export const workbenchesContext = createContext<Workbenches>('elc-workbenches');
