import { html } from 'lit';
import { ArrowDown, ArrowUp, Copy, Plus, TextCursorInput, Trash2 } from 'lucide';
import { keepingPicture } from '#authoring/assets/sprite-edits.ts';
import { filesUsing } from '#authoring/project/references.ts';
import { addUnit, deleteUnit, moveUnit, refuseUnitId, renameUnit, unitsIn } from '#authoring/units/unit-edits.ts';
import { ask, askForText } from '#components/base/dialog.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import type { UnitSetEditor } from './unit-set-editor.ts';

const text = messages('unitCommands', {
  /** Heading of these commands in the palette. */
  group: 'Units',
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a unit',
  /** Command, title of its dialog and name of its undo step. */
  copy: 'Copy {name}',
  /** Command, title of its dialog and name of its undo step. */
  rename: 'Change the id of {name}',
  /** Command, title of its dialog and name of its undo step. */
  remove: 'Delete {name}',
  /** Command, and name of its undo step. */
  up: 'Move {name} up',
  /** Command, and name of its undo step. */
  down: 'Move {name} down',
  /** Main button of the dialog for a new unit. */
  create: 'Add',
  /** Main button of the dialog for a unit's id. */
  change: 'Change',
  /** Under the text box for a new unit's id. */
  idHint: 'Lower-case letters, digits and underscores. Players never see it, and it should not change once published.',
  /** Under the text box for a unit's changed id. */
  renameHint: 'Every use in this project follows. Other packages that name the old id will not.',
  /** Shown before a unit that other files name is deleted, above a list of those files. */
  uses: 'These files name the unit. What they say of it is deleted too:',
  /** Main button of that dialog. */
  removeAll: 'Delete',
  /** A notice, beside an Undo button. */
  removed: 'Deleted {name}.',
});

const nameFromId = (id: string) => id.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());

async function insert(host: UnitSetEditor, heading: Message, model?: Unit): Promise<void> {
  const { item, position } = host;
  const taken = new Set(unitsIn(host.project, item).map(({ id }) => id));
  const id = await askForText(host, {
    heading,
    confirm: text.create,
    label: unitField.members.id.label,
    hint: text.idHint,
    value: idFrom(model?.id ?? 'new_unit', taken),
    check: (typed) => refuseUnitId(host.project, item, typed)?.message,
  });
  if (id === undefined) return;
  const unit = { id, name: nameFromId(id), like: model && position };
  if (host.apply(heading, addUnit(item, position + 1, unit)))
    await host.reveal({ file: item.path, pointer: `/units/${position + 1}/name` });
}

export function changeUnitId(host: UnitSetEditor, unit: Unit, id: string): boolean {
  const { item, position } = host;
  const edit = renameUnit(item, position, id);
  const hasPicture = id !== unit.id && host.art.value?.frame(unitKey(unit.id));
  const isDone = host.apply(
    say(text.rename, { name: unit.name }),
    hasPicture ? keepingPicture(item, unit.id, id, edit) : edit,
  );
  host.select(position);
  return isDone;
}

async function rename(host: UnitSetEditor, unit: Unit): Promise<void> {
  const id = await askForText(host, {
    heading: say(text.rename, { name: unit.name }),
    confirm: text.change,
    label: unitField.members.id.label,
    hint: text.renameHint,
    value: unit.id,
    check: (typed) => (typed === unit.id ? undefined : refuseUnitId(host.project, host.item, typed)?.message),
  });
  if (id !== undefined) changeUnitId(host, unit, id);
}

async function remove(host: UnitSetEditor, { id, name }: Unit): Promise<void> {
  const { item, position } = host;
  const heading = say(text.remove, { name });
  const files = filesUsing(host.project, { target: 'unit', item, id });
  const body = () =>
    html`<p>${host.t(text.uses)}</p>
      <ul>
        ${files.map((file) => html`<li><code>${file}</code></li>`)}
      </ul>`;
  if (files.length > 0 && !(await ask(host, { heading, confirm: text.removeAll, body }))) return;
  if (host.apply(heading, deleteUnit(item, position))) host.offerUndo(say(text.removed, { name }));
}

/** In toolbar order. All but the first act on the selected unit. */
export function unitCommands(host: UnitSetEditor): Command[] {
  const { item, position, readOnly } = host;
  const units = unitsIn(host.project, item);
  const unit = units[position];
  const about = (label: Message) => say(label, { name: unit?.name ?? '' });
  const move = (label: Message, to: number) => ({
    label: about(label),
    disabled: readOnly || !units[to],
    run: () => host.apply(about(label), moveUnit(item, position, to)) && host.select(to),
  });
  const commands = [
    { id: 'unit.add', icon: Plus, keys: ['n'], label: text.add, disabled: readOnly, run: () => insert(host, text.add) },
    {
      id: 'unit.copy',
      icon: Copy,
      keys: ['$mod+d'],
      label: about(text.copy),
      run: () => insert(host, about(text.copy), unit),
    },
    {
      id: 'unit.rename',
      icon: TextCursorInput,
      keys: ['F2'],
      label: about(text.rename),
      run: () => rename(host, unit!),
    },
    { id: 'unit.up', icon: ArrowUp, keys: ['Alt+ArrowUp'], ...move(text.up, position - 1) },
    { id: 'unit.down', icon: ArrowDown, keys: ['Alt+ArrowDown'], ...move(text.down, position + 1) },
    { id: 'unit.delete', icon: Trash2, keys: ['Delete'], label: about(text.remove), run: () => remove(host, unit!) },
  ];
  return commands.map((command) => ({ group: text.group, disabled: readOnly || !unit, ...command }));
}
