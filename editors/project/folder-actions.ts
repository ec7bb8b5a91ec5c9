import { openDB } from 'idb';
import { html } from 'lit';
import { blobsOf, draftOf } from '#authoring/project/conversion.ts';
import { openFolder, planFolderSave, type FolderState } from '#authoring/project/folder-files.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { ask } from '#components/base/dialog.ts';
import { pickFiles } from '#components/base/files.ts';
import { canGrantFolders, grantedFolder, pickFolder, uploadedFolder } from '#pipeline/browser/granted-folder.ts';
import { messages, say } from '#schemas/message.ts';
import type { ProjectElement } from './project-element.ts';
import type { Workbenches } from './workbenches.ts';

const text = messages('folderActions', {
  /** The first step of a project that was opened from a folder. */
  opened: 'Open {name} from a folder',
  /** Name of an undo step. */
  reloaded: 'Reload from the folder {name}',
  /** A notice. "elc unpack" is a command. */
  unsupported: 'This browser cannot write to a folder. Export the project, and run “elc unpack” on the file.',
  /** A notice. */
  unlinked: 'This project has no folder yet. Save it to one first.',
  /** Title of a dialog. */
  conflicts: 'Files in {name} have changed outside the editor',
  /** Explains that dialog, above a list of files. */
  conflictsAbout:
    'Saving replaces or deletes them. To take their changes instead, cancel and choose Reload from the folder.',
  /** Main button of that dialog. */
  overwrite: 'Overwrite',
  /** A notice. */
  saved:
    '{count, plural, =0 {The folder {name} is already up to date.} one {Saved to {name}: one file changed.} other {Saved to {name}: # files changed.}}',
});

/** The folder that a project was opened from or last saved to. */
interface Link {
  readonly handle: FileSystemDirectoryHandle;
  readonly state: FolderState;
}

const links = () =>
  openDB<{ links: { key: string; value: Link } }>('elc-folders', 1, {
    upgrade: (made) => made.createObjectStore('links'),
  });

async function remember(project: string, link: Link): Promise<void> {
  const database = await links();
  await database.put('links', link, project).finally(() => database.close());
}

/** After a reload the browser asks the user again. Undefined if there is no folder, or they decline. */
async function linkOf({ workbench }: ProjectElement, mode: 'read' | 'readwrite'): Promise<Link | undefined> {
  const database = await links();
  const link = await database.get('links', workbench.path[1]).finally(() => database.close());
  const handle = link?.handle as { requestPermission(options: object): Promise<PermissionState> } | undefined;
  return (await handle?.requestPermission({ mode })) === 'granted' ? link : undefined;
}

/** Starts a project from a folder of plain files, and gives its route. */
export async function openProjectFolder(workbenches: Workbenches): Promise<readonly string[] | undefined> {
  const handle = canGrantFolders() ? await pickFolder('read') : undefined;
  const files = canGrantFolders() ? [] : await pickFiles({ webkitdirectory: true });
  if (!handle && files.length === 0) return undefined;
  const { source, state } = await openFolder(handle ? grantedFolder(handle) : uploadedFolder(files));
  const draft = await draftOf(source);
  const { path } = await workbenches.create(
    draft.project,
    say(text.opened, { name: manifestOf(draft.project).name }),
    draft,
  );
  if (handle) await remember(path[1], { handle, state });
  return path;
}

export async function saveToFolder(host: ProjectElement, elsewhere = false): Promise<void> {
  if (!canGrantFolders()) return host.notify({ kind: 'info', message: text.unsupported });
  const link = elsewhere ? undefined : await linkOf(host, 'readwrite');
  const handle = link?.handle ?? (await pickFolder('readwrite'));
  if (!handle) return;
  const { name } = handle;
  const save = await planFolderSave(host.workbench.session, grantedFolder(handle), link?.state ?? new Map());
  const body = () =>
    html`<p>${host.t(text.conflictsAbout)}</p>
      <ul>
        ${save.conflicts.map((path) => html`<li><code>${path}</code></li>`)}
      </ul>`;
  if (
    save.conflicts.length > 0 &&
    !(await ask(host, { heading: say(text.conflicts, { name }), confirm: text.overwrite, body }))
  )
    return;
  await remember(host.workbench.path[1], { handle, state: await save.run() });
  host.notify({ kind: 'success', message: say(text.saved, { name, count: save.count }) });
}

/** Takes in what git or another editor has changed, as one undo step. */
export async function reloadFromFolder(host: ProjectElement): Promise<void> {
  const handle = (await linkOf(host, 'read'))?.handle;
  if (!handle) return host.notify({ kind: 'info', message: text.unlinked });
  const { source, state } = await openFolder(grantedFolder(handle));
  const draft = await draftOf(source);
  for (const bytes of (await blobsOf(draft.project, draft)).values()) await host.workbench.session.addBlob(bytes);
  host.apply(say(text.reloaded, { name: handle.name }), ({ origin }) => ({ ...draft.project, origin }));
  await remember(host.workbench.path[1], { handle, state });
}
