import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Field } from '#schemas/fields.ts';
import { isWithin, type Change } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { ElcElement } from '../base/elc-element.ts';
import type { FormContext, Slot, Suggestions } from './form-context.ts';
import { formStyles } from './form.styles.ts';
import { renderInside } from './render-field.ts';

const text = messages('form.step', {
  /** Name of an undo step. {field} is the label of what was changed. */
  change: 'Change {field}',
});

/** The name of the undo step that changes a field. */
export const changeLabel = (field: Pick<Field, 'label'>): Message => say(text.change, { field: field.label });

export interface FormChange {
  readonly label: Message;
  /** Their pointers start with the form's own. */
  readonly changes: readonly Change[];
  /** The same for each keystroke in one box, and otherwise absent. */
  readonly merge?: string;
}

declare global {
  interface HTMLElementEventMap {
    'elc-change': CustomEvent<FormChange>;
  }
}

/**
 * The form of any field description. It keeps no value of its own: it shows `value` and reports changes.
 *
 * @cssprop --field-width - The least width of a column.
 * @fires elc-change
 */
@customElement('elc-form')
export class Form extends ElcElement implements FormContext {
  static override styles = formStyles;

  @property({ attribute: false }) field!: Field;
  /** The draft, which may be of any shape. */
  @property({ attribute: false }) value: unknown;
  /** Where `value` lies in its file. */
  @property() pointer = '';
  /** The members of a group to show, in order. By default, all. */
  @property({ attribute: false }) only?: readonly string[];
  /** The problems of the file. Each shows under the field that it points at. */
  @property({ attribute: false }) problems: readonly Problem[] = [];
  @property({ attribute: false }) suggestions: Suggestions = {};
  /** Replaces the control of some slots, and returns undefined for the rest. The control's `id` is the slot's pointer. */
  @property({ attribute: false }) controlFor?: (slot: Slot) => unknown;
  @property({ type: Boolean }) readOnly = false;
  /** Gives each field a row of its own, with its help always beside it. */
  @property({ type: Boolean, reflect: true }) explained = false;

  readonly #openHelp = new Set<string>();

  /** Moves the focus to the field at a pointer, and tells whether this form shows one. */
  reveal(pointer: string): boolean {
    const target = this.shadowRoot?.getElementById(pointer);
    if (!target) return false;
    target.scrollIntoView({ block: 'center' });
    (target.matches('div') ? target.querySelector<HTMLElement>('input, select, textarea') : target)?.focus({
      preventScroll: true,
    });
    return true;
  }

  problemsAt(pointer: string, deep = false): readonly Problem[] {
    return this.problems.filter((problem) => (deep ? isWithin(problem.pointer, pointer) : problem.pointer === pointer));
  }

  set({ field, pointer }: Slot, value: unknown, how?: 'typing'): void {
    this.change(field, [{ pointer, value }], how && pointer);
  }

  change(field: Field, changes: readonly Change[], merge?: string): void {
    this.emit('elc-change', { label: changeLabel(field), changes, merge });
    // If the change is refused, this puts the old value back on screen.
    this.requestUpdate();
  }

  isHelpOpen(pointer: string): boolean {
    return this.explained || this.#openHelp.has(pointer);
  }

  toggleHelp(pointer: string): void {
    if (!this.#openHelp.delete(pointer)) this.#openHelp.add(pointer);
    this.requestUpdate();
  }

  customControl(slot: Slot): unknown {
    return this.controlFor?.(slot);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'F1') return;
    event.preventDefault();
    this.toggleHelp((event.target as Element).id);
  }

  override render() {
    const { field, value, pointer } = this;
    const lists = Object.entries(this.suggestions).map(
      ([target, options]) =>
        html`<datalist id=${target}>
          ${options.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
        </datalist>`,
    );
    // Outside a `form`, Chromium's autofill reads every control in the page at each keystroke.
    return html`<form
        novalidate
        autocomplete="off"
        @submit=${(event: Event) => event.preventDefault()}
        @keydown=${this.#onKeyDown}
      >
        ${renderInside(this, { field, value, pointer }, this.only)}
      </form>
      ${lists}`;
  }
}

/** Moves the focus to the field at a pointer or, for an entry of a list, to that list, in whichever form shows it. */
export async function revealIn(forms: Iterable<Form>, pointer: string): Promise<boolean> {
  const all = [...forms];
  await Promise.all(all.map((form) => form.updateComplete));
  return [pointer, pointer.replace(/\/\d+$/, '')].some((each) => all.some((form) => form.reveal(each)));
}
