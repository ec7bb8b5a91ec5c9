import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronDown, ChevronUp, Ellipsis, FolderOutput, Package, Plus } from 'lucide';
import { nameOfItem } from '#authoring/project/items.ts';
import { changeDocument, findItem, itemsIn, manifestOf } from '#authoring/project/project.ts';
import { icon } from '#components/base/icon.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import '#components/base/panes.ts';
import { whenIdle } from '#components/base/when-idle.ts';
import { commandButton, commandMenu } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import '#components/problems/problem-list.ts';
import { problemBadges } from '#components/problems/severity.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { manifestField, type Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { hrefOf } from '../shell/router.ts';
import { editorOf } from './item-editors.ts';
import type { ItemView } from './item-view.ts';
import { itemOfFile, placeDescriber } from './places.ts';
import { addCommands, fileCommands, itemCommands, openCommands, projectCommands } from './project-commands.ts';
import { ProjectElement } from './project-element.ts';
import './save-status.ts';
import type { Place } from './workbench.ts';

const text = messages('projectFrame', {
  /** Name of the menu beside Export. */
  files: 'Install, or save to a folder',
  /** Name of the row of tabs, one for each item, for screen readers. */
  items: 'Items of this project',
  /** Name of the row of tabs for one item's views, for screen readers. */
  views: 'Views of this item',
  /** Button that opens the menu of content types to add. */
  add: 'Add',
  /** Button that opens a menu for the item on screen. */
  more: 'More for this item',
  /** Heading of the list of errors and warnings, which also folds it. */
  problems: 'Problems',
  /** Beside that heading, when there are none. */
  clean: 'None',
  /** Beside that heading, until the first check has ended. */
  checking: 'Checking…',
});

const loadManifest: LoadElement = async () => (await import('../manifest/manifest-editor.ts')).ManifestEditor;
const loadJsonPane: LoadElement = async () => (await import('../json-pane/json-pane.ts')).JsonPane;
/** In milliseconds without input, so that the warm-up's long tasks never hold up an edit. */
const playtestWarmUpDelay = 2500;
const problemsOpenKey = 'elc.problems';

