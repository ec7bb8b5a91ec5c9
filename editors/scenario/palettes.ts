import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { seatsOf } from '#authoring/scenario/layer.ts';
import '#components/art/sprite.ts';
import { messages } from '#schemas/message.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { RenderPanel } from '../map/panel-list.ts';
import { coloursOf } from './looks.ts';

const text = messages('scenarioPalette', {
  /** Name of the group of buttons that choose a seat. */
  seats: 'Seat to work on',
  /** Name of the group of buttons that choose a unit. */
  units: 'Unit to place',
  /** Shown in place of those buttons. */
  noSet: 'The scenario’s unit set is not installed, or has no units. Choose another under “Briefing and rules”.',
});

export const seatChip = ({ background, foreground }: SeatColours) =>
  html`<span
    class="chip"
    style=${styleMap({ background: foreground, boxShadow: `inset 0 0 0 4px ${background}` })}
  ></span>`;

export const renderSeatChooser: RenderPanel = (editor, { map, settings }) =>
  html`<div class="swatches named" role="group" aria-label=${editor.t(text.seats)}>
    ${seatsOf(map).map(
      (each, seat) =>
        html`<button
          class="quiet swatch"
          title=${each.name}
          aria-pressed=${seat === settings.seat}
          @click=${() => editor.desk.choose({ seat })}
        >
          ${seatChip(each)}<span class="clip">${each.name}</span>
        </button>`,
    )}
  </div>`;

export const renderUnitPalette: RenderPanel = (editor, { map, unitSet, settings }) => {
  if (!unitSet?.units.length) return html`<p class="warning">${editor.t(text.noSet)}</p>`;
  const tint = coloursOf(seatsOf(map)[settings.seat]!);
  return html`<div class="swatches" role="group" aria-label=${editor.t(text.units)}>
    ${unitSet.units.map(
      (unit) =>
        html`<button
          class="quiet swatch"
          title=${unit.name}
          aria-pressed=${unit.id === settings.unitType}
          @click=${() => editor.desk.choose({ unitType: unit.id, removes: false })}
        >
          <elc-sprite .scope=${editor.artScope} .unit=${unit} .tint=${tint}></elc-sprite
          ><span class="clip">${unit.name}</span>
        </button>`,
    )}
  </div>`;
};
