import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowDown, ArrowUp, GripVertical, Trash2 } from 'lucide';
import type { ArtScope } from '#components/art/art-service.ts';
import '#components/art/sprite.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import type { TraceStep } from '#engine/art/art-rules.ts';
import { messages, type Message } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';
import { stateStyles, stateSwitches } from './state-switches.ts';

const text = messages('entryList', {
  /** Name of the list, for screen readers. */
  entries: 'Entries, in the order that they are tried',
  /** Name of the text box for an entry's picture. Entries count from 1. */
  picture: 'Picture of entry {number}',
  /** Name of the group of an entry's states. */
  states: 'States of entry {number}',
  /** Button. */
  up: 'Move entry {number} up',
  /** Button. */
  down: 'Move entry {number} down',
  /** Button. */
  remove: 'Remove entry {number}',
  /** What became of an entry when the states being tried were looked up. */
  outcome:
    '{outcome, select, chosen {Shows} notMatched {Does not match} noPicture {Has no picture} other {Not reached}}',
  /** Before the key that is tried when no entry gives a picture. */
  fallback: 'Otherwise',
  /** Name of an undo step. */
  changeStep: 'Change a sprite entry',
  /** Name of an undo step. */
  moveStep: 'Reorder sprite entries',
  /** Name of an undo step. */
  removeStep: 'Remove a sprite entry',
});

export interface Entry {
  readonly states: readonly string[];
  readonly asset: string;
}

export interface EntriesChange<E extends Entry = Entry> {
  readonly label: Message;
  readonly entries: readonly E[];
  readonly merge?: string;
}

declare global {
  interface HTMLElementEventMap {
    'elc-change-entries': CustomEvent<EntriesChange>;
  }
}

/**
 * Sprite entries in the order that they are tried, with a resolution's trace laid over them (MOD-440).
 *
 * @fires elc-change-entries
 */
@customElement('elc-entry-list')
export class EntryList extends ElcElement {
  static override styles = [
    stateStyles,
    css`
      ol {
        gap: 6px !important;
      }
      li.card {
        padding: 6px 8px;
      }
      li.chosen {
        border-color: var(--elc-success);
        box-shadow: inset 0 0 0 1px var(--elc-success);
      }
      li.fallback {
        border-style: dashed;
        background: none;
      }
      li > .row {
        gap: 4px;
      }
      li .states {
        margin-block-start: 6px;
      }
      .grip {
        gap: 0;
        color: var(--elc-muted);
        cursor: grab;
      }
      input.grow {
        flex-basis: 8rem;
        font-family: var(--elc-mono);
      }
      elc-sprite {
        --size: 36px;
      }
    `,
  ];

  @property({ attribute: false }) entries: readonly Entry[] = [];
  @property({ attribute: false }) states!: Vocabulary;
  /** Its first steps are these entries', and the rest are the fallbacks. */
  @property({ attribute: false }) trace: readonly TraceStep[] = [];
  @property({ attribute: false }) scope: ArtScope = [];
  /** The asset keys to suggest. */
  @property({ attribute: false }) keys: readonly string[] = [];
  /** Renders further conditions of an entry, before its states. */
  @property({ attribute: false }) conditionsOf?: (index: number) => unknown;
  @property({ attribute: false }) problemsOf?: (index: number) => unknown;
  @property({ type: Boolean }) readOnly = false;
  #dragged: number | undefined;

