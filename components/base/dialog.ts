import '@shoelace-style/shoelace/dist/components/dialog/dialog.js';
import { css, html, nothing, render, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { messages, type Message } from '#schemas/message.ts';
import { ElcElement } from './elc-element.ts';

const text = messages('dialog', {
  /** Button that closes a dialog and changes nothing. */
  cancel: 'Cancel',
  /** Button that closes a dialog which only informs. */
  close: 'Close',
});

/**
 * A modal dialog that is open for as long as it is in the page. Enter in a text box confirms it.
 *
 * @slot - The body.
 * @slot actions - More buttons, at the start of the footer.
 * @fires elc-confirm
 * @fires elc-dismiss - By Escape, Cancel or the close button.
 */
@customElement('elc-dialog')
export class Dialog extends ElcElement {
  static override styles = css`
    :host {
      display: contents;
    }
    sl-dialog {
      --width: var(--dialog-width, 30rem);
      --header-spacing: 16px 20px 8px;
      --body-spacing: 8px 20px;
      --footer-spacing: 12px 20px 16px;
      color: var(--elc-text);
      white-space: normal;
    }
    sl-dialog::part(panel) {
      border: 1px solid var(--elc-line);
      border-radius: 12px;
      background: var(--elc-surface);
    }
    sl-dialog::part(title) {
      font-weight: 650;
      overflow-wrap: anywhere;
    }
  `;

  @property() heading = '';
  /** The main button's text. Without it the dialog has only Close. */
  @property() confirm = '';
  /** Whether the main button is disabled. */
  @property({ type: Boolean }) blocked = false;

  /** Gives the heading and the main button as messages, which follow a change of language. */
  @property({ attribute: false }) question?: Pick<Question, 'heading' | 'confirm'>;

  #opener: Element | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#opener = document.activeElement;
    while (this.#opener?.shadowRoot?.activeElement) this.#opener = this.#opener.shadowRoot.activeElement;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  override willUpdate(): void {
    if (!this.question) return;
    this.heading = this.t(this.question.heading);
    this.confirm = this.question.confirm ? this.t(this.question.confirm) : '';
  }

  override firstUpdated(): void {
    requestAnimationFrame(() => {
      const first = this.querySelector<HTMLElement>('[autofocus]') ?? this.renderRoot.querySelector('button:enabled');
      first?.focus();
      if (first instanceof HTMLInputElement) first.select();
    });
  }

  #send(name: 'elc-confirm' | 'elc-dismiss'): void {
    this.dispatchEvent(new Event(name));
  }

  #onRequestClose(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    this.#send('elc-dismiss');
  }

  #onKeyDown(event: KeyboardEvent): void {
    const isTyping = event.composedPath()[0] instanceof HTMLInputElement && !event.isComposing;
    if (event.key !== 'Enter' || !isTyping || !this.confirm || this.blocked) return;
    event.preventDefault();
    this.#send('elc-confirm');
  }

  override render() {
    const main = html`<button class="primary" ?disabled=${this.blocked} @click=${() => this.#send('elc-confirm')}>
      ${this.confirm}
    </button>`;
    return html`<sl-dialog
      open
      label=${this.heading}
      @sl-request-close=${this.#onRequestClose}
      @keydown=${this.#onKeyDown}
    >
      <slot></slot>
      <div slot="footer" class="row wrap">
        <slot name="actions"></slot><span class="grow"></span>
        <button @click=${() => this.#send('elc-dismiss')}>${this.t(this.confirm ? text.cancel : text.close)}</button>
        ${this.confirm ? main : nothing}
      </div>
    </sl-dialog>`;
  }
}

export interface Question {
  readonly heading: Message;
  readonly confirm?: Message;
  /** Rendered inside `host`, with its styles. `refresh` renders it and `blocked` again. */
  body(refresh: () => void): TemplateResult;
  blocked?(): boolean;
  readonly width?: string;
}

/** Shows a dialog inside `host`, and tells whether the user confirmed it. */
export function ask(host: ElcElement, question: Question): Promise<boolean> {
  const dialog = new Dialog();
  dialog.question = question;
  if (question.width) dialog.style.setProperty('--dialog-width', question.width);
  const refresh = () => {
    render(question.body(refresh), dialog);
    dialog.blocked = question.blocked?.() ?? false;
  };
  refresh();
  host.renderRoot.append(dialog);
  const answer = new Promise<boolean>((resolve) => {
    dialog.addEventListener('elc-confirm', () => resolve(true));
    dialog.addEventListener('elc-dismiss', () => resolve(false));
  });
  return answer.finally(() => dialog.remove());
}

export interface TextQuestion extends Pick<Question, 'heading'> {
  readonly confirm: Message;
  readonly label: Message;
  readonly value?: string;
  readonly hint?: Message;
  /** Says what is wrong with the text so far, which blocks the main button. */
  check?(value: string): Message | undefined;
}

/** Asks for one line of text. Undefined means that the user cancelled. */
export async function askForText(host: ElcElement, question: TextQuestion): Promise<string | undefined> {
  let value = question.value ?? '';
  const fault = () => question.check?.(value.trim());
  const body = (refresh: () => void) => {
    const note = fault() ?? question.hint;
    const onInput = (event: Event) => {
      value = (event.target as HTMLInputElement).value;
      refresh();
    };
    return html`<div class="stack">
      <label class="stack">
        ${host.t(question.label)}
        <input autofocus spellcheck="false" aria-invalid=${fault() !== undefined} .value=${value} @input=${onInput} />
      </label>
      <p role="status" class=${fault() ? 'error' : 'muted'}>${note && host.t(note)}</p>
    </div>`;
  };
  return (await ask(host, { ...question, body, blocked: () => fault() !== undefined })) ? value.trim() : undefined;
}
