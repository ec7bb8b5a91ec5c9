import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Plus } from 'lucide';
import { entriesOf, spritesPathOf, withEntries, withStateEntry } from '#authoring/assets/sprite-edits.ts';
import '#components/art/seat-preview.ts';
import { icon } from '#components/base/icon.ts';
import '#components/base/panes.ts';
import '#components/base/rule-link.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { pointerTo, sameJson } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { spriteStates, type SpriteEntry, type SpriteState } from '#schemas/sprites.ts';
import type { Unit } from '#schemas/unit.ts';
import type { EntriesChange } from './entry-list.ts';
import './entry-list.ts';
import { PackView } from './pack-view.ts';
import { rulePageStyles } from './rule-page.styles.ts';
import { stateSwitches } from './state-switches.ts';

const text = messages('unitSprites', {
  /** Label of the list of units. */
  unit: 'Unit',
  /** A unit in that list. */
  option: '{name}{count, plural, =0 {} one { (# entry)} other { (# entries)}}',
  /** Explains the list of sprite entries. */
  about: 'The first entry whose states all hold gives the picture, so put the most specific first.',
  /** Button, and name of its undo step. */
  add: 'Add an entry',
  /** Heading over switches for states, and a preview. */
  tryOut: 'Try some states',
  /** Shown when the set has no units. */
  empty: 'Add a unit to the set first.',
});

/** A unit's sprite entries, and which of them shows in the states that the author tries (MOD-430, MOD-440). */
@customElement('elc-unit-sprites')
export class UnitSprites extends PackView {
  static override styles = rulePageStyles;

  @state() private tried: readonly SpriteState[] = ['normal'];

  /** The entry is for the states being tried or, if those have one, for the first state that has none. */
  #add({ id }: Unit): void {
    const entries = entriesOf(this.project, this.item, id);
    const wishes = [this.tried, ...spriteStates.names.map((name) => [name])].filter(([first]) => first !== 'normal');
    const states = wishes.find((wish) => !entries.some((entry) => sameJson(entry.states, wish)));
    const named = [unitKey(id), ...(states ?? [])].join('.');
    const asset = this.art?.frame(named) ? named : (this.art?.rules.unit(this.#look(id)).key ?? named);
    this.apply(text.add, (project) =>
      states
        ? withStateEntry(project, this.item, id, { states, asset })
        : withEntries(project, this.item, id, [{ states: this.tried, asset }, ...entries]),
    );
    this.tried = states ?? this.tried;
  }

  #look(id: string) {
    return { id, class: this.subjects.units.find((unit) => unit.id === id)!.class, states: this.tried };
  }

  #renderEntries({ id }: Unit) {
    const { item, art } = this;
    const path = spritesPathOf(item);
    const onChange = ({ detail: { label, entries, merge } }: CustomEvent<EntriesChange<SpriteEntry>>) =>
      this.apply(label, (project) => withEntries(project, item, id, entries), {
        merge: merge && `${path} ${id} ${merge}`,
      });
    const problemsOf = (index: number) => this.renderProblems(this.problemsAt(path, pointerTo('', id, index)));
    return html`${this.renderProblems(this.problemsIn(path).filter(({ pointer }) => pointer === pointerTo('', id)))}
      <elc-entry-list
        .entries=${entriesOf(this.project, item, id)}
        .states=${spriteStates}
        .trace=${art?.rules.unit(this.#look(id)).trace ?? []}
        .scope=${this.scope}
        .keys=${art?.rules.keys('images') ?? []}
        .problemsOf=${problemsOf}
        ?readOnly=${this.readOnly}
        @elc-change-entries=${onChange}
      ></elc-entry-list>`;
  }

  override render() {
    const { units, terrains } = this.subjects;
    const unit = units.find(({ id }) => id === this.params.unit) ?? units[0];
    if (!unit) return html`<p class="empty">${this.t(text.empty)}</p>`;
    const option = ({ id, name }: Unit) =>
      html`<option value=${id} .selected=${id === unit.id}>
        ${this.t(text.option, { name: name || id, count: entriesOf(this.project, this.item, id).length })}
      </option>`;
    return html`<elc-panes name="asset-inspector" side="end" size="304">
      <div class="page stack">
        <label class="row"
          >${this.t(text.unit)}
          <select
            @change=${(event: Event) => this.router.setParams({ unit: (event.target as HTMLSelectElement).value })}
          >
            ${units.map(option)}
          </select>
        </label>
        <p class="muted">${this.t(text.about)} <elc-rule-link rule="MOD-440"></elc-rule-link></p>
        ${this.#renderEntries(unit)}
        <button ?hidden=${this.readOnly} @click=${() => this.#add(unit)}>${icon(Plus)}${this.t(text.add)}</button>
      </div>
      <div slot="side" class="page stack">
        <h2 id="try">${this.t(text.tryOut)}</h2>
        <div class="states" role="group" aria-labelledby="try">
          ${stateSwitches(this, spriteStates, this.tried, (states) => (this.tried = states as SpriteState[]))}
        </div>
        <elc-seat-preview
          .scope=${this.scope}
          .terrains=${terrains}
          .unit=${this.#look(unit.id)}
          ?afloat=${unit.domain === 'sea'}
        ></elc-seat-preview>
      </div>
    </elc-panes>`;
  }
}
