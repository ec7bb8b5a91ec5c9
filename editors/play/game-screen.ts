import { consume, ContextProvider } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { artContext } from '#components/art/art-service.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { formatContext } from '#components/base/services.ts';
import '#components/problems/problem-list.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { artLibraryContext, type ArtLibrary } from '../assets/service/art-library.ts';
import { languageContext, type LanguageService } from '../language/language-service.ts';
import { routerContext, type Router } from '../shell/router.ts';
import './game-frame.ts';
import { gamesContext, type Games } from './games.ts';
import './saved-games.ts';
import type { Sitting } from './sitting.ts';
import { words } from './words.ts';

const text = messages('play.screen', {
  /** Shown while a game loads. */
  opening: 'Opening the game…',
  /** Heading, when the address names a game that is not stored here. */
  missing: 'This browser has no such game',
  /** Heading, after the page was reloaded during a playtest or a replay from an editor. */
  ended: 'This playtest ended when the page was reloaded',
  /** Heading, above the reasons. */
  failed: 'This game could not be opened',
  /** Button. */
  retry: 'Try again',
});

/** Opens the game that the route names, and provides its language and its art. */
@customElement('elc-game-screen')
export class GameScreen extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    .dead-end {
      inline-size: min(100%, 52rem);
      margin-inline: auto;
      padding: 32px 16px;
      gap: 16px;
    }
  `;

  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: gamesContext }) private games!: Games;
  @consume({ context: artLibraryContext }) private art!: ArtLibrary;
  @consume({ context: languageContext }) private language!: LanguageService;
  readonly #artProvider = new ContextProvider(this, { context: artContext });
  readonly #formatProvider = new ContextProvider(this, { context: formatContext });
  #provided: { sitting: Sitting | undefined; t: unknown } | undefined;

  readonly #opened = new Task(this, {
    args: () => [this.router.route.path[1]],
    task: async () => (await this.games.host).find(this.router.route),
    onComplete: (sitting) => {
      const { path, params } = this.router.route;
      if (sitting && path[0] === 'game' && sitting.id !== path[1])
        this.router.go(['game', sitting.id], { ...params, from: path[1] }, 'replace');
    },
  });

  constructor() {
    super();
    follow(this, () => this.router);
  }

  override willUpdate(): void {
    const sitting = this.#opened.value;
    if (this.#provided?.t === this.t && this.#provided.sitting === sitting) return;
    this.#provided = { sitting, t: this.t };
    const { items = [] } = sitting?.setting.presentation ?? {};
    const sets = new Set(
      items.filter(({ type }) => type === 'unitSets' || type === 'terrainSets').map((item) => item.package),
    );
    const sources = [...sets].flatMap((id) => sitting!.setting.sources.get(id) ?? []);
    this.#formatProvider.setValue(sitting ? this.language.forGame(sources) : this.t);
    this.#artProvider.setValue(this.art.with(sitting?.playtest?.workbench.session));
  }

  #renderDeadEnd(fault?: unknown) {
    const { back } = this.router.route.params;
    const reasons =
      fault instanceof ProblemError
        ? html`<elc-problem-list .problems=${fault.problems}></elc-problem-list>`
        : html`<p>${(fault as Error | undefined)?.message}</p>`;
    const retry = html`<p><button @click=${() => this.#opened.run()}>${this.t(text.retry)}</button></p>`;
    return html`<div class="dead-end stack">
      <h1>${this.t(fault ? text.failed : back ? text.ended : text.missing)}</h1>
      ${fault ? [reasons, retry] : nothing}
      ${back?.startsWith('#') ? html`<p><a class="button primary" href=${back}>${this.t(words.back)}</a></p>` : nothing}
      <elc-saved-games></elc-saved-games>
    </div>`;
  }

  override render() {
    return this.#opened.render({
      pending: () => html`<p class="empty" role="status">${this.t(text.opening)}</p>`,
      error: (fault) => this.#renderDeadEnd(fault),
      complete: (sitting) =>
        sitting ? keyed(sitting, html`<elc-game-frame .sitting=${sitting}></elc-game-frame>`) : this.#renderDeadEnd(),
    });
  }
}
