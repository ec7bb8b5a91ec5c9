import { consume, type ContextType } from '@lit/context';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { paramsOf, recipeFrom, type Recipe } from '#authoring/generation/recipe.ts';
import '#components/base/configurations.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { notifyContext } from '#components/base/services.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('generatorConfigurations', {
  /** Notice. {reason} is a whole sentence. */
  unreadable: '{name} cannot be loaded. {reason}',
});

/**
 * Saves a recipe under a name, and loads it again (MOD-790).
 *
 * @fires elc-recipe
 */
@customElement('elc-generator-configurations')
export class GeneratorConfigurations extends ElcElement {
  @property({ attribute: false }) recipe!: Recipe;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;

  #load({ detail: { name, value } }: HTMLElementEventMap['elc-configuration']): void {
    const recipe = recipeFrom(Object.fromEntries(new URLSearchParams(value)));
    if (!Array.isArray(recipe)) this.emit('elc-recipe', recipe);
    else this.notify({ kind: 'error', message: say(text.unreadable, { name, reason: recipe[0]!.message }) });
  }

  override render() {
    const value = new URLSearchParams(paramsOf(this.recipe) as Record<string, string>).toString();
    return html`<elc-configurations
      kind="generator"
      .value=${value}
      @elc-configuration=${this.#load}
    ></elc-configurations>`;
  }
}
