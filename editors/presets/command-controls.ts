import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Slot } from '#components/form/form-context.ts';
import { changeLabel, type FormChange } from '#components/form/form.ts';
import { commandMembers, type Command } from '#schemas/command-library.ts';
import { group, optional } from '#schemas/fields.ts';
import { messages } from '#schemas/message.ts';
import { unitClasses } from '#schemas/unit-vocabulary.ts';

const text = messages('libraryView', {
  /** The choice of no Doctrine, or of no Template. */
  none: 'None',
});

const { defaults } = commandMembers;

/** The table of defaults, with a place for every class. */
export const everyClass = group(
  defaults,
  defaults.rule,
  Object.fromEntries(
    unitClasses.names.map((name) => [name, optional({ ...defaults.entry, label: unitClasses.terms[name].label })]),
  ),
);

/** Chooses a Doctrine or a Template by name. Undefined for a slot that names neither. */
export function referenceControl(
  { t }: ElcElement,
  { doctrines, templates = [] }: Command,
  { field, value, pointer }: Slot,
  report: (change: FormChange) => unknown,
  readOnly: boolean,
): unknown {
  if (field.kind !== 'text' || !field.refersTo) return undefined;
  const names = new Map((field.refersTo === 'template' ? templates : doctrines).map(({ id, name }) => [id, name]));
  const current = typeof value === 'string' ? value : '';
  const onChange = ({ target }: Event) => {
    const changes = [{ pointer, value: (target as HTMLSelectElement).value || undefined }];
    // A Requisition names a Doctrine or a Template, so choosing one drops the other.
    const other = /^(\/requisitions\/\d+\/)(doctrine|template)$/.exec(pointer);
    if (other && changes[0]!.value)
      changes.push({ pointer: other[1]! + (other[2] === 'doctrine' ? 'template' : 'doctrine'), value: undefined });
    report({ label: changeLabel(field), changes });
  };
  const ids = new Set([...(field.optional ? [''] : []), ...names.keys(), current]);
  return html`<select id=${pointer} aria-describedby="${pointer}#notes" ?disabled=${readOnly} @change=${onChange}>
    ${[...ids].map((id) => html`<option value=${id} .selected=${live(id === current)}>${id === '' ? t(text.none) : (names.get(id) ?? id)}</option>`)}
  </select>`;
}
