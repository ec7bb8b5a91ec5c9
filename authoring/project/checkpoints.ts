import { isObject, sameJson } from '#schemas/json.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Checkpoint, History } from './history.ts';
import { itemsIn, withDocument, type Project } from './project.ts';

const text = messages('checkpoint', {
  /** Name of a checkpoint that the editor makes every few minutes of work. */
  timed: 'While editing',
  /** Name of a checkpoint that keeps work which was undone and then overwritten. */
  undone: 'Work that was undone',
});

const interval = 10 * 60 * 1000;
/** An edit that puts this many undone steps out of Redo's reach keeps their result. */
const stepsWorthKeeping = 5;

/** What to keep just before an edit at time `at`. */
export function automaticCheckpoints(
  { steps, cursor, checkpoints }: History<Project>,
  at: number,
): Checkpoint<Project>[] {
  const last = checkpoints.at(-1) ?? steps[0]!;
  const keep = (label: Message, state: Project): Checkpoint<Project>[] =>
    state === last.state ? [] : [{ id: crypto.randomUUID(), state, label, at, kind: 'automatic' }];
  return [
    ...(steps.length - 1 - cursor >= stepsWorthKeeping ? keep(text.undone, steps.at(-1)!.state) : []),
    ...(at - last.at >= interval ? keep(text.timed, steps[cursor]!.state) : []),
  ];
}

/** The documents that have a `guid` and a `revision`, by `guid`. */
function revisedDocuments(project: Project) {
  const found = itemsIn(project).flatMap(({ path }) => {
    const draft = project.documents.get(path);
    if (!isObject(draft) || typeof draft.guid !== 'string' || typeof draft.revision !== 'number') return [];
    return [{ path, draft, guid: draft.guid, revision: draft.revision }];
  });
  return new Map(found.map((each) => [each.guid, each]));
}

/**
 * The current state as a save would keep it. A document that differs from its last save gets a `revision` above any
 * that it has had, so that one number never names two contents, even after an undo or a restore.
 */
export function withRevisions({ steps, checkpoints, current }: History<Project>): Project {
  const saves = [steps[0]!, ...checkpoints.filter(({ kind }) => kind === 'save')];
  const saved = saves.map(({ state }) => revisedDocuments(state));
  let project = current.state;
  for (const { path, draft, guid, revision } of revisedDocuments(project).values()) {
    const past = saved.flatMap((documents) => documents.get(guid) ?? []);
    const last = past.at(-1);
    if (!last || project.unparsed.has(path)) continue;
    const isChanged = !sameJson({ ...draft, revision: 0 }, { ...last.draft, revision: 0 });
    const due = isChanged ? Math.max(...past.map((each) => each.revision)) + 1 : last.revision;
    if (due > revision) project = withDocument(project, path, { ...draft, revision: due });
  }
  return project;
}
