import type { Command } from 'commander';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { uninstall, withArrangement } from '#pipeline/library/arrange.ts';
import { PackageManager } from '#pipeline/library/manager.ts';
import type { LibraryView } from '#pipeline/library/view.ts';
import { folderStore } from '#pipeline/node/folder-store.ts';
import { failure } from '#pipeline/problem-error.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages, say } from '#schemas/message.ts';
import { dataOption, jsonOption } from '../options.ts';
import { format, note, print, printJson } from '../output.ts';

const text = messages('cli.uninstall', {
  /** Help for the command. */
  about: 'remove packages from the folder store',
  /** Help for the arguments. */
  names: 'an id for all of its versions, or ID@VERSION for one',
  /** Help for --force. */
  force: 'go on even if enabled packages need it, and disable those',
  /** An argument names nothing in the store. */
  notInstalled: '{name} is not installed.',
  /** An argument names a built-in. */
  builtIn: '{name} is built in, and cannot be uninstalled.',
  /** Other packages need the one to remove. {ids} is a list. */
  needed: 'This would disable {ids}. Uninstall {count, plural, one {that} other {those}} too, or add --force.',
  /** One package has been removed. */
  done: 'Uninstalled {id} {version}',
  /** After an uninstall. {ids} is a list. */
  unneeded: 'Nothing needs {ids} any more, so you may uninstall {count, plural, one {it} other {them}} too.',
});

function named(view: LibraryView, name: string): PackageRecord[] {
  const [id, version] = name.split('@');
  if (view.builtIns.some(({ manifest }) => manifest.id === id)) throw failure('MOD-060', say(text.builtIn, { name }));
  const found = view.installed.filter(
    ({ manifest }) => manifest.id === id && (version ?? manifest.version) === manifest.version,
  );
  if (found.length > 0) return found;
  const names = view.installed.map(({ manifest }) => (version ? `${manifest.id}@${manifest.version}` : manifest.id));
  throw failure('MOD-070', withSuggestion(say(text.notInstalled, { name }), nearestName(name, names)));
}

async function run(
  names: string[],
  { data, force, json }: { data: string; force?: boolean; json?: boolean },
): Promise<void> {
  const store = folderStore(data);
  const view = await store.view();
  const records = [...new Set(names.flatMap((name) => named(view, name)))];
  const hashes = records.map(({ packageHash }) => packageHash);
  const left = new Set(withArrangement(view, uninstall(view, hashes)).enabled.map(({ manifest }) => manifest.id));
  const disabled = view.enabled
    .filter((each) => !records.includes(each) && !left.has(each.manifest.id))
    .map(({ manifest }) => manifest.id);
  if (disabled.length > 0 && !force)
    throw failure('MOD-050', say(text.needed, { ids: disabled, count: disabled.length }));
  await new PackageManager(store).apply({ kind: 'uninstall', hashes });
  const uninstalled = records.map(({ manifest: { id, version } }) => ({ id, version }));
  const unneeded = (await store.view()).unneeded();
  if (json) return printJson({ uninstalled, disabled, unneeded });
  for (const each of uninstalled) print(text.done, each);
  if (unneeded.length > 0) note(text.unneeded, { ids: unneeded, count: unneeded.length });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('<id...>', format(text.names))
    .option('--force', format(text.force))
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(run);
}
