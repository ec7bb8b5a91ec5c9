import { diffWords } from 'diff';
import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowDown, Check, Copy, Lock } from 'lucide';
import { previewsOf } from '#authoring/translation/previews.ts';
import type { Suggestion } from '#authoring/translation/suggestions.ts';
import { progressOf, type Entry } from '#authoring/translation/translation.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { keysLabel } from '#components/commands/command-registry.ts';
import { severityIcon } from '#components/problems/severity.ts';
import { checkMessage } from '#pipeline/translation/check-message.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { directionOf } from '#pipeline/translation/locales.ts';
import { isProtected } from '#pipeline/translation/phrasebook.ts';
import { messages } from '#schemas/message.ts';
import { columnText } from './string-list.ts';

const text = messages('stringPanel', {
  /** Above the source text of a stale translation, in which the changes are marked. */
  changed: 'The source has changed since this was translated:',
  /** Button that accepts a stale translation as it is. */
  stillRight: 'It is still right',
  /** Button that starts the translation from the source text. */
  copySource: 'Copy the source',
  /** Check box. */
  review: 'Needs review',
  /** Button that goes to the next string of the list. */
  next: 'Next',
  /** Heading above the translation with sample values filled in. */
  preview: 'Preview',
  /** Heading above translations of similar text. */
  suggestions: 'Suggestions',
  /** How alike a suggestion's source is, from 0 to 1. */
  likeness: '{likeness, number, percent}',
  /** Shown for a string that an installed package cannot change. */
  protected: 'This wording concerns trust, so the game takes it only from its built-in translations.',
});

/** A pause in typing this long, in milliseconds, stores the text. A translation can be large, so not every key does. */
const storeDelay = 300;

declare global {
  interface HTMLElementEventMap {
    'elc-translate': CustomEvent<Entry>;
    'elc-next-string': CustomEvent<null>;
  }
}

/**
 * One string: its source, its translation, and the checks and preview that follow each key.
 *
 * @slot - The string in its context.
 * @fires elc-translate
 * @fires elc-next-string
 */
