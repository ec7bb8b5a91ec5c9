import { Task, TaskStatus } from '@lit/task';
import { itemsIn, manifestOf } from '#authoring/project/project.ts';
import type { ItemName } from '#authoring/project/references.ts';
import { manifestOf as manifestOfPackage } from '#pipeline/check/source.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { own } from '#schemas/json.ts';
import type { ProjectElement } from './project-element.ts';

const stockItems: Partial<Record<ContentType, ItemName>> = {
  unitSets: { package: 'elc.base', key: 'standard' },
  terrainSets: { package: 'elc.base', key: 'world' },
};

/**
 * The document of an item that a view works against, such as the terrain set behind the combat odds. An item of the
 * open project is live; any other is loaded from the library.
 */
export class ChosenItem {
  readonly #loaded: Task<readonly (string | undefined)[], unknown>;

  /** Without `named`, it follows `choose`, whose choice every view of the project shares. */
  constructor(
    private readonly host: ProjectElement,
    private readonly type: ContentType,
    private readonly named?: () => (ItemName & { readonly range?: string }) | undefined,
  ) {
    this.#loaded = new Task(host, {
      args: () => (this.#isOwn ? [] : [this.name?.package, this.name?.key, this.named?.()?.range]),
      task: async ([id, key = '', range = '*']) => {
        const source = id === undefined ? undefined : await host.library.find(id, range);
        return source?.documents.get(own(own(manifestOfPackage(source).content, type), key) ?? '');
      },
    });
  }

  /** Until the user chooses, the project's first item of the type, or else the stock one. */
  get name(): ItemName | undefined {
    if (this.named) return this.named();
    const { project } = this.host;
    const { id } = manifestOf(project);
    const mine = itemsIn(project).filter(({ type }) => type === this.type);
    const { chosen } = this.#choice;
    if (chosen && (chosen.package !== id || mine.some(({ key }) => key === chosen.key))) return chosen;
    return mine[0] ? { package: id, key: mine[0].key } : stockItems[this.type];
  }

  /** Undefined while it loads, and when it is not installed. It may be invalid: read it through `conform`. */
  get draft(): unknown {
    if (!this.#isOwn) return this.#loaded.value;
    const { project } = this.host;
    const item = itemsIn(project).find(({ type, key }) => type === this.type && key === this.name?.key);
    return item && project.documents.get(item.path);
  }

  get isLoading(): boolean {
    return this.#loaded.status === TaskStatus.INITIAL || this.#loaded.status === TaskStatus.PENDING;
  }

  get loaded(): Promise<unknown> {
    return this.#loaded.taskComplete;
  }

  choose(name: ItemName | undefined): void {
    this.#choice.chosen = name;
    this.host.requestUpdate();
  }

  get #choice(): { chosen?: ItemName } {
    return this.host.workbench.viewState(`chosen ${this.type}`, () => ({}));
  }

  get #isOwn(): boolean {
    return this.name?.package === manifestOf(this.host.project).id;
  }
}
