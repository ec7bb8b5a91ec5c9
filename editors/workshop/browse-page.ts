import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import { routes, type OutputOf } from '#workshop-client/routes.ts';
import type { Creator } from '#workshop-client/views.ts';
import { hrefOf } from '../shell/router.ts';
import { Fetched } from './fetched.ts';
import './item-cards.ts';
import { renderPager } from './pager.ts';
import './search-filters.ts';
import { pageSize, queryOf } from './search-query.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.browse', {
  /** Over the results of a search. */
  found: '{count, plural, one {# item} other {# items}}',
  /** Name of the list of results, for screen readers. */
  results: 'Results',
  /** In place of results. */
  noMatch: 'Nothing matches. Try fewer words or fewer filters.',
  /** In place of results. */
  empty: 'Nothing is published here yet. Open one of your projects and choose Publish.',
  /** Link under that. */
  toProjects: 'Go to your projects',
  /** Heading over subscribed items that have a new version. */
  updated: 'Updated since you last looked',
  /** Under a creator's name. */
  creator:
    'Joined {at, date, medium}. {items, plural, one {# item} other {# items}}, {downloads, plural, one {# download} other {# downloads}}.',
  /** Marks a creator whom a moderator has barred. */
  suspended: 'Suspended',
});

/** The catalogue, or one creator's part of it. */
@customElement('elc-browse-page')
export class BrowsePage extends WorkshopElement {
  static override styles = workshopStyles;

  /** A creator's account name. */
  @property() subject?: string;

  readonly #results = new Fetched(
    this,
    (options) => workshop.call('search', this.#query, options),
    () => [JSON.stringify(this.#query)],
  );
  readonly #creator = new Fetched(this, async (options) =>
    this.subject ? workshop.call('creator', { name: this.subject }, options) : undefined,
  );
  readonly #subscriptions = new Fetched(this, async (options) =>
    workshop.accountName && !this.subject ? workshop.call('subscriptions', {}, options) : [],
  );

  get #query() {
    return { ...queryOf(this.router.route.params), ...(this.subject && { creator: this.subject }) };
  }

  get #isNarrowed(): boolean {
    const { sort, limit, ...narrowing } = this.#query;
    return Object.keys(narrowing).length > 0;
  }

  #renderCreator({ name, displayName, about, createdAt: at, items, downloads, isSuspended }: Creator) {
    return html`<header class="stack">
      <h2><bdi>${displayName}</bdi> <bdi class="muted">@${name}</bdi></h2>
      <p class="muted">
        ${this.t(text.creator, { at, items, downloads })}
        ${isSuspended ? html`<span class="badge error">${this.t(text.suspended)}</span>` : nothing}
      </p>
      ${about ? html`<p class="prose" dir="auto">${about}</p>` : nothing}
    </header>`;
  }

  #renderUpdated() {
    const updated = this.#subscriptions.value?.filter(({ mine }) => mine?.subscription?.hasUpdate) ?? [];
    if (updated.length === 0 || this.#isNarrowed) return nothing;
    return html`<h3>${this.t(text.updated)}</h3>
      <elc-item-cards label=${this.t(text.updated)} .items=${updated}></elc-item-cards>`;
  }

  #renderResults({ total, items }: OutputOf<'search'>) {
    const { offset = 0 } = this.#query;
    if (total === 0 && this.#isNarrowed) return html`<p class="empty" role="status">${this.t(text.noMatch)}</p>`;
    if (total === 0) {
      return html`<div class="empty">
        <p role="status">${this.t(text.empty)}</p>
        <a class="button" href=${hrefOf(['projects'])}>${this.t(text.toProjects)}</a>
      </div>`;
    }
    const hasMore = offset + pageSize < total && offset + pageSize <= routes.search.input.offset.max;
    return html`<h3 aria-live="polite">${this.t(text.found, { count: total })}</h3>
      <elc-item-cards label=${this.t(text.results)} .items=${items}></elc-item-cards>
      <div @click=${() => this.scrollTo(0, 0)}>${renderPager(this, offset, pageSize, hasMore)}</div>`;
  }

  override render() {
    const catalogue = html`<elc-search-filters></elc-search-filters> ${this.#renderUpdated()}
      ${this.#results.render((results) => this.#renderResults(results))}`;
    return html`<div class="page stack">
      ${this.subject ? this.#creator.render((creator) => html`${this.#renderCreator(creator!)}${catalogue}`) : catalogue}
    </div>`;
  }
}
