import { css, html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Dices } from 'lucide';
import { defaultRecipe, freshSeed } from '#authoring/generation/recipe.ts';
import type { ItemName } from '#authoring/project/references.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { scaledShares, sumOfShares } from '#engine/terrain/mix-rules.ts';
import { landRatios } from '#schemas/generation.ts';
import { messages } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import './generator-preview.ts';

const text = messages('mixPreview', {
  /** Above the map that a terrain mix gives. */
  heading: '{isScaled, select, true {A map from this mix, scaled to 100%} other {A map from this mix}}',
  /** Button that shows the same mix on another map. */
  reroll: 'Try another seed',
});

/** Mostly land, since land is what a mix is about. */
const recipe = { ...defaultRecipe, parameters: { ...defaultRecipe.parameters, landRatio: landRatios.pangaea } };

/** A live map of one mix of a terrain set that is being edited, from the stock generator. */
@customElement('elc-mix-preview')
export class MixPreview extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @property({ attribute: false }) terrainSet!: TerrainSet;
  @property({ attribute: false }) terrainName!: ItemName;
  @property({ attribute: false }) mix!: TerrainSet['mixes'][number];
  @state() private seed = recipe.seed;
  #withMixAlone?: TerrainSet;

  /** A mix is seldom whole while it is being dragged, and a fault in another mix is no reason to show nothing. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('terrainSet') && !changed.has('mix')) return;
    const shares = sumOfShares(this.mix.shares) > 0 ? scaledShares(this.mix.shares) : this.mix.shares;
    this.#withMixAlone = { ...this.terrainSet, mixes: [{ ...this.mix, shares }] };
  }

  override render() {
    return html`<div class="toolbar">
        <h3 class="grow">${this.t(text.heading, { isScaled: String(sumOfShares(this.mix.shares) !== 100) })}</h3>
        ${iconButton(Dices, this.t(text.reroll), () => (this.seed = freshSeed()))}
      </div>
      <elc-generator-preview
        .recipe=${{ ...recipe, seed: this.seed }}
        .terrainSet=${this.#withMixAlone}
        .terrainName=${this.terrainName}
      ></elc-generator-preview>`;
  }
}
