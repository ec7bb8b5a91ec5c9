import { html, nothing } from 'lit';
import { blankDocument, hasBlank } from '#authoring/project/blanks.ts';
import { blobsOf, draftOf, type Draft } from '#authoring/project/conversion.ts';
import {
  copyOfItem,
  freeItem,
  itemsUsing,
  nameOfItem,
  refuseKey,
  removalOfItem,
  renameItem,
  withItem,
} from '#authoring/project/items.ts';
import { findItem, type Edit } from '#authoring/project/project.ts';
import { ask, askForText } from '#components/base/dialog.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { itemReferenceMembers } from '#schemas/document-head.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { editorOf } from './item-editors.ts';
import './item-picker.ts';
import type { ItemChoice } from './item-picker.ts';
import type { ProjectElement } from './project-element.ts';

const text = messages('itemActions', {
  /** Title of a dialog, and name of an undo step. {type} is a content type such as "Unit set". */
  add: 'New: {type}',
  /** Main button of the dialog for a new item. */
  create: 'Create',
  /** Label of a text box. */
  name: 'Name',
  /** Label of the choice between a blank item and a copy of another. */
  startFrom: 'Start from',
  /** The choice of copying nothing. */
  blank: 'A blank one',
  /** The name of a copy. */
  copyName: '{name} (copy)',
  /** Name of an undo step. */
  copy: 'Copy {name}',
  /** Title of a dialog, and name of an undo step. */
  rename: 'Change the key of {name}',
  /** Main button of the dialog that changes an item's key. */
  change: 'Change',
  /** Under the text box of that dialog. */
  renameHint: 'Every use in this project follows. Other packages that name the old key will not.',
  /** Title of a dialog, and name of an undo step. */
  remove: 'Delete {name}',
  /** Shown before an item that others use is deleted. */
  usedBy: 'It is used by {users}, which will need another.',
  /** Main button of that dialog. */
  removeAnyway: 'Delete anyway',
  /** A notice, beside an Undo button. */
  removed: 'Deleted {name}.',
});

/** The edit that copies an item into the open project, once the project has been given the bytes of its assets. */
async function copyFrom(host: ProjectElement, from: Draft, original: Item, copy: Item, name: string): Promise<Edit> {
  const edit = await copyOfItem(from.project, original, copy, name);
  const copied = edit({ documents: new Map(), blobs: new Map(), unparsed: new Map() });
  const { session } = host.workbench;
  if (from !== session) {
    for (const bytes of (await blobsOf(copied, from)).values()) await session.addBlob(bytes);
  }
  return edit;
}

async function addBlankOrCopy(host: ProjectElement, type: ContentType): Promise<Item | undefined> {
  const heading = say(text.add, { type: contentTypes.terms[type].label });
  let name = host.t(contentTypes.terms[type].label);
  let model: ItemChoice | undefined;
  const body = (refresh: () => void) => {
    const onName = (event: Event) => {
      name = (event.target as HTMLInputElement).value;
      refresh();
    };
    const onModel = (event: CustomEvent<ItemChoice | undefined>) => {
      model = event.detail;
      refresh();
    };
    return html`<div class="stack">
      <label class="stack">${host.t(text.name)}<input autofocus .value=${name} @input=${onName} /></label>
      <span aria-hidden="true">${host.t(text.startFrom)}</span>
      <elc-item-picker
        type=${type}
        label=${host.t(text.startFrom)}
        ?optional=${hasBlank(type)}
        none=${hasBlank(type) ? host.t(text.blank) : nothing}
        .value=${model}
        @elc-choose-item=${onModel}
      ></elc-item-picker>
    </div>`;
  };
  const blocked = () => name.trim() === '' || (!model && !hasBlank(type));
  if (!(await ask(host, { heading, confirm: text.create, body, blocked }))) return undefined;

  const item = freeItem(host.project, type, name);
  let edit: Edit = (project) => withItem(project, item, blankDocument(type, host.t), name.trim());
  if (model) {
    const from = model.packageHash ? await draftOf(await host.library.open(model.packageHash)) : host.workbench.session;
    edit = await copyFrom(host, from, findItem(from.project, model.key)!, item, name.trim());
  }
  return host.apply(heading, edit) ? item : undefined;
}

export async function addItem(host: ProjectElement, type: ContentType): Promise<void> {
  const editor = editorOf(type);
  const item = await (editor.create ? editor.create(host) : addBlankOrCopy(host, type));
  if (item) host.openItem(item);
}

export async function copyItem(host: ProjectElement, original: Item): Promise<void> {
  const name = nameOfItem(host.project, original);
  const copy = freeItem(host.project, original.type, original.key);
  const edit = await copyFrom(host, host.workbench.session, original, copy, host.t(text.copyName, { name }));
  if (host.apply(say(text.copy, { name }), edit)) host.openItem(copy);
}

export async function changeItemKey(host: ProjectElement, item: Item): Promise<void> {
  const heading = say(text.rename, { name: nameOfItem(host.project, item) });
  const key = await askForText(host, {
    heading,
    confirm: text.change,
    label: itemReferenceMembers.key.label,
    hint: text.renameHint,
    value: item.key,
    check: (typed) => (typed === item.key ? undefined : refuseKey(host.project, typed)?.message),
  });
  if (key !== undefined && host.apply(heading, renameItem(item, key))) host.openItem({ key });
}

export async function deleteItem(host: ProjectElement, item: Item): Promise<void> {
  const name = nameOfItem(host.project, item);
  const heading = say(text.remove, { name });
  const users = itemsUsing(host.project, item).map((user) => nameOfItem(host.project, user));
  const body = () => html`<p>${host.t(text.usedBy, { users })}</p>`;
  if (users.length > 0 && !(await ask(host, { heading, confirm: text.removeAnyway, body }))) return;
  if (!host.apply(heading, await removalOfItem(host.project, item))) return;
  host.offerUndo(say(text.removed, { name }));
  host.openItem();
}
