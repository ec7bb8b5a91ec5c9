import {
  BookmarkPlus,
  Blocks,
  Braces,
  Copy,
  Download,
  Eye,
  Play,
  FolderDown,
  FolderPlus,
  FolderSync,
  GitFork,
  History,
  KeyRound,
  Package,
  Pencil,
  Redo2,
  Save,
  Store,
  Trash2,
  Undo2,
  Upload,
  type IconNode,
} from 'lucide';
import { draftCodecs } from '#authoring/project/draft-codecs.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn } from '#authoring/project/project.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import { messages, say, verbatim } from '#schemas/message.ts';
import { editorOf, itemEditors } from './item-editors.ts';
import type { ProjectElement } from './project-element.ts';

const text = messages('projectCommands', {
  /** Heading of the commands for the whole project. */
  project: 'Project',
  /** Heading of the commands for the item on screen. */
  item: 'Item',
  /** Heading of the commands that add an item. */
  add: 'Add to the project',
  /** Heading of the commands that open an item or a view. */
  open: 'Open',
  /** Command. {step} names what would be taken back; with no step it is "none". */
  undo: '{step, select, none {Undo} other {Undo: {step}}}',
  /** Command. {step} names what would be done again; with no step it is "none". */
  redo: '{step, select, none {Redo} other {Redo: {step}}}',
  /** Command that saves the project as a .elcmod file. */
  export: 'Export',
  /** Command that starts a game on the project as it stands. */
  playtest: 'Playtest',
  /** Command that starts such a game between AIs. */
  watch: 'Watch AIs play it',
  /** Command that puts the project on a workshop. */
  publish: 'Publish',
  /** Command. */
  findMore: 'Find others in the workshop',
  /** Command. */
  install: 'Install in this browser',
  /** Command. */
  saveFolder: 'Save to a folder',
  /** Command. */
  saveElsewhere: 'Save to another folder',
  /** Command. */
  reloadFolder: 'Reload from the folder',
  /** Command for those who press Ctrl+S. */
  save: 'Save now',
  /** The answer to that command. */
  saved: 'Every edit is saved in this browser as you make it. Export makes a file.',
  /** Command that keeps the project's present state under a name. */
  checkpoint: 'New checkpoint',
  /** Command, and title of its dialog. */
  history: 'Project history',
  /** Command that shows or hides the JSON pane. */
  json: 'JSON',
  /** Command that makes a project with a new id from a package under review. */
  fork: 'Fork',
  /** Command that makes a project from a package under review, under the same id. */
  continue: 'Continue editing',
  /** Command that starts a project from the item under review. */
  copyOut: 'Copy to a new project',
  /** Command. */
  duplicate: 'Duplicate this item',
  /** Command. */
  rekey: 'Change this item’s key',
  /** Command. */
  remove: 'Delete this item',
});

const packageActions = () => import('./package-actions.ts');
const playtesting = () => import('../setup/playtest.ts');
const itemActions = () => import('./item-actions.ts');

/** The file that the JSON pane opens at, if the item on screen has one. */
function jsonFileOf(host: ProjectElement, item: Item | undefined): string | undefined {
  if (!item) return manifestPath;
  const { documents, unparsed } = host.project;
  return !draftCodecs[item.type] && (documents.has(item.path) || unparsed.has(item.path)) ? item.path : undefined;
}