  #change(index: number, change: Partial<Entry>, merge?: string): void {
    const entries = this.entries.with(index, { ...this.entries[index]!, ...change });
    this.emit('elc-change-entries', { label: text.changeStep, entries, merge });
  }

  async #move(from: number, to: number): Promise<void> {
    if (from === to || !this.entries[to] || this.readOnly) return;
    const entries = this.entries.toSpliced(from, 1).toSpliced(to, 0, this.entries[from]!);
    const controlsOf = (index: number) => [
      ...this.renderRoot.querySelectorAll('li')[index]!.querySelectorAll<HTMLButtonElement>('input, button'),
    ];
    const focused = controlsOf(from).findIndex((control) => control === this.shadowRoot?.activeElement);
    this.emit('elc-change-entries', { label: text.moveStep, entries });
    await new Promise(requestAnimationFrame);
    // The focus goes with the entry.
    if (focused >= 0) [controlsOf(to)[focused], controlsOf(to)[0]].find((control) => !control?.disabled)?.focus();
  }

  #renderOutcome(step: TraceStep | undefined) {
    const look = { chosen: 'success', noPicture: 'warning', notMatched: 'muted' }[step?.outcome ?? 'notMatched'];
    return html`<span class="badge ${look}">${this.t(text.outcome, { outcome: step?.outcome ?? 'none' })}</span>`;
  }

  #renderEntry(entry: Entry, index: number): TemplateResult {
    const { readOnly, entries } = this;
    const about = { number: index + 1 };
    const step = this.trace[index];
    const onKeyDown = (event: KeyboardEvent) => {
      const way = event.altKey ? { ArrowUp: -1, ArrowDown: 1 }[event.key] : undefined;
      if (way === undefined) return;
      event.preventDefault();
      void this.#move(index, index + way);
    };
    const onInput = (event: Event) =>
      this.#change(index, { asset: (event.target as HTMLInputElement).value.trim() }, `asset ${index}`);
    const onRemove = () =>
      this.emit('elc-change-entries', { label: text.removeStep, entries: entries.toSpliced(index, 1) });
    const onDragStart = (event: DragEvent) => {
      this.#dragged = index;
      event.dataTransfer?.setDragImage((event.target as Element).closest('li')!, 16, 16);
    };
    return html`<li
      class="card ${step?.outcome ?? ''}"
      aria-current=${step?.outcome === 'chosen'}
      @keydown=${onKeyDown}
      @dragover=${(event: Event) => this.#dragged !== undefined && event.preventDefault()}
      @drop=${() => this.#move(this.#dragged ?? index, index)}
    >
      <div class="row wrap">
        <span
          class="grip row"
          draggable=${readOnly ? 'false' : 'true'}
          @dragstart=${onDragStart}
          @dragend=${() => (this.#dragged = undefined)}
          >${icon(GripVertical)}${index + 1}</span
        >
        <elc-sprite .scope=${this.scope} .asset=${entry.asset} .tint=${seatPalettes[0]}></elc-sprite>
        <input
          class="grow"
          list="keys"
          dir="ltr"
          spellcheck="false"
          aria-label=${this.t(text.picture, about)}
          ?readonly=${readOnly}
          .value=${live(entry.asset)}
          @input=${onInput}
        />
        ${this.#renderOutcome(step)}
        <span
          >${iconButton(ArrowUp, this.t(text.up, about), () => this.#move(index, index - 1), readOnly || index === 0)}${iconButton(ArrowDown, this.t(text.down, about), () => this.#move(index, index + 1), readOnly || index === entries.length - 1)}${iconButton(Trash2, this.t(text.remove, about), onRemove, readOnly)}</span
        >
      </div>
      <div class="states" role="group" aria-label=${this.t(text.states, about)}>
        ${this.conditionsOf?.(index)}${stateSwitches(this, this.states, entry.states, readOnly ? undefined : (states) => this.#change(index, { states }))}
      </div>
      ${this.problemsOf?.(index)}
    </li>`;
  }

  override render() {
    const tried = this.trace.slice(this.entries.length).filter(({ outcome }) => outcome !== 'notMatched');
    const fallbacks = tried.filter((step, index) => tried.findLastIndex(({ key }) => key === step.key) === index);
    return html`<ol class="plain stack" aria-label=${this.t(text.entries)}>
        ${this.entries.map((entry, index) => this.#renderEntry(entry, index))}
        ${fallbacks.map(
          (step) =>
            html`<li class="card fallback ${step.outcome}" aria-current=${step.outcome === 'chosen'}>
              <div class="row">
                <elc-sprite .scope=${this.scope} .asset=${step.key} .tint=${seatPalettes[0]}></elc-sprite>
                <span class="grow"
                  >${this.entries.length > 0 || step !== fallbacks[0] ? html`<span class="muted">${this.t(text.fallback)}</span> ` : nothing}<code
                    >${step.key}</code
                  ></span
                >
                ${this.#renderOutcome(step)}
              </div>
            </li>`,
        )}
      </ol>
      <datalist id="keys">${this.keys.map((key) => html`<option value=${key}></option>`)}</datalist>`;
  }
}
