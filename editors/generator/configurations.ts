import { consume, type ContextType } from '@lit/context';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Save, Trash2 } from 'lucide';
import { paramsOf, recipeFrom, type Recipe, type RecipeParams } from '#authoring/generation/recipe.ts';
import { iconButton } from '#components/base/buttons.ts';
import { askForText } from '#components/base/dialog.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { notifyContext } from '#components/base/services.ts';
import { sameJson } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('generatorConfigurations', {
  /** Heading above the saved settings of a map generator. */
  heading: 'Configurations',
  /** Says where they are kept. */
  where: 'Saved in this browser only. To share one, load it and copy its link.',
  /** Button that asks for a name, and saves the present settings under it. */
  saveAs: 'Save as…',
  /** Heading of that dialog. */
  saveHeading: 'Save this configuration',
  /** Its main button. */
  save: 'Save',
  /** Its text box. */
  name: 'Name',
  /** Under that box. */
  hint: 'A configuration of the same name is replaced.',
  /** Under that box. */
  badName: 'Give it a name of up to 60 characters.',
  /** Button beside a saved configuration. */
  remove: 'Delete {name}',
  /** Notice. */
  removed: 'Deleted {name}.',
  /** Notice. */
  replaced: 'Replaced {name}.',
  /** Button of those notices. */
  undo: 'Undo',
  /** Notice. {reason} is a whole sentence. */
  unreadable: '{name} cannot be loaded. {reason}',
  /** Notice. */
  notSaved: 'The browser’s storage is full or blocked, so nothing was saved. Copy the link to keep these settings.',
});

/** Each configuration is an entry of its own, so two tabs cannot overwrite each other's. The number is the format. */
const keyPrefix = 'elc.generator-configuration.1.';

const storedNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(keyPrefix))
    .map((key) => key.slice(keyPrefix.length))
    .sort((a, b) => a.localeCompare(b));

const storedParams = (name: string): RecipeParams =>
  Object.fromEntries(new URLSearchParams(localStorage.getItem(keyPrefix + name) ?? ''));

/**
 * Saves a recipe under a name, and loads it again (MOD-630, MOD-790).
 *
 * @fires elc-recipe
 */
@customElement('elc-generator-configurations')
export class GeneratorConfigurations extends ElcElement {
  static override styles = css`
    .stack {
      gap: 4px;
    }
    li .grow {
      justify-content: start;
      font-weight: 400;
    }
    p {
      font-size: 0.75rem;
    }
  `;

  @property({ attribute: false }) recipe!: Recipe;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;

  #write(name: string, stored: string | null): boolean {
    this.requestUpdate();
    try {
      if (stored === null) localStorage.removeItem(keyPrefix + name);
      else localStorage.setItem(keyPrefix + name, stored);
      return true;
    } catch {
      this.notify({ kind: 'error', message: text.notSaved });
      return false;
    }
  }

  #replace(name: string, stored: string | null): void {
    const before = localStorage.getItem(keyPrefix + name);
    if (!this.#write(name, stored) || before === null) return;
    const action = { label: text.undo, run: () => this.#write(name, before) };
    this.notify({ kind: 'info', message: say(stored === null ? text.removed : text.replaced, { name }), action });
  }

  async #save(): Promise<void> {
    const check = (name: string) => (name === '' || name.length > 60 ? text.badName : undefined);
    const name = await askForText(this, {
      heading: text.saveHeading,
      confirm: text.save,
      label: text.name,
      hint: text.hint,
      check,
    });
    if (name !== undefined)
      this.#replace(name, new URLSearchParams(paramsOf(this.recipe) as Record<string, string>).toString());
  }

  #load(name: string): void {
    const recipe = recipeFrom(storedParams(name));
    if (!Array.isArray(recipe)) this.emit('elc-recipe', recipe);
    else this.notify({ kind: 'error', message: say(text.unreadable, { name, reason: recipe[0]!.message }) });
  }

  override render() {
    const present = paramsOf(this.recipe);
    const entry = (name: string) =>
      html`<li class="row">
        <button
          class="quiet grow"
          aria-pressed=${sameJson(storedParams(name), present)}
          @click=${() => this.#load(name)}
        >
          <bdi class="clip">${name}</bdi>
        </button>
        ${iconButton(Trash2, this.t(text.remove, { name }), () => this.#replace(name, null))}
      </li>`;
    return html`<div class="stack">
      <div class="row">
        <h3 class="grow">${this.t(text.heading)}</h3>
        <button @click=${this.#save}>${icon(Save)}${this.t(text.saveAs)}</button>
      </div>
      <ul class="plain">
        ${storedNames().map(entry)}
      </ul>
      <p class="muted">${this.t(text.where)}</p>
    </div>`;
  }
}
