import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Dices } from 'lucide';
import { defaultRecipe, freshSeed } from '#authoring/generation/recipe.ts';
import { iconButton } from '#components/base/buttons.ts';
import '#components/problems/problem-list.ts';
import '#components/terms/terms-summary.ts';
import { checkParameters } from '#engine/presets/check-parameters.ts';
import { generationOf, layerParameters, termsOf } from '#engine/presets/parameters.ts';
import { expectedFacts } from '#engine/terms/facts.ts';
import { lintTerms } from '#engine/terms/lint.ts';
import { conform } from '#schemas/field-values.ts';
import { sizeTiers, tierSizes } from '#schemas/generation.ts';
import { messages } from '#schemas/message.ts';
import type { Parameters } from '#schemas/rule-preset.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { engineContext, type EngineService } from '../engine/engine-service.ts';
import '../generator/generator-preview.ts';
import type { Generated } from '../generator/generator-preview.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ProjectElement } from '../project/project-element.ts';

const text = messages('trialPanel', {
  /** Heading of the panel that tries a preset on a real map. */
  title: 'Trial game',
  /** Name of the choice of map size. */
  size: 'Map size',
  /** Name of the choice of how many play. */
  seats: 'Seats',
  /** One such choice. */
  seatCount: '{count} seats',
  /** Button that makes another map. */
  reroll: 'Try another map',
  /** Heading above what the setup linter finds. */
  linter: 'What game setup would say',
  /** Shown in place of the length and the Terms while a value is out of range. */
  unsound: 'The length and the Terms show again when every value is within its range.',
});

/** A real map for some parameters, with the Terms linted against it, their paragraph and the length to expect. */
@customElement('elc-trial-panel')
export class TrialPanel extends ProjectElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(11rem, 38%) minmax(0, 1fr) / minmax(0, 1fr);
    }
    .words {
      overflow: auto;
    }
    .words > :is(elc-terms-summary, p, h3) {
      padding: 10px 14px;
    }
    .words > h3 {
      padding-block-end: 0;
    }
    .words > h3:first-child {
      padding-block-start: 10px;
    }
  `;

  @property({ attribute: false }) values!: Parameters;
  @consume({ context: engineContext }) private engine!: EngineService;
  @state() private generated?: Generated;
  readonly #terrainSet: ChosenItem = new ChosenItem(this, 'terrainSets');
  readonly #unitSet: ChosenItem = new ChosenItem(this, 'unitSets');

  /** They depend on the map and the fog, and on none of the Terms. */
  readonly #facts = new Task(this, {
    args: () => [this.generated, this.values['fog.mode'], this.#unitSet.draft] as const,
    task: ([generated, fog, units]) => {
      const map = generated?.generation?.map;
      if (!map || units === undefined) return undefined;
      const { recipe } = generated;
      const fixed = Object.fromEntries(
        Object.entries(recipe.parameters).map(([name, value]) => [`generation.${name}`, value]),
      );
      return this.engine.examine({
        seed: recipe.seed,
        map,
        unitSet: conform(unitSetField, units),
        terrainSet: conform(terrainSetField, this.#terrainSet.draft),
        parameters: layerParameters({ player: { ...fixed, 'fog.mode': fog } }).values,
        seats: Array.from({ length: recipe.seatCount }, () => ({})),
      });
    },
  });

  get #trial() {
    const { size, seats, seed = defaultRecipe.seed } = this.params;
    const tier = isNameOf(sizeTiers, size) ? size : 'small';
    const { width, height, maxSeats } = tierSizes[tier];
    const seatCount = Math.max(2, Math.min(maxSeats, Math.floor(Number(seats)) || 4));
    return {
      tier,
      maxSeats,
      recipe: { ...defaultRecipe, width, height, seatCount, seed, parameters: generationOf(this.values) },
    };
  }

  #renderWords() {
    const { values } = this;
    const { recipe } = this.#trial;
    const unsound = checkParameters(values, conform(terrainSetField, this.#terrainSet.draft)).filter(
      ({ rule }) => rule !== 'GR-1520',
    );
    if (unsound.some(({ pointer }) => !pointer.startsWith('/generation')))
      return html`<p class="muted">${this.t(text.unsound)}</p>`;
    const terms = termsOf(values);
    const facts = this.#facts.value?.facts ?? expectedFacts(recipe, recipe.seatCount, values);
    const problems = lintTerms(terms, facts);
    const findings = html`<h3>${this.t(text.linter)}</h3>
      <elc-problem-list .problems=${problems} .describePlace=${() => ''}></elc-problem-list>`;
    return html`${problems.length > 0 ? findings : nothing}
      <elc-terms-summary .terms=${terms} .facts=${facts}></elc-terms-summary>
      ${problems.length > 0 ? nothing : findings}`;
  }

  override render() {
    const { tier, maxSeats, recipe } = this.#trial;
    const set = (name: string) => (event: Event) =>
      this.router.setParams({ [name]: (event.target as HTMLSelectElement).value });
    const counts = Array.from({ length: maxSeats - 1 }, (_, index) => index + 2);
    const { draft, name } = this.#terrainSet;
    return html`<div class="toolbar">
        <h2 class="grow clip">${this.t(text.title)}</h2>
        <select aria-label=${this.t(text.size)} @change=${set('size')}>
          ${sizeTiers.names.map((each) => html`<option value=${each} .selected=${live(each === tier)}>${this.t(sizeTiers.terms[each].label)}</option>`)}
        </select>
        <select aria-label=${this.t(text.seats)} @change=${set('seats')}>
          ${counts.map((count) => html`<option value=${count} .selected=${live(count === recipe.seatCount)}>${this.t(text.seatCount, { count })}</option>`)}
        </select>
        ${iconButton(Dices, this.t(text.reroll), () => this.router.setParams({ seed: freshSeed() }))}
      </div>
      <elc-generator-preview
        .recipe=${recipe}
        .terrainSet=${draft === undefined ? undefined : conform(terrainSetField, draft)}
        .terrainName=${name}
        @elc-generated=${({ detail }: CustomEvent<Generated | undefined>) => (this.generated = detail ?? this.generated)}
      ></elc-generator-preview>
      <div class="words" tabindex="0">${this.#renderWords()}</div>`;
  }
}
