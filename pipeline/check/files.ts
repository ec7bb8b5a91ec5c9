import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { reachedPaths, type ReachedPart } from './layout.ts';
import { itemPointer } from './manifest.ts';
import { foldCase, pathMistake } from './paths.ts';

const text = messages('packageFiles', {
  /** A file that is named is not there. */
  missing: 'The file “{path}” is not in the package.',
  /** A file is named with other capital letters than it has. */
  wrongCase:
    'The file “{path}” is not in the package, but “{actual}” is. They differ only in letter case, which counts.',
  /** A file is in the package for no reason. */
  unreferenced: 'Nothing refers to this file, so the game never reads it. Remove it, or list it in the manifest.',
  /** Two items lie in one folder with a file that could belong to either. */
  sharedCompanion: 'This file lies beside both “{key}” and “{other}”. Give each of them a folder of its own.',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
});

/** Guessing at each of thousands of missing files would take time in the square of their number. */
const mostSuggestions = 50;

/** Reports the files that are named but absent, present but never named, or claimed by two items. */
export function checkFiles(
  parts: readonly ReachedPart[],
  paths: ReadonlySet<string>,
  unparsed: Pick<ReadonlySet<string>, 'has'>,
): Problem[] {
  const problems: Problem[] = [];
  const reached = reachedPaths(parts, paths);
  const spare = new Map([...paths].filter((path) => !reached.has(path)).map((path) => [foldCase(path), path]));

  function require(path: string, file: string, pointer: string): void {
    if (paths.has(path)) return;
    const actual = spare.get(foldCase(path));
    const likely = actual ?? (problems.length < mostSuggestions ? nearestName(path, spare.values()) : undefined);
    const message = actual
      ? say(text.wrongCase, { path, actual })
      : withSuggestion(say(text.missing, { path }), likely);
    const fix =
      likely && file === manifestPath
        ? { label: say(text.change, { name: likely }), changes: [{ pointer, value: likely }] }
        : undefined;
    problems.push(error('MOD-040', pointer, message, { file, ...(fix && { fix }) }));
    if (actual) spare.delete(foldCase(path));
  }

  const owners = new Map<string, string>();
  for (const { item, path, companion, reaches } of parts) {
    if (!companion && !pathMistake(path)) require(path, manifestPath, itemPointer(item));
    for (const reach of reaches) if (reach.pointer !== undefined) require(reach.path, path, reach.pointer);
    if (!companion) continue;
    const other = owners.get(path);
    if (other) problems.push(error('MOD-040', '', say(text.sharedCompanion, { key: item.key, other }), { file: path }));
    owners.set(path, item.key);
  }
  // What an unreadable document reaches is unknown.
  if (parts.some(({ path }) => unparsed.has(path))) return problems;
  const unreferenced = [...spare.values()].sort().map((file) => warning('MOD-040', '', text.unreferenced, { file }));
  return [...problems, ...unreferenced];
}
