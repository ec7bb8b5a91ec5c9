import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/art/sprite.ts';
import { titleOf } from '#engine/units/traits.ts';
import { conform } from '#schemas/field-values.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { ItemView } from '../../project/item-view.ts';

/** Each terrain of a set, in its art. */
@customElement('elc-terrain-preview')
export class TerrainPreview extends ItemView {
  static override styles = css`
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
      gap: 8px;
    }
    elc-sprite {
      --size: 40px;
    }
  `;

  override render() {
    return html`<ul class="plain">
      ${conform(terrainSetField, this.draft).terrains.map(
        (terrain) =>
          html`<li class="row">
            <elc-sprite .scope=${this.artScope} .terrain=${terrain}></elc-sprite><bdi>${titleOf(terrain)}</bdi>
          </li>`,
      )}
    </ul>`;
  }
}
