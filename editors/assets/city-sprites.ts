import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Plus } from 'lucide';
import { bandsIn } from '#authoring/assets/band-edits.ts';
import { withPackChanges } from '#authoring/assets/pack-edits.ts';
import '#components/art/seat-preview.ts';
import { icon } from '#components/base/icon.ts';
import '#components/base/panes.ts';
import '#components/base/rule-link.ts';
import type { CityLook } from '#engine/art/art-rules.ts';
import { assetPackField, cityStates, type CitySprite, type CityState } from '#schemas/asset-pack.ts';
import { withChanges } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import { bandStyles, bandTable } from './band-table.ts';
import type { EntriesChange } from './entry-list.ts';
import './entry-list.ts';
import { PackView } from './pack-view.ts';
import { rulePageStyles } from './rule-page.styles.ts';
import { stateSwitches } from './state-switches.ts';

const text = messages('citySprites', {
  /** Explains the list of city sprites. */
  about: 'The first entry that fits a city gives its picture. With none, it is city.<level>.<band>.',
  /** Button, and name of its undo step. */
  add: 'Add an entry',
  /** Name of an undo step. */
  change: 'Change a city sprite',
  /** The choice of an entry for every Industry level. */
  anyLevel: 'Any level',
  /** The choice of an entry for every Integration band. */
  anyBand: 'Any band',
  /** Heading over the settings of an example city, and a preview. */
  tryOut: 'Try a city',
  /** Label of the example city's slider. */
  integration: 'Integration',
});

const { cityBands: bandsField, citySprites: entriesField } = assetPackField.members;
const entryMembers = entriesField.item.members;
const levels = industryLevels.names.map((name, index) => ({
  value: index + 1,
  label: industryLevels.terms[name].label,
}));

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

/** A pack's Integration bands and city sprites, and what shows for a city that the author tries (MOD-450). */
@customElement('elc-city-sprites')
export class CitySprites extends PackView {
  static override styles = [rulePageStyles, bandStyles];

  @state() private city: Required<CityLook> = { industry: 2, integration: 100, states: [] };

  get #entries(): readonly CitySprite[] {
    return this.pack.citySprites ?? [];
  }

  #set({ label, entries, merge }: EntriesChange<CitySprite>): void {
    const change = { pointer: '/citySprites', value: entries.length > 0 ? entries : undefined };
    this.apply(label, (project) => withPackChanges(project, this.item, [change]), {
      merge: merge && this.packPath + merge,
    });
  }

  #add(): void {
    const states: readonly CityState[] = this.city.states.length > 0 ? this.city.states : ['besieged'];
    const asset = this.art?.rules.city(this.city).key ?? '';
    this.#set({ label: text.add, entries: [{ states, asset }, ...this.#entries] });
    this.city = { ...this.city, states };
  }

  #renderConditions(index: number) {
    const entry = this.#entries[index]!;
    const set = (member: string, value: unknown) =>
      this.#set({
        label: text.change,
        entries: withChanges(this.#entries, [{ pointer: `/${index}/${member}`, value }]) as CitySprite[],
      });
    return html`<select
        aria-label=${this.t(entryMembers.industry.label)}
        ?disabled=${this.readOnly}
        @change=${(event: Event) => set('industry', Number(valueOf(event)) || undefined)}
      >
        <option value="" .selected=${entry.industry === undefined}>${this.t(text.anyLevel)}</option>
        ${levels.map(({ value, label }) => html`<option value=${value} .selected=${value === entry.industry}>${this.t(label)}</option>`)}
      </select>
      <select
        aria-label=${this.t(entryMembers.band.label)}
        ?disabled=${this.readOnly}
        @change=${(event: Event) => set('band', valueOf(event) || undefined)}
      >
        <option value="" .selected=${entry.band === undefined}>${this.t(text.anyBand)}</option>
        ${bandsIn(this.project, this.item).map(({ id }) => html`<option .selected=${id === entry.band}>${id}</option>`)}
      </select>`;
  }

  #renderExample() {
    const { city } = this;
    const set = (change: Partial<CityLook>) => (this.city = { ...city, ...change });
    return html`<h2 id="try">${this.t(text.tryOut)}</h2>
      <label class="row"
        >${this.t(entryMembers.industry.label)}
        <select class="grow" @change=${(event: Event) => set({ industry: Number(valueOf(event)) })}>
          ${levels.map(({ value, label }) => html`<option value=${value} .selected=${value === city.industry}>${this.t(label)}</option>`)}
        </select>
      </label>
      <div class="row">
        <label for="integration">${this.t(text.integration)}</label>
        <input
          id="integration"
          class="grow"
          type="range"
          min="0"
          max="100"
          .value=${String(city.integration)}
          @input=${(event: Event) => set({ integration: Number(valueOf(event)) })}
        />
        <span class="number muted">${city.integration}</span>
      </div>
      <div class="states" role="group" aria-labelledby="try">
        ${stateSwitches(this, cityStates, city.states, (states) => set({ states: states as CityState[] }))}
      </div>
      <elc-seat-preview .scope=${this.scope} .terrains=${this.subjects.terrains} .city=${city}></elc-seat-preview>`;
  }

  override render() {
    const { art, packPath } = this;
    return html`<elc-panes name="asset-inspector" side="end" size="304">
      <div class="page stack">
        <h2>${this.t(bandsField.label)}</h2>
        <p class="muted">${this.t(bandsField.help)} <elc-rule-link rule="MOD-450"></elc-rule-link></p>
        ${bandTable(this)} ${this.renderProblems(this.problemsAt(packPath, '/cityBands'))}
        <h2>${this.t(entriesField.label)}</h2>
        <p class="muted">${this.t(text.about)}</p>
        <elc-entry-list
          .entries=${this.#entries}
          .states=${cityStates}
          .trace=${art?.rules.city(this.city).trace ?? []}
          .scope=${this.scope}
          .keys=${art?.rules.keys('images') ?? []}
          .conditionsOf=${(index: number) => this.#renderConditions(index)}
          .problemsOf=${(index: number) => this.renderProblems(this.problemsAt(packPath, `/citySprites/${index}`))}
          ?readOnly=${this.readOnly}
          @elc-change-entries=${({ detail }: CustomEvent<EntriesChange<CitySprite>>) => this.#set(detail)}
        ></elc-entry-list>
        <button ?hidden=${this.readOnly} @click=${this.#add}>${icon(Plus)}${this.t(text.add)}</button>
      </div>
      <div slot="side" class="page stack">${this.#renderExample()}</div>
    </elc-panes>`;
  }
}
