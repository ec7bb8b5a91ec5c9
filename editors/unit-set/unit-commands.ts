import { keepingPicture } from '#authoring/assets/sprite-edits.ts';
import type { Edit } from '#authoring/project/project.ts';
import { addUnit, unitListOf } from '#authoring/units/unit-edits.ts';
import type { Art } from '#components/art/art-service.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { recordCommands, type RecordEditing } from '../project/record-commands.ts';
import type { UnitSetEditor } from './unit-set-editor.ts';

const text = messages('unitCommands', {
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a unit',
});

/** A unit that shows a picture under its old id goes on showing it under its new one. */
export const withPictureKept = (art: Art | undefined, set: Item, from: string, to: string, rename: Edit): Edit =>
  from !== to && art?.frame(unitKey(from)) ? keepingPicture(set, from, to, rename) : rename;

export const unitEditing = (host: UnitSetEditor): RecordEditing => ({
  host,
  list: unitListOf(host.item),
  position: host.position,
  select: (position) => host.select(position),
  addLabel: text.add,
  newId: 'new_unit',
  add: addUnit,
  renaming: (from, to, rename) => withPictureKept(host.art.value, host.item, from, to, rename),
  keys: {
    add: ['n'],
    copy: ['$mod+d'],
    rename: ['F2'],
    up: ['Alt+ArrowUp'],
    down: ['Alt+ArrowDown'],
    remove: ['Delete'],
  },
});

export const unitCommands = (host: UnitSetEditor): Command[] => recordCommands(unitEditing(host));
