import { html, nothing } from 'lit';
import { CircleQuestionMark } from 'lucide';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { icon } from '../base/icon.ts';
import '../base/rule-link.ts';
import { severityIcon } from '../problems/severity.ts';
import { chosenHelp } from './controls.ts';
import type { FormContext, Slot } from './form-context.ts';

const text = messages('form.help', {
  /** Name of the button that shows a field's help. */
  about: 'Help on {field}',
  /** Tooltip of a field: its help, then the id of the rule that owns it. */
  hover: '{help} ({rule})',
  /** Part of a number field's help. */
  range: 'From {min, number} to {max, number}.',
});

export const hoverHelp = ({ t }: FormContext, { field }: Slot) => t(text.hover, { help: field.help, rule: field.rule });

/** It is no tab stop, since F1 in the control does the same. */
export function helpButton(form: FormContext, slot: Slot) {
  return html`<button
    type="button"
    class="help quiet"
    tabindex="-1"
    aria-label=${form.t(text.about, { field: slot.field.label })}
    aria-expanded=${form.isHelpOpen(slot.pointer)}
    title=${hoverHelp(form, slot)}
    @click=${() => form.toggleHelp(slot.pointer)}
  >
    ${icon(CircleQuestionMark)}
  </button>`;
}

function problemLine(form: FormContext, slot: Slot, { severity, message, fix }: Problem) {
  const repair =
    fix && !form.readOnly
      ? html`<button type="button" @click=${() => form.change(slot.field, fix.changes)}>${form.t(fix.label)}</button>`
      : nothing;
  return html`<div class="problem ${severity}">
    ${severityIcon(severity)}
    <p>${form.t(message)} ${repair}</p>
  </div>`;
}

function helpText(form: FormContext, slot: Slot) {
  const { field } = slot;
  const chosen = chosenHelp(slot);
  const hasRange = field.kind === 'integer' && !field.only && !field.managed;
  return html`<p class="explanation">
    ${form.t(field.help)} ${hasRange ? form.t(text.range, { min: field.min, max: field.max }) : nothing}
    ${chosen ? form.t(chosen) : nothing}
    <elc-rule-link rule=${field.rule}></elc-rule-link>
  </p>`;
}

/** A slot's problems, and its help while that is open. Its control names this as its description. */
export function notes(form: FormContext, slot: Slot, problems = form.problemsAt(slot.pointer)) {
  const isOpen = form.isHelpOpen(slot.pointer);
  return html`<div id="${slot.pointer}#notes" class="notes" ?hidden=${!isOpen && problems.length === 0}>
    ${problems.slice(0, 3).map((problem) => problemLine(form, slot, problem))}
    ${isOpen ? helpText(form, slot) : html`<span hidden>${form.t(slot.field.help)}</span>`}
  </div>`;
}
