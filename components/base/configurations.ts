import { consume, type ContextType } from '@lit/context';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Save, Trash2 } from 'lucide';
import { iconButton } from './buttons.ts';
import { askForText } from './dialog.ts';
import { ElcElement } from './elc-element.ts';
import { icon } from './icon.ts';
import { notifyContext } from './services.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('configurations', {
  /** Heading above the saved settings of a plugin, or of game setup. */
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
  /** Notice. */
  notSaved: 'The browser’s storage is full or blocked, so nothing was saved. Copy the link to keep these settings.',
});

declare global {
  interface HTMLElementEventMap {
    'elc-configuration': CustomEvent<{ readonly name: string; readonly value: string }>;
  }
}

/**
 * Saves some settings under a name, and loads them again (MOD-630).
 *
 * @fires elc-configuration - When one is loaded.
 */
@customElement('elc-configurations')
export class Configurations extends ElcElement {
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

  /** Whose settings these are. Each kind has a list of its own. */
  @property() kind = '';
  /** The present settings, as text. */
  @property() value = '';
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;

  /** Each configuration is an entry of its own, so two tabs cannot overwrite each other's. The number is the format. */
  get #keyPrefix(): string {
    return `elc.${this.kind}-configuration.1.`;
  }

  get #names(): string[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#keyPrefix));
    return keys.map((key) => key.slice(this.#keyPrefix.length)).sort((a, b) => a.localeCompare(b));
  }

  #write(name: string, stored: string | null): boolean {
    this.requestUpdate();
    try {
      if (stored === null) localStorage.removeItem(this.#keyPrefix + name);
      else localStorage.setItem(this.#keyPrefix + name, stored);
      return true;
    } catch {
      this.notify({ kind: 'error', message: text.notSaved });
      return false;
    }
  }

  #replace(name: string, stored: string | null): void {
    const before = localStorage.getItem(this.#keyPrefix + name);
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
    if (name !== undefined) this.#replace(name, this.value);
  }

  override render() {
    const stored = (name: string) => localStorage.getItem(this.#keyPrefix + name) ?? '';
    const entry = (name: string) =>
      html`<li class="row">
        <button
          class="quiet grow"
          aria-pressed=${stored(name) === this.value}
          @click=${() => this.emit('elc-configuration', { name, value: stored(name) })}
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
        ${this.#names.map(entry)}
      </ul>
      <p class="muted">${this.t(text.where)}</p>
    </div>`;
  }
}
