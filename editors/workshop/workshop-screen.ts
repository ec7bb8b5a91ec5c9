import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Server, UserRound } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { serverAddress } from '#workshop-client/client.ts';
import '../mod-manager/transfer-list.ts';
import { hrefOf } from '../shell/router.ts';
import './account/sign-in.ts';
import { BrowsePage } from './browse-page.ts';
import { Fetched } from './fetched.ts';
import { chooseServer, serverText } from './server-choice.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.screen', {
  /** The name of the screen, and the heading of its commands. */
  title: 'Workshop',
  /** A tab. */
  browse: 'Browse',
  /** A tab. */
  subscriptions: 'Subscriptions',
  /** A tab. */
  published: 'Your items',
  /** A tab. */
  games: 'Shared games',
  /** A tab. */
  moderation: 'Moderation',
  /** Link to the account page, for a guest. */
  account: 'Sign in',
  /** Shown when a link leads to another workshop than the chosen one. Both are addresses. */
  elsewhere: 'This link leads to the workshop at {linked}, and you are using the one at {chosen}.',
});

interface Page {
  /** Its element is given the next step of the route as `subject`. */
  readonly load: LoadElement;
  readonly under?: 'browse' | 'games';
  readonly needsAccount?: true;
}

const loadBrowse: LoadElement = () => Promise.resolve(BrowsePage);

const pages: Readonly<Record<string, Page>> = {
  browse: { load: loadBrowse },
  creator: { load: loadBrowse, under: 'browse' },
  item: { load: async () => (await import('./item/item-page.ts')).ItemPageView, under: 'browse' },
  subscriptions: { load: async () => (await import('./subscriptions-page.ts')).SubscriptionsPage, needsAccount: true },
  published: { load: async () => (await import('./published-page.ts')).PublishedPage, needsAccount: true },
  games: { load: async () => (await import('./lobby/games-page.ts')).GamesPage },
  lobby: { load: async () => (await import('./lobby/lobby-page.ts')).LobbyPage, under: 'games' },
  moderation: {
    load: async () => (await import('./moderation/moderation-page.ts')).ModerationPage,
    needsAccount: true,
  },
  account: { load: async () => (await import('./account/account-page.ts')).AccountPage, needsAccount: true },
};

const pathOf = (name: string) => (name === 'browse' ? ['workshop'] : ['workshop', name]);

function addressIn(written: string | undefined): string | undefined {
  try {
    return written && serverAddress(written);
  } catch {
    return undefined;
  }
}

/** The workshop (MOD-820). The route is `workshop/PAGE/SUBJECT`. */
@customElement('elc-workshop-screen')
export class WorkshopScreen extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      }
      header {
        padding: 8px 12px;
        border-block-end: 1px solid var(--elc-line);
        background: var(--elc-surface);
      }
      nav.row {
        flex: 1 1 auto;
        gap: 2px;
      }
      @media (width < 560px) {
        nav.row {
          display: contents;
        }
        header > .row {
          gap: 2px;
        }
      }
      header .clip {
        max-inline-size: min(9.5rem, 22vw);
      }
      .body {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .body > * {
        position: relative;
        overflow: auto;
      }
      .door .page {
        max-inline-size: 28rem;
      }
    `,
  ];

  readonly #service = new Fetched(this, (options) => workshop.call('service', {}, options));
  readonly #account = new Fetched(this, async (options) =>
    workshop.accountName ? workshop.call('account', {}, options) : undefined,
  );

  constructor() {
    super();
    const group = text.title;
    offerCommands(this, () => [
      ...this.#tabs.map((name) => ({
        id: `workshop.${name}`,
        label: text[name],
        group,
        run: () => this.router.go(pathOf(name)),
      })),
      { id: 'workshop.server', label: serverText.choose, group, icon: Server, run: () => chooseServer(this) },
    ]);
  }

  get #tabs() {
    const forAll = ['browse', 'subscriptions', 'published', 'games'] as const;
    return this.#account.value?.role === 'moderator' ? [...forAll, 'moderation' as const] : forAll;
  }

  /** A link alone never makes this browser call another server. */
  #renderPage(name: string, page: Page) {
    const { path, params } = this.router.route;
    const linked = addressIn(params.server);
    if (linked && linked !== workshop.server) {
      return html`<div class="empty">
        <p>${this.t(text.elsewhere, { linked, chosen: workshop.server })}</p>
        <button class="primary" @click=${() => workshop.choose(linked)}>${this.t(serverText.use)}</button>
      </div>`;
    }
    if (page.needsAccount && !workshop.accountName)
      return html`<div class="door">
        <div class="page"><elc-sign-in class="card"></elc-sign-in></div>
      </div>`;
    const identity = JSON.stringify([workshop.server, name, path[2]]);
    return keyed(identity, html`${lazyElement(page.load, { subject: path[2] })}`);
  }

  override render() {
    const name = this.router.route.path[1] ?? 'browse';
    const page = own(pages, name) ?? pages.browse!;
    const link = (to: string, content: unknown) =>
      html`<a
        class="button quiet"
        href=${hrefOf(pathOf(to))}
        aria-current=${to === (page.under ?? name) ? 'page' : nothing}
        >${content}</a
      >`;
    const who = html`${icon(UserRound)}<bdi class="clip">${workshop.accountName ?? this.t(text.account)}</bdi>`;
    return html`<header>
        <h1 class="visually-hidden">${this.t(text.title)}</h1>
        <div class="row wrap">
          <nav class="row wrap" aria-label=${this.t(text.title)}>
            ${this.#tabs.map((tab) => link(tab, this.t(text[tab])))}
          </nav>
          <button class="quiet" title=${this.#service.value?.name ?? nothing} @click=${() => chooseServer(this)}>
            ${icon(Server)}<span class="visually-hidden">${this.t(serverText.choose)}</span>
            <bdi class="clip">${new URL(workshop.server).host}</bdi>
          </button>
          ${link('account', who)}
        </div>
        <elc-transfer-list></elc-transfer-list>
      </header>
      <div class="body">${this.#renderPage(name, page)}</div>`;
  }
}
