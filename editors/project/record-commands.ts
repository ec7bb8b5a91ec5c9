import { html } from 'lit';
import { ArrowDown, ArrowUp, Copy, Plus, TextCursorInput, Trash2 } from 'lucide';
import type { Edit } from '#authoring/project/project.ts';
import {
  deleteRecord,
  fieldOfList,
  idOf,
  moveRecord,
  recordsIn,
  refuseId,
  renameRecord,
  type NewRecord,
  type RecordList,
} from '#authoring/project/records.ts';
import { filesUsing, targetOfList } from '#authoring/project/references.ts';
import { ask, askForText } from '#components/base/dialog.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { childField } from '#schemas/field-values.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { ItemView } from './item-view.ts';

const text = messages('recordCommands', {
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
  /** Main button of the dialog for a new unit, terrain or the like. */
  create: 'Add',
  /** Main button of the dialog for an id. */
  change: 'Change',
  /** Under the text box for a new id. */
  idHint: 'Lower-case letters, digits and underscores. Players never see it, and it should not change once published.',
  /** Under the text box for a changed id. */
  renameHint: 'Every use in this project follows. Other packages that name the old id will not.',
  /** Shown before something that other files name is deleted, above a list of those files. */
  uses: 'These files name it. What they say of it is deleted too:',
  /** Main button of that dialog. */
  removeAll: 'Delete',
  /** A notice, beside an Undo button. */
  removed: 'Deleted {name}.',
});

type Action = 'add' | 'copy' | 'rename' | 'up' | 'down' | 'remove';

/** A list of records in a view, with one of them selected. */
export interface RecordEditing {
  readonly host: ItemView;
  readonly list: RecordList;
  readonly position: number;
  select(position: number): void;
  readonly addLabel: Message;
  /** The id that a new record is offered. */
  readonly newId: string;
  add(item: Item, position: number, record: NewRecord): Edit;
  /** Where deleting takes more than `deleteRecord` does. */
  remove?(item: Item, position: number): Edit;
  /** What deleting does to the files that name a record, where that is more than removing their mentions. */
  readonly usesNote?: Message;
  /** Adds to the edit that changes an id. */
  renaming?(from: string, to: string, rename: Edit): Edit;
  readonly keys?: Partial<Record<Action, readonly string[]>>;
}

/** The route names a selected record by id. When no record has that id, as after an undo, the selection stays put. */
export function positionOf(records: readonly { readonly id: string }[], id: string | undefined, last: number): number {
  const named = records[last]?.id === id ? last : records.findIndex((record) => record.id === id);
  return named >= 0 ? named : Math.max(0, Math.min(last, records.length - 1));
}

const nameFromId = (id: string) => id.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
const idLabelOf = (list: RecordList) => childField(fieldOfList(list).item, 'id')!.label;

function selectedIn({ host, list, position }: RecordEditing) {
  const record = recordsIn(host.project, list)[position];
  const name = valueAt(record, '/name');
  return { id: idOf(record), name: (typeof name === 'string' && name) || idOf(record) };
}

async function insert(editing: RecordEditing, heading: Message, like?: number): Promise<void> {
  const { host, list } = editing;
  const records = recordsIn(host.project, list);
  const id = await askForText(host, {
    heading,
    confirm: text.create,
    label: idLabelOf(list),
    hint: text.idHint,
    value: idFrom(like === undefined ? editing.newId : idOf(records[like]), new Set(records.map(idOf))),
    check: (typed) => refuseId(host.project, list, typed)?.message,
  });
  const position = Math.min(records.length, editing.position + 1);
  if (id !== undefined && host.apply(heading, editing.add(list.item, position, { id, name: nameFromId(id), like })))
    await host.reveal({ file: list.item.path, pointer: `/${list.member}/${position}/name` });
}

/** Renames the selected record, and tells whether the id was accepted. */
export function changeRecordId(editing: RecordEditing, id: string): boolean {
  const { host, list, position } = editing;
  const [selected, edit] = [selectedIn(editing), renameRecord(list, position, id)];
  const isDone = host.apply(say(text.rename, selected), editing.renaming?.(selected.id, id, edit) ?? edit);
  editing.select(position);
  return isDone;
}

async function rename(editing: RecordEditing): Promise<void> {
  const { host, list } = editing;
  const selected = selectedIn(editing);
  const id = await askForText(host, {
    heading: say(text.rename, selected),
    confirm: text.change,
    label: idLabelOf(list),
    hint: text.renameHint,
    value: selected.id,
    check: (typed) => (typed === selected.id ? undefined : refuseId(host.project, list, typed)?.message),
  });
  if (id !== undefined) changeRecordId(editing, id);
}

async function remove(editing: RecordEditing): Promise<void> {
  const { host, list, position } = editing;
  const { item } = list;
  const { id, name } = selectedIn(editing);
  const heading = say(text.remove, { name });
  const target = targetOfList(list.member);
  const files = target ? filesUsing(host.project, { target, item, id }).filter((file) => file !== item.path) : [];
  const body = () =>
    html`<p>${host.t(editing.usesNote ?? text.uses)}</p>
      <ul>
        ${files.map((file) => html`<li><code>${file}</code></li>`)}
      </ul>`;
  if (files.length > 0 && !(await ask(host, { heading, confirm: text.removeAll, body }))) return;
  if (host.apply(heading, editing.remove?.(item, position) ?? deleteRecord(list, position)))
    host.offerUndo(say(text.removed, { name }));
}

/** In toolbar order. All but the first act on the selected record. */
export function recordCommands(editing: RecordEditing): Command[] {
  const { host, list, position, addLabel, keys } = editing;
  const records = recordsIn(host.project, list);
  const about = (label: Message) => say(label, selectedIn(editing));
  const move = (label: Message, to: number) => ({
    label: about(label),
    disabled: host.readOnly || records[to] === undefined,
    run: () => host.apply(about(label), moveRecord(list, position, to)) && editing.select(to),
  });
  const commands: Record<Action, Omit<Command, 'id' | 'group'>> = {
    add: { icon: Plus, label: addLabel, disabled: host.readOnly, run: () => insert(editing, addLabel) },
    copy: { icon: Copy, label: about(text.copy), run: () => insert(editing, about(text.copy), position) },
    rename: { icon: TextCursorInput, label: about(text.rename), run: () => rename(editing) },
    up: { icon: ArrowUp, ...move(text.up, position - 1) },
    down: { icon: ArrowDown, ...move(text.down, position + 1) },
    remove: { icon: Trash2, label: about(text.remove), run: () => remove(editing) },
  };
  const shared = { group: fieldOfList(list).label, disabled: host.readOnly || records[position] === undefined };
  return Object.entries(commands).map(([action, command]) => ({
    id: `${list.member}.${action}`,
    keys: keys?.[action as Action],
    ...shared,
    ...command,
  }));
}