export function projectCommands(host: ProjectElement, item: Item | undefined) {
  const { session, autosave, certified } = host.workbench;
  const { undoable, redoable } = session.history;
  const [group, whileTyping] = [text.project, true];
  const jsonFile = jsonFileOf(host, item);
  const isJsonOpen = host.params.json !== undefined;
  return {
    undo: {
      id: 'project.undo',
      label: say(text.undo, { step: undoable?.label ?? 'none' }),
      group,
      icon: Undo2,
      keys: ['$mod+z'],
      whileTyping,
      disabled: !undoable,
      run: () => session.undo(),
    },
    redo: {
      id: 'project.redo',
      label: say(text.redo, { step: redoable?.label ?? 'none' }),
      group,
      icon: Redo2,
      keys: ['$mod+Shift+z', '$mod+y'],
      whileTyping,
      disabled: !redoable,
      run: () => session.redo(),
    },
    playtest: {
      id: 'project.playtest',
      label: text.playtest,
      group,
      icon: Play,
      keys: ['$mod+p'],
      whileTyping,
      run: async () => (await playtesting()).playtest(host, item, 'play'),
    },
    watch: {
      id: 'project.watch',
      label: text.watch,
      group,
      icon: Eye,
      keys: ['$mod+Shift+p'],
      whileTyping,
      run: async () => (await playtesting()).playtest(host, item, 'watch'),
    },
    export: {
      id: 'project.export',
      label: text.export,
      group,
      icon: Download,
      keys: ['$mod+e'],
      whileTyping,
      run: async () => (await packageActions()).exportPackage(host),
    },
    publish: {
      id: 'project.publish',
      label: text.publish,
      group,
      icon: Upload,
      disabled: host.readOnly,
      async run() {
        const { PublishDialog } = await import('../workshop/publish/publish-dialog.ts');
        if (!host.renderRoot.querySelector('elc-publish-dialog')) host.renderRoot.append(new PublishDialog());
      },
    },
    save: {
      id: 'project.save',
      label: text.save,
      group,
      icon: Save,
      keys: ['$mod+s'],
      whileTyping,
      disabled: !autosave,
      async run() {
        await autosave?.flush();
        if (autosave?.status.state !== 'failed') host.notify({ kind: 'success', message: text.saved });
      },
    },
    checkpoint: {
      id: 'project.checkpoint',
      label: text.checkpoint,
      group,
      icon: BookmarkPlus,
      keys: ['$mod+Shift+s'],
      whileTyping,
      disabled: host.readOnly,
      run: async () => (await import('../history/moments.ts')).createCheckpoint(host),
    },
    history: {
      id: 'project.history',
      label: text.history,
      group,
      icon: History,
      disabled: host.readOnly,
      run: async () => (await import('../history/project-history.ts')).showProjectHistory(host, text.history),
    },
    json: {
      id: 'project.json',
      label: text.json,
      group,
      icon: Braces,
      keys: ['$mod+j'],
      whileTyping,
      pressed: isJsonOpen,
      disabled: !jsonFile && !isJsonOpen,
      run: () => host.router.setParams({ json: isJsonOpen ? undefined : jsonFile }),
    },
    fork: {
      id: 'project.fork',
      label: text.fork,
      group,
      icon: GitFork,
      run: async () => (await packageActions()).forkPackage(host),
    },
    continue: {
      id: 'project.continue',
      label: text.continue,
      group,
      icon: Pencil,
      disabled: !host.readOnly || certified,
      run: async () => (await packageActions()).continuePackage(host),
    },
  } satisfies Record<string, Command>;
}

/** The ways out of the browser, other than Export. */
export function fileCommands(host: ProjectElement): Command[] {
  const folderActions = () => import('./folder-actions.ts');
  const command = (name: keyof typeof text, icon: IconNode, run: () => unknown) => ({
    id: `project.${name}`,
    label: text[name],
    group: text.project,
    icon,
    run,
  });
  const install = command('install', Blocks, async () => (await packageActions()).installProject(host));
  if (host.readOnly) return host.workbench.certified ? [] : [install];
  return [
    install,
    command('saveFolder', FolderDown, async () => (await folderActions()).saveToFolder(host)),
    command('saveElsewhere', FolderPlus, async () => (await folderActions()).saveToFolder(host, true)),
    command('reloadFolder', FolderSync, async () => (await folderActions()).reloadFromFolder(host)),
  ];
}

export function itemCommands(host: ProjectElement, item: Item): Command[] {
  const group = text.item;
  if (host.readOnly) {
    const run = async () => host.router.go(await (await packageActions()).projectFromItem(host, host.workbench, item));
    return item.type === 'localizations' ? [] : [{ id: 'item.copyOut', label: text.copyOut, group, icon: Copy, run }];
  }
  // A translation's key is its language.
  const disabled = item.type === 'localizations';
  return [
    {
      id: 'item.copy',
      label: text.duplicate,
      group,
      icon: Copy,
      disabled,
      run: async () => (await itemActions()).copyItem(host, item),
    },
    {
      id: 'item.rekey',
      label: text.rekey,
      group,
      icon: KeyRound,
      disabled,
      run: async () => (await itemActions()).changeItemKey(host, item),
    },
    {
      id: 'item.findMore',
      label: text.findMore,
      group,
      icon: Store,
      run: () => host.router.go(['workshop'], { type: item.type }),
    },
    {
      id: 'item.delete',
      label: text.remove,
      group,
      icon: Trash2,
      run: async () => (await itemActions()).deleteItem(host, item),
    },
  ];
}

export function addCommands(host: ProjectElement): Command[] {
  return contentTypes.names
    .filter((type) => type in itemEditors && !host.readOnly)
    .map((type) => ({
      id: `add.${type}`,
      label: contentTypes.terms[type].label,
      group: text.add,
      icon: editorOf(type).icon,
      run: async () => (await itemActions()).addItem(host, type),
    }));
}

export function openCommands(host: ProjectElement, shown: Item | undefined): Command[] {
  const group = text.open;
  const views = shown ? editorOf(shown.type).views : [];
  return [
    ...views.map(({ id, label, icon }) => ({
      id: `view.${id}`,
      label,
      group,
      icon,
      run: () => host.openItem(shown, id, host.params),
    })),
    { id: 'open', label: manifestField.label, group, icon: Package, run: () => host.openItem() },
    ...itemsIn(host.project).map((item) => ({
      id: `open.${item.key}`,
      label: verbatim(nameOfItem(host.project, item)),
      group,
      icon: editorOf(item.type).icon,
      run: () => host.openItem(item),
    })),
  ];
}
