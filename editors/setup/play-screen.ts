import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { messages } from '#schemas/message.ts';
import '../play/saved-games.ts';
import './setup-screen.ts';

const text = messages('playScreen', {
  /** Heading above the choices for a new game. */
  newGame: 'New game',
});

/** Where a player starts: the games to go on with, and the setup of a new one. */
@customElement('elc-play-screen')
export class PlayScreen extends ElcElement {
  static override styles = css`
    .page {
      max-inline-size: 76rem;
      margin: auto;
      padding: 16px;
    }
  `;

  override render() {
    return html`<div class="page stack">
      <elc-saved-games class="card" most="3"></elc-saved-games>
      <h1>${this.t(text.newGame)}</h1>
      <elc-setup-screen></elc-setup-screen>
    </div>`;
  }
}
