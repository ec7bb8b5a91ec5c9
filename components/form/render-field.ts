import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide';
import { childField, defaultOf } from '#schemas/field-values.ts';
import type { ChoiceField, FlagsField, GroupField, ListField, TableField } from '#schemas/fields.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, isObject, own, pointerTo } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { iconButton } from '../base/buttons.ts';
import { icon } from '../base/icon.ts';
import { helpButton, hoverHelp, notes } from './annotations.ts';
import { booleanControl, checkbox, choiceControl, integerControl, textControl } from './controls.ts';
import type { FormContext, Slot } from './form-context.ts';

const text = messages('form', {
  /** Button under a list. {item} names one entry, such as "Author". */
  add: 'Add: {item}',
  /** Button beside an entry of a list. */
  remove: 'Remove {item}',
  /** Button beside an entry of a list. */
  up: 'Move {item} up',
  /** Button beside an entry of a list. */
  down: 'Move {item} down',
  /** Names one entry of a list by its position, as in "Author 2". */
  entry: '{item} {position}',
});

function child({ field, value, pointer }: Slot, step: string): Slot {
  const inner = isList(value) ? value[Number(step)] : isObject(value) ? own(value, step) : undefined;
  return { field: childField(field, step)!, value: inner, pointer: pointerTo(pointer, step) };
}

function control(form: FormContext, slot: Slot): unknown {
  const { field } = slot;
  const custom = form.customControl(slot);
  if (custom !== undefined) return custom;
  if (field.kind === 'integer') return integerControl(form, { ...slot, field });
  if (field.kind === 'text') return textControl(form, { ...slot, field });
  if (field.kind === 'choice') return choiceControl(form, { ...slot, field });
  return field.kind === 'boolean' ? booleanControl(form, { ...slot, field }) : undefined;
}

function labelled(
  form: FormContext,
  slot: Slot,
  input: unknown,
  look: string,
  problems = form.problemsAt(slot.pointer),
) {
  const label = html`<label for=${slot.pointer} title=${hoverHelp(form, slot)}>${form.t(slot.field.label)}</label>`;
  const parts =
    look === 'boolean'
      ? html`<div class="caption">${input}${label}${helpButton(form, slot)}</div>`
      : html`<div class="caption">${label}${helpButton(form, slot)}</div>
          ${input}`;
  return html`<div class="field ${look}">${parts}</div>
    ${notes(form, slot, problems)}`;
}

function framed(form: FormContext, slot: Slot, body: unknown, problems = form.problemsAt(slot.pointer)) {
  return html`<div id=${slot.pointer} class="frame" role="group" aria-labelledby="${slot.pointer}#name">
    <div class="caption">
      <span id="${slot.pointer}#name" title=${hoverHelp(form, slot)}>${form.t(slot.field.label)}</span
      >${helpButton(form, slot)}
    </div>
    ${notes(form, slot, problems)}${body}
  </div>`;
}

function flagBoxes(form: FormContext, slot: Slot<FlagsField>) {
  const { groups, vocabulary, restrictive = [] } = slot.field;
  const boxes = (names: readonly string[]) =>
    html`<div class="fields">${names.map((name) => renderField(form, child(slot, name)))}</div>`;
  if (!groups) return boxes(vocabulary.names);
  return groups.map(({ label, help, names }) => {
    const isRestrictive = names.every((name) => restrictive.includes(name));
    return html`<div class="frame ${isRestrictive ? 'restrictive' : ''}" role="group" aria-label=${form.t(label)}>
      <div class="caption"><span title=${form.t(help)}>${form.t(label)}</span></div>
      ${isRestrictive ? html`<p class="muted">${form.t(help)}</p>` : nothing}${boxes(names)}
    </div>`;
  });
}

/** A list of distinct choices is a row of check boxes, kept in the vocabulary's order. */
function choiceSet(form: FormContext, slot: Slot, { vocabulary }: ChoiceField) {
  const chosen = isList(slot.value) ? slot.value : [];
  const box = (name: string) => {
    const field = { kind: 'boolean', ...vocabulary.terms[name]!, rule: vocabulary.rule, default: false } as const;
    const option = { field, value: undefined, pointer: `${slot.pointer}#${name}` };
    const onChange = (checked: boolean) => {
      const names = vocabulary.names.filter((each) => (each === name ? checked : chosen.includes(each)));
      form.set(slot, names.length === 0 && slot.field.optional ? undefined : names);
    };
    return labelled(form, option, checkbox(form, option, chosen.includes(name), onChange), 'boolean');
  };
  return framed(
    form,
    slot,
    html`<div class="fields">${vocabulary.names.map(box)}</div>`,
    form.problemsAt(slot.pointer, true),
  );
}

/** One entry of a list or table: its control or its own fields, then its buttons. */
function entry(form: FormContext, slot: Slot, name: string, buttons: unknown, key: unknown = nothing) {
  const input = control(form, slot);
  const body =
    input === undefined
      ? html`<div id=${slot.pointer} class="grow nested" role="group" aria-label=${name}>
          ${renderInside(form, slot)}
        </div>`
      : html`<label class="visually-hidden" for=${slot.pointer}>${name}</label>${input}`;
  return html`<div class="entry">${key}${body}${form.readOnly ? nothing : buttons}</div>
    ${notes(form, slot)}`;
}

