import { html, noChange, nothing } from 'lit';
import { directive, Directive, type PropertyPart } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import type { BooleanField, ChoiceField, IntegerField, TextField } from '#schemas/fields.ts';
import { messages } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import type { FormContext, Slot } from './form-context.ts';

const text = messages('form.control', {
  /** Placeholder of a number box: the least and the greatest value allowed. */
  range: '{min}–{max}',
});

const written = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? ''));

/** Leaves a number box alone while it already means the value, so that typing "-" or "07" is not undone. */
const unlessMeant = directive(
  class extends Directive {
    render(value: unknown): unknown {
      return written(value);
    }

    override update(part: PropertyPart, [value]: [unknown]): unknown {
      const input = part.element as HTMLInputElement;
      const isMeant = input.value === '' ? written(value) === '' : input.valueAsNumber === value;
      if (!isMeant) input.value = written(value);
      return noChange;
    }
  },
);

const isLocked = (form: FormContext, { field }: Slot) => form.readOnly || field.managed === true;
const isInvalid = (form: FormContext, { pointer }: Slot) => form.problemsAt(pointer).some(isError);

function select(form: FormContext, slot: Slot, options: readonly (readonly [value: unknown, label: string])[]) {
  const { value, pointer } = slot;
  const onChange = (event: Event) => form.set(slot, shown[(event.target as HTMLSelectElement).selectedIndex]?.[0]);
  const shown = options.some(([each]) => each === value) ? options : [[value, written(value)] as const, ...options];
  return html`<select
    id=${pointer}
    aria-describedby="${pointer}#notes"
    aria-invalid=${isInvalid(form, slot)}
    ?disabled=${isLocked(form, slot)}
    @change=${onChange}
  >
    ${shown.map(([each, label]) => html`<option value=${written(each)} .selected=${live(each === value)}>${label}</option>`)}
  </select>`;
}

export function integerControl(form: FormContext, slot: Slot<IntegerField>) {
  const { field, value, pointer } = slot;
  if (field.only)
    return select(
      form,
      slot,
      field.only.map((each) => [each, String(each)]),
    );
  const onInput = (event: Event) => {
    const { value: typed, valueAsNumber } = event.target as HTMLInputElement;
    const blank = field.optional ? undefined : field.nullable ? null : '';
    form.set(slot, typed === '' ? blank : valueAsNumber, 'typing');
  };
  return html`<input
    id=${pointer}
    type="number"
    min=${field.min}
    max=${field.max}
    placeholder=${field.optional && !field.nullable && !field.whenAbsent ? field.default : form.t(text.range, { min: field.min, max: field.max })}
    aria-describedby="${pointer}#notes"
    aria-invalid=${isInvalid(form, slot)}
    ?readonly=${isLocked(form, slot)}
    .value=${unlessMeant(value)}
    @input=${onInput}
  />`;
}

export function textControl(form: FormContext, slot: Slot<TextField>) {
  const { field, value, pointer } = slot;
  const onInput = (event: Event) => {
    const typed = (event.target as HTMLInputElement).value;
    form.set(slot, typed === '' && field.optional ? undefined : typed, 'typing');
  };
  if (field.multiline) {
    return html`<textarea
      id=${pointer}
      dir="auto"
      aria-describedby="${pointer}#notes"
      aria-invalid=${isInvalid(form, slot)}
      ?readonly=${isLocked(form, slot)}
      .value=${live(written(value))}
      @input=${onInput}
    ></textarea>`;
  }
  return html`<input
    id=${pointer}
    dir="auto"
    autocomplete="off"
    spellcheck=${field.localizable === true}
    list=${field.refersTo ?? nothing}
    placeholder=${field.optional ? field.default : nothing}
    aria-describedby="${pointer}#notes"
    aria-invalid=${isInvalid(form, slot)}
    ?readonly=${isLocked(form, slot)}
    .value=${live(written(value))}
    @input=${onInput}
  />`;
}

export function choiceControl(form: FormContext, slot: Slot<ChoiceField>) {
  const { vocabulary, optional, nullable } = slot.field;
  const options = vocabulary.names.map((name) => [name, form.t(vocabulary.terms[name]!.label)] as const);
  const blank = optional ? [[undefined, ''] as const] : nullable ? [[null, ''] as const] : [];
  return select(form, slot, [...blank, ...options]);
}

/** What the chosen name of a choice means. */
export function chosenHelp({ field, value }: Slot) {
  return field.kind === 'choice' && isNameOf(field.vocabulary, value) ? field.vocabulary.terms[value]?.help : undefined;
}

export function checkbox(form: FormContext, slot: Slot, checked: boolean, onChange: (checked: boolean) => void) {
  return html`<input
    id=${slot.pointer}
    type="checkbox"
    aria-describedby="${slot.pointer}#notes"
    ?disabled=${isLocked(form, slot)}
    .checked=${live(checked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
  />`;
}

/** An optional boolean at its default is left out, so that switching it on and off again gives the same file. */
export function booleanControl(form: FormContext, slot: Slot<BooleanField>) {
  const { field, value } = slot;
  const set = (checked: boolean) => form.set(slot, field.optional && checked === field.default ? undefined : checked);
  return checkbox(form, slot, (value ?? field.default) === true, set);
}
