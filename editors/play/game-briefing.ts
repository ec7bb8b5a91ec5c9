import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/problems/problem-list.ts';
import '#components/terms/terms-summary.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { messages } from '#schemas/message.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { gameLabel } from './words.ts';

const text = messages('play.briefing', {
  /** Heading. */
  terms: 'How this game is won',
  /** Heading of a list of warnings. */
  warnings: 'Noted at setup',
  /** Heading of the packages that the game uses. */
  content: 'Played with',
});

/** What a game is about, how it is won and what it is played with. */
@customElement('elc-game-briefing')
export class GameBriefing extends GameElement {
  static override styles = [
    gameStyles,
    css`
      .briefing {
        font-size: 0.875rem;
        white-space: pre-line;
      }
    `,
  ];

  override render() {
    const { outline, setting } = this.sitting;
    const { briefing } = setting.presentation;
    const warnings = html`<section>
      <h3>${this.t(text.warnings)}</h3>
      <elc-problem-list .problems=${outline.problems}></elc-problem-list>
    </section>`;
    return html`<div class="stack">
      ${briefing ? html`<p class="briefing" dir="auto">${briefing}</p>` : nothing}
      ${outline.problems.length > 0 ? warnings : nothing}
      <section>
        <h3>${this.t(text.terms)}</h3>
        <elc-terms-summary .terms=${outline.terms}></elc-terms-summary>
      </section>
      <section>
        <h3>${this.t(text.content)}</h3>
        <p class="row wrap">
          ${gameLabel(this, isCertified(outline))}
          ${outline.pins.map(({ id, version }) => html`<code class="badge">${id} ${version}</code>`)}
        </p>
      </section>
    </div>`;
  }
}
