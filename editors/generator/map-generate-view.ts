import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Check, History } from 'lucide';
import { replaceGeography } from '#authoring/generation/generated-map.ts';
import { defaultRecipe, freshSeed, itemParam, recipeOf, type Recipe } from '#authoring/generation/recipe.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import { conform } from '#schemas/field-values.ts';
import { mapMembers, type Provenance } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { MapItemView } from '../map/map-item-view.ts';
import './generator-panel.ts';
import { keepable, type Generated } from './generator-preview.ts';

const text = messages('mapGenerateView', {
  /** Button that puts the generated map in the place of the one being edited. */
  use: 'Use this map',
  /** Name of that undo step. */
  step: 'Generate the map',
  /** Notice after it. */
  used: 'The map is now that of seed {seed}.',
  /** Says where the map being edited came from. {generator} is a package and key. */
  provenance: 'This map began as seed {seed} of {generator} {version}.',
  /** Button beside it. */
  restore: 'Load those settings',
  /** Under it, when the generator that is installed is not the one that made the map. */
  otherBuild: 'The generator has changed since, so those settings may give a different map.',
});

/** The map editor's generator: it previews other maps for this item, and replaces its geography in one undo step. */
@customElement('elc-map-generate-view')
export class MapGenerateView extends MapItemView {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    [slot='settings'] {
      padding: 4px 8px;
      border-radius: var(--elc-radius);
      background: var(--elc-sunken);
      font-size: 0.75rem;
      overflow-wrap: anywhere;
    }
  `;

  @state() private generated?: Generated;
  /** The sim hash of the package of the generator on screen. */
  @state() private simHash?: string;

  get #provenance(): Provenance | undefined {
    const provenance = this.canvas?.map.provenance;
    return provenance && conform(mapMembers.provenance, provenance);
  }

  get #choice(): { recipe: Recipe } {
    return this.workbench.viewState(`generate ${this.item.path}`, () => {
      const { width, height, topology, seatCount } = this.canvas!.map;
      const provenance = this.#provenance;
      return {
        recipe: provenance
          ? recipeOf(provenance)
          : { ...defaultRecipe, width, height, topology, seatCount, seed: freshSeed() },
      };
    });
  }

  #choose(recipe: Recipe): void {
    this.#choice.recipe = recipe;
    this.requestUpdate();
  }

  async #onGenerated({ detail }: CustomEvent<Generated | undefined>): Promise<void> {
    this.generated = detail;
    const isOfProvenance = detail?.recipe.generator.package === this.#provenance?.generator.package;
    // The open project's own sim hash changes with every edit, so it says nothing about its generator.
    const isOwn = detail?.recipe.generator.package === manifestOf(this.project).id;
    if (detail) this.simHash = isOfProvenance && !isOwn ? (await detail.generator?.build())?.simHash : undefined;
  }

  async #use(): Promise<void> {
    const made = await keepable(this.generated!);
    if (!this.apply(text.step, replaceGeography(this.item.path, made))) return;
    this.offerUndo(say(text.used, { seed: made.provenance.seed }));
    this.openItem(this.item);
  }

  #renderProvenance(provenance: Provenance) {
    const { seed, generator } = provenance;
    const hasChanged = this.simHash !== undefined && this.simHash !== generator.simHash;
    return html`<div slot="settings">
      <div class="row">
        <p class="grow">
          ${this.t(text.provenance, { seed, generator: itemParam(generator), version: generator.version })}
        </p>
        ${iconButton(History, this.t(text.restore), () => this.#choose(recipeOf(provenance)))}
      </div>
      ${hasChanged ? html`<p class="warning">${this.t(text.otherBuild)}</p>` : nothing}
    </div>`;
  }

  override render() {
    const [canvas, provenance] = [this.canvas, this.#provenance];
    if (!canvas) return this.renderWithoutCanvas();
    const use = html`<button class="primary" ?disabled=${!this.generated?.map} @click=${this.#use}>
      ${icon(Check)}${this.t(text.use)}
    </button>`;
    return html`<elc-generator-panel
      .recipe=${this.#choice.recipe}
      .terrainSet=${canvas.set}
      .terrainName=${this.artScope[1]}
      @elc-recipe=${({ detail }: CustomEvent<Recipe>) => this.#choose(detail)}
      @elc-generated=${this.#onGenerated}
    >
      ${provenance ? this.#renderProvenance(provenance) : nothing} ${this.readOnly ? nothing : use}
    </elc-generator-panel>`;
  }
}
