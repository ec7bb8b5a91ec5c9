import {
  ClipboardCheck,
  ClipboardPaste,
  Copy,
  Crop,
  FlipHorizontal2,
  FlipVertical2,
  PaintBucket,
  RotateCcw,
  RotateCw,
  Scissors,
  SquareDashed,
  SquaresExclude,
  Trash2,
  X,
} from 'lucide';
import { clipOf, flipped, rotated, type Clip } from '#authoring/map/clip.ts';
import { paint } from '#authoring/map/paint.ts';
import { erase, partNames, paste } from '#authoring/map/parts.ts';
import { crop } from '#authoring/map/resize.ts';
import { TileSet } from '#authoring/map/tile-set.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { messages, say } from '#schemas/message.ts';
import { clipboard } from './clipboard.ts';
import type { MapEditor } from './map-editor.ts';

const text = messages('mapClipboard', {
  /** Heading of some commands. */
  group: 'Map selection and clipboard',
  /** A command. */
  selectAll: 'Select all',
  /** A command. */
  deselect: 'Deselect',
  /** A command. */
  invert: 'Invert the selection',
  /** A command, and its undo step. */
  cut: 'Cut',
  /** A command. */
  copy: 'Copy',
  /** A command. */
  paste: 'Paste',
  /** A command, and its undo step. The clipboard goes where it was copied from. */
  pasteInPlace: 'Paste in place',
  /** A command, and its undo step. */
  clear: 'Erase the selection',
  /** A command, and its undo step. */
  fill: 'Fill the selection',
  /** A command, and its undo step. */
  crop: 'Crop the map to the selection',
  /** A command. */
  flipX: 'Flip the clipboard west to east',
  /** A command. */
  flipY: 'Flip the clipboard north to south',
  /** A command. */
  turnRight: 'Turn the clipboard clockwise',
  /** A command. */
  turnLeft: 'Turn the clipboard anticlockwise',
  /** A command. */
  recall: 'Paste from slot {number}',
  /** A command. */
  store: 'Keep in slot {number}',
  /** The name that a clipboard slot starts with. */
  slotName: 'Slot {number}',
  /** A notice. */
  stored: 'Kept in slot {number}. Press {number} to paste it.',
});

type Name = Exclude<keyof typeof text, 'group' | 'slotName' | 'stored'>;

const command = (
  name: Name,
  keys: string[],
  isPossible: unknown,
  run: () => unknown,
  icon?: Command['icon'],
): Command => ({
  ...{ id: `map.${name}`, label: text[name], group: text.group, keys, icon },
  ...{ disabled: !isPossible, run },
});

export function editCommands(editor: MapEditor): Command[] {
  const { desk } = editor;
  const { selection, settings } = editor.context!;
  const map = () => editor.canvas!.map;
  const { clip, eraseTerrain } = settings;
  const canEdit = !editor.readOnly;
  const isPasting = editor.entry.tool.options.includes('clip');
  const copy = () => clipboard.hold(clipOf(map(), selection!));
  const clear = (label: 'cut' | 'clear') => editor.run(text[label], erase(selection!, partNames, eraseTerrain));
  const cut = () => {
    copy();
    clear('cut');
  };
  const cancel = () => (isPasting ? editor.useTool(desk.formerTool) : desk.update({ selection: undefined }));
  return [
    command('cut', ['$mod+x'], selection && canEdit, cut, Scissors),
    command('copy', ['$mod+c'], selection, copy, Copy),
    command('paste', ['$mod+v'], clip && canEdit, () => editor.useTool('paste'), ClipboardPaste),
    command(
      'pasteInPlace',
      ['$mod+Shift+v'],
      clip && canEdit,
      () => editor.run(text.pasteInPlace, paste(clip!, clip!.area, settings.pastes)),
      ClipboardCheck,
    ),
    command('clear', ['Delete', 'Backspace'], selection && canEdit, () => clear('clear'), Trash2),
    command(
      'fill',
      ['Shift+f'],
      selection && canEdit,
      () => editor.run(text.fill, paint(selection!, settings.ink)),
      PaintBucket,
    ),
    command(
      'crop',
      [],
      selection && canEdit,
      () =>
        editor.run(
          text.crop,
          crop(new TileSet({ ...map(), topology: 'flat' }).union(selection!).bounds(), settings.fillTerrain),
        ),
      Crop,
    ),
    command('selectAll', ['$mod+a'], true, () => desk.update({ selection: TileSet.all(map()) }), SquareDashed),
    command(
      'invert',
      ['$mod+i'],
      selection,
      () => desk.update({ selection: TileSet.all(map()).without(selection!) }),
      SquaresExclude,
    ),
    command('deselect', ['Escape', '$mod+Shift+a'], isPasting || selection, cancel, X),
  ];
}

export function clipCommands(editor: MapEditor): Command[] {
  const { clip } = clipboard;
  const change = (how: (clip: Clip) => Clip) => () => {
    clipboard.hold(how(clip!));
    editor.useTool('paste');
  };
  const isPossible = clip && !editor.readOnly;
  return [
    command(
      'flipX',
      ['x'],
      isPossible,
      change((each) => flipped(each, 'flipX')),
      FlipHorizontal2,
    ),
    command(
      'flipY',
      ['y'],
      isPossible,
      change((each) => flipped(each, 'flipY')),
      FlipVertical2,
    ),
    command(
      'turnLeft',
      ['Shift+z'],
      isPossible,
      change((each) => rotated(rotated(rotated(each)))),
      RotateCcw,
    ),
    command('turnRight', ['z'], isPossible, change(rotated), RotateCw),
  ];
}

/** A slot takes the clip that is being pasted, or else the selection, or else what was last copied. */
export function slotCommands(editor: MapEditor, number: number): [recall: Command, store: Command] {
  const { selection } = editor.context!;
  const slot = clipboard.slots.get(number);
  const recall = () => {
    clipboard.hold(slot!.clip);
    editor.useTool('paste');
  };
  const store = async () => {
    const clip =
      selection && !editor.entry.tool.options.includes('clip')
        ? clipOf(editor.canvas!.map, selection)
        : clipboard.clip!;
    await clipboard.keep(number, { name: slot?.name ?? editor.t(text.slotName, { number }), clip });
    editor.notify({ kind: 'success', message: say(text.stored, { number }) });
  };
  const numbered = (each: Command): Command => ({ ...each, id: each.id + number, label: say(each.label, { number }) });
  return [
    numbered(command('recall', [`Digit${number}`, `Numpad${number}`], slot && !editor.readOnly, recall)),
    numbered(command('store', [`$mod+Digit${number}`, `Shift+Digit${number}`], selection ?? clipboard.clip, store)),
  ];
}
