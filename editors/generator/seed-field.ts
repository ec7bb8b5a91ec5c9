import { consume, type ContextType } from '@lit/context';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Copy, Dices, Link, Lock, LockOpen } from 'lucide';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { notifyContext } from '#components/base/services.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { parseSeed } from '#engine/random/stream.ts';
import { seedField } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';

const text = messages('seedField', {
  /** Heading of these commands in the palette. */
  group: 'Seed',
  /** Command that picks a new random seed. */
  reroll: 'Re-roll the seed',
  /** Switch that keeps the seed from being changed. */
  lock: 'Lock the seed',
  /** Command. */
  copy: 'Copy the seed',
  /** Command. */
  copyLink: 'Copy a link to this map',
  /** Notice. */
  copied: 'The seed is copied.',
  /** Notice. */
  linkCopied: 'The link is copied. It holds the seed and every setting.',
  /** Notice when the browser does not allow copying. {words} is the seed or the link. */
  notCopied: 'The browser did not allow copying. Select this and copy it yourself: {words}',
});

export interface SeedChoice {
  readonly seed: string;
  readonly locked: boolean;
}

declare global {
  interface HTMLElementEventMap {
    'elc-seed': CustomEvent<SeedChoice>;
  }
}

/**
 * A seed to type, copy, lock, re-roll and share (MOD-650). It keeps no value of its own.
 *
 * @fires elc-seed
 */
@customElement('elc-seed-field')
export class SeedField extends ElcElement {
  static override styles = css`
    label {
      display: block;
      margin-block-end: 4px;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
    .row {
      gap: 2px;
    }
    input {
      inline-size: 0;
      margin-inline-end: 4px;
      font-variant-numeric: tabular-nums;
    }
  `;

  @property() seed = '';
  @property({ type: Boolean }) locked = false;
  /** Gives the address that shows this very map. Without it, there is no link to copy. */
  @property({ attribute: false }) link?: () => string;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;

  constructor() {
    super();
    offerCommands(this, () => this.#commands);
  }

  get #commands(): Command[] {
    const { seed, locked, link } = this;
    const commands: Omit<Command, 'group'>[] = [
      {
        id: 'seed.reroll',
        label: text.reroll,
        icon: Dices,
        keys: ['n'],
        disabled: locked,
        run: () => this.#choose(freshSeed()),
      },
      {
        id: 'seed.lock',
        label: text.lock,
        icon: locked ? Lock : LockOpen,
        pressed: locked,
        run: () => this.#choose(seed, !locked),
      },
      { id: 'seed.copy', label: text.copy, icon: Copy, run: () => this.#copy(seed, text.copied) },
      ...(link
        ? [{ id: 'seed.link', label: text.copyLink, icon: Link, run: () => this.#copy(link(), text.linkCopied) }]
        : []),
    ];
    return commands.map((command) => ({ ...command, group: text.group }));
  }

  #choose(seed: string, locked = this.locked): void {
    this.emit('elc-seed', { seed, locked });
  }

  async #copy(words: string, done: Message): Promise<void> {
    try {
      await navigator.clipboard.writeText(words);
      this.notify({ kind: 'success', message: done });
    } catch {
      this.notify({ kind: 'error', message: say(text.notCopied, { words }) });
    }
  }

  /** A pasted seed may bring spaces with it. */
  #onInput(event: Event): void {
    this.#choose((this.seed = (event.target as HTMLInputElement).value.replace(/\s/g, '')));
  }

  override render() {
    return html`<label for="seed">${this.t(seedField.label)}</label>
      <div class="row">
        <input
          id="seed"
          class="grow"
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${parseSeed(this.seed) === undefined}
          ?readonly=${this.locked}
          .value=${live(this.seed)}
          @input=${this.#onInput}
        />
        ${this.#commands.map((command) => commandButton(this, command))}
      </div>`;
  }
}
