import { restorationOf } from '#authoring/diff/take.ts';
import type { Version } from '#authoring/diff/versions.ts';
import type { Checkpoint, Step } from '#authoring/project/history.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn, type Edit, type Project } from '#authoring/project/project.ts';
import type { Session } from '#authoring/project/session.ts';
import { askForText } from '#components/base/dialog.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('moments', {
  /** Title of a dialog. */
  create: 'New checkpoint',
  /** Title of a dialog. */
  rename: 'Rename the checkpoint',
  /** Label of the text box in those dialogs. */
  name: 'Name',
  /** Main button of those dialogs. */
  keep: 'Keep',
  /** Under that text box. */
  hint: 'A checkpoint holds the whole project, art and sound included.',
  /** The name that a new checkpoint is offered. */
  numbered: 'Checkpoint {number}',
  /** Why a checkpoint cannot have a name. */
  unnamed: 'Give it a name.',
  /** A notice. */
  kept: 'Kept the checkpoint “{name}”.',
  /** Name of an undo step. {what} is an item's name, and {name} a checkpoint's. */
  restore: 'Restore {what} to “{name}”',
  /** Stands for {what} there. */
  project: 'the project',
  /** A notice, beside an Undo button. */
  restored: 'Restored {what} to “{name}”.',
  /** Name of a checkpoint that is made before another is restored. */
  beforeRestore: 'Before restoring “{name}”',
  /** A notice, beside a button. */
  removed: 'Removed the checkpoint “{name}”.',
  /** That button. */
  putBack: 'Put it back',
});

/** A state that the user can go back to: a checkpoint, or the project's start. */
export type Moment = Checkpoint<Project> | (Step<Project> & { readonly id: 'start'; readonly kind: 'start' });

/** The latest first. */
export function momentsOf({ history }: Session): Moment[] {
  const start: Moment = { ...history.steps[0]!, id: 'start', kind: 'start' };
  return [start, ...history.checkpoints.filter(({ hidden }) => !hidden)].reverse();
}

function askForName(host: ProjectElement, heading: Message, value: string) {
  const check = (typed: string) => (typed === '' ? text.unnamed : undefined);
  return askForText(host, { heading, confirm: text.keep, label: text.name, hint: text.hint, value, check });
}

export async function createCheckpoint(host: ProjectElement): Promise<void> {
  const { session } = host.workbench;
  const problems = await host.workbench.check();
  const presets = itemsIn(host.project).filter(({ type }) => type === 'rulePresets');
  // MOD-380: autosave keeps any draft, but a rule preset with a value out of range is never saved as a version.
  const fault = problems.find((problem) => isError(problem) && presets.some(({ path }) => path === problem.file));
  if (fault) return host.notify({ kind: 'warning', message: fault.message, rule: fault.rule });
  const number = session.history.checkpoints.filter(({ kind }) => kind === 'save').length + 1;
  const name = await askForName(host, text.create, host.t(text.numbered, { number }));
  if (name === undefined) return;
  session.checkpoint(verbatim(name));
  host.notify({ kind: 'success', message: say(text.kept, { name }) });
}

export async function renameCheckpoint(host: ProjectElement, checkpoint: Checkpoint<Project>): Promise<void> {
  const name = await askForName(host, text.rename, host.t(checkpoint.label));
  if (name !== undefined) host.workbench.session.relabelCheckpoint(checkpoint, { label: verbatim(name) });
}

export function removeCheckpoint(host: ProjectElement, checkpoint: Checkpoint<Project>): void {
  const hide = (hidden: boolean) => host.workbench.session.relabelCheckpoint(checkpoint, { hidden });
  hide(true);
  host.notify({
    kind: 'info',
    message: say(text.removed, { name: checkpoint.label }),
    action: { label: text.putBack, run: () => hide(false) },
  });
}

/** One undo step. What it replaces is kept as a checkpoint too. */
function restore(host: ProjectElement, { label: name }: Moment, what: Message | string, edit: Edit): void {
  host.workbench.session.checkpoint(say(text.beforeRestore, { name }), 'automatic');
  if (host.apply(say(text.restore, { what, name }), edit)) host.offerUndo(say(text.restored, { what, name }));
}

export const restoreProject = (host: ProjectElement, moment: Moment): void =>
  restore(host, moment, text.project, () => moment.state);

export async function restoreItem(host: ProjectElement, moment: Moment, item: Item, version: Version): Promise<void> {
  restore(host, moment, nameOfItem(host.project, item), await restorationOf(host.project, item, version));
}
