import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Flag, Link } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { ItemPage } from '#workshop-client/views.ts';
import { hrefOf } from '../../shell/router.ts';
import { copy, publicLink } from '../links.ts';
import '../picture.ts';
import { tagsParam } from '../search-query.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { renderFacts } from './facts.ts';
import { actionText, reportItem } from './item-actions.ts';
import './rating.ts';
import './release-view.ts';

const text = messages('workshop.about', {
  /** Describes a picture. */
  screenshot: 'Screenshot {number}',
  /** Describes a picture. */
  minimap: 'Minimap',
  /** Name of the part of an item's page that previews its content. */
  preview: 'Preview',
  /** Name of the part of an item's page that lists its facts. */
  facts: 'Facts',
  /** Button. */
  link: 'Copy the link',
});

/** An item's pictures, description, content and facts. */
@customElement('elc-item-about')
export class ItemAbout extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      .columns {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: start;
        gap: 12px;
      }
      @media (width >= 900px) {
        .columns {
          grid-template-columns: minmax(0, 1fr) 21rem;
        }
      }
      .shown {
        inline-size: 100%;
        max-block-size: 22rem;
        border-radius: var(--elc-radius);
      }
      .strip button {
        padding: 3px;
      }
      .strip elc-workshop-picture {
        --fit: cover;
        inline-size: 72px;
      }
      .tags {
        gap: 4px;
      }
      .tags .button {
        border-radius: 14px;
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) item!: ItemPage;
  @state() private place = 0;

  #renderGallery() {
    const { screenshots, minimap } = this.item;
    const pictures = [
      ...screenshots.map((hash, index) => ({ hash, label: this.t(text.screenshot, { number: index + 1 }) })),
      ...(minimap ? [{ hash: minimap, label: this.t(text.minimap) }] : []),
    ];
    const shown = pictures[this.place] ?? pictures[0];
    if (!shown) return nothing;
    const strip = pictures.map(
      (picture, place) =>
        html`<button aria-label=${picture.label} aria-pressed=${picture === shown} @click=${() => (this.place = place)}>
          <elc-workshop-picture .source=${picture.hash}></elc-workshop-picture>
        </button>`,
    );
    return html`<elc-workshop-picture class="shown" .source=${shown.hash} label=${shown.label}></elc-workshop-picture>
      ${pictures.length > 1 ? html`<div class="strip row wrap">${strip}</div>` : nothing}`;
  }

  #renderWords() {
    const { description, tags, screenshots, minimap } = this.item;
    if (!description && !minimap && tags.length + screenshots.length === 0) return nothing;
    const tag = (name: string) =>
      html`<a class="button" href=${hrefOf(['workshop'], { tags: tagsParam([name]) })}><bdi>${name}</bdi></a>`;
    return html`<section class="card stack">
      ${this.#renderGallery()} ${description ? html`<p class="prose" dir="auto">${description}</p>` : nothing}
      ${tags.length > 0 ? html`<div class="tags row wrap">${tags.map(tag)}</div>` : nothing}
    </section>`;
  }

  override render() {
    const { t, item } = this;
    const release = item.versions.find(({ manifest }) => manifest.version === item.version) ?? item.versions[0];
    const preview = html`<section class="card" aria-label=${t(text.preview)}>
      <elc-release-view .release=${release}></elc-release-view>
    </section>`;
    return html`<div class="columns">
      <div class="stack">${this.#renderWords()} ${release && isDownloadable(item.standing) ? preview : nothing}</div>
      <section class="card stack" aria-label=${t(text.facts)}>
        ${release ? renderFacts(this, release) : nothing}
        ${item.mine?.isOwner ? nothing : html`<elc-item-rating .item=${item}></elc-item-rating>`}
        <div class="row wrap">
          <button @click=${() => copy(this, publicLink(['item', item.id]))}>${icon(Link)}${t(text.link)}</button>
          <button @click=${() => reportItem(this, item)}>${icon(Flag)}${t(actionText.report)}</button>
        </div>
      </section>
    </div>`;
  }
}
