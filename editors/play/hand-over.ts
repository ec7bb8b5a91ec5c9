import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import { GameElement, gameStyles } from './game-element.ts';

const text = messages('play.handOver', {
  /** Heading. Several people play at one screen, and {seat} is the next. */
  heading: 'Over to {seat}',
  /** Under that heading. */
  note: 'The board stays hidden until they are alone at the screen.',
  /** Button. */
  begin: 'I am {seat}: show my turn',
});

/** Covers the board between two players at one screen. */
@customElement('elc-hand-over')
export class HandOver extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        display: grid;
      }
      h1 {
        color: var(--elc-text);
      }
      .swatch {
        inline-size: 64px;
        block-size: 64px;
      }
      button {
        margin-block-start: 8px;
        padding: 8px 18px;
      }
    `,
  ];

  override firstUpdated(): void {
    this.renderRoot.querySelector('button')!.focus();
  }

  override render() {
    const { nextSeat } = this.sitting;
    const seat = this.cast.seatName(nextSeat);
    return html`<div class="empty">
      ${this.swatch(nextSeat)}
      <h1>${this.t(text.heading, { seat })}</h1>
      <p>${this.t(text.note)}</p>
      <button class="primary" @click=${() => this.sitting.takeOver()}>${this.t(text.begin, { seat })}</button>
    </div>`;
  }
}
