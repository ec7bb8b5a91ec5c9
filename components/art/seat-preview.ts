import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { CityLook, UnitLook } from '#engine/art/art-rules.ts';
import { isWater } from '#engine/terrain/ground.ts';
import { messages } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { Terrain } from '#schemas/terrain-set.ts';
import { ElcElement } from '../base/elc-element.ts';
import type { ArtScope } from './art-service.ts';
import './sprite.ts';

const text = messages('seatPreview', {
  /** Label of the list of terrains that a picture can be previewed on. */
  ground: 'Ground',
  /** The choice of no terrain. */
  none: 'None',
  /** Label of the slider for the preview's size. */
  size: 'Size',
  /** A size in pixels. */
  pixels: '{size} px',
  /** Describes one picture of the preview. {seat} is a colour such as Red. */
  inColours: 'In the colours of the {seat} seat',
  /** Describes the preview of a picture that takes no seat's colours. */
  plain: 'Preview',
});

/** The size of an icon in a table, at which seats must still be told apart (MOD-420). */
const smallest = 24;

/** A picture on any terrain, in the colours of all eight seats, at 24 px and at a size of the user's choice. */
@customElement('elc-seat-preview')
export class SeatPreview extends ElcElement {
  static override styles = css`
    .seats {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    elc-sprite {
      border-radius: 4px;
      background: repeating-conic-gradient(var(--elc-line) 0 25%, var(--elc-sunken) 0 50%) 0 0 / 12px 12px;
    }
    .settings {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) 3.2em;
      align-items: center;
      gap: 6px 8px;
    }
    select {
      grid-column: span 2;
    }
    input {
      min-block-size: 24px !important;
    }
  `;

  @property({ attribute: false }) scope: ArtScope = [];
  @property({ attribute: false }) terrains: readonly Terrain[] = [];
  @property({ attribute: false }) city?: CityLook;
  @property({ attribute: false }) unit?: UnitLook;
  @property() asset?: string;
  /** For a picture that takes no seat's colours, which is shown once. */
  @property({ type: Boolean }) plain = false;
  /** Until the user chooses a terrain, it stands on the first water rather than the first land. */
  @property({ type: Boolean }) afloat = false;

  @state() private chosen?: string;
  @state() private size = 64;

  #renderRow(size: number, terrain: Terrain | undefined) {
    const { scope, city, unit, asset } = this;
    return html`<div class="seats" style="--size: ${size}px">
      ${(this.plain ? [undefined] : seatPalettes).map((seat) => {
        const label = seat ? this.t(text.inColours, { seat: seat.name }) : this.t(text.plain);
        return html`<elc-sprite
          title=${label}
          .label=${label}
          .scope=${scope}
          .terrain=${terrain}
          .city=${city}
          .unit=${unit}
          .asset=${asset}
          .tint=${seat}
        ></elc-sprite>`;
      })}
    </div>`;
  }

  override render() {
    const usual = this.plain ? undefined : this.terrains.find((each) => isWater(each) === this.afloat);
    const id = this.chosen ?? usual?.id;
    const terrain = this.terrains.find((each) => each.id === id);
    const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
    return html`<div class="stack">
      ${this.#renderRow(this.size, terrain)} ${this.size > smallest ? this.#renderRow(smallest, terrain) : undefined}
      <div class="settings">
        <label for="ground">${this.t(text.ground)}</label>
        <select id="ground" @change=${(event: Event) => (this.chosen = valueOf(event))}>
          <option value="" .selected=${!terrain}>${this.t(text.none)}</option>
          ${this.terrains.map((each) => html`<option value=${each.id} .selected=${each === terrain}>${each.name}</option>`)}
        </select>
        <label for="size">${this.t(text.size)}</label>
        <input
          id="size"
          type="range"
          min=${smallest}
          max="256"
          step="8"
          .value=${String(this.size)}
          @input=${(event: Event) => (this.size = Number(valueOf(event)))}
        />
        <span class="number muted">${this.t(text.pixels, { size: this.size })}</span>
      </div>
    </div>`;
  }
}
