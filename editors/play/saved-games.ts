import { consume, type ContextType } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Download, FileUp, History, PackageSearch, Play, Trash2 } from 'lucide';
import { SaveStore, type SaveSummary } from '#authoring/play/save-store.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { download, pickFiles } from '#components/base/files.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import { notifyContext } from '#components/base/services.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { saveExtension } from '#pipeline/game/saved-game.ts';
import { supplyOf } from '#pipeline/library/pins.ts';
import { messages, say } from '#schemas/message.ts';
import { libraryContext } from '../services.ts';
import { routerContext, type Route, type Router } from '../shell/router.ts';
import { routeToPlay, routeToReplay } from './game-routes.ts';
import { gamesContext, type Games } from './games.ts';
import { gameLabel, words } from './words.ts';

const text = messages('play.saves', {
  /** Heading. */
  heading: 'Saved games',
  /** Button. */
  import: 'Import a save',
  /** Shown in place of the list. */
  empty: 'A game saves itself as you play it, and is listed here.',
  /** Shown in place of the list. {cause} is the browser's own message. */
  failed: 'This browser’s storage cannot be used, so games cannot be saved here. {cause}',
  /** Under the name of a save. */
  details: 'Turn {turn} · {seats, plural, one {# seat} other {# seats}} · {at, date, medium}, {at, time, short}',
  /** Marks a save that the game keeps by itself. */
  autosave: 'Autosave',
  /** Marks a game that has ended. */
  over: 'Finished',
  /** Button. */
  continue: 'Continue',
  /** Button, for a game that has ended. */
  open: 'Open',
  /** Button. */
  export: 'Export as a file',
  /** Button. */
  delete: 'Delete',
  /** A notice. */
  deleted: '“{name}” was deleted.',
  /** Button of that notice. */
  undo: 'Undo',
  /** Button. */
  needs: 'Get what this save needs',
  /** Title of a dialog. */
  needsHeading: 'What “{name}” needs',
  /** Button under a shortened list. */
  all: 'Show all {count}',
});

/** The saved games, the latest first. A save file may be dropped on it. */
@customElement('elc-saved-games')
export class SavedGames extends ElcElement {
  static override styles = css`
    li {
      padding-block: 8px;
      border-block-start: 1px solid var(--elc-line);
    }
    .about {
      flex: 1 1 12rem;
      min-inline-size: 0;
    }
    .about .row {
      gap: 2px 6px;
    }
    .actions {
      gap: 2px;
    }
  `;

  @consume({ context: gamesContext }) private games!: Games;
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;
  /** How many are listed until the player asks for all. */
  @property({ type: Number }) most = 8;
  @state() private changes = 0;
  readonly #store = new SaveStore();
  readonly #changing = { subscribe: () => this.#store.subscribe(() => this.changes++) };

  readonly #listed = new Task(this, {
    args: () => [this.library.view(), this.changes] as const,
    task: ([view]) => Promise.all([this.#store.list(), view]),
  });

  constructor() {
    super();
    follow(this, () => this.library);
    follow(this, () => this.#changing);
  }

  #nameOf({ name, title }: SaveSummary): string {
    return name || title || this.t(words.untitled);
  }

  #go({ path, params }: Route): void {
    this.closest('elc-dialog')?.dispatchEvent(new Event('elc-dismiss'));
    this.router.go(path, params);
  }

  async #import(files: readonly File[]): Promise<void> {
    for (const file of files) await (await this.games.host).importFile(file);
  }

  #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    return this.#import([...(event.dataTransfer?.files ?? [])]);
  }

  async #export(save: SaveSummary): Promise<void> {
    const stored = await this.#store.get(save.id);
    if (stored) download(this.#nameOf(save) + saveExtension, stored.bytes);
  }

  async #delete(save: SaveSummary): Promise<void> {
    const host = await this.games.host;
    const stored = await host.remove(save.id);
    const action = stored && { label: text.undo, run: () => host.putBack(stored) };
    this.notify({ kind: 'info', message: say(text.deleted, { name: this.#nameOf(save) }), action });
  }

  async #showNeeds(save: SaveSummary): Promise<void> {
    const { showNeeds } = await import('../mod-manager/needs-list.ts');
    await showNeeds(this, say(text.needsHeading, { name: this.#nameOf(save) }), save.pins, true);
  }

  #renderSave(save: SaveSummary, isLacking: boolean) {
    const { t } = this;
    const { id, name, turn, seats, savedAt, isOver, certified } = save;
    const isOnScreen = this.router.route.path[1] === id && this.closest('elc-dialog') !== null;
    return html`<li class="row wrap">
      <div class="about">
        <p class="row wrap">
          <strong class="clip"><bdi translate="no">${this.#nameOf(save)}</bdi></strong> ${gameLabel(this, certified)}
          ${name === undefined ? html`<span class="badge">${t(text.autosave)}</span>` : nothing}
          ${isOver ? html`<span class="badge">${t(text.over)}</span>` : nothing}
        </p>
        <p class="muted">${t(text.details, { turn, seats, at: savedAt })}</p>
      </div>
      ${isLacking ? html`<button @click=${() => this.#showNeeds(save)}>${icon(PackageSearch)}${t(text.needs)}</button>` : nothing}
      <div class="actions row">
        <button @click=${() => this.#go(routeToPlay(save))}>
          ${icon(Play)}${t(isOver ? text.open : text.continue)}
        </button>
        ${iconButton(History, t(words.replay), () => this.#go(routeToReplay(save)))}
        ${iconButton(Download, t(text.export), () => this.#export(save))}
        ${iconButton(Trash2, t(text.delete), () => this.#delete(save), isOnScreen)}
      </div>
    </li>`;
  }

  #renderList() {
    const { error, value } = this.#listed;
    if (error) return html`<p class="error">${this.t(text.failed, { cause: (error as Error).message })}</p>`;
    if (!value) return nothing;
    const [saves, view] = value;
    if (saves.length === 0) return html`<p class="muted">${this.t(text.empty)}</p>`;
    const isLacking = ({ pins }: SaveSummary) => pins.some((pin) => !supplyOf(view, pin, true).record);
    return html`<ul class="plain">
        ${repeat(
          saves.slice(0, this.most),
          ({ id }) => id,
          (save) => this.#renderSave(save, isLacking(save)),
        )}
      </ul>
      <button ?hidden=${saves.length <= this.most} @click=${() => (this.most = Infinity)}>
        ${this.t(text.all, { count: saves.length })}
      </button>`;
  }

  override render() {
    const choose = async () => this.#import(await pickFiles({ accept: saveExtension, multiple: true }));
    return html`<section class="stack" aria-labelledby="heading" @drop=${this.#onDrop}>
      <div class="row">
        <h2 id="heading" class="grow">${this.t(text.heading)}</h2>
        <button @click=${choose}>${icon(FileUp)}${this.t(text.import)}</button>
      </div>
      ${this.#renderList()}
    </section>`;
  }
}
