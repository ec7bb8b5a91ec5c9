import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Arrangement, FindContent } from '#authoring/game/arrange.ts';
import { optionsOf, readWish, seatsWithin, withBoard, withSeatCount } from '#authoring/game/wish.ts';
import { defaultRecipe, type Recipe } from '#authoring/generation/recipe.ts';
import '#components/base/configurations.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import type { FormChange } from '#components/form/form.ts';
import '#components/terms/parameter-form.ts';
import { generationOf, layerParameters, parameterSources } from '#engine/presets/parameters.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { gameWishField, type GameWish } from '#schemas/game-wish.ts';
import { own, withChanges } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { parameterFields, parameterKeys, parameterSections, type ParameterKey } from '#schemas/rule-preset.ts';
import { idleParameters } from '#schemas/scenario.ts';
import '../generator/generator-controls.ts';
import '../generator/seed-field.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { hrefOf } from '../shell/router.ts';
import { briefingOf, fixedSeatsOf } from './launching.ts';
import './seat-table.ts';

const text = messages('wishForm', {
  /** Heading above the choice of map. */
  board: 'Map',
  /** A choice of where the map comes from. */
  generated: 'Generate one',
  /** Heading above the choice of unit set, terrain set and presets. */
  content: 'Content',
  /** The choice of no rule preset. */
  noRules: 'Defaults',
  /** The choice of no Terms preset. */
  noTerms: 'As the rules have them',
  /** Heading above the settable parameters. */
  parameters: 'Parameters',
  /** Shown when nothing changes any parameter. */
  allDefault: 'Every parameter has its default value.',
  /** Column heading. */
  parameter: 'Parameter',
  /** Column heading. */
  value: 'Value',
  /** Column heading: what gave a parameter its value. */
  source: 'From',
  /** Names a parameter by its heading and its own label, as in "Dominion: Threshold". */
  named: '{section}: {label}',
  /** Unfolds the form of every parameter. */
  change: 'Change parameters',
  /** Unfolds the generator's own settings. */
  generator: 'Generator and its options',
});

const boardKinds = ['generated', 'map', 'scenario'] as const;
const boardTypes = { map: 'maps', scenario: 'scenarios' } as const;

declare global {
  interface HTMLElementEventMap {
    'elc-wish': CustomEvent<GameWish>;
  }
}

/** The recipe of a wish's generated map. */
export function recipeOfWish(wish: GameWish, arrangement?: Arrangement): Recipe {
  const { seed, width, height, topology, generator } = wish;
  const parameters = arrangement ? generationOf(arrangement.parameters.values) : defaultRecipe.parameters;
  return {
    seed,
    width,
    height,
    topology,
    generator,
    parameters,
    seatCount: wish.seats.length,
    options: optionsOf(wish.options),
  };
}

/**
 * Every choice of game setup.
 *
 * @fires elc-wish
 */
