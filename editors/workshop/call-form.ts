import { css, html, nothing, render } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Dialog, type Question } from '#components/base/dialog.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import '#components/problems/problem-list.ts';
import { checkShape } from '#engine/shape.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import type { Field, GroupField, Members, ValueOf } from '#schemas/fields.ts';
import { isList, isWithin, pointerTo } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { accountNameField, newPasswordField, passwordField } from '#workshop-client/forms.ts';

const text = messages('workshop.form', {
  /** Under a text box that takes a list. {help} is a whole sentence. */
  commas: '{help} Put commas between them.',
  /** The label of a text box that may be left empty. */
  optional: '{label} (optional)',
});

/** What a password manager should make of a field. */
const purposes = new Map<Field, 'username' | 'current-password' | 'new-password'>([
  [accountNameField, 'username'],
  [passwordField, 'current-password'],
  [newPasswordField, 'new-password'],
]);

export interface Call<M extends Members = Members> {
  readonly members: M;
  readonly initial?: Partial<ValueOf<GroupField<M>>>;
  /** The problems that it throws are shown beside their fields. */
  send(values: ValueOf<GroupField<M>>): Promise<unknown>;
}

/** Infers what `send` is given from the members. */
export const callOf = <M extends Members>(call: Call<M>) => call as unknown as Call;

function valueOf(field: Field, typed: string): unknown {
  if (field.kind === 'list') return [...new Set(typed.split(/[,，、،]/).map((each) => each.trim()))].filter(Boolean);
  const value = purposes.get(field)?.endsWith('password') ? typed : typed.trim();
  return value === '' && field.optional ? undefined : value;
}

/**
 * Text and choices that are checked and then sent, all at once. What was typed stays if that fails.
 *
 * @slot - Shown under the fields.
 * @fires elc-sent
 */
@customElement('elc-call-form')
export class CallForm extends ElcElement {
  static override styles = css`
    .field {
      gap: 3px;
    }
    label {
      font-weight: 550;
    }
    .field p {
      font-size: 0.75rem;
    }
    textarea {
      min-block-size: 6em;
      resize: vertical;
    }
    button {
      align-self: start;
    }
  `;

