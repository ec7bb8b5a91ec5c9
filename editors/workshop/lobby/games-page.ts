import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ProblemError } from '#pipeline/problem-error.ts';
import { text as textField } from '#schemas/fields.ts';
import { messages, term } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import type { Lobby } from '#workshop-client/views.ts';
import { hrefOf, routeOf } from '../../shell/router.ts';
import { callOf } from '../call-form.ts';
import { Fetched } from '../fetched.ts';
import { copy } from '../links.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { consentText } from './consent.ts';
import { lobbyLink } from './sharing.ts';

const text = messages('workshop.games', {
  /** Heading. */
  heading: 'Shared games',
  /** Under that heading. */
  about:
    'A shared game gives everyone the same setup and exactly the same content. Each plays it on their own computer.',
  /** Heading. */
  join: 'Join one',
  /** Button. */
  open: 'Open the link',
  /** Under a text box. */
  notALink: 'This is not a link to a shared game. Copy the whole of it.',
  /** Heading. */
  hosted: 'Those that you share',
  /** Link. */
  host: 'Set up a game to share',
  /** Under a shared game's title. */
  until: 'Until {at, date, medium}',
  /** Button. */
  copy: 'Copy the link',
  /** Button. */
  close: 'Stop sharing',
  /** Tooltip of that button. */
  closeHelp: 'The link stops working, and its private packages are erased from the server.',
});

const link = textField(term('workshop.lobbyLink', 'Link', 'Paste the link that the host sent you.'), 'MOD-870', {
  maxLength: 2000,
});

/** Joins a shared game by its link, and lists those that the account hosts. */
@customElement('elc-games-page')
export class GamesPage extends WorkshopElement {
  static override styles = workshopStyles;

  readonly #lobbies = new Fetched(this, async (options) =>
    workshop.accountName ? workshop.call('lobbies', {}, options) : [],
  );

  /** The link opens in this page, where the player's packages are, and not at its own origin. */
  readonly #join = callOf({
    members: { link },
    send: (values) => {
      const { path, params } = routeOf(values.link.slice(values.link.indexOf('#')));
      if (path[1] !== 'lobby' || !path[2]) throw new ProblemError([error('MOD-870', '/link', text.notALink)]);
      return Promise.resolve(this.router.go(['workshop', 'lobby', path[2]], { server: params.server }));
    },
  });

  #renderLobby(lobby: Lobby) {
    const { t } = this;
    return html`<li class="row wrap">
      <span class="lead">
        <a href=${hrefOf(['workshop', 'lobby', lobby.id])}><bdi>${lobby.title}</bdi></a
        ><br />
        <span class="muted">${t(text.until, { at: lobby.expiresAt })}</span>
      </span>
      <button @click=${() => copy(this, lobbyLink(lobby))}>${t(text.copy)}</button>
      <button
        class="danger"
        title=${t(text.closeHelp)}
        @click=${() => workshop.call('closeLobby', { lobby: lobby.id })}
      >
        ${t(text.close)}
      </button>
    </li>`;
  }

  override render() {
    const { t } = this;
    const count = workshop.consented.length;
    const consent = html`<section class="card row wrap">
      <p class="lead">${t(consentText.given, { count })}</p>
      <button @click=${() => workshop.keepConsent([])}>${t(consentText.withdraw)}</button>
    </section>`;
    const list = (lobbies: readonly Lobby[]) =>
      html`<ul class="plain rows">
        ${lobbies.map((lobby) => this.#renderLobby(lobby))}
      </ul>`;
    return html`<div class="page narrow stack">
      <h2>${t(text.heading)}</h2>
      <p>${t(text.about)}</p>
      <section class="card stack">
        <h3>${t(text.join)}</h3>
        <elc-call-form .call=${this.#join} action=${t(text.open)}></elc-call-form>
      </section>
      <section class="card stack">
        <h3>${t(text.hosted)}</h3>
        ${this.#lobbies.render(list)}
        <a class="button" href=${hrefOf(['play'])}>${t(text.host)}</a>
      </section>
      ${count > 0 ? consent : nothing}
    </div>`;
  }
}
