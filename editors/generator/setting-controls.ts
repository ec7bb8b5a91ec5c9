/** Controls that suit a live map better than the form's own. Give `settingControl` to a form as its `controlFor`. */
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Slot } from '#components/form/form-context.ts';
import type { IntegerField } from '#schemas/fields.ts';
import { generationField, landPresets, landRatios } from '#schemas/generation.ts';
import { messages } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';

const text = messages('settingControls', {
  /** A choice of how much of the map is land, such as "Islands (40%)". */
  land: '{name} ({share, number, percent})',
  /** A chosen terrain mix that the terrain set lacks. */
  noMix: 'Mix {index} (missing)',
});

type SetValue = (value: unknown) => void;

/** A wider range than this is typed, not dragged. */
const longestSlider = 1000;

function select({ pointer, value }: Slot, choices: readonly (readonly [number, string])[], set: SetValue) {
  return html`<select
    id=${pointer}
    aria-describedby="${pointer}#notes"
    @change=${(event: Event) => set(Number((event.target as HTMLSelectElement).value))}
  >
    ${choices.map(([each, label]) => html`<option value=${each} .selected=${live(each === value)}>${label}</option>`)}
  </select>`;
}

function slider({ pointer, value, field }: Slot<IntegerField>, set: SetValue) {
  return html`<span class="row">
    <input
      id=${pointer}
      class="grow"
      type="range"
      min=${field.min}
      max=${field.max}
      aria-describedby="${pointer}#notes"
      .value=${live(String(value))}
      @input=${(event: Event) => set((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="reading number" aria-hidden="true">${value}</span>
  </span>`;
}

export function settingControl(
  host: ElcElement,
  slot: Slot,
  terrainSet: TerrainSet | undefined,
  set: SetValue,
): unknown {
  const { field, value } = slot;
  const { landRatio, terrainMix, minStartSeparation } = generationField.members;
  if (field === landRatio) {
    const named = (name: keyof typeof landRatios) =>
      host.t(text.land, { name: landPresets.terms[name].label, share: landRatios[name] / 1000 });
    return select(
      slot,
      landPresets.names.map((name) => [landRatios[name], named(name)]),
      set,
    );
  }
  if (field === terrainMix && terrainSet) {
    const mixes = terrainSet.mixes.map(({ name }, index) => [index, name] as const);
    const index = Number(value);
    return select(slot, mixes[index] ? mixes : [...mixes, [index, host.t(text.noMix, { index })]], set);
  }
  if (field.kind !== 'integer' || field.only || field === minStartSeparation) return undefined;
  return field.max - field.min <= longestSlider ? slider({ ...slot, field }, set) : undefined;
}