  @property({ attribute: false }) call!: Call;
  /** The text of its button. Without it, whoever holds the form calls `submit`. */
  @property() action = '';
  @state() private problems: readonly Problem[] = [];
  @state() private isSending = false;
  readonly #typed = new Map<string, string>();

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }

  async submit(): Promise<void> {
    if (this.isSending) return;
    const fields = Object.entries<Field>(this.call.members);
    const given = fields.map(([name, field]) => [name, valueOf(field, this.#textOf(name, field)), field] as const);
    const present = given.filter(([, value]) => value !== undefined);
    this.problems = present.flatMap(([name, value, field]) => checkShape(field, value, {}, pointerTo('', name)));
    if (this.problems.length === 0) {
      this.isSending = true;
      try {
        await this.call.send(Object.fromEntries(present.map(([name, value]) => [name, value])));
        return void this.dispatchEvent(new Event('elc-sent'));
      } catch (thrown) {
        this.problems = problemsIn(thrown);
      } finally {
        this.isSending = false;
      }
    }
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"], [role="alert"]')?.focus();
  }

  #textOf(name: string, field: Field): string {
    const initial = (this.call.initial as Record<string, string | string[] | undefined> | undefined)?.[name];
    const blank = field.kind === 'choice' ? field.vocabulary.names[0]! : '';
    return this.#typed.get(name) ?? (isList(initial) ? initial.join(', ') : (initial ?? blank));
  }

  #problemsOf(name: string): Problem[] {
    return this.problems.filter(({ file, pointer }) => !file && isWithin(pointer, pointerTo('', name)));
  }

  #renderControl(name: string, field: Field) {
    const [value, isInvalid, notes] = [this.#textOf(name, field), this.#problemsOf(name).length > 0, `${name}-notes`];
    if (field.kind === 'choice') {
      const { names, terms } = field.vocabulary;
      return html`<select id=${name} aria-describedby=${notes} aria-invalid=${isInvalid}>
        ${names.map((each) => html`<option value=${each} .selected=${each === value}>${this.t(terms[each]!.label)}</option>`)}
      </select>`;
    }
    if (field.kind === 'text' && field.multiline) {
      return html`<textarea
        id=${name}
        dir="auto"
        aria-describedby=${notes}
        aria-invalid=${isInvalid}
        .value=${value}
      ></textarea>`;
    }
    const purpose = purposes.get(field);
    return html`<input
      id=${name}
      type=${purpose?.endsWith('password') ? 'password' : 'text'}
      dir="auto"
      autocomplete=${purpose ?? 'off'}
      autocapitalize=${purpose ? 'none' : nothing}
      aria-describedby=${notes}
      aria-invalid=${isInvalid}
      .value=${value}
    />`;
  }

  #renderField(name: string, field: Field) {
    const { t } = this;
    const help = field.kind === 'choice' ? field.vocabulary.terms[this.#textOf(name, field)]!.help : field.help;
    return html`<div class="field stack">
      <label for=${name}>${field.optional ? t(text.optional, { label: field.label }) : t(field.label)}</label>
      ${this.#renderControl(name, field)}
      <div id="${name}-notes">
        ${this.#problemsOf(name).map(({ message }) => html`<p class="error">${t(message)}</p>`)}
        <p class="muted">${field.kind === 'list' ? t(text.commas, { help }) : t(help)}</p>
      </div>
    </div>`;
  }

  #onInput(event: Event): void {
    const { id, value } = event.target as HTMLInputElement;
    if (!Object.hasOwn(this.call.members, id)) return;
    this.#typed.set(id, value);
    const settled = this.#problemsOf(id);
    this.problems = this.problems.filter((problem) => !settled.includes(problem));
  }

  #onSubmit(event: Event): void {
    event.preventDefault();
    void this.submit();
  }

  override render() {
    const fields = Object.entries<Field>(this.call.members);
    const placed = fields.flatMap(([name]) => this.#problemsOf(name));
    const rest = this.problems.filter((problem) => !placed.includes(problem));
    const failure = html`<div role="alert" tabindex="-1">
      <elc-problem-list .problems=${rest}></elc-problem-list>
    </div>`;
    return html`<form
      class="stack"
      novalidate
      aria-busy=${this.isSending}
      @input=${this.#onInput}
      @submit=${this.#onSubmit}
    >
      ${fields.map(([name, field]) => this.#renderField(name, field))}
      <slot></slot>
      ${rest.length > 0 ? failure : nothing}
      ${this.action ? html`<button class="primary">${this.action}</button>` : nothing}
    </form>`;
  }
}

interface CallQuestion<M extends Members> extends Call<M>, Pick<Question, 'heading' | 'width'> {
  readonly confirm: Message;
  readonly about?: Message;
  /** Shown under the fields. */
  readonly more?: unknown;
}

/** A form in a dialog that stays open until its call succeeds, or the user gives up. Tells which. */
export function askToSend<M extends Members>(host: ElcElement, question: CallQuestion<M>): Promise<boolean> {
  const form = Object.assign(new CallForm(), { call: question, autofocus: true });
  const dialog = Object.assign(new Dialog(), { question });
  if (question.width) dialog.style.setProperty('--dialog-width', question.width);
  render(question.more, form);
  render(html`<div class="stack">${question.about && html`<p>${host.t(question.about)}</p>`}${form}</div>`, dialog);
  dialog.addEventListener('elc-confirm', () => void form.submit());
  host.renderRoot.append(dialog);
  return new Promise<boolean>((resolve) => {
    form.addEventListener('elc-sent', () => resolve(true));
    dialog.addEventListener('elc-dismiss', () => resolve(false));
  }).finally(() => dialog.remove());
}
