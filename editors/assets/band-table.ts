import { css, html, nothing } from 'lit';
import { SquareSplitVertical, Trash2 } from 'lucide';
import {
  bandsIn,
  endBandAt,
  removeBand,
  renameBand,
  splitBand,
  useDefaultBands,
} from '#authoring/assets/band-edits.ts';
import '#components/art/sprite.ts';
import { iconButton } from '#components/base/buttons.ts';
import { unlessTyping } from '#components/base/unless-typing.ts';
import { checkShape } from '#engine/shape.ts';
import { assetPackField, type CityBand } from '#schemas/asset-pack.ts';
import { messages, say } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import type { PackView } from './pack-view.ts';

const text = messages('bandTable', {
  /** Name of a text box, and of its undo step. Bands count from 1. */
  id: 'Id of band {number}',
  /** Name of a number box, and of its undo step. */
  end: 'End of the band {band}',
  /** Button, and name of its undo step. */
  split: 'Split the band {band}',
  /** Button, and name of its undo step. */
  remove: 'Remove the band {band}',
  /** Button, and name of its undo step. */
  reset: 'Use the default bands',
  /** Why a band cannot take an id. */
  taken: 'Another band already has the id “{id}”.',
  /** Heading of the column of pictures. */
  pictures: 'Industry 1 to 4',
});

const field = assetPackField.members.cityBands;
const { members } = field.item;

export const bandStyles = css`
  .bands {
    overflow-x: auto;
  }
  .bands :is(td, th) {
    padding-inline: 4px;
    white-space: nowrap;
  }
  .bands input {
    inline-size: 5.5rem;
  }
  .bands input[type='number'] {
    inline-size: 3.6rem;
  }
  .bands elc-sprite {
    --size: 36px;
  }
`;

function bandRow(host: PackView, bands: readonly CityBand[], index: number) {
  const { t, item, readOnly } = host;
  const { id, from, to } = bands[index]!;
  const about = { band: id, number: index + 1 };
  const onId = (event: Event) => {
    const typed = (event.target as HTMLInputElement).value.trim();
    const isTaken = bands.some((band, at) => at !== index && band.id === typed);
    const fault = isTaken ? say(text.taken, { id: typed }) : checkShape(members.id, typed)[0]?.message;
    if (fault) host.notify({ kind: 'warning', message: fault, rule: 'MOD-120' });
    else host.apply(say(text.id, about), renameBand(item, index, typed));
    host.requestUpdate();
  };
  const onEnd = (event: Event) => {
    const end = Math.round((event.target as HTMLInputElement).valueAsNumber);
    if (!Number.isNaN(end)) host.apply(say(text.end, about), endBandAt(item, index, end), { merge: `band ${index}` });
    host.requestUpdate();
  };
  const city = (level: number) => ({ industry: level + 1, integration: from });
  return html`<tr>
    <td>
      <input
        dir="ltr"
        spellcheck="false"
        aria-label=${t(text.id, about)}
        ?readonly=${readOnly}
        .value=${unlessTyping(id)}
        @change=${onId}
      />
    </td>
    <td class="number">${from}</td>
    <td>
      <input
        type="number"
        min=${from}
        max="100"
        aria-label=${t(text.end, about)}
        ?readonly=${readOnly || index === bands.length - 1}
        .value=${unlessTyping(String(to))}
        @change=${onEnd}
      />
    </td>
    <td>
      ${industryLevels.names.map((_, level) => html`<elc-sprite .scope=${host.scope} .city=${city(level)} .tint=${seatPalettes[0]}></elc-sprite>`)}
    </td>
    <td>
      ${iconButton(SquareSplitVertical, t(text.split, about), () => host.apply(say(text.split, about), splitBand(item, index)), readOnly || from >= to || bands.length >= field.maxItems)}${iconButton(Trash2, t(text.remove, about), () => host.apply(say(text.remove, about), removeBand(item, index)), readOnly || bands.length === 1)}
    </td>
  </tr>`;
}

/** Each band with its range and the four cities that it shows. */
export function bandTable(host: PackView) {
  const { t, item } = host;
  const bands = bandsIn(host.project, item);
  const reset = html`<button @click=${() => host.apply(text.reset, useDefaultBands(item))}>${t(text.reset)}</button>`;
  return html`<div class="bands">
      <table>
        <tr>
          ${[members.id, members.from, members.to].map(({ label }) => html`<th scope="col">${t(label)}</th>`)}
          <th scope="col" colspan="2">${t(text.pictures)}</th>
        </tr>
        ${bands.map((_, index) => bandRow(host, bands, index))}
      </table>
    </div>
    ${host.pack.cityBands && !host.readOnly ? reset : nothing}`;
}
