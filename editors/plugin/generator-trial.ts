import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Plus } from 'lucide';
import { addGeneratedMap } from '#authoring/generation/generated-map.ts';
import { defaultRecipe, type Recipe } from '#authoring/generation/recipe.ts';
import { freeItem } from '#authoring/project/items.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { icon } from '#components/base/icon.ts';
import { manifestOf as manifestOfPackage } from '#pipeline/check/source.ts';
import { conform } from '#schemas/field-values.ts';
import { messages } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import '../generator/generator-panel.ts';
import { keepable, type Generated } from '../generator/generator-preview.ts';
import { terrainChoice } from '../generator/terrain-choice.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ItemView } from '../project/item-view.ts';

const text = messages('generatorTrial', {
  /** Button that adds the map on screen to the project, and the name of that undo step. */
  add: 'Add as a map',
  /** The name that the map is given. */
  name: 'Seed {seed}',
});

/** Runs a generator of the open project, as players will see it. */
@customElement('elc-generator-trial')
export class GeneratorTrial extends ItemView {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @state() private generated?: Generated;
  readonly #terrain: ChosenItem = new ChosenItem(this, 'terrainSets');

  get #choice(): { recipe: Recipe } {
    return this.workbench.viewState(`trial ${this.item.path}`, () => ({ recipe: defaultRecipe }));
  }

  #choose({ detail }: CustomEvent<Recipe>): void {
    this.#choice.recipe = detail;
    this.requestUpdate();
  }

  async #add(): Promise<void> {
    const terrain = this.#terrain.name!;
    const [made, installed] = await Promise.all([keepable(this.generated!), this.library.find(terrain.package)]);
    const { version } = manifestOfPackage(installed ?? this.project);
    const name = this.t(text.name, { seed: made.provenance.seed });
    const item = freeItem(this.project, 'maps', name);
    if (this.apply(text.add, addGeneratedMap(item, name, made, { ...terrain, version }))) this.openItem(item);
  }

  override render() {
    const { draft, name } = this.#terrain;
    const generator = { package: manifestOf(this.project).id, key: this.item.key };
    const add = html`<button ?disabled=${!this.generated?.map} @click=${this.#add}>
      ${icon(Plus)}${this.t(text.add)}
    </button>`;
    return html`<elc-generator-panel
      fixedGenerator
      .recipe=${{ ...this.#choice.recipe, generator }}
      .terrainSet=${draft === undefined ? undefined : conform(terrainSetField, draft)}
      .terrainName=${name}
      @elc-recipe=${this.#choose}
      @elc-generated=${({ detail }: CustomEvent<Generated | undefined>) => (this.generated = detail)}
    >
      ${terrainChoice(this, name!, (chosen) => this.#terrain.choose(chosen))} ${this.readOnly ? nothing : add}
    </elc-generator-panel>`;
  }
}