@customElement('elc-string-panel')
export class StringPanel extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
      overflow: auto;
      padding: 10px 14px;
      overflow-wrap: anywhere;
    }
    :host > *,
    ::slotted(*) {
      flex: none;
    }
    .source {
      padding: 8px 10px;
      border-radius: var(--elc-radius);
      background: var(--elc-sunken);
      font-size: 0.875rem;
      white-space: pre-wrap;
    }
    ins {
      background: var(--elc-success-wash);
    }
    del {
      background: var(--elc-error-wash);
    }
    textarea {
      min-block-size: 4.5em;
      max-block-size: 16em;
      font-size: 0.875rem;
      field-sizing: content;
      resize: vertical;
    }
    .finding {
      align-items: start;
    }
    td {
      padding: 2px 0;
      white-space: pre-wrap;
    }
    th {
      padding: 2px 0;
      padding-inline-end: 10px;
      vertical-align: baseline;
      white-space: nowrap;
    }
    table {
      inline-size: 100%;
    }
    .suggestion {
      justify-content: start;
      inline-size: 100%;
      padding-block: 4px;
      font-weight: 400;
      text-align: start;
      white-space: normal;
    }
    .suggestion small {
      display: block;
    }
    h3 {
      margin-block-start: 4px;
    }
  `;

  @property({ attribute: false }) string!: SourceString;
  @property({ attribute: false }) entry!: Entry;
  @property() locale = 'en';
  @property({ attribute: false }) suggestions: readonly Suggestion[] = [];
  @property({ type: Boolean }) readOnly = false;
  /** What has been typed and not yet stored. */
  @state() private typed?: Entry;
  @query('textarea') private box!: HTMLTextAreaElement;
  #timer?: ReturnType<typeof setTimeout>;

  override focus(): void {
    this.box.focus();
  }

  /** Stores what has been typed, now. */
  readonly flush = (): void => {
    const { typed } = this;
    clearTimeout(this.#timer);
    this.typed = undefined;
    if (typed) this.emit('elc-translate', typed);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('beforeunload', this.flush, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeunload', this.flush, { capture: true });
    this.flush();
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('string') && this.typed && this.typed.key !== this.string.key) queueMicrotask(this.flush);
  }

  get #current(): Entry {
    return this.typed?.key === this.string.key ? this.typed : this.entry;
  }

  /** Any change counts as having read the present source. */
  #set(change: Partial<Entry>, when: 'now' | 'soon' = 'now'): void {
    this.typed = { ...this.#current, source: this.string.source, ...change };
    clearTimeout(this.#timer);
    if (when === 'now') this.flush();
    else this.#timer = setTimeout(this.flush, storeDelay);
  }

  #next(): void {
    this.flush();
    this.emit('elc-next-string', null);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    // A shortcut such as Undo must find the text in the project.
    this.flush();
    if (event.key === 'Enter') this.#next();
  }

  #renderSource() {
    const { source } = this.string;
    const entry = this.#current;
    if (progressOf(entry, this.string) !== 'stale')
      return html`<p class="source" dir="auto" translate="no" .textContent=${source}></p>`;
    const parts = diffWords(entry.source!, source).map(({ added, removed, value }) =>
      added ? html`<ins>${value}</ins>` : removed ? html`<del>${value}</del>` : value,
    );
    // prettier-ignore
    const marked = html`<p class="source" dir="auto" translate="no">${parts}</p>`;
    return html`<p class="warning">${this.t(text.changed)}</p>
      ${marked}
      <div>
        <button ?disabled=${this.readOnly} @click=${() => this.#set({})}>
          ${icon(Check)}${this.t(text.stillRight)}
        </button>
      </div>`;
  }

  #renderPreview() {
    const previews = previewsOf(this.#current.text, this.string.source, this.locale);
    if (previews.length === 0 || (previews.length === 1 && previews[0]!.words === this.#current.text)) return nothing;
    const row = ({ condition, words }: (typeof previews)[number]) =>
      html`<tr>
        ${condition ? html`<th scope="row"><code>${condition}</code></th>` : nothing}
        <td lang=${this.locale} dir=${directionOf(this.locale)} translate="no" .textContent=${words}></td>
      </tr>`;
    return html`<h3>${this.t(text.preview)}</h3>
      <table aria-label=${this.t(text.preview)}>
        ${previews.map(row)}
      </table>`;
  }

  #renderSuggestions() {
    const offered = this.suggestions.filter((each) => each.text !== this.#current.text);
    if (offered.length === 0 || this.readOnly) return nothing;
    const button = ({ text: words, source, likeness }: Suggestion) =>
      html`<button class="suggestion" @click=${() => this.#set({ text: words })}>
        <span class="badge">${this.t(text.likeness, { likeness })}</span>
        <span translate="no"
          ><bdi lang=${this.locale}>${words}</bdi><small class="muted" dir="auto">${source}</small></span
        >
      </button>`;
    return html`<h3>${this.t(text.suggestions)}</h3>
      ${offered.map(button)}`;
  }

  override render() {
    const { key, source, comment } = this.string;
    const entry = this.#current;
    const findings = entry.text === '' ? [] : checkMessage(entry.text, source, this.locale);
    return html`<code class="muted">${key}</code>
      ${this.#renderSource()}
      <p class="muted" dir="auto" translate="no">${comment}</p>
      ${isProtected({ id: key, text: source }) ? html`<p class="row finding muted">${icon(Lock)}${this.t(text.protected)}</p>` : nothing}
      <textarea
        aria-label=${this.t(columnText.translation)}
        aria-describedby="findings"
        aria-invalid=${findings.some(({ severity }) => severity === 'error')}
        lang=${this.locale}
        dir=${directionOf(this.locale)}
        ?readonly=${this.readOnly}
        .value=${live(entry.text)}
        @input=${() => this.#set({ text: this.box.value }, 'soon')}
        @blur=${this.flush}
        @keydown=${this.#onKeyDown}
      ></textarea>
      <div id="findings" role="status">
        ${findings.map(({ severity, message }) => html`<p class="row finding ${severity}">${severityIcon(severity)}${this.t(message)}</p>`)}
      </div>
      <div class="row wrap">
        <button ?disabled=${this.readOnly} @click=${() => this.#set({ text: source })}>
          ${icon(Copy)}${this.t(text.copySource)}
        </button>
        <label class="row grow">
          <input
            type="checkbox"
            ?disabled=${this.readOnly || entry.text === ''}
            .checked=${live(entry.review === true)}
            @change=${() => this.#set({ review: !entry.review, source: entry.source ?? source })}
          />${this.t(text.review)}
        </label>
        <button class="primary" title=${keysLabel('$mod+Enter')} @click=${this.#next}>
          ${icon(ArrowDown)}${this.t(text.next)}
        </button>
      </div>
      ${this.#renderPreview()} ${this.#renderSuggestions()}
      <slot></slot>`;
  }
}
