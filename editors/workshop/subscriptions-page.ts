import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { messages } from '#schemas/message.ts';
import type { ItemSummary } from '#workshop-client/views.ts';
import { hrefOf } from '../shell/router.ts';
import { Fetched } from './fetched.ts';
import './item-cards.ts';
import './item/get-controls.ts';
import { itemHref } from './links.ts';
import { renderMarks } from './marks.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.subscriptions', {
  /** Heading. */
  heading: 'Subscriptions',
  /** In place of an empty list. */
  none: 'Subscribe to an item, and it is installed and kept up to date.',
  /** Link under that. */
  browse: 'Browse the workshop',
  /** Link beside an item that has a new version. */
  changes: 'What is new',
  /** Heading. */
  downloaded: 'Also downloaded',
});

/** What the account follows, those with an update first, and whatever else it has downloaded. */
@customElement('elc-subscriptions-page')
export class SubscriptionsPage extends WorkshopElement {
  static override styles = workshopStyles;

  readonly #subscriptions = new Fetched(this, (options) => workshop.call('subscriptions', {}, options));
  readonly #downloads = new Fetched(this, (options) => workshop.call('downloads', {}, options));

  #renderRow(item: ItemSummary) {
    const news = html`<a href=${itemHref(item.id, { tab: 'versions' })}>${this.t(text.changes)}</a>`;
    return html`<li class="row wrap" aria-label=${item.name}>
      <div class="lead row wrap">
        <a href=${itemHref(item.id)}
          ><strong><bdi>${item.name}</bdi></strong></a
        >
        ${renderMarks(this, item)} ${item.mine?.subscription?.hasUpdate ? news : nothing}
      </div>
      <elc-get-controls .item=${item}></elc-get-controls>
    </li>`;
  }

  #renderList(items: readonly ItemSummary[]) {
    if (items.length === 0) {
      return html`<div class="empty">
        <p>${this.t(text.none)}</p>
        <a class="button" href=${hrefOf(['workshop'])}>${this.t(text.browse)}</a>
      </div>`;
    }
    return html`<section class="card">
      <ul class="plain rows" aria-label=${this.t(text.heading)}>
        ${repeat(
          items,
          ({ id }) => id,
          (item) => this.#renderRow(item),
        )}
      </ul>
    </section>`;
  }

  override render() {
    const others = this.#downloads.value?.filter(({ mine }) => !mine?.subscription) ?? [];
    const downloaded = html`<h3>${this.t(text.downloaded)}</h3>
      <elc-item-cards label=${this.t(text.downloaded)} .items=${others}></elc-item-cards>`;
    return html`<div class="page stack">
      <h2>${this.t(text.heading)}</h2>
      ${this.#subscriptions.render((items) => this.#renderList(items))} ${others.length > 0 ? downloaded : nothing}
    </div>`;
  }
}
