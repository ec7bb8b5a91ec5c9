import { html } from 'lit';
import { blankProject, packageIdFrom } from '#authoring/project/blanks.ts';
import { fork, projectWithCopy, refuseNewPackageId } from '#authoring/project/fork.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { changeDocument, itemsIn, manifestOf, type Project } from '#authoring/project/project.ts';
import { ask, askForText } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import '#components/problems/problem-list.ts';
import { manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { isError, Refusal } from '#schemas/problem.ts';
import { showProblems } from '../shell/faults.ts';
import { installFile, packRelease } from './install-actions.ts';
import type { ProjectElement } from './project-element.ts';
import type { Workbench } from './workbench.ts';

const text = messages('packageActions', {
  /** Name of a checkpoint that is made at each export. */
  exported: 'Export of version {version}',
  /** Name of a checkpoint that is made at each install. */
  installed: 'Install of version {version}',
  /** Name of an undo step, made when an export finds that the manifest lacks a dependency. */
  declare: 'Add the missing dependencies',
  /** Title of a dialog. */
  hasErrors: 'This package has errors',
  /** Explains that dialog. */
  draftOnly:
    'It cannot be exported as a package until they are fixed. You can still save the draft as a ZIP file, to keep it or to open it elsewhere.',
  /** Added to that explanation when the JSON pane holds broken text. */
  unparsed: 'A file whose text does not parse is exported as it last did parse.',
  /** Main button of that dialog. */
  exportDraft: 'Save the draft',
  /** A notice. {file} is a file name. */
  done: 'Exported {file}.',
  /** Title of a dialog, and the first step of the new project's history. */
  fork: 'Fork {name}',
  /** Main button of that dialog. */
  forkButton: 'Fork',
  /** Under the text box of that dialog. */
  forkHint: 'A fork is a package of your own, with a new id. It keeps the art, translations and credit.',
  /** Why a fork cannot have an id. */
  forkId: 'A fork needs an id of its own.',
  /** The name of a forked package. */
  forkName: '{name} (fork)',
  /** The first step of a project that carries on a package under its own id. */
  continued: 'Continue {name} {version}',
  /** The first step of a project that starts as a copy of one item. */
  copied: 'Copy {name}',
  /** The name of such a project, and of the copy. */
  copyName: '{name} remix',
});

/** The editor keeps the manifest's dependencies right: whatever the items name is declared. */
export async function declareDependencies(host: ProjectElement): Promise<void> {
  const missing = (await host.workbench.check()).filter(
    ({ rule, file }) => rule === 'MOD-050' && file === manifestPath,
  );
  const changes = missing.flatMap(({ fix }) => fix?.changes ?? []);
  if (changes.length > 0 && !host.readOnly) host.apply(text.declare, changeDocument(manifestPath, changes));
}

export async function exportPackage(host: ProjectElement): Promise<void> {
  await declareDependencies(host);
  const errors = (await host.workbench.check()).filter(isError);
  const body = () =>
    html`<p>${host.t(text.draftOnly)} ${host.project.unparsed.size > 0 ? host.t(text.unparsed) : ''}</p>
      <elc-problem-list .problems=${errors}></elc-problem-list>`;
  if (
    errors.length > 0 &&
    !(await ask(host, { heading: text.hasErrors, confirm: text.exportDraft, body, width: '46rem' }))
  )
    return;
  const release = await packRelease(host, (version) => say(text.exported, { version }), errors.length > 0);
  if (!release) return;
  const file = errors.length > 0 ? release.file.name.replace(/\.elcmod$/, '-draft.zip') : release.file.name;
  download(file, release.file);
  host.notify({ kind: 'success', message: say(text.done, { file }) });
  if (release.replace) await installFile(host, release);
}

/** Installs the project in this browser, as a player would get it. */
export async function installProject(host: ProjectElement): Promise<void> {
  await declareDependencies(host);
  const errors = (await host.workbench.check()).filter(isError);
  if (errors.length > 0) return void (await showProblems(host, text.hasErrors, errors));
  const release = await packRelease(host, (version) => say(text.installed, { version }));
  if (release) await installFile(host, release);
}

/** Stores a project made from the package on screen, and goes to the same place in it. */
async function branch(host: ProjectElement, project: Project, label: Message): Promise<void> {
  const { path } = await host.workbenches.create(project, label, host.workbench.session);
  host.router.go([...path, ...host.router.route.path.slice(2)], host.params);
}

export function continuePackage(host: ProjectElement): Promise<void> {
  const { name, version } = manifestOf(host.project);
  return branch(host, host.project, say(text.continued, { name, version }));
}

export async function forkPackage(host: ProjectElement): Promise<void> {
  const original = manifestOf(host.project);
  const heading = say(text.fork, { name: original.name });
  const id = await askForText(host, {
    heading,
    confirm: text.forkButton,
    label: manifestField.members.id.label,
    hint: text.forkHint,
    value: packageIdFrom(original.name),
    check: (typed) => (typed === original.id ? text.forkId : refuseNewPackageId(typed)?.message),
  });
  if (id === undefined) return;
  const forked = fork(id, host.t(text.forkName, { name: original.name }))(host.project);
  if (!(forked instanceof Refusal)) await branch(host, forked, heading);
}

/** Starts a project from a copy of one item, and gives the route to that copy. */
export async function projectFromItem(
  host: Pick<ProjectElement, 't' | 'workbenches'>,
  from: Workbench,
  original: Item,
): Promise<string[]> {
  const originalName = nameOfItem(from.project, original);
  const name = host.t(text.copyName, { name: originalName });
  const project = await projectWithCopy(blankProject(name, host.t), from.project, original, name);
  const { path } = await host.workbenches.create(project, say(text.copied, { name: originalName }), from.session);
  return [...path, itemsIn(project)[0]!.key];
}
