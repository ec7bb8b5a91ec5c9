import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Star } from 'lucide';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import type { ItemSummary } from '#workshop-client/views.ts';
import { workshop } from '../workshop-service.ts';

const text = messages('workshop.rating', {
  /** Label of five stars to click. */
  yours: 'Your rating',
  /** Name of one star. Clicking the chosen one again withdraws the rating. */
  stars: '{count, plural, one {# star} other {# stars}}',
  /** In place of the stars. */
  notYet: 'Sign in and install it to rate it.',
});

/** The account's own stars for an item that it has downloaded (MOD-910). */
@customElement('elc-item-rating')
export class ItemRating extends ElcElement {
  static override styles = css`
    .row {
      gap: 0;
    }
    button.quiet.square {
      background-color: transparent;
      color: var(--elc-warning);
    }
    .icon {
      inline-size: 20px;
      block-size: 20px;
    }
    .given .icon {
      fill: currentColor;
    }
  `;

  @property({ attribute: false }) item!: ItemSummary;

  override render() {
    const { id, mine } = this.item;
    if (!mine?.downloaded) return html`<p class="muted">${this.t(text.notYet)}</p>`;
    const star = (count: number) =>
      html`<button
        class="quiet square ${count <= (mine.stars ?? 0) ? 'given' : ''}"
        aria-label=${this.t(text.stars, { count })}
        aria-pressed=${count === mine.stars}
        @click=${() => workshop.call('rate', { id, stars: count === mine.stars ? null : count })}
      >
        ${icon(Star)}
      </button>`;
    return html`<div class="row wrap" role="group" aria-labelledby="label">
      <span id="label" class="grow">${this.t(text.yours)}</span>${[1, 2, 3, 4, 5].map(star)}
    </div>`;
  }
}
