import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Package } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { contentTypes } from '#schemas/content-types.ts';
import type { ItemSummary } from '#workshop-client/views.ts';
import { editorOf } from '../project/item-editors.ts';
import { creatorLink, itemHref } from './links.ts';
import { renderFigures, renderMarks } from './marks.ts';
import './picture.ts';
import { WorkshopElement, workshopStyles } from './workshop-element.ts';

/** Items of the catalogue, as a grid of cards. */
@customElement('elc-item-cards')
export class ItemCards extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
        gap: 12px;
      }
      li.card {
        position: relative;
        gap: 0;
        overflow: hidden;
        padding: 0;
      }
      li:hover {
        border-color: var(--elc-accent);
      }
      elc-workshop-picture {
        --fit: cover;
        flex: none;
        aspect-ratio: 2;
        background: var(--elc-accent-wash);
        color: var(--elc-accent);
      }
      elc-workshop-picture .icon {
        inline-size: 40px;
        block-size: 40px;
        stroke-width: 1.25;
      }
      .words {
        gap: 6px;
        padding: 10px 12px;
      }
      h3 a {
        color: inherit;
        font-size: 0.9375rem;
        text-decoration: none;
      }
      h3 a::after {
        position: absolute;
        inset: 0;
        content: '';
      }
      .by a {
        position: relative;
        display: inline-block;
        min-block-size: 24px;
      }
      .summary {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      .row {
        gap: 4px 10px;
      }
      .badges {
        gap: 4px;
        margin-block-start: auto;
      }
    `,
  ];

  @property({ attribute: false }) items: readonly ItemSummary[] = [];
  @property() label = '';

  #renderCard(item: ItemSummary) {
    const { id, name, types, summary } = item;
    return html`<li class="card stack">
      <elc-workshop-picture .source=${item.thumbnail}>
        ${icon(types[0] ? editorOf(types[0]).icon : Package)}
      </elc-workshop-picture>
      <div class="words stack grow">
        <h3>
          <a href=${itemHref(id)}><bdi>${name}</bdi></a>
        </h3>
        <p class="by">${creatorLink(item.owner)}</p>
        ${summary ? html`<p class="summary" dir="auto">${summary}</p>` : nothing}
        <div class="badges row wrap">
          ${renderMarks(this, item)}
          ${types.map((type) => html`<span class="badge">${this.t(contentTypes.terms[type].label)}</span>`)}
        </div>
        ${renderFigures(this, item)}
      </div>
    </li>`;
  }

  override render() {
    return html`<ul class="plain" aria-label=${this.label}>
      ${repeat(
        this.items,
        ({ id }) => id,
        (item) => this.#renderCard(item),
      )}
    </ul>`;
  }
}
