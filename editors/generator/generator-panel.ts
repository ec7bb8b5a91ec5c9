import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Images } from 'lucide';
import { itemParam, paramsOf, type Recipe } from '#authoring/generation/recipe.ts';
import { icon } from '#components/base/icon.ts';
import '#components/base/panes.ts';
import { withChanges } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { hrefOf } from '../shell/router.ts';
import './configurations.ts';
import './generator-controls.ts';
import type { Section } from './generator-controls.ts';
import { GeneratorElement } from './generator-element.ts';
import './generator-preview.ts';
import type { Generated } from './generator-preview.ts';
import type { SeedChoice } from './seed-field.ts';
import './seed-field.ts';
import './seed-gallery.ts';

const text = messages('generatorPanel', {
  /** The name of the side panel, for screen readers. */
  settings: 'Generator settings',
  /** Switch that shows the maps of other seeds side by side. */
  compare: 'Other seeds',
});

/** Enough of a plugin's hash for a link to tell one build from another. */
export const buildParam = (hash: string): string => hash.slice(0, 12);

/**
 * The whole generator: live preview, seed, controls, other seeds and named configurations (MOD-790). It keeps no recipe
 * of its own.
 *
 * @slot - The action on the map, at the end of the bar under it.
 * @slot caption - A label for the next slot.
 * @slot settings - More controls, under the seed.
 * @fires elc-recipe
 * @fires elc-generated
 */
@customElement('elc-generator-panel')
export class GeneratorPanel extends GeneratorElement {
  static override styles = css`
    :host {
      min-block-size: 0;
    }
    .work {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    aside {
      padding: 10px 12px 16px;
      overflow: auto;
    }
    ::slotted([slot='caption']) {
      margin-block-end: -6px;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    elc-generator-configurations {
      padding-block-start: 10px;
      border-block-start: 1px solid var(--elc-line);
    }
  `;

  /** The generator is not the user's to change. */
  @property({ type: Boolean }) fixedGenerator = false;
  @state() private locked = false;
  @state() private compares = true;
  /** Kept until the next answer, so that a note under a control does not blink while it is dragged. */
  @state() private problems: readonly Problem[] = [];

  readonly #link = (): string => {
    const build = this.generator ? buildParam(this.generator.file.hash) : undefined;
    const params = { ...paramsOf(this.recipe), terrain: itemParam(this.terrainName), build };
    return new URL(hrefOf(['generate'], params), location.href).href;
  };

  #onSeed({ detail: { seed, locked } }: CustomEvent<SeedChoice>): void {
    this.locked = locked;
    this.emit('elc-recipe', { ...this.recipe, seed });
  }

  #onConfiguration(event: CustomEvent<Recipe>): void {
    event.stopPropagation();
    const { seed, generator } = this.recipe;
    this.emit('elc-recipe', {
      ...event.detail,
      ...(this.locked && { seed }),
      ...(this.fixedGenerator && { generator }),
    });
  }

  #onGenerated({ detail }: CustomEvent<Generated | undefined>): void {
    // The pointers of a failed attempt's problems are into its map, where none of the controls are.
    if (detail) this.problems = detail.generation?.attempts ? [] : detail.problems;
  }

  #onFix({ detail }: CustomEvent<Problem>): void {
    this.emit('elc-recipe', withChanges(this.recipe, detail.fix!.changes) as Recipe);
  }

  override render() {
    const { recipe, terrainSet, terrainName, locked, compares } = this;
    const sections: Section[] = ['size', 'parameters', 'options'];
    const gallery = html`<elc-seed-gallery
      .recipe=${recipe}
      .terrainSet=${terrainSet}
      .terrainName=${terrainName}
      .locked=${locked}
    ></elc-seed-gallery>`;
    return html`<elc-panes side="end" size="344" name="generator" @elc-seed=${this.#onSeed}>
      <div class="work">
        <elc-generator-preview
          .recipe=${recipe}
          .terrainSet=${terrainSet}
          .terrainName=${terrainName}
          ?fixable=${this.problems.length > 0}
          @elc-generated=${this.#onGenerated}
          @elc-fix-problem=${this.#onFix}
        >
          <button class="quiet" aria-pressed=${compares} @click=${() => (this.compares = !compares)}>
            ${icon(Images)}${this.t(text.compare)}
          </button>
          <slot></slot>
        </elc-generator-preview>
        ${compares ? gallery : nothing}
      </div>
      <aside slot="side" class="stack" aria-label=${this.t(text.settings)}>
        <elc-seed-field .seed=${recipe.seed} .locked=${locked} .link=${this.#link}></elc-seed-field>
        <slot name="caption"></slot>
        <slot name="settings"></slot>
        <elc-generator-controls
          .recipe=${recipe}
          .terrainSet=${terrainSet}
          .problems=${this.problems}
          .sections=${this.fixedGenerator ? sections : ['generator', ...sections]}
        ></elc-generator-controls>
        <elc-generator-configurations
          .recipe=${recipe}
          @elc-recipe=${this.#onConfiguration}
        ></elc-generator-configurations>
      </aside>
    </elc-panes>`;
  }
}
