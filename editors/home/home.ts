import { consume, type ContextType } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Package, Trash2, Undo2 } from 'lucide';
import type { ProjectSummary } from '#authoring/project/project-database.ts';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { notifyContext } from '#components/base/services.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { messages, say, verbatim } from '#schemas/message.ts';
import { workbenchesContext, type Workbenches } from '../project/workbenches.ts';
import { libraryContext, shelfContext } from '../services.ts';
import { hrefOf, routerContext, type Router } from '../shell/router.ts';
import { startingPoints, type StartingPoint } from './starting-points.ts';

const text = messages('home', {
  /** The home screen's title. */
  title: 'What will you make?',
  /** Under that title. */
  intro: 'A project is one package: any number of units, terrains, maps and rules, exported as a single file.',
  /** Heading of the starting points in the command palette. */
  start: 'Start',
  /** Heading above the user's projects. */
  recent: 'Your projects',
  /** Beside that heading. */
  local: 'Kept only in this browser until you export them',
  /** Shown in place of an empty list of projects. */
  none: 'No projects yet. Copying the stock units is the quickest way to begin.',
  /** Shown when the list cannot be read. {cause} is the browser's own message. */
  noStorage: 'This browser’s storage cannot be read: {cause}. You can still work, but export before you leave.',
  /** When a project was last changed. */
  savedAt: '{at, date, medium}, {at, time, short}',
  /** Button beside a project. */
  remove: 'Delete {name}',
  /** A notice, beside an Undo button. */
  removed: 'Deleted {name}.',
  /** Button of that notice. */
  undo: 'Undo',
  /** Opens the list of deleted projects. */
  deleted: 'Deleted in the last 30 days ({count})',
  /** Button beside a deleted project. */
  restore: 'Restore {name}',
  /** Button beside a deleted project. */
  purge: 'Erase {name} for good',
});

/** Starting points, and the projects of this browser. A package dropped on it opens for review. */
@customElement('elc-home')
export class Home extends ElcElement {
  static override styles = css`
    .page {
      gap: 14px;
      max-inline-size: 66rem;
      min-block-size: 100%;
      margin: auto;
      padding: 40px 20px;
    }
    .starts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
      gap: 12px;
      margin-block: 6px 22px;
    }
    button.card {
      align-items: start;
      justify-content: start;
      gap: 14px;
      padding: 16px;
      font-weight: 400;
      text-align: start;
      white-space: normal;
    }
    button.card:hover {
      border-color: var(--elc-accent);
    }
    .emblem {
      padding: 10px;
      border-radius: 10px;
      background: var(--elc-accent-wash);
      color: var(--elc-accent);
    }
    .emblem .icon {
      display: block;
      inline-size: 22px;
      block-size: 22px;
    }
    strong {
      display: block;
      font-size: 0.9375rem;
      font-weight: 650;
    }
    ul.card {
      padding: 4px;
    }
    li {
      gap: 2px;
    }
    li > :first-child {
      justify-content: start;
      gap: 12px;
      padding: 8px 10px;
      font-weight: 400;
    }
    time {
      font-size: 0.75rem;
    }
    @media (width < 700px) {
      li .badge,
      time {
        display: none;
      }
    }
  `;

  @consume({ context: workbenchesContext }) workbenches!: Workbenches;
  @consume({ context: libraryContext }) library!: PackageLibrary;
  @consume({ context: shelfContext }) private shelf!: ProjectShelf;
  @consume({ context: routerContext }) router!: Router;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;
  @state() private projects?: readonly ProjectSummary[] | Error;
  @state() private isStarting = false;
  #stopFollowing?: () => void;

