import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/art/sprite.ts';
import { isObject, valueAt } from '#schemas/json.ts';
import { mostTellingFirst } from '../../mod-manager/package-contents.ts';
import { ItemView } from '../../project/item-view.ts';

const mostShown = 60;

/** The pictures that say most about an asset pack. */
@customElement('elc-art-preview')
export class ArtPreview extends ItemView {
  static override styles = css`
    elc-sprite {
      --size: 48px;
    }
  `;

  override render() {
    const images = valueAt(this.draft, '/images');
    const keys = Object.keys(isObject(images) ? images : {}).sort(mostTellingFirst);
    return html`<ul class="plain row wrap">
      ${keys.slice(0, mostShown).map((key) => html`<li title=${key}><elc-sprite .scope=${this.artScope} asset=${key} label=${key}></elc-sprite></li>`)}
    </ul>`;
  }
}