/** Everything around an item's view: the tabs, the project's commands, the JSON pane and the problem list. */
@customElement('elc-project-frame')
export class ProjectFrame extends ProjectElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      block-size: 100%;
    }
    .work {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .view {
      display: grid;
      grid-area: 2 / 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    nav {
      gap: 2px;
      overflow-x: auto;
    }
    nav .clip {
      max-inline-size: 12rem;
    }
    .views {
      padding-block: 0;
    }
    .views a {
      min-block-size: calc(var(--elc-control) + 6px);
      border-width: 0 0 2px;
      border-radius: 0;
      color: var(--elc-muted);
    }
    .views a.button[aria-current='page'] {
      border-color: var(--elc-accent);
      background-color: transparent;
    }
    .views a:focus-visible,
    nav a:focus-visible {
      outline-offset: -2px;
    }
    .problems {
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
    }
    .fold {
      justify-content: start;
      border-width: 0 0 1px;
      border-radius: 0;
      background: var(--elc-surface);
    }
    :host > .fold {
      border-width: 1px 0 0;
    }
    .fold:focus-visible {
      outline-offset: -2px;
    }
    elc-problem-list {
      contain: strict;
      overflow: auto;
    }
  `;

  @state() private areProblemsOpen = localStorage.getItem(problemsOpenKey) !== 'closed';
  @state() private jsonPlace?: Place;
  #waitingPlace?: Place;
  #currentTab: Element | null = null;

  constructor() {
    super();
    offerCommands(this, () => [
      ...Object.values(projectCommands(this, this.#item)),
      ...(this.#item ? itemCommands(this, this.#item) : []),
      ...fileCommands(this),
      ...addCommands(this),
      ...openCommands(this, this.#item),
    ]);
    this.addEventListener('elc-reveal', ({ detail }) => void this.#reveal(detail));
  }

  override firstUpdated(): void {
    // Whatever fails here fails again, with its reason, when the playtest is asked for.
    const warm = async () => this.isConnected && (await import('../setup/playtest.ts')).warmPlaytest(this);
    whenIdle(playtestWarmUpDelay, () => void warm().catch(() => undefined));
  }

  override updated(): void {
    const tab = this.renderRoot.querySelector('nav [aria-current]');
    if (tab !== this.#currentTab)
      requestAnimationFrame(() => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    this.#currentTab = tab;
  }

  get #item(): Item | undefined {
    return findItem(this.project, this.router.route.path[2] ?? '');
  }

  #viewOf(item: Item) {
    const { views } = editorOf(item.type);
    return views.find(({ id }) => id === this.router.route.path[3]) ?? views[0]!;
  }

  async #reveal(place: Place): Promise<void> {
    const item = itemOfFile(this.project, place.file);
    const views = item ? editorOf(item.type).views : [];
    const view = views.find((each) => each.shows?.(place, item!)) ?? views[0];
    const isSameItem = item === this.#item;
    const isThere = isSameItem && (!item || view === this.#viewOf(item));
    this.#waitingPlace = place;
    this.openItem(item, view?.id, isSameItem ? this.params : {});
    const shown = this.renderRoot.querySelector<HTMLElement>('.view > *');
    if (isThere && shown) await this.#onViewShown(shown);
  }

  /** Takes the user to the place that is waiting, in the view or else in the JSON pane. */
  readonly #onViewShown = async (element: HTMLElement): Promise<void> => {
    const place = this.#waitingPlace;
    const view = element as ItemView;
    this.#waitingPlace = undefined;
    if (!place) return;
    await view.updateComplete;
    const isInText = this.project.unparsed.has(place.file);
    if (!isInText && (await view.reveal(place))) return;
    if (!isInText && !this.project.documents.has(place.file)) return;
    this.jsonPlace = { ...place };
    this.router.setParams({ json: place.file });
  };

  #fix({ file, fix }: Problem): void {
    if (fix) this.apply(fix.label, changeDocument(file, fix.changes));
  }

  #toggleProblems(): void {
    this.areProblemsOpen = !this.areProblemsOpen;
    localStorage.setItem(problemsOpenKey, this.areProblemsOpen ? 'open' : 'closed');
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.fold')?.focus());
  }

  #renderItemTabs() {
    const { project, workbench } = this;
    const files = new Set(workbench.problems?.map(({ file }) => file));
    const owners = new Map([...files].map((file) => [file, itemOfFile(project, file)]));
    const tab = (item: Item | undefined) =>
      html`<a
        class="button quiet"
        href=${hrefOf([...workbench.path, ...(item ? [item.key] : [])])}
        title=${this.t(item ? contentTypes.terms[item.type].label : manifestField.label)}
        aria-current=${item === this.#item ? 'page' : nothing}
      >
        ${icon(item ? editorOf(item.type).icon : Package)}
        <bdi class="clip">${item ? nameOfItem(project, item) : this.t(manifestField.label)}</bdi>
        ${problemBadges(this, workbench.problems?.filter(({ file }) => owners.get(file) === item) ?? [])}
      </a>`;
    return html`<nav class="row" aria-label=${this.t(text.items)}>${[undefined, ...itemsIn(project)].map(tab)}</nav>`;
  }

  #renderToolbar() {
    const commands = projectCommands(this, this.#item);
    const editing = html`${commandButton(this, commands.undo)}${commandButton(this, commands.redo)}${commandButton(this, commands.history)}`;
    const reviewing = html`${commands.continue.disabled ? nothing : commandButton(this, commands.continue, 'plain')}
    ${commandButton(this, commands.fork, 'plain')}`;
    return html`<div class="toolbar">
      <h1 class="visually-hidden">${manifestOf(this.project).name}</h1>
      ${this.#renderItemTabs()}
      ${this.readOnly ? nothing : commandMenu(this, Plus, this.t(text.add), addCommands(this), 'quiet')}
      <span class="grow"></span>
      <elc-save-status></elc-save-status>
      ${this.readOnly ? reviewing : editing} ${commandButton(this, commands.json, 'quiet')}
      ${commandButton(this, commands.watch)} ${commandButton(this, commands.playtest, 'plain')}
      ${this.readOnly ? nothing : commandButton(this, commands.publish, 'plain')}
      ${commandButton(this, commands.export, this.readOnly ? 'plain' : 'primary')}
      ${this.workbench.certified ? nothing : commandMenu(this, FolderOutput, this.t(text.files), fileCommands(this))}
    </div>`;
  }

  #renderViewTabs(item: Item) {
    const commands = itemCommands(this, item);
    const tabs = editorOf(item.type).views.map(
      (view) =>
        html`<a
          class="button quiet"
          href=${hrefOf([...this.workbench.path, item.key, view.id], this.params)}
          aria-current=${view === this.#viewOf(item) ? 'page' : nothing}
        >
          ${icon(view.icon)}${this.t(view.label)}
        </a>`,
    );
    return html`<div class="toolbar views">
      <nav class="row grow" aria-label=${this.t(text.views)}>${tabs}</nav>
      ${this.readOnly ? commands.map((command) => commandButton(this, command, 'primary')) : commandMenu(this, Ellipsis, this.t(text.more), commands)}
    </div>`;
  }

  #renderFold() {
    const { problems } = this.workbench;
    return html`<button class="fold" aria-expanded=${this.areProblemsOpen} @click=${this.#toggleProblems}>
      ${icon(this.areProblemsOpen ? ChevronDown : ChevronUp)}${this.t(text.problems)}
      ${problems?.length ? problemBadges(this, problems, 'full') : html`<span class="badge ${problems ? 'success' : ''}">${this.t(problems ? text.clean : text.checking)}</span>`}
    </button>`;
  }

  #renderProblems() {
    const { problems } = this.workbench;
    return html`<section slot="side" class="problems" aria-label=${this.t(text.problems)}>
      ${this.#renderFold()}
      <elc-problem-list
        navigable
        ?hidden=${!problems}
        ?fixable=${!this.readOnly}
        .problems=${problems ?? []}
        .describePlace=${problems?.length ? placeDescriber(this.project, this.t) : undefined}
        @elc-reveal-problem=${({ detail }: CustomEvent<Problem>) => this.#reveal(detail)}
        @elc-fix-problem=${({ detail }: CustomEvent<Problem>) => this.#fix(detail)}
      ></elc-problem-list>
    </section>`;
  }

  override render() {
    const item = this.#item;
    const { json: path } = this.params;
    const view = lazyElement(item ? this.#viewOf(item).load : loadManifest, item && { item }, this.#onViewShown);
    return html`${this.#renderToolbar()}
      <elc-panes name="problems" side="bottom" size="124" ?closed=${!this.areProblemsOpen}>
        <elc-panes name="json" side="end" size="420" ?closed=${path === undefined}>
          <div class="work">
            ${item ? this.#renderViewTabs(item) : nothing}
            <div class="view">${keyed(item?.key, view)}</div>
          </div>
          ${path === undefined ? nothing : lazyElement(loadJsonPane, { slot: 'side', path, place: this.jsonPlace })}
        </elc-panes>
        ${this.areProblemsOpen ? this.#renderProblems() : nothing}
      </elc-panes>
      ${this.areProblemsOpen ? nothing : this.#renderFold()}`;
  }
}
