import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ElcElement } from '#components/base/elc-element.ts';
import '#components/terms/terms-summary.ts';
import { messages } from '#schemas/message.ts';
import { termsPreviewsOf, type TermsPreview as Preview } from '#workshop-client/terms-preview.ts';
import { ItemView } from '../../project/item-view.ts';

const text = messages('workshop.terms', {
  /** Under the estimated length of a game. */
  basis: 'The length is estimated for {seats, number} seats on a generated map of {tiles, number} tiles.',
});

/** The Terms paragraph and the estimated length (MOD-1100). */
export const renderTerms = ({ t }: ElcElement, { terms, facts }: Preview) =>
  html`<elc-terms-summary .terms=${terms} .facts=${facts}></elc-terms-summary>
    <p class="muted">${t(text.basis, { seats: facts.seats, tiles: facts.tiles })}</p>`;

@customElement('elc-terms-preview')
export class TermsPreview extends ItemView {
  override render() {
    const preview = termsPreviewsOf(this.project).find(({ key }) => key === this.item.key);
    return preview ? html`<div class="stack">${renderTerms(this, preview)}</div>` : nothing;
  }
}