function addButton(form: FormContext, item: Slot['field'], add: () => void, disabled: boolean) {
  if (form.readOnly) return nothing;
  return html`<button type="button" class="add quiet" ?disabled=${disabled} @click=${add}>
    ${icon(Plus)}${form.t(text.add, { item: item.label })}
  </button>`;
}

function listEntries(form: FormContext, slot: Slot<ListField>) {
  const { item, maxItems, optional } = slot.field;
  const items = isList(slot.value) ? slot.value : [];
  const set = (next: readonly unknown[]) => form.set(slot, next.length === 0 && optional ? undefined : next);
  const row = (value: unknown, index: number) => {
    const name = form.t(text.entry, { item: item.label, position: index + 1 });
    const swap = (other: number) => () => set(items.with(index, items[other]).with(other, value));
    const reorder = html`${iconButton(ArrowUp, form.t(text.up, { item: name }), swap(index - 1), index === 0)}
    ${iconButton(ArrowDown, form.t(text.down, { item: name }), swap(index + 1), index === items.length - 1)}`;
    const remove = iconButton(X, form.t(text.remove, { item: name }), () => set(items.toSpliced(index, 1)));
    return entry(
      form,
      child({ ...slot, value: items }, String(index)),
      name,
      html`${items.length > 1 ? reorder : nothing}${remove}`,
    );
  };
  return html`${items.map(row)}${addButton(form, item, () => set([...items, defaultOf(item)]), items.length >= maxItems)}`;
}

function tableEntries(form: FormContext, slot: Slot<TableField>) {
  const { key: keyField, entry: entryField } = slot.field;
  const entries = isObject(slot.value) ? slot.value : {};
  const choices = keyField.kind === 'choice' ? keyField.vocabulary : undefined;
  const row = (key: string) => {
    const inner = child({ ...slot, value: entries }, key);
    const removal = { pointer: inner.pointer, value: undefined };
    const onRename = (event: Event) => {
      const input = event.target as HTMLInputElement;
      const to = input.value.trim();
      input.value = key;
      if (!Object.hasOwn(entries, to))
        form.change(slot.field, [{ pointer: pointerTo(slot.pointer, to), value: inner.value }, removal]);
    };
    const label = form.t(keyField.label);
    const keyInput = choices
      ? html`<select aria-label=${label} ?disabled=${form.readOnly} @change=${onRename}>
          ${choices.names.map((name) => html`<option value=${name} .selected=${name === key}>${form.t(choices.terms[name]!.label)}</option>`)}
        </select>`
      : html`<input
          aria-label=${label}
          list=${(keyField.kind === 'text' && keyField.refersTo) || nothing}
          ?readonly=${form.readOnly}
          .value=${key}
          @change=${onRename}
        />`;
    const remove = iconButton(X, form.t(text.remove, { item: key }), () => form.change(slot.field, [removal]));
    return entry(form, inner, form.t(text.entry, { item: entryField.label, position: key }), remove, keyInput);
  };
  const freeKey = (choices?.names ?? ['']).find((name) => !Object.hasOwn(entries, name));
  const add = () => form.set(slot, { ...entries, [freeKey!]: defaultOf(entryField) });
  return html`${Object.keys(entries).sort(compareIds).map(row)}${addButton(form, keyField, add, freeKey === undefined)}`;
}

/** An optional group with required members is either all there or absent, so it has a switch. */
function switchable(form: FormContext, slot: Slot<GroupField>) {
  const isOn = slot.value !== undefined;
  const input = checkbox(form, slot, isOn, (checked) => form.set(slot, checked ? defaultOf(slot.field) : undefined));
  return html`<div class="frame">
    ${labelled(form, slot, input, 'boolean')}${isOn ? renderInside(form, slot) : nothing}
  </div>`;
}

/** The parts of a slot, with no heading. `only` picks and orders a group's members. */
export function renderInside(form: FormContext, slot: Slot, only?: readonly string[]): unknown {
  const { field } = slot;
  if (field.kind === 'flags') return flagBoxes(form, { ...slot, field });
  if (field.kind === 'list') return listEntries(form, { ...slot, field });
  if (field.kind === 'table') return tableEntries(form, { ...slot, field });
  if (field.kind !== 'group') return html`<div class="fields">${renderField(form, slot)}</div>`;
  return html`<div class="fields">
    ${(only ?? Object.keys(field.members)).map((name) => renderField(form, child(slot, name)))}
  </div>`;
}

function renderField(form: FormContext, slot: Slot): TemplateResult {
  const { field } = slot;
  const input = control(form, slot);
  if (input !== undefined) {
    const isWide = field.kind === 'text' ? field.multiline : !['integer', 'choice', 'boolean'].includes(field.kind);
    return labelled(form, slot, input, isWide ? 'wide' : field.kind);
  }
  if (field.kind === 'list' && field.unique && field.item.kind === 'choice') return choiceSet(form, slot, field.item);
  if (field.kind === 'group' && field.optional && Object.values(field.members).some((member) => !member.optional)) {
    return switchable(form, { ...slot, field });
  }
  return framed(form, slot, renderInside(form, slot));
}
