import { css, html, nothing } from 'lit';
import { TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { describePairing, type Roster } from '#components/charts/roster.ts';
import '#components/form/form.ts';
import type { FormChange } from '#components/form/form.ts';
import { countersOf, marginIn, outliersOf } from '#engine/balance/counter-web.ts';
import { titleOf } from '#engine/units/traits.ts';
import { encyclopediaEntryField } from '#schemas/encyclopedia.ts';
import { isWithin, valueAt } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import { unitField, unitPanels } from '#schemas/unit.ts';
import type { ItemView } from '../project/item-view.ts';

const text = messages('webInspector', {
  /** Heading over units that no unit beats. */
  unbeaten: 'Unbeaten',
  /** Heading over units that beat no unit. */
  winless: 'Beats nothing',
  /** Shown when there are no such units. */
  sound: 'Every unit beats something, and loses to something.',
  /** After a list of units that was cut short. */
  more: 'and {count, number} more',
  /** In place of an empty list of units. */
  nobody: 'Nothing',
  /** Shown until a unit is chosen. */
  choose: 'Choose a unit to see its matchups and to tune its numbers here.',
});

const mostListed = 16;
const mostOutliers = 8;
const tunable = [...Object.keys(unitPanels.combat.members), 'cost'];

export const inspectorStyles = css`
  .inspector {
    gap: 14px;
    overflow: auto;
    padding: 10px 14px;
  }
  .inspector > * {
    flex: none;
  }
  .inspector section {
    gap: 6px;
  }
  .chips {
    gap: 4px;
  }
  .chips button {
    min-block-size: 24px;
    max-inline-size: 100%;
    padding-inline: 7px;
    font-weight: 450;
  }
  .key {
    inline-size: 22px;
    border-block-start: 3px solid var(--elc-side-a);
  }
  .key.losesTo {
    border-block-start: 3px dashed var(--elc-side-b);
  }
  .chips h3 {
    gap: 4px;
    margin-inline-end: 4px;
  }
  elc-form {
    --field-width: 5.6rem;
  }
`;

function chips({ t }: ItemView, places: readonly number[], chip: (place: number) => unknown, most: number) {
  const rest =
    places.length === 0 ? t(text.nobody) : places.length > most && t(text.more, { count: places.length - most });
  return html`${places.slice(0, most).map(chip)}${rest ? html`<span class="muted">${rest}</span>` : nothing}`;
}

/** The units that nothing beats, and those that beat nothing. */
export function outliers(host: ItemView, { web, units }: Roster) {
  const { unbeaten, winless } = outliersOf(web);
  const chip = (place: number) =>
    html`<button @click=${() => host.emit('elc-pick-unit', place)}>
      <bdi class="clip">${titleOf(units[place]!)}</bdi>
    </button>`;
  const section = (label: Message, places: readonly number[]) =>
    places.length === 0
      ? nothing
      : html`<section class="chips row wrap" aria-label=${host.t(label)}>
          <h3 class="row warning">${icon(TriangleAlert)}${host.t(label)}</h3>
          ${chips(host, places, chip, mostOutliers)}
        </section>`;
  if (units.length < 2) return nothing;
  if (unbeaten.length + winless.length === 0) return html`<p class="success">${host.t(text.sound)}</p>`;
  return html`${section(text.unbeaten, unbeaten)}${section(text.winless, winless)}`;
}

/** One unit's combat numbers, which can be edited, over the matchups that they give. */
export function unitMatchups(host: ItemView, roster: Roster, place: number | undefined) {
  if (place === undefined) return html`<p class="muted">${host.t(text.choose)}</p>`;
  const { web, units } = roster;
  const counters = countersOf(web, place);
  const pointer = `/units/${place}`;
  const section = (name: keyof typeof counters) => {
    const label = host.t(encyclopediaEntryField.members[name].label);
    const chip = (other: number) => {
      const pairing = name === 'beats' ? { attacker: place, defender: other } : { attacker: other, defender: place };
      return html`<button
        title=${host.t(describePairing(roster, pairing))}
        @click=${() => host.emit('elc-pick-pairing', pairing)}
      >
        <bdi class="clip">${titleOf(units[other]!)}</bdi
        ><span class="muted">${marginIn(web, pairing.attacker, pairing.defender)}</span>
      </button>`;
    };
    return html`<section class="stack" aria-label=${label}>
      <h3 class="row"><span class="key ${name}"></span>${label}</h3>
      <div class="chips row wrap">${chips(host, counters[name], chip, mostListed)}</div>
    </section>`;
  };
  return html`<h2 class="clip" dir="auto">${titleOf(units[place]!)}</h2>
    <elc-form
      .field=${unitField}
      .only=${tunable}
      .value=${valueAt(host.draft, pointer)}
      .pointer=${pointer}
      .problems=${host.problemsIn(host.item.path).filter((problem) => problem.pointer !== pointer && isWithin(problem.pointer, pointer))}
      .readOnly=${host.readOnly}
      @elc-change=${({ detail }: CustomEvent<FormChange>) => host.applyFormChange(host.item.path, detail)}
    ></elc-form>
    ${section('beats')}${section('losesTo')}`;
}
