import { html } from 'lit';
import type { Field } from '#schemas/fields.ts';
import type { Translate } from '#engine/cells/values.ts';

/** How an edit ends, and so where the cursor goes. `everywhere` puts the text in every selected cell. */
export type Ending = 'down' | 'up' | 'next' | 'previous' | 'stay' | 'everywhere' | 'blur' | 'cancel';

export interface Editing {
  readonly initial: string;
  /** Begun by typing over the cell, so that the arrow keys leave it as in a spreadsheet. */
  readonly isTypedOver: boolean;
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function endingOf(event: KeyboardEvent, field: Field, { isTypedOver }: Editing): Ending | undefined {
  const { key, shiftKey } = event;
  if (event.isComposing) return undefined;
  if (key === 'Escape') return 'cancel';
  if (key === 'Tab') return shiftKey ? 'previous' : 'next';
  if (key === 'Enter' && (event.ctrlKey || event.metaKey)) return 'everywhere';
  if (key === 'Enter') return !shiftKey ? 'down' : field.kind === 'text' && field.multiline ? undefined : 'up';
  const hasArrows = field.kind === 'integer' || (isTypedOver && field.kind === 'text' && !field.multiline);
  return !hasArrows ? undefined : key === 'ArrowDown' ? 'down' : key === 'ArrowUp' ? 'up' : undefined;
}

/** The control that lies over a cell while it is edited. */
export function cellEditor(field: Field, editing: Editing, t: Translate, end: (value: string, ending: Ending) => void) {
  const label = t(field.label);
  const finish = (event: Event, ending: Ending) => end((event.target as Control).value, ending);
  const onBlur = (event: Event) => document.hasFocus() && finish(event, 'blur');
  let isKeyDown = false;
  const onKeyDown = (event: KeyboardEvent) => {
    const ending = endingOf(event, field, editing);
    isKeyDown = true;
    // Undo belongs to the text while a cell is open.
    if (/^[zy]$/i.test(event.key)) event.stopPropagation();
    if (!ending) return;
    event.preventDefault();
    finish(event, ending);
  };
  if (field.kind === 'choice') {
    const { names, terms } = field.vocabulary;
    const start = editing.initial.toLowerCase();
    const chosen = editing.isTypedOver
      ? names.find((name) => t(terms[name]!.label).toLowerCase().startsWith(start))
      : editing.initial;
    // An arrow key changes a closed list at once, and that is not yet a choice.
    return html`<select
      class="editor"
      aria-label=${label}
      @keydown=${onKeyDown}
      @keyup=${() => (isKeyDown = false)}
      @pointerdown=${() => (isKeyDown = false)}
      @change=${(event: Event) => isKeyDown || finish(event, 'stay')}
      @blur=${onBlur}
    >
      ${names.map((name) => html`<option value=${name} ?selected=${name === chosen}>${t(terms[name]!.label)}</option>`)}
    </select>`;
  }
  if (field.kind === 'text' && field.multiline) {
    return html`<textarea
      class="editor"
      rows="4"
      dir="auto"
      aria-label=${label}
      .value=${editing.initial}
      @keydown=${onKeyDown}
      @blur=${onBlur}
    ></textarea>`;
  }
  return html`<input
    class="editor"
    dir="auto"
    spellcheck="false"
    autocomplete="off"
    aria-label=${label}
    .value=${editing.initial}
    @keydown=${onKeyDown}
    @blur=${onBlur}
  />`;
}
