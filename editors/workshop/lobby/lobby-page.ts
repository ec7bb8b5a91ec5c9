import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, Download, ShieldQuestion, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { isFetchable, isPresentationOnly } from '#pipeline/library/lobby-check.ts';
import { messages } from '#schemas/message.ts';
import type { Lobby } from '#workshop-client/views.ts';
import { pinSources } from '#workshop-client/words.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import { gameLabel } from '../../play/words.ts';
import { Fetched, renderFailure } from '../fetched.ts';
import { creatorLink } from '../links.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { consentText, lackingConsent } from './consent.ts';
import { meetNeeds, needsOf, type Need } from './joining.ts';
import { renderWish } from './wish-summary.ts';

const text = messages('workshop.lobby', {
  /** Under the title of a shared game, after its host's name. */
  until: 'This link works until {at, date, medium}.',
  /** Heading over the packages of a shared game. */
  content: 'What this game uses',
  /** Button. {size} is such as "2 MB". */
  download: '{count, plural, one {Download it} other {Download all #}} ({size})',
});

const mismatch = messages('workshop.lobbyMismatch', {
  /** Over the packages of a shared game. */
  ready: 'Your content matches the host’s.',
  /** Over the packages of a shared game. */
  blocked: 'The game cannot start until {count, plural, one {this package is} other {these # packages are}} settled.',
  /** Beside a package. */
  same: 'Matches',
  /** Under a package. */
  missing: 'You do not have it.',
  /** Under a package. */
  otherVersion: 'You have {version}, which plays differently. The host’s version is installed beside it.',
  /** Under a package. */
  otherContent: 'Hash mismatch: your {version} has different content from the host’s.',
  /** Under a package. */
  otherBuiltIn: 'Your built-in {version} differs from the host’s. Both need the same release of the game.',
  /** Under a package. */
  unpacked:
    'You have it unpacked in developer mode, which has no fixed hash. Stop watching its folder in the Mod Manager.',
  /** Under a package. */
  optional: 'It changes only looks and words, so the game can start without it.',
  /** Label of a hash. */
  hosts: 'Host’s sim hash',
  /** Label of a hash. */
  yours: 'Your sim hash',
});

const loadSetup: LoadElement = async () => (await import('../../setup/setup-screen.ts')).SetupScreen;
const isSettled = ({ agreement, plugins }: Need) => agreement === 'same' && lackingConsent(plugins).length === 0;
const blocks = (need: Need) => !isSettled(need) && !isPresentationOnly(need.pin);

/** A game that a host has shared. Nothing of it runs until every pin agrees and every plugin is allowed (MOD-160). */
@customElement('elc-lobby-page')
export class LobbyPage extends WorkshopElement {
  static override styles = workshopStyles;

  /** The lobby's id. */
  @property() subject = '';
  @state() private isBusy = false;

  readonly #lobby = new Fetched(this, (options) => workshop.call('lobby', { lobby: this.subject }, options));
  readonly #checked = new Task(this, {
    args: () => [this.#lobby.value, this.view] as const,
    task: async ([lobby]) => {
      if (!lobby) return undefined;
      const { needs, find } = await needsOf(this.library, lobby);
      return { needs, shared: { wish: lobby.wish, find } };
    },
  });

  async #meet(lobby: Lobby, needs: readonly Need[]): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await meetNeeds(this, lobby, needs).finally(() => (this.isBusy = false));
  }

  #renderDifference({ pin, agreement, record }: Need) {
    const { t } = this;
    if (isPresentationOnly(pin)) return html`<p class="muted">${t(mismatch.optional)}</p>`;
    const hashes = html`<dl class="facts">
      <dt>${t(mismatch.hosts)}</dt>
      <dd><code class="hash">${pin.simHash}</code></dd>
      <dt>${t(mismatch.yours)}</dt>
      <dd><code class="hash">${record?.simHash}</code></dd>
    </dl>`;
    return html`<p class="row warning">
        ${icon(TriangleAlert)}${t(mismatch[agreement], { version: record?.manifest.version ?? '' })}
      </p>
      ${record && agreement !== 'unpacked' ? hashes : nothing}`;
  }

  #renderNeed(need: Need) {
    const { t } = this;
    const { pin, agreement } = need;
    const count = lackingConsent(need.plugins).length;
    return html`<li aria-label=${pin.name}>
      <div class="row wrap">
        <span class="lead"
          ><strong><bdi>${pin.name}</bdi></strong> ${pin.version} <code class="muted">${pin.id}</code></span
        >
        <span class="badge">${t(pinSources.terms[pin.source].label)}</span>
        ${count > 0 ? html`<span class="badge warning">${icon(ShieldQuestion)}${t(consentText.needed, { count })}</span>` : nothing}
        ${agreement === 'same' ? html`<span class="badge success">${icon(Check)}${t(mismatch.same)}</span>` : nothing}
      </div>
      ${agreement === 'same' ? nothing : this.#renderDifference(need)}
    </li>`;
  }

  #renderNeeds(lobby: Lobby, needs: readonly Need[]) {
    const { t } = this;
    const open = needs.filter((need) => !isSettled(need));
    const count = needs.filter(blocks).length;
    const absent = open.filter((need) => isFetchable(need) && need.pin.source !== 'builtIn');
    const size = sizeText(absent.reduce((sum, { pin }) => sum + pin.size, 0));
    const label = absent.length > 0 ? t(text.download, { count: absent.length, size }) : t(consentText.review);
    const canAct = absent.length > 0 || open.some(({ agreement }) => agreement === 'same');
    const action = html`<button class="primary" @click=${() => this.#meet(lobby, open)}>
      ${icon(absent.length > 0 ? Download : ShieldQuestion)}${label}
    </button>`;
    return html`<section class="card stack" aria-label=${t(text.content)} aria-busy=${this.isBusy}>
      <div class="row wrap">
        <h3 class="lead" aria-live="polite">${t(count > 0 ? mismatch.blocked : mismatch.ready, { count })}</h3>
        ${canAct ? action : nothing}
      </div>
      <ul class="plain rows">
        ${[...open, ...needs.filter(isSettled)].map((need) => this.#renderNeed(need))}
      </ul>
    </section>`;
  }

  #renderLobby(lobby: Lobby) {
    const { status, value, error } = this.#checked;
    const isReady = status === TaskStatus.COMPLETE && value?.needs.some(blocks) === false;
    const isCertified = lobby.pins.every((pin) => pin.source === 'builtIn' || isPresentationOnly(pin));
    return html`<div class="page stack">
      <header>
        <h2><bdi>${lobby.title}</bdi></h2>
        <p class="row wrap">
          ${gameLabel(this, isCertified)}${creatorLink(lobby.host)}<span class="muted"
            >${this.t(text.until, { at: lobby.expiresAt })}</span
          >
        </p>
      </header>
      ${status === TaskStatus.ERROR ? renderFailure(this, error) : value && this.#renderNeeds(lobby, value.needs)}
      ${renderWish(this, lobby.wish)} ${isReady ? lazyElement(loadSetup, { shared: value.shared }) : nothing}
    </div>`;
  }

  override render() {
    return this.#lobby.render((lobby) => this.#renderLobby(lobby));
  }
}
