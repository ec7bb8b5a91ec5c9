import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dispatchOf } from '#authoring/play/dispatch.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { messages } from '#schemas/message.ts';
import './dispatch-panel.ts';
import './force-list.ts';
import { GameElement } from './game-element.ts';
import './victory-panel.ts';

const text = messages('play.reports', {
  /** Name of the panel, and heading of the commands that choose its page. */
  label: 'Reports',
  /** A page: the player's cities and units. */
  forces: 'Forces',
  /** A page: what happened in the last turns. */
  dispatch: 'Dispatch',
  /** A page: the race to win. */
  victory: 'Victory',
});

const pages = {
  forces: { key: 'Shift+F', body: html`<elc-force-list></elc-force-list>` },
  dispatch: { key: 'Shift+D', body: html`<elc-dispatch-panel></elc-dispatch-panel>` },
  victory: { key: 'Shift+V', body: html`<elc-victory-panel></elc-victory-panel>` },
};
type Page = keyof typeof pages;
const names = Object.keys(pages) as Page[];

/** The seat's forces, the dispatch and the victory board, one at a time. */
@customElement('elc-game-reports')
export class GameReports extends GameElement {
  static override styles = css`
    :host,
    aside {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    aside {
      grid-template-rows: auto minmax(0, 1fr);
    }
    .toolbar {
      gap: 2px;
      padding-inline: 6px;
    }
    button {
      flex: auto;
      gap: 4px;
      padding-inline: 4px;
    }
  `;

  @state() private chosen?: Page;

  constructor() {
    super();
    offerCommands(this, () =>
      names.map((name) => ({
        ...{ id: `reports.${name}`, label: text[name], group: text.label, keys: [pages[name].key] },
        pressed: name === this.#page,
        run: () => (this.chosen = name),
      })),
    );
  }

  get #page(): Page {
    return this.chosen ?? (this.sitting.isWatched ? 'victory' : 'forces');
  }

  override render() {
    const { news, own } = this.sitting.sight;
    const count = news[0] ? dispatchOf(news[0], own.seat, this.cast).length : 0;
    const tab = (name: Page) =>
      html`<button class="quiet" aria-pressed=${name === this.#page} @click=${() => (this.chosen = name)}>
        ${this.t(text[name])}${name === 'dispatch' && count > 0 ? html`<span class="badge">${count}</span>` : nothing}
      </button>`;
    return html`<aside aria-label=${this.t(text.label)}>
      <div class="toolbar">${names.map(tab)}</div>
      ${pages[this.#page].body}
    </aside>`;
  }
}