  constructor() {
    super();
    offerCommands(this, () => [
      ...startingPoints.map((point) => ({
        ...point,
        id: `start.${point.id}`,
        group: text.start,
        run: () => this.#start(point),
      })),
      ...this.#listed(false).map(({ id, name }) => ({
        id,
        label: verbatim(name),
        group: text.recent,
        icon: Package,
        run: () => this.router.go(['project', id]),
      })),
    ]);
    this.addEventListener('drop', ({ dataTransfer }) => {
      const file = dataTransfer?.files[0];
      if (file) void this.#start({ start: async () => (await this.workbenches.reviewFile(file)).path });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const refresh = async () => (this.projects = await this.shelf.list().catch((fault: Error) => fault));
    this.#stopFollowing = this.shelf.subscribe(() => void refresh());
    void refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
  }

  #listed(deleted: boolean): readonly ProjectSummary[] {
    return this.projects instanceof Error
      ? []
      : (this.projects?.filter(({ deletedAt }) => (deletedAt !== undefined) === deleted) ?? []);
  }

  async #start(point: Pick<StartingPoint, 'start'>): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const path = await point.start(this).finally(() => (this.isStarting = false));
    if (path) this.router.go(path);
  }

  async #delete({ id, name }: ProjectSummary): Promise<void> {
    await this.shelf.setDeleted(id, true);
    this.notify({
      kind: 'info',
      message: say(text.removed, { name }),
      action: { label: text.undo, run: () => this.shelf.setDeleted(id, false) },
    });
  }

  #renderProject(project: ProjectSummary) {
    const { id, name, packageId, version, types, savedAt, deletedAt } = project;
    const summary = html`${icon(Package)}
      <span class="grow"
        ><strong class="clip" dir="auto">${name || packageId}</strong
        ><code class="muted">${packageId} ${version}</code></span
      >
      ${types.slice(0, 4).map((type) => html`<span class="badge">${this.t(contentTypes.terms[type].label)}</span>`)}
      <time class="muted">${this.t(text.savedAt, { at: savedAt })}</time>`;
    if (deletedAt === undefined) {
      return html`<li class="row">
        <a class="button quiet grow" href=${hrefOf(['project', id])}>${summary}</a>
        ${iconButton(Trash2, this.t(text.remove, { name }), () => this.#delete(project))}
      </li>`;
    }
    return html`<li class="row">
      <div class="row grow">${summary}</div>
      ${iconButton(Undo2, this.t(text.restore, { name }), () => this.shelf.setDeleted(id, false))}
      ${iconButton(Trash2, this.t(text.purge, { name }), () => this.shelf.purge(id))}
    </li>`;
  }

  #renderProjects() {
    if (!this.projects) return nothing;
    if (this.projects instanceof Error)
      return html`<p class="card error">${this.t(text.noStorage, { cause: this.projects.message })}</p>`;
    const [kept, deleted] = [this.#listed(false), this.#listed(true)];
    const list = (projects: readonly ProjectSummary[]) =>
      html`<ul class="card plain">
        ${projects.map((each) => this.#renderProject(each))}
      </ul>`;
    return html`${kept.length > 0 ? list(kept) : html`<p class="card empty">${this.t(text.none)}</p>`}
    ${
      deleted.length > 0
        ? html`<details>
            <summary>${this.t(text.deleted, { count: deleted.length })}</summary>
            ${list(deleted)}
          </details>`
        : nothing
    }`;
  }

  override render() {
    const starts = startingPoints.map(
      (point) =>
        html`<button class="card" @click=${() => this.#start(point)}>
          <span class="emblem">${icon(point.icon)}</span>
          <span><strong>${this.t(point.label)}</strong><span class="muted">${this.t(point.help)}</span></span>
        </button>`,
    );
    return html`<div class="page stack">
      <div>
        <h1>${this.t(text.title)}</h1>
        <p class="muted">${this.t(text.intro)}</p>
      </div>
      <div class="starts" aria-busy=${this.isStarting}>${starts}</div>
      <div class="row wrap">
        <h2 class="grow">${this.t(text.recent)}</h2>
        <span class="muted">${this.t(text.local)}</span>
      </div>
      ${this.#renderProjects()}
    </div>`;
  }
}
