import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/map-view/map-view.ts';
import { valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { MapItemView } from '../../map/map-item-view.ts';

const text = messages('workshop.mapPreview', {
  /** In place of a map. {id} is a package id. */
  needsSet: 'This map is drawn with a terrain set from {id}, which comes with it when you install it.',
});

/** A map or a scenario's map, to pan and zoom. */
@customElement('elc-map-preview')
export class MapPreview extends MapItemView {
  static override styles = css`
    elc-map-view {
      block-size: min(28rem, 70vh);
      overflow: hidden;
      border-radius: var(--elc-radius);
    }
  `;

  override render() {
    const { canvas } = this;
    const id = String(valueAt(this.draft, '/terrainSet/package'));
    if (!canvas) return html`<p class="muted">${this.t(text.needsSet, { id })}</p>`;
    return html`<elc-map-view
      .map=${canvas.map}
      .terrainSet=${canvas.set}
      .artScope=${this.artScope}
      .showMinimap=${false}
      dragPans
    ></elc-map-view>`;
  }
}
