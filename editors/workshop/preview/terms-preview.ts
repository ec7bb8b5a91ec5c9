import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/terms/terms-summary.ts';
import { layerParameters, termsLayer, termsOf } from '#engine/presets/parameters.ts';
import { expectedFacts } from '#engine/terms/facts.ts';
import { conform } from '#schemas/field-values.ts';
import { tierSizes } from '#schemas/generation.ts';
import { messages } from '#schemas/message.ts';
import { termsPresetField } from '#schemas/terms-preset.ts';
import { ItemView } from '../../project/item-view.ts';

const text = messages('workshop.terms', {
  /** Under the estimated length of a game. */
  basis: 'The length is estimated for {seats} seats on a generated map of {width} × {height} tiles.',
});

const seats = 4;

/** A sound Terms preset as its paragraph and its estimated length (MOD-1100). */
@customElement('elc-terms-preview')
export class TermsPreview extends ItemView {
  override render() {
    const { values } = layerParameters({ terms: termsLayer(conform(termsPresetField, this.draft)) });
    const { width, height } = tierSizes.small;
    return html`<div class="stack">
      <elc-terms-summary
        .terms=${termsOf(values)}
        .facts=${expectedFacts({ width, height }, seats, values)}
      ></elc-terms-summary>
      <p class="muted">${this.t(text.basis, { seats, width, height })}</p>
    </div>`;
  }
}
