import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { entryIn, type Translation } from '#authoring/translation/translation.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { RowWindow } from '#components/base/row-window.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { messages } from '#schemas/message.ts';
import { stateLooks, states } from './states.ts';

export const columnText = messages('stringList', {
  /** Name of the list, for screen readers. */
  strings: 'Strings',
  /** Column heading: the text to translate. */
  source: 'Source',
  /** Column heading: the note to the translator. */
  comment: 'Comment',
  /** Column heading. */
  translation: 'Translation',
});

const rowHeight = 46;

declare global {
  interface HTMLElementEventMap {
    'elc-select-string': CustomEvent<{ readonly position: number; readonly edit: boolean }>;
  }
}

/**
 * Source, comment and translation side by side.
 *
 * @fires elc-select-string - `edit` asks for the focus to go to the translation.
 */
@customElement('elc-string-list')
export class StringList extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      background: var(--elc-surface);
    }
    .line {
      display: grid;
      grid-template-columns: 4fr 3fr 4fr 5.5rem;
      align-items: center;
      gap: 12px;
      padding-inline: 12px;
      border-block-end: 1px solid var(--elc-line);
    }
    .head {
      padding-block: 4px;
      color: var(--elc-muted);
      font-size: 0.75rem;
      font-weight: 550;
      scrollbar-gutter: stable;
      overflow: hidden;
    }
    [role='listbox'] {
      overflow: auto;
      contain: strict;
      scrollbar-gutter: stable;
    }
    [role='listbox']:focus-visible {
      outline-offset: -2px;
    }
    [role='option'] {
      block-size: ${rowHeight}px;
      cursor: pointer;
    }
    [role='option']:hover {
      background: var(--elc-hover);
    }
    [role='option'][aria-selected='true'] {
      background: var(--elc-accent-wash);
    }
    .words {
      display: -webkit-box;
      overflow: hidden;
      min-inline-size: 0;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
    .words.muted {
      font-size: 0.75rem;
    }
    .badge {
      justify-self: end;
    }
  `;

  @property({ attribute: false }) strings: readonly SourceString[] = [];
  /** The positions to show. */
  @property({ attribute: false }) rows: readonly number[] = [];
  /** The position in `states` of each string's state, once that is known. */
  @property({ attribute: false }) survey?: Uint8Array;
  @property({ attribute: false }) translation!: Translation;
  @property() locale = 'en';
  @property({ type: Number }) selected = 0;
  @query('[role="listbox"]') private list!: HTMLElement;
  readonly #window = new RowWindow(this, rowHeight);

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('selected') || changed.has('rows')) this.#window.show(this.list, this.rows.indexOf(this.selected));
  }

  #onKeyDown(event: KeyboardEvent): void {
    const row = this.rows.indexOf(this.selected);
    const to = {
      ArrowDown: row + 1,
      ArrowUp: row - 1,
      PageDown: row + 10,
      PageUp: row - 10,
      Home: 0,
      End: Infinity,
      Enter: row,
    }[event.key];
    const position = to === undefined ? undefined : this.rows[Math.max(0, Math.min(this.rows.length - 1, to))];
    if (position === undefined) return;
    event.preventDefault();
    this.emit('elc-select-string', { position, edit: event.key === 'Enter' });
  }

  #renderRow(position: number, row: number) {
    const { key, source, comment } = this.strings[position]!;
    const state = states.names[this.survey?.[position] ?? -1];
    return html`<div
      id="string-${position}"
      role="option"
      class="line"
      aria-selected=${position === this.selected}
      aria-setsize=${this.rows.length}
      aria-posinset=${row + 1}
      @click=${() => this.emit('elc-select-string', { position, edit: true })}
    >
      <span class="words" dir="auto" translate="no">${source}</span>
      <span class="words muted" dir="auto" translate="no">${comment}</span>
      <span class="words" dir="auto" translate="no" lang=${this.locale}>${entryIn(this.translation, key).text}</span>
      ${state ? html`<span class="badge ${stateLooks[state]}">${this.t(states.terms[state].label)}</span>` : nothing}
    </div>`;
  }

  override render() {
    const headings = [columnText.source, columnText.comment, columnText.translation].map(
      (each) => html`<span>${this.t(each)}</span>`,
    );
    return html`<div class="line head" aria-hidden="true">${headings}</div>
      <div
        role="listbox"
        tabindex="0"
        aria-label=${this.t(columnText.strings)}
        aria-activedescendant=${this.rows.includes(this.selected) ? `string-${this.selected}` : nothing}
        @scroll=${this.#window.onScroll}
        @keydown=${this.#onKeyDown}
      >
        ${this.#window.render(this.rows, (position, row) => this.#renderRow(position, row))}
      </div>`;
  }
}
