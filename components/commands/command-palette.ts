import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import { keysLabel, type Command } from './command-registry.ts';

const text = messages('palette', {
  /** Name of the dialog that finds and runs any command. */
  title: 'Commands',
  /** Placeholder of the palette's search box. */
  search: 'Type a command or a place',
  /** Shown when the search finds nothing. */
  none: 'No command matches. Try fewer words.',
});

const mostShown = 60;
const folded = (words: string) => words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * Finds a command by its words, and runs it. It is open for as long as it is in the page.
 *
 * @fires elc-dismiss
 */
@customElement('elc-command-palette')
export class CommandPalette extends ElcElement {
  static override styles = css`
    dialog {
      inline-size: min(36rem, 92vw);
      margin-block-start: 12vh;
      padding: 0;
      border: 1px solid var(--elc-line);
      border-radius: 12px;
      background: var(--elc-raised);
      color: inherit;
      box-shadow: var(--elc-shadow);
    }
    dialog::backdrop {
      background: var(--sl-overlay-background-color);
    }
    input {
      inline-size: 100%;
      padding: 14px 16px;
      border: 0;
      border-block-end: 1px solid var(--elc-line);
      border-radius: 0;
      background: none;
      font-size: 0.9375rem;
    }
    input:focus-visible {
      outline: none;
    }
    ul {
      max-block-size: 50vh;
      overflow: auto;
    }
    li {
      min-block-size: calc(var(--elc-control) + 6px);
      margin: 2px 6px;
      padding-inline: 10px;
      border-radius: var(--elc-radius);
      cursor: pointer;
    }
    li[aria-selected='true'] {
      background: var(--elc-accent-wash);
    }
  `;

  @property({ attribute: false }) commands: readonly Command[] = [];
  @state() private search = '';
  @state() private active = 0;
  @query('dialog') private dialog!: HTMLDialogElement;

  /** Those whose label has every word come before those that need their group's name too. */
  get #matches(): Command[] {
    const words = folded(this.search).split(/\s+/);
    const has = (haystack: string) => words.every((word) => folded(haystack).includes(word));
    const enabled = this.commands.filter((command) => !command.disabled);
    const byLabel = enabled.filter(({ label }) => has(this.t(label)));
    const byGroup = enabled.filter(({ label, group }) => has(`${this.t(group)} ${this.t(label)}`));
    return [...new Set([...byLabel, ...byGroup])].slice(0, mostShown);
  }

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  override updated(): void {
    this.renderRoot.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  #run(command: Command | undefined): void {
    if (!command) return;
    this.dialog.close();
    command.run();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const matches = this.#matches;
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (step !== undefined) this.active = (this.active + step) % Math.max(1, matches.length);
    else if (event.key === 'Enter') this.#run(matches[this.active]);
    else return;
    event.preventDefault();
  }

  #onInput(event: Event): void {
    this.search = (event.target as HTMLInputElement).value;
    this.active = 0;
  }

  override render() {
    const matches = this.#matches;
    const option = (command: Command, index: number) =>
      html`<li
        id="option-${index}"
        role="option"
        class="row"
        aria-selected=${index === this.active}
        @pointermove=${() => (this.active = index)}
        @click=${() => this.#run(command)}
      >
        ${command.icon ? icon(command.icon) : html`<span class="icon"></span>`}
        <span class="grow clip">${this.t(command.label)}</span>
        <span class="muted">${this.t(command.group)}</span>
        ${command.keys?.[0] ? html`<kbd>${keysLabel(command.keys[0])}</kbd>` : nothing}
      </li>`;
    return html`<dialog
      aria-label=${this.t(text.title)}
      closedby="any"
      @close=${() => this.dispatchEvent(new Event('elc-dismiss'))}
    >
      <input
        role="combobox"
        aria-expanded="true"
        aria-controls="options"
        aria-activedescendant=${matches.length > 0 ? `option-${this.active}` : nothing}
        aria-label=${this.t(text.search)}
        placeholder=${this.t(text.search)}
        @input=${this.#onInput}
        @keydown=${this.#onKeyDown}
      />
      <ul id="options" role="listbox" class="plain" aria-label=${this.t(text.title)}>
        ${matches.map(option)}
      </ul>
      ${matches.length === 0 ? html`<p class="empty">${this.t(text.none)}</p>` : nothing}
    </dialog>`;
  }
}
