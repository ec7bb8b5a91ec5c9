import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Bot, Factory, Flag, Swords, Trophy } from 'lucide';
import { dispatchOf, type DispatchLine } from '#authoring/play/dispatch.ts';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { words } from './words.ts';

const text = messages('play.dispatchPanel', {
  /** Shown while there is nothing to report. */
  empty: 'Fights, captures and finished work are reported here as turns end.',
  /** Button under the list. */
  more: '{count, plural, one {Show # earlier line} other {Show # earlier lines}}',
});

const icons = { fight: Swords, city: Flag, works: Factory, victory: Trophy, ai: Bot };
const firstLines = 120;

/** What happened in the last turns, as far as the vantage knows. A line leads to its place on the map. */
@customElement('elc-dispatch-panel')
export class DispatchPanel extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        overflow: auto;
        padding: 0 6px 8px;
      }
      h3 {
        padding: 12px 6px 2px;
      }
      .entry {
        display: flex;
        align-items: start;
        min-block-size: 24px;
      }
      .entry .icon {
        margin-block-start: 2px;
      }
      span {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private most = firstLines;

  #renderLine({ message, topic, tone, tile }: DispatchLine) {
    const look = tone ? { good: 'success', bad: 'error' }[tone] : 'muted';
    const body = html`<span class=${look}>${icon(icons[topic])}</span><span>${this.t(message)}</span>`;
    return tile === undefined
      ? html`<p class="entry" tabindex="0">${body}</p>`
      : html`<button class="entry quiet" @click=${() => this.commander.goTo({ tile, units: [] })}>${body}</button>`;
  }

  #renderNews() {
    const { news, own } = this.sitting.sight;
    const lines = news.flatMap((each) =>
      dispatchOf(each, own.seat, this.cast).map((line, at) => ({ line, turn: at === 0 && each.turn })),
    );
    if (lines.length === 0) return html`<p class="empty">${this.t(text.empty)}</p>`;
    const count = lines.length - this.most;
    return html`${lines.slice(0, this.most).map(({ line, turn }) => [turn ? html`<h3>${this.t(words.turn, { turn })}</h3>` : '', this.#renderLine(line)])}
      <button ?hidden=${count <= 0} @click=${() => (this.most = Infinity)}>
        ${this.t(text.more, { count: Math.max(0, count) })}
      </button>`;
  }

  override render() {
    return html`${guard([this.cast, this.sitting.sight.news, this.most], () => this.#renderNews())}`;
  }
}
