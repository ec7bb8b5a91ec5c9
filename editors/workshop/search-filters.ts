import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { X } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';
import { sortOrders } from '#workshop-client/words.ts';
import { sizeText } from '../mod-manager/wording.ts';
import type { Params } from '../shell/router.ts';
import { Fetched } from './fetched.ts';
import { queryOf, tagsIn, tagsParam } from './search-query.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.filters', {
  /** Label and placeholder of the search box. */
  search: 'Search the workshop',
  /** Label of a filter. */
  type: 'Content',
  /** Label of a filter. */
  size: 'Map size',
  /** Label of a filter. */
  seats: 'Seats',
  /** Label of a filter. */
  maxBytes: 'Download size',
  /** Label of the list that orders the results. */
  sort: 'Order',
  /** The choice that turns a filter off. */
  any: 'Any',
  /** A choice of the filter by seats. */
  seatCount: '{count, plural, one {# seat} other {# seats}}',
  /** A choice of the filter by download size. */
  upTo: 'Up to {size}',
  /** Name of the row of tags, for screen readers. */
  tags: 'Tags',
  /** A filter that is on. {id} is a package id. */
  translates: 'Translations of {id}',
  /** Button. */
  clear: 'Clear the filters',
});

type Choices = readonly (readonly [value: string, label: Message])[];

const choicesOf = ({ names, terms }: Vocabulary): Choices => names.map((name) => [name, terms[name]!.label]);
const withAny = (choices: Choices): Choices => [['', text.any], ...choices];
const seatCounts = Array.from({ length: MAX_SEATS - 1 }, (_, index) => index + 2);
const [mostTagsOffered, pauseInTyping] = [14, 200];

const lists = {
  type: withAny(choicesOf(contentTypes)),
  size: withAny(choicesOf(sizeTiers)),
  seats: withAny(seatCounts.map((count) => [String(count), say(text.seatCount, { count })])),
  maxBytes: withAny([1e5, 1e6, 1e7, 1e8].map((bytes) => [String(bytes), say(text.upTo, { size: sizeText(bytes) })])),
  sort: choicesOf(sortOrders),
};

/** The words, filters and order of a search (MOD-850). They are kept in the route, so a link repeats the search. */
@customElement('elc-search-filters')
export class SearchFilters extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      input {
        min-block-size: 38px;
        padding-inline: 12px;
        font-size: 0.9375rem;
      }
      .lists {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(6.25rem, 1fr));
        align-items: end;
        gap: 8px;
        color: var(--elc-muted);
      }
      .tags {
        gap: 4px;
      }
      .tags button {
        border-radius: 14px;
        font-weight: 400;
      }
    `,
  ];

  readonly #tags = new Fetched(this, (options) => workshop.call('tags', {}, options));
  #pause?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#pause);
  }

  #set(params: Params): void {
    this.router.setParams({ ...params, offset: undefined });
  }

  #onType(event: Event): void {
    const { value } = event.target as HTMLInputElement;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#set({ text: value || undefined }), pauseInTyping);
  }

  #renderList(name: keyof typeof lists) {
    const onChange = (event: Event) => this.#set({ [name]: (event.target as HTMLSelectElement).value || undefined });
    const chosen = lists[name].find(([value]) => value === this.router.route.params[name]) ?? lists[name][0]!;
    return html`<label class="stack">
      ${this.t(text[name])}
      <select @change=${onChange}>
        ${lists[name].map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen[0])}>${this.t(label)}</option>`)}
      </select>
    </label>`;
  }

  #renderTags() {
    const { params, path } = this.router.route;
    const chosen = tagsIn(params);
    const popular = (this.#tags.value ?? []).slice(0, mostTagsOffered).map(({ tag }) => tag);
    const toggle = (tag: string) =>
      this.#set({ tags: tagsParam(chosen.includes(tag) ? chosen.filter((each) => each !== tag) : [...chosen, tag]) });
    const { translates, sort, offset, limit, ...filters } = queryOf(params);
    const clear = html`<button class="quiet" @click=${() => this.router.go(path, { sort })}>
      ${icon(X)}${this.t(text.clear)}
    </button>`;
    return html`<div class="tags row wrap" role="group" aria-label=${this.t(text.tags)}>
      ${translates ? html`<span class="badge">${this.t(text.translates, { id: translates })}</span>` : nothing}
      ${[...new Set([...popular, ...chosen])].map((tag) => html`<button aria-pressed=${chosen.includes(tag)} @click=${() => toggle(tag)}><bdi>${tag}</bdi></button>`)}
      ${translates || Object.keys(filters).length > 0 ? clear : nothing}
    </div>`;
  }

  override render() {
    return html`<div class="stack" role="search">
      <input
        type="search"
        dir="auto"
        maxlength="200"
        aria-label=${this.t(text.search)}
        placeholder=${this.t(text.search)}
        .value=${this.router.route.params.text ?? ''}
        @input=${this.#onType}
      />
      <div class="lists">${(Object.keys(lists) as (keyof typeof lists)[]).map((name) => this.#renderList(name))}</div>
      ${this.#renderTags()}
    </div>`;
  }
}
