import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ArrowRightLeft } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages, say } from '#schemas/message.ts';
import { passwordField } from '#workshop-client/forms.ts';
import type { ItemSummary, Transfer } from '#workshop-client/views.ts';
import { hrefOf } from '../shell/router.ts';
import { askToSend } from './call-form.ts';
import { Fetched } from './fetched.ts';
import './item-cards.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.published', {
  /** Heading. */
  heading: 'Your items',
  /** In place of an empty list. */
  none: 'You have published nothing here. Open one of your projects and choose Publish.',
  /** Link under that. */
  toProjects: 'Go to your projects',
  /** A banner. {from} is an account name, and {item} a package id. */
  incoming: '{from} offers you the ownership of {item}, until {expiresAt, date, medium}.',
  /** A banner. {to} is an account name, and {item} a package id. */
  outgoing: 'You have offered {item} to {to}, who can accept until {expiresAt, date, medium}.',
  /** Button of that banner. */
  accept: 'Accept',
  /** Button of that banner. */
  decline: 'Decline',
  /** Button of that banner. */
  withdraw: 'Withdraw the offer',
  /** Title of a dialog. */
  take: 'Take over {item}',
  /** Explains that dialog. */
  verify: 'Confirm with your password. From then on, only you can publish its versions.',
});

/** What the account owns, listed or not, and the offers of ownership that concern it. */
@customElement('elc-published-page')
export class PublishedPage extends WorkshopElement {
  static override styles = workshopStyles;

  readonly #items = new Fetched(this, (options) => workshop.call('ownItems', {}, options));
  readonly #transfers = new Fetched(this, (options) => workshop.call('transfers', {}, options));

  #accept({ item }: Transfer) {
    return askToSend(this, {
      heading: say(text.take, { item }),
      about: text.verify,
      confirm: text.accept,
      members: { password: passwordField },
      send: ({ password }) => workshop.call('acceptTransfer', { id: item, password }),
    });
  }

  #renderTransfer(transfer: Transfer) {
    const isIncoming = transfer.to === workshop.accountName;
    return html`<div class="banner row wrap">
      ${icon(ArrowRightLeft)}
      <p>${this.t(isIncoming ? text.incoming : text.outgoing, { ...transfer })}</p>
      ${isIncoming ? html`<button class="primary" @click=${() => this.#accept(transfer)}>${this.t(text.accept)}</button>` : nothing}
      <button @click=${() => workshop.call('cancelTransfer', { id: transfer.item })}>
        ${this.t(isIncoming ? text.decline : text.withdraw)}
      </button>
    </div>`;
  }

  #renderItems(items: readonly ItemSummary[]) {
    if (items.length > 0) return html`<elc-item-cards label=${this.t(text.heading)} .items=${items}></elc-item-cards>`;
    return html`<div class="empty">
      <p>${this.t(text.none)}</p>
      <a class="button" href=${hrefOf(['projects'])}>${this.t(text.toProjects)}</a>
    </div>`;
  }

  override render() {
    return html`<div class="page stack">
      <h2>${this.t(text.heading)}</h2>
      ${this.#transfers.value?.map((transfer) => this.#renderTransfer(transfer))}
      ${this.#items.render((items) => this.#renderItems(items))}
    </div>`;
  }
}