@customElement('elc-wish-form')
export class WishForm extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 10px;
    }
    .pickers {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
      gap: 8px 10px;
    }
    .caption {
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    table {
      inline-size: 100%;
    }
    th,
    td {
      padding-inline-start: 0;
    }
    .briefing {
      max-block-size: 11rem;
      overflow-y: auto;
      white-space: pre-line;
    }
    details > :not(summary) {
      margin-block-start: 6px;
    }
  `;

  @property({ attribute: false }) wish!: GameWish;
  /** Of the latest wish that could be arranged. */
  @property({ attribute: false }) arrangement?: Arrangement;
  @property({ attribute: false }) find!: FindContent;
  @property({ attribute: false }) problems: readonly Problem[] = [];
  /** For games that nobody sits at: no seat can be a human's, and the address does not hold the choices. */
  @property({ type: Boolean }) unattended = false;
  /** The kind of board that has been clicked, while none of that kind is chosen yet. */
  @state() private wantedBoard?: (typeof boardKinds)[number];
  @state() private showsParameters = false;
  @state() private isSeedLocked = false;

  #change(change: Partial<GameWish>): void {
    this.emit('elc-wish', { ...this.wish, ...change });
  }

  async #chooseBoard(member: 'map' | 'scenario', { package: id, key }: ItemChoice): Promise<void> {
    const source = (await this.find(id))?.source;
    const document = source?.documents.get(own(own(manifestOf(source).content, boardTypes[member]), key) ?? '');
    this.wantedBoard = undefined;
    this.emit('elc-wish', withBoard(this.wish, member, { package: id, key }, document));
  }

  #onRecipe({ detail: { width, height, topology, generator, options, seatCount } }: CustomEvent<Recipe>): void {
    this.#change({
      width,
      height,
      topology,
      generator,
      options: canonicalJson(options),
      seats: withSeatCount(this.wish.seats, seatCount),
    });
  }

  #renderBoard() {
    const { wish } = this;
    const kind = this.wantedBoard ?? (wish.scenario ? 'scenario' : wish.map ? 'map' : 'generated');
    const briefing = this.arrangement && briefingOf(this.arrangement, this.t);
    const onKind = (each: typeof kind) => {
      this.wantedBoard = each === 'generated' ? undefined : each;
      if (each === 'generated') this.#change({ map: undefined, scenario: undefined });
    };
    const radio = (each: typeof kind) =>
      html`<label class="row"
        ><input
          type="radio"
          name="board"
          .checked=${live(each === kind)}
          @change=${() => onKind(each)}
        />${this.t(each === 'generated' ? text.generated : contentTypes.terms[boardTypes[each]].label)}</label
      >`;
    const controls = (sections: readonly string[]) =>
      html`<elc-generator-controls
        .recipe=${recipeOfWish(wish, this.arrangement)}
        .sections=${sections}
        .terrainSet=${this.arrangement?.match.setup.terrainSet}
        .terrainName=${wish.terrainSet}
        @elc-recipe=${this.#onRecipe}
      ></elc-generator-controls>`;
    const choices =
      kind === 'generated'
        ? html`${controls(['size'])}
            <details>
              <summary>${this.t(text.generator)}</summary>
              ${controls(['generator', 'options'])}
            </details>`
        : html`<elc-item-picker
            type=${boardTypes[kind]}
            label=${this.t(contentTypes.terms[boardTypes[kind]].label)}
            .value=${wish[kind]}
            @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#chooseBoard(kind, detail)}
          ></elc-item-picker>`;
    return html`<section class="card stack">
      <div class="row wrap">
        <h2 class="grow">${this.t(text.board)}</h2>
        <div class="row wrap" role="radiogroup" aria-label=${this.t(text.board)}>${boardKinds.map(radio)}</div>
      </div>
      ${choices}
      ${briefing && kind === 'scenario' ? html`<p class="briefing" tabindex="0" .textContent=${briefing}></p>` : nothing}
      <elc-seed-field
        .seed=${wish.seed}
        ?locked=${this.isSeedLocked}
        .link=${() => new URL(hrefOf(['play'], { wish: JSON.stringify(wish) }), location.href).href}
        @elc-seed=${this.#onSeed}
      ></elc-seed-field>
    </section>`;
  }

  #onConfiguration(event: HTMLElementEventMap['elc-configuration']): void {
    const loaded = readWish(event.detail.value, this.wish.seed);
    if (loaded) this.emit('elc-wish', this.isSeedLocked ? { ...loaded, seed: this.wish.seed } : loaded);
  }

  #onSeed({ detail: { seed, locked } }: HTMLElementEventMap['elc-seed']): void {
    this.isSeedLocked = locked;
    this.#change({ seed });
  }

  #renderPicker(member: 'unitSet' | 'terrainSet' | 'rulePreset' | 'terms' | 'library', type: ContentType, none = '') {
    const label = this.t(contentTypes.terms[type].label);
    const onChoose = ({ detail }: CustomEvent<ItemChoice | undefined>) =>
      this.#change({ [member]: detail && { package: detail.package, key: detail.key } });
    return html`<div>
      <span class="caption" aria-hidden="true">${label}</span>
      <elc-item-picker
        type=${type}
        label=${label}
        ?optional=${none !== ''}
        none=${none}
        .value=${this.wish[member]}
        @elc-choose-item=${onChoose}
      ></elc-item-picker>
    </div>`;
  }

  #renderSources({ parameters: { values, sources } }: Arrangement) {
    const changed = parameterKeys.filter((key) => values[key] !== parameterFields[key].default);
    if (changed.length === 0) return html`<p class="muted">${this.t(text.allDefault)}</p>`;
    const row = (key: ParameterKey) => {
      const { label, names } = parameterFields[key];
      const section = parameterSections.find(({ members }) => key in members)!.label;
      const name = names?.terms[names.names[values[key]] ?? '']?.label;
      return html`<tr>
        <td>${this.t(text.named, { section, label })}</td>
        <td>${name ? this.t(name) : values[key]}</td>
        <td class="muted">${this.t(parameterSources.terms[sources[key]].label)}</td>
      </tr>`;
    };
    return html`<table>
      <tr>
        ${[text.parameter, text.value, text.source].map((heading) => html`<th>${this.t(heading)}</th>`)}
      </tr>
      ${changed.map(row)}
    </table>`;
  }

  #renderParameters(arrangement: Arrangement) {
    const onChange = ({ detail }: CustomEvent<FormChange>) =>
      this.emit('elc-wish', withChanges(this.wish, detail.changes) as GameWish);
    const form = () =>
      html`<elc-parameter-form
        pointer="/parameters"
        .value=${this.wish.parameters}
        .idle=${arrangement.scenario ? [...idleParameters, ...Object.keys(arrangement.layers.scenario!)] : []}
        .inherited=${layerParameters({ ...arrangement.layers, player: {} }).values}
        .terrainSet=${arrangement.match.setup.terrainSet}
        .problems=${this.problems}
        @elc-change=${onChange}
      ></elc-parameter-form>`;
    return html`<section class="card stack">
      <h2>${this.t(text.parameters)}</h2>
      ${this.#renderSources(arrangement)}
      <details @toggle=${(event: ToggleEvent) => (this.showsParameters = event.newState === 'open')}>
        <summary>${this.t(text.change)}</summary>
        ${this.showsParameters ? form() : nothing}
      </details>
    </section>`;
  }

  override render() {
    const { wish, arrangement } = this;
    return html`${this.#renderBoard()}
      <section class="card stack">
        <h2>${this.t(gameWishField.members.seats.label)}</h2>
        <elc-seat-table
          ?unattended=${this.unattended}
          .seats=${wish.scenario && arrangement?.scenario ? seatsWithin(arrangement.scenario.seats, wish.seats) : wish.seats}
          .fixed=${wish.scenario && arrangement && fixedSeatsOf(arrangement, this.t)}
          .ais=${arrangement?.match.ais ?? []}
          @elc-seats=${({ detail: seats }: HTMLElementEventMap['elc-seats']) => this.#change({ seats })}
        ></elc-seat-table>
      </section>
      <section class="card stack">
        <h2>${this.t(text.content)}</h2>
        <div class="pickers">
          ${this.#renderPicker('unitSet', 'unitSets')} ${this.#renderPicker('terrainSet', 'terrainSets')}
          ${this.#renderPicker('rulePreset', 'rulePresets', this.t(text.noRules))}
          ${this.#renderPicker('terms', 'termsPresets', this.t(text.noTerms))}
          ${this.#renderPicker('library', 'commandLibraries')}
        </div>
      </section>
      ${arrangement ? this.#renderParameters(arrangement) : nothing}
      <elc-configurations
        class="card"
        kind="setup"
        .value=${JSON.stringify(wish)}
        @elc-configuration=${this.#onConfiguration}
      ></elc-configurations>`;
  }
}
