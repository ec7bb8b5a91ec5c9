import type { LibraryView } from '#pipeline/library/view.ts';
import type { PackageOrigin } from '#pipeline/store/record.ts';
import type { Profile } from '#pipeline/store/state.ts';
import { contentMessage } from '#pipeline/translation/content-strings.ts';
import type { Manifest } from '#schemas/manifest.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';

const text = messages('mods.wording', {
  /** An amount of storage. {value} is already in the unit. */
  size: '{unit, select, kB {{value, number, ::unit/kilobyte .#}} MB {{value, number, ::unit/megabyte .#}} other {{value, number, ::unit/gigabyte .#}}}',
  /** The name of the first profile, until the player renames it. */
  firstProfile: 'Default',
  /** Where a package came from. */
  builtIn: 'Built in, and certified',
  /** Where a package came from. */
  editor: 'The editor',
  /** Where a package came from. */
  lobby: 'The host of a shared game',
  /** Where a package came from. */
  file: 'The file {name}',
  /** Where a package came from. */
  developer: 'The watched folder {name}',
});

export function sizeText(bytes: number): Message {
  const power = bytes < 1e6 ? 1 : bytes < 1e9 ? 2 : 3;
  return say(text.size, { value: bytes / 1000 ** power, unit: ['kB', 'MB', 'GB'][power - 1]! });
}

export const profileName = ({ name }: Profile): Message => (name ? verbatim(name) : text.firstProfile);

export const sourceText = (source: PackageOrigin): Message =>
  'url' in source ? verbatim(source.url) : say(text[source.kind], { name: 'name' in source ? source.name : '' });

/** A package's own name or description, in the player's language where a translation has it. */
export const ownText = (manifest: Manifest, member: 'name' | 'description'): Message =>
  contentMessage({ package: manifest.id, key: '' }, member, manifest[member]);

export const nameOf = (view: LibraryView, id: string): string =>
  (view.versions.get(id) ?? view.developed).find(({ manifest }) => manifest.id === id)?.manifest.name || id;
