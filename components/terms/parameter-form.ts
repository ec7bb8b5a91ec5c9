import { css, html, nothing } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { layerParameters } from '#engine/presets/parameters.ts';
import { group } from '#schemas/fields.ts';
import { landPresets, landRatios } from '#schemas/generation.ts';
import { isObject, stepsOf } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { parameterFields, parameterSections, type ParameterKey, type Parameters } from '#schemas/rule-preset.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { ElcElement } from '../base/elc-element.ts';
import type { Slot } from '../form/form-context.ts';
import { changeLabel, revealIn, type Form } from '../form/form.ts';

const text = messages('parameterForm', {
  /** The choice of leaving a parameter alone. {value} is what it then is. */
  unset: 'Not set: {value}',
  /** A choice of how much of the map is land, such as "Islands (40%)". */
  land: '{name} ({share, number, percent})',
  /** Beside a heading: how many of its parameters have a value. */
  count: '{count} set',
});

const isOfTrack = (keys: readonly string[]) => keys.some((key) => key.endsWith('.enabled'));

/**
 * Every settable parameter with its explanation and range (MOD-380). An empty box leaves a parameter as it was.
 *
 * @fires elc-change
 */
@customElement('elc-parameter-form')
export class ParameterForm extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
    }
    .card {
      padding-block: 6px;
    }
    summary {
      color: inherit;
    }
    summary b {
      margin-inline-end: 6px;
      font-weight: 650;
    }
    elc-form {
      margin-block: 4px 6px;
    }
  `;

  /** The draft of the parameters that are set, which may be of any shape. */
  @property({ attribute: false }) value: unknown;
  /** Where `value` lies in its file. */
  @property() pointer = '';
  /** What each parameter is when it is not set here. */
  @property({ attribute: false }) inherited: Parameters = layerParameters().values;
  /** Names the terrain mixes. */
  @property({ attribute: false }) terrainSet?: TerrainSet;
  @property({ attribute: false }) problems: readonly Problem[] = [];
  @property({ type: Boolean }) readOnly = false;
  /** Parameters that would have no effect here. They show only if they are set. */
  @property({ attribute: false }) idle: readonly string[] = [];
  @queryAll('elc-form') private forms!: NodeListOf<Form>;
  /** Whether each section is unfolded. One that has a value starts so, and only the user folds it. */
  readonly #isOpen: boolean[] = [];

  async reveal(pointer: string): Promise<boolean> {
    const key = stepsOf(pointer).at(-1) ?? '';
    this.#isOpen[parameterSections.findIndex(({ members }) => Object.hasOwn(members, key))] = true;
    this.requestUpdate();
    await this.updateComplete;
    return revealIn(this.forms, pointer);
  }

  #namesOf(key: ParameterKey): (readonly [number, string])[] | undefined {
    if (key === 'generation.terrainMix') return this.terrainSet?.mixes.map(({ name }, index) => [index, name]);
    if (key === 'generation.landRatio') {
      return landPresets.names.map((name) => [
        landRatios[name],
        this.t(text.land, { name: landPresets.terms[name].label, share: landRatios[name] / 1000 }),
      ]);
    }
    const { names } = parameterFields[key];
    return names?.names.map((name, position) => [position, this.t(names.terms[name]!.label)]);
  }

  readonly #controlFor = ({ field, value, pointer }: Slot) => {
    const key = stepsOf(pointer).at(-1) as ParameterKey;
    const named = this.#namesOf(key);
    if (!named) return undefined;
    const nameOf = (number: unknown) => named.find(([each]) => each === number)?.[1] ?? JSON.stringify(number);
    const values = new Set([undefined, ...named.map(([each]) => each), value]);
    const onChange = ({ target }: Event) =>
      this.emit('elc-change', {
        label: changeLabel(field),
        changes: [{ pointer, value: [...values][(target as HTMLSelectElement).selectedIndex] }],
      });
    const option = (each: unknown) =>
      html`<option .selected=${live(each === value)}>
        ${each === undefined ? this.t(text.unset, { value: nameOf(this.inherited[key]) }) : nameOf(each)}
      </option>`;
    return html`<select
      id=${pointer}
      aria-describedby="${pointer}#notes"
      ?disabled=${this.readOnly}
      @change=${onChange}
    >
      ${[...values].map(option)}
    </select>`;
  };

  #renderSection(section: (typeof parameterSections)[number], index: number) {
    const { value } = this;
    const all = Object.keys(section.members) as ParameterKey[];
    const isSet = (key: string) => isObject(value) && Object.hasOwn(value, key);
    const keys = all.filter((key) => isSet(key) || !this.idle.includes(key));
    if (keys.length === 0) return nothing;
    const count = keys.filter(isSet).length;
    const isOpen = (this.#isOpen[index] ??= count > 0 || !isOfTrack(all));
    const onToggle = (event: ToggleEvent) => {
      this.#isOpen[index] = event.newState === 'open';
      this.requestUpdate();
    };
    const members = Object.fromEntries(
      keys.map((key) => [key, { ...parameterFields[key], default: this.inherited[key] }]),
    );
    const form = () =>
      html`<elc-form
        explained
        .field=${group(section, 'MOD-1010', members)}
        .value=${value}
        .pointer=${this.pointer}
        .problems=${this.problems}
        .controlFor=${this.#controlFor}
        .readOnly=${this.readOnly}
      ></elc-form>`;
    return html`<details class="card" .open=${live(isOpen)} @toggle=${onToggle}>
      <summary>
        <b>${this.t(section.label)}</b><span class="muted">${this.t(section.help)}</span>
        ${count > 0 ? html`<span class="badge">${this.t(text.count, { count })}</span>` : nothing}
      </summary>
      ${isOpen ? form() : nothing}
    </details>`;
  }

  override render() {
    return parameterSections.map((section, index) => this.#renderSection(section, index));
  }
}
