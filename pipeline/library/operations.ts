import { messages, say, type Message } from '#schemas/message.ts';
import type { Arrangement, ProfileEntry } from '../store/state.ts';
import { disable, enable, keep, move, uninstall, type Refused } from './arrange.ts';
import { addProfile, removeProfile, renameProfile, switchProfile } from './profiles.ts';
import type { LibraryView } from './view.ts';

const text = messages('libraryStep', {
  /** The label of an undo step. */
  enable: 'Enable {name}',
  /** The label of an undo step. */
  useVersion: 'Use {name} {version}',
  /** The label of an undo step. */
  disable: '{count, plural, one {Disable {name}} other {Disable # packages}}',
  /** The label of an undo step. */
  keep: '{count, plural, one {Keep {name}} other {Keep # packages}}',
  /** The label of an undo step. */
  move: 'Change the priority of {name}',
  /** The label of an undo step. */
  uninstall: '{count, plural, one {Uninstall {name}} other {Uninstall # packages}}',
  /** The label of an undo step. */
  addProfile: 'Add the profile {name}',
  /** The label of an undo step. */
  switchProfile: 'Switch profile',
  /** The label of an undo step. */
  renameProfile: 'Rename a profile',
  /** The label of an undo step. */
  removeProfile: 'Delete a profile',
});

/** One thing that a player does, and that undo takes back. Plain data, so it can cross to a worker. */
export type Operation =
  /** With a hash, this is also how a package is rolled back or forward to an installed version. */
  | { readonly kind: 'enable'; readonly id: string; readonly packageHash?: string }
  | { readonly kind: 'disable'; readonly ids: readonly string[] }
  /** Makes packages that came as dependencies the player's own choice. */
  | { readonly kind: 'keep'; readonly ids: readonly string[] }
  | { readonly kind: 'move'; readonly id: string; readonly place: number }
  | { readonly kind: 'uninstall'; readonly hashes: readonly string[] }
  | { readonly kind: 'addProfile'; readonly name: string; readonly entries: readonly ProfileEntry[] }
  | { readonly kind: 'switchProfile' | 'removeProfile'; readonly id: string }
  | { readonly kind: 'renameProfile'; readonly id: string; readonly name: string };

export function perform(view: LibraryView, operation: Operation): [label: Message, result: Arrangement | Refused] {
  const { arrangement } = view.state;
  const nameOf = (id = '') => view.versions.get(id)?.[0]?.manifest.name ?? id;
  switch (operation.kind) {
    case 'enable': {
      const version = view.byHash.get(operation.packageHash ?? '')?.manifest.version;
      const label = say(version ? text.useVersion : text.enable, {
        name: nameOf(operation.id),
        version: version ?? '',
      });
      return [label, enable(view, [operation])];
    }
    case 'disable':
      return [
        say(text.disable, { count: operation.ids.length, name: nameOf(operation.ids[0]) }),
        disable(view, operation.ids),
      ];
    case 'keep':
      return [
        say(text.keep, { count: operation.ids.length, name: nameOf(operation.ids[0]) }),
        keep(arrangement, operation.ids),
      ];
    case 'move':
      return [say(text.move, { name: nameOf(operation.id) }), move(view, operation.id, operation.place)];
    case 'uninstall': {
      const ids = [...new Set(operation.hashes.map((hash) => view.byHash.get(hash)?.manifest.id))];
      return [say(text.uninstall, { count: ids.length, name: nameOf(ids[0]) }), uninstall(view, operation.hashes)];
    }
    case 'addProfile':
      return [
        say(text.addProfile, { name: operation.name }),
        addProfile(arrangement, operation.name, operation.entries),
      ];
    case 'switchProfile':
      return [text.switchProfile, switchProfile(arrangement, operation.id)];
    case 'renameProfile':
      return [text.renameProfile, renameProfile(arrangement, operation.id, operation.name)];
    case 'removeProfile':
      return [text.removeProfile, removeProfile(arrangement, operation.id)];
  }
}
