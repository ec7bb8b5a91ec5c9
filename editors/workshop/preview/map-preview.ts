import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '#components/map-view/map-view.ts';
import { isMapDraft } from '#engine/map/game-map.ts';
import { conform } from '#schemas/field-values.ts';
import { valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { isScenario } from '#schemas/scenario.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { MapItemView } from '../../map/map-item-view.ts';
import { ChosenItem } from '../../project/chosen-item.ts';
import { scenarioLooks } from '../../scenario/looks.ts';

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

  @state() private hasLooked = false;
  readonly #unitSet = new ChosenItem(this, 'unitSets', () => {
    const { draft } = this;
    return isMapDraft(draft) && isScenario(draft) ? draft.unitSet : undefined;
  });

  override firstUpdated(): void {
    void this.whenLoaded().then(() => (this.hasLooked = true));
  }

  override render() {
    const { canvas } = this;
    const id = String(valueAt(this.draft, '/terrainSet/package'));
    if (!canvas) return this.hasLooked ? html`<p class="muted">${this.t(text.needsSet, { id })}</p>` : nothing;
    const unitSet = this.#unitSet.draft === undefined ? undefined : conform(unitSetField, this.#unitSet.draft);
    const { cityLook, units } = scenarioLooks({ map: canvas.map, unitSet });
    return html`<elc-map-view
      .map=${canvas.map}
      .terrainSet=${canvas.set}
      .artScope=${this.artScope}
      .cityLook=${cityLook}
      .units=${units}
      .showMinimap=${false}
      dragPans
    ></elc-map-view>`;
  }
}
