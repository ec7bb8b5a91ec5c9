import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Recipe } from '#authoring/generation/recipe.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import type { FormChange } from '#components/form/form.ts';
import { optionsField } from '#pipeline/plugins/options.ts';
import { settingsField } from '#pipeline/plugins/worldgen/settings.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { group, type Field } from '#schemas/fields.ts';
import { generationField, sizeTiers, tierSizes, type SizeTier } from '#schemas/generation.ts';
import { withChanges, type Change } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { GeneratorElement } from './generator-element.ts';
import { settingControl } from './setting-controls.ts';

const text = messages('generatorControls', {
  /** Label of the choice among the map sizes. */
  size: 'Size',
  /** A map size that is none of the tiers. */
  custom: 'Custom',
  /** One of the map sizes. */
  tier: '{name}, {width} × {height}',
});

export type Section = 'generator' | 'size' | 'parameters' | 'options';

declare global {
  interface HTMLElementEventMap {
    'elc-recipe': CustomEvent<Recipe>;
  }
}

/** A map's document fixes its size once it exists. Here the size is still free. */
const { width, height, topology, seatCount } = settingsField.members;
const sizeField = group(settingsField, settingsField.rule, {
  width: { ...width, managed: undefined },
  height: { ...height, managed: undefined },
  topology,
  seatCount,
});

/**
 * The controls of a recipe, but for its seed. Those of the options come from the generator's own schema (MOD-630).
 *
 * @fires elc-recipe
 */
@customElement('elc-generator-controls')
export class GeneratorControls extends GeneratorElement {
  static override styles = css`
    .caption {
      margin-block-end: -6px;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    h3 {
      margin-block: 4px -6px;
    }
  `;

  @property({ attribute: false }) sections: readonly Section[] = ['generator', 'size', 'parameters', 'options'];
  /** Those of the last generation. Each shows under the control that it points at. */
  @property({ attribute: false }) problems: readonly Problem[] = [];

  readonly #options = new Task(this, {
    args: () => [this.generator?.file.hash, this.terrainSet] as const,
    task: async ([hash, terrainSet]) => {
      const { generator } = this;
      const loaded = generator && (await (await this.generators.host()).load(generator.file));
      if (!loaded || Array.isArray(loaded)) return undefined;
      return { hash, field: optionsField(loaded.options, terrainSet?.terrains), defaults: loaded.options.defaults };
    },
  });

  get #described() {
    const { value } = this.#options;
    return value?.hash === this.generator?.file.hash ? value : undefined;
  }

  #change(changes: readonly Change[]): void {
    const options = { ...this.#described?.defaults, ...this.recipe.options };
    this.emit('elc-recipe', withChanges({ ...this.recipe, options }, changes) as Recipe);
  }

  #chooseGenerator({ detail: choice }: CustomEvent<ItemChoice>): void {
    this.emit('elc-recipe', { ...this.recipe, generator: { package: choice.package, key: choice.key }, options: {} });
  }

  #chooseTier(event: Event): void {
    const { width, height, maxSeats } = tierSizes[(event.target as HTMLSelectElement).value as SizeTier];
    this.emit('elc-recipe', { ...this.recipe, width, height, seatCount: Math.min(this.recipe.seatCount, maxSeats) });
  }

  readonly #controlFor = (slot: Slot) =>
    settingControl(this, slot, this.terrainSet, (value) => this.#change([{ pointer: slot.pointer, value }]));

  #renderForm(field: Field, pointer: string, value: unknown) {
    const onChange = (event: CustomEvent<FormChange>) => {
      event.stopPropagation();
      this.#change(event.detail.changes);
    };
    return html`<elc-form
      .field=${field}
      pointer=${pointer}
      .value=${value}
      .problems=${this.problems}
      .controlFor=${(slot: Slot) => this.#controlFor(slot)}
      @elc-change=${onChange}
    ></elc-form>`;
  }

  #renderGenerator() {
    const label = this.t(contentTypes.terms.mapGenerators.label);
    return html`<span class="caption" aria-hidden="true">${label}</span>
      <elc-item-picker
        type="mapGenerators"
        label=${label}
        .value=${this.recipe.generator}
        @elc-choose-item=${this.#chooseGenerator}
      ></elc-item-picker>`;
  }

  #renderSize() {
    const { recipe } = this;
    const chosen = sizeTiers.names.find(
      (name) => tierSizes[name].width === recipe.width && tierSizes[name].height === recipe.height,
    );
    const option = (name: SizeTier) =>
      html`<option value=${name} .selected=${live(name === chosen)}>
        ${this.t(text.tier, { name: sizeTiers.terms[name].label, ...tierSizes[name] })}
      </option>`;
    return html`<label class="caption" for="tier">${this.t(text.size)}</label>
      <select id="tier" @change=${this.#chooseTier}>
        ${sizeTiers.names.map(option)}
        <option disabled .selected=${live(!chosen)}>${this.t(text.custom)}</option>
      </select>
      ${this.#renderForm(sizeField, '', recipe)}`;
  }

  #renderParameters() {
    return html`<h3>${this.t(generationField.label)}</h3>
      ${this.#renderForm(generationField, '/parameters', this.recipe.parameters)}`;
  }

  #renderOptions() {
    const described = this.#described;
    if (!described || Object.keys(described.field.members).length === 0) return nothing;
    return html`<h3>${this.t(described.field.label)}</h3>
      ${this.#renderForm(described.field, '/options', { ...described.defaults, ...this.recipe.options })}`;
  }

  override render() {
    const renderers = {
      generator: () => this.#renderGenerator(),
      size: () => this.#renderSize(),
      parameters: () => this.#renderParameters(),
      options: () => this.#renderOptions(),
    };
    return html`<div class="stack">${this.sections.map((section) => renderers[section]())}</div>`;
  }
}
