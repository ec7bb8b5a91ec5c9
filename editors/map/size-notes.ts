import { html } from 'lit';
import { sizeFault } from '#authoring/map/resize.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Size } from '#engine/map/grid.ts';
import { isBeyondTested, placeAmongTiers, TESTED_SIDE } from '#engine/map/size-tier.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { MAX_SIDE, MIN_SIDE } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';

const text = messages('mapSize', {
  /** A map has the size of a tier. {tier} is a tier's name, such as Medium. */
  tier: '{width} × {height} is the size tier {tier}.',
  /** A map's size is none of the tiers. */
  between: '{width} × {height} lies between the tiers {above} and {below}.',
  /** A map is smaller than every tier. */
  smaller: '{width} × {height} is smaller than the smallest tier, {below}.',
  /** A map is larger than every tier. */
  larger: '{width} × {height} is larger than the largest tier, {above}.',
  /** A warning. */
  untested: 'With a side over {side} tiles, the map is outside what the game’s performance is tested for.',
  /** A size is missing, or out of range. */
  range: 'Each side must be a whole number from {min} to {max}.',
});

/** Says where a size lies among the tiers (MOD-700), with any warnings. */
export function sizeNotes({ t }: Pick<ElcElement, 't'>, { width, height }: Size, warnings: readonly Message[] = []) {
  const fault = sizeFault(width, height) && say(text.range, { min: MIN_SIDE, max: MAX_SIDE });
  const { tier, above, below } = placeAmongTiers({ width, height });
  const [named, over, under] = [tier, above, below].map((name) => (name ? sizeTiers.terms[name].label : ''));
  const place = tier ? text.tier : above && below ? text.between : above ? text.larger : text.smaller;
  const cautions = [
    ...(isBeyondTested({ width, height }) ? [say(text.untested, { side: TESTED_SIDE })] : []),
    ...warnings,
  ];
  return html`<div role="status">
    <p class=${fault ? 'error' : 'muted'}>
      ${fault ? t(fault) : t(place, { width, height, tier: named!, above: over!, below: under! })}
    </p>
    ${fault ? undefined : cautions.map((message) => html`<p class="warning">${t(message)}</p>`)}
  </div>`;
}
