import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { FullTerms } from '#engine/presets/parameters.ts';
import type { SetupFacts } from '#engine/terms/facts.ts';
import { estimateLength } from '#engine/terms/length.ts';
import { termsParagraph } from '#engine/terms/paragraph.ts';
import { messages } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { ElcElement } from '../base/elc-element.ts';

const text = messages('termsSummary', {
  /** The estimated length of a game, as a large figure. */
  likely: 'About {likely, plural, one {# turn} other {# turns}}',
  /** Under that figure. {track} is a way to win, such as Dominion. */
  range: 'Usually {low} to {high} between stock AIs, and most often ended by {track}.',
});

/** How long a game will take, and how it is won. The Terms must be within their ranges. */
@customElement('elc-terms-summary')
export class TermsSummary extends ElcElement {
  static override styles = css`
    strong {
      display: block;
      font-size: 1.25rem;
    }
    output {
      display: block;
      margin-block-end: 8px;
    }
    p {
      margin-block-start: 5px;
    }
  `;

  @property({ attribute: false }) terms!: FullTerms;
  /** Without these there is no estimate. */
  @property({ attribute: false }) facts?: SetupFacts;

  #renderLength(facts: SetupFacts) {
    const { track, ...turns } = estimateLength(this.terms, facts);
    return html`<output>
      <strong>${this.t(text.likely, turns)}</strong>
      <span class="muted">${this.t(text.range, { ...turns, track: tracks.terms[track].label })}</span>
    </output>`;
  }

  override render() {
    return html`${this.facts ? this.#renderLength(this.facts) : nothing}
    ${termsParagraph(this.terms).map((sentence) => html`<p>${this.t(sentence)}</p>`)}`;
  }
}
