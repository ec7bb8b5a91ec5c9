import { Blend, CopyPlus, Download, Eraser, Paintbrush, Play, TextCursorInput, Trash2, Upload } from 'lucide';
import { withKeyRenamed } from '#authoring/assets/art-references.ts';
import type { KeySlot } from '#authoring/assets/coverage.ts';
import { extensionOf } from '#authoring/assets/match-files.ts';
import { assignFiles, removeAsset, type Assignment } from '#authoring/assets/pack-edits.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { askForText } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { checkShape } from '#engine/shape.ts';
import type { ImageJob, SourceFile } from '#pipeline/assets/jobs.ts';
import { planPacks } from '#pipeline/assets/plan.ts';
import { assetPackField } from '#schemas/asset-pack.ts';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { chooseFileFor } from './import-actions.ts';
import type { PackView } from './pack-view.ts';

const text = messages('keyCommands', {
  /** Heading of these commands in the palette. */
  group: 'Art and sound',
  /** Command. */
  choose: '{table, select, images {Choose a picture…} sounds {Choose a sound…} other {Import names…}}',
  /** Command. */
  play: 'Play',
  /** Command: copies a built-in picture or sound into the pack, as something to start from. */
  adopt: 'Copy into this pack',
  /** Name of an undo step. {key} is an asset key. */
  adopted: 'Copy {key}',
  /** Command. */
  paint: 'Paint the mask',
  /** Command. */
  chooseMask: 'Choose a mask…',
  /** Command, and name of its undo step. */
  removeMask: 'Remove the mask',
  /** Command: saves the key's files to the user's computer. */
  download: 'Download',
  /** Command, title of its dialog and name of its undo step. */
  rename: 'Change the key',
  /** Main button of that dialog. */
  change: 'Change',
  /** Under the text box of that dialog. */
  renameHint: 'Sprite entries and terrains of this project follow.',
  /** Why a key cannot be used. */
  taken: 'This pack already has that key.',
  /** Command. */
  remove: 'Remove',
  /** Name of an undo step. */
  removeStep: 'Remove {key}',
  /** A notice, beside an Undo button. */
  removed: 'Removed {key}.',
});

export const artGroup = text.group;

export const slotOfTable = { images: 'picture', sounds: 'sound', names: 'names' } as const;

/** The files behind a key, from whichever pack supplies it. */
async function filesBehind(host: PackView, { table, key, isInPack }: KeySlot) {
  const { project, workbench } = host;
  const layer = isInPack
    ? { package: manifestOf(project).id, item: host.item.key }
    : host.art?.rules.supplierOf(table, key);
  const isLocal = layer?.package === manifestOf(project).id;
  const other = layer && !isLocal ? await host.library.find(layer.package) : undefined;
  const plan = planPacks(other ?? project).find(({ item }) => item === layer?.item);
  const job: Partial<ImageJob> | undefined = table === 'names' ? undefined : own(plan?.[table], key);
  const read = async (slot: 'picture' | 'sound' | 'mask', file: SourceFile | undefined) =>
    file
      ? [{ slot, path: file.path, bytes: await (other?.readBlob(file.path) ?? workbench.session.readBlob(file)) }]
      : [];
  return [...(await read(table === 'images' ? 'picture' : 'sound', job?.file)), ...(await read('mask', job?.mask))];
}

async function adopt(host: PackView, slot: KeySlot): Promise<void> {
  const { key } = slot;
  const assignments: Assignment[] = [];
  for (const { slot: part, path, bytes } of await filesBehind(host, slot)) {
    assignments.push({
      slot: part,
      key,
      blob: await host.workbench.session.addBlob(bytes),
      extension: extensionOf(path),
    });
  }
  host.apply(say(text.adopted, { key }), assignFiles(host.item, assignments));
}

async function save(host: PackView, slot: KeySlot): Promise<void> {
  for (const { slot: part, path, bytes } of await filesBehind(host, slot)) {
    download(`${slot.key}${part === 'mask' ? '.mask' : ''}.${extensionOf(path)}`, bytes);
  }
}

async function rename(host: PackView, { table, key }: KeySlot): Promise<void> {
  const field = assetPackField.members[table].key;
  const check = (typed: string) =>
    checkShape(field, typed)[0]?.message ??
    (typed !== key && Object.hasOwn(host.pack[table] ?? {}, typed) ? text.taken : undefined);
  const question = { heading: text.rename, confirm: text.change, label: field.label, hint: text.renameHint };
  const to = await askForText(host, { ...question, value: key, check });
  if (to === undefined || to === key) return;
  host.apply(text.rename, (project) => withKeyRenamed(project, host.item, table, key, to));
  host.router.setParams({ group: 'pack', key: to, table });
}

let playing: AbortController | undefined;

export const stopSound = (): void => playing?.abort();

/** One sound at a time: each stops the one before. */
function playSound({ art }: PackView, key: string): Promise<void> | undefined {
  stopSound();
  return art?.play(key, (playing = new AbortController()).signal);
}

function remove(host: PackView, { table, key }: KeySlot): void {
  if (host.apply(say(text.removeStep, { key }), removeAsset(host.item, table, key)))
    host.offerUndo(say(text.removed, { key }));
}

/** What can be done with one key, in the order of its buttons. */
export function keyCommands(host: PackView, slot: KeySlot): Command[] {
  const { table, key, isInPack } = slot;
  const isSupplied = table !== 'names' && host.art?.rules.supplierOf(table, key) !== undefined;
  const canEdit = !host.readOnly;
  const isOwnPicture = canEdit && isInPack && table === 'images';
  const offers: [when: boolean, command: Omit<Command, 'group'>][] = [
    [
      table === 'sounds' && isSupplied,
      { id: 'art.play', icon: Play, keys: ['p'], label: text.play, run: () => playSound(host, key) },
    ],
    [
      canEdit,
      {
        id: 'art.choose',
        icon: Upload,
        label: say(text.choose, { table }),
        run: () => chooseFileFor(host, slotOfTable[table], key),
      },
    ],
    [
      canEdit && isSupplied && !isInPack,
      { id: 'art.adopt', icon: CopyPlus, label: text.adopt, run: () => adopt(host, slot) },
    ],
    [
      isOwnPicture,
      {
        id: 'art.paint',
        icon: Paintbrush,
        keys: ['m'],
        label: text.paint,
        run: () => host.router.go(host.router.route.path, { ...host.params, key, table, paint: 'mask' }),
      },
    ],
    [
      isOwnPicture,
      { id: 'art.chooseMask', icon: Blend, label: text.chooseMask, run: () => chooseFileFor(host, 'mask', key) },
    ],
    [
      isOwnPicture && own(host.pack.images, key)?.mask !== undefined,
      {
        id: 'art.removeMask',
        icon: Eraser,
        label: text.removeMask,
        run: () => host.apply(text.removeMask, removeAsset(host.item, table, key, 'mask')),
      },
    ],
    [
      table !== 'names' && (isInPack || isSupplied),
      { id: 'art.download', icon: Download, label: text.download, run: () => save(host, slot) },
    ],
    [
      canEdit && isInPack && table !== 'names',
      { id: 'art.rename', icon: TextCursorInput, keys: ['F2'], label: text.rename, run: () => rename(host, slot) },
    ],
    [
      canEdit && isInPack,
      { id: 'art.remove', icon: Trash2, keys: ['Delete'], label: text.remove, run: () => remove(host, slot) },
    ],
  ];
  return offers.flatMap(([when, command]) => (when ? { ...command, group: text.group } : []));
}
