import { checkShape } from '#engine/shape.ts';
import { nameField, packageIdField } from '#schemas/document-head.ts';
import { boolean, group, integer, list, optional, text, type ValueOf } from '#schemas/fields.ts';
import { messages, term } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import type { Bytes } from '../check/source.ts';
import { formatJson } from '../json/format.ts';
import { parseJsonBytes } from '../json/parse.ts';
import { ProblemError } from '../problem-error.ts';
import type { PackageRecord } from '../store/record.ts';
import type { Pin, Profile, ProfileEntry } from '../store/state.ts';
import type { LibraryView } from './view.ts';

const expected = messages('profileFile', {
  /** Completes "It must be …". */
  hash: '64 lower-case hexadecimal digits',
});

const rule = 'MOD-100';

const pinField = group(term('profileFile.package', 'Package', 'One exact package.'), rule, {
  id: packageIdField(term('profileFile.id', 'Package id', 'Its id.'), rule),
  version: text(term('profileFile.version', 'Version', 'Its version.'), rule, { minLength: 1 }),
  packageHash: text(term('profileFile.hash', 'Package hash', 'The hash of all of its content.'), rule, {
    pattern: { regex: /^[0-9a-f]{64}$/u, expected: expected.hash },
  }),
  url: optional(
    text(term('profileFile.url', 'Address', 'Where its file can be downloaded.'), rule, { maxLength: 2000 }),
  ),
  automatic: optional(
    boolean(term('profileFile.automatic', 'Dependency', 'It is enabled only because another needs it.'), rule),
  ),
});

const profileFileField = group(term('profileFile', 'Profile', 'A list of exact packages.'), rule, {
  profileFormat: integer(
    term('profileFile.format', 'Profile format', 'The version of this file’s format.'),
    rule,
    1,
    1,
  ),
  name: nameField(term('profileFile.name', 'Name', 'What the profile is called.'), rule),
  packages: list(term('profileFile.packages', 'Packages', 'The highest priority first.'), rule, pinField, {
    maxItems: 10_000,
    idMember: 'id',
  }),
});

export const profileExtension = '.elcprofile';

/** Where a package can be fetched again, if anywhere. */
const addressOfRecord = (record: PackageRecord | undefined): string | undefined =>
  record && 'url' in record.source ? record.source.url : undefined;

export function pinOf(record: PackageRecord): Pin {
  const {
    manifest: { id, version },
    packageHash,
  } = record;
  return { id, version, packageHash, url: addressOfRecord(record) };
}

/** A profile as a file for another player. An address with a query may hold a private token, and is left out. */
export function writeProfile(view: LibraryView, profile: Profile, name: string): string {
  const packages = profile.entries.map((entry) => {
    const url = addressOfRecord(view.byHash.get(entry.packageHash)) ?? entry.url;
    return { ...entry, url: url && !/[?#]/.test(url) ? url : undefined };
  });
  return formatJson({ profileFormat: 1, name, packages }, profileFileField);
}

export function readProfile(bytes: Bytes, file: string): { name: string; entries: ProfileEntry[] } {
  const parsed = parseJsonBytes(bytes);
  const problems = parsed.problems.length > 0 ? parsed.problems : checkShape(profileFileField, parsed.value);
  if (problems.length > 0) throw new ProblemError(inFile(file, problems));
  const { name, packages } = parsed.value as ValueOf<typeof profileFileField>;
  return { name, entries: packages.map(({ automatic, ...pin }) => (automatic ? { ...pin, automatic } : pin)) };
}

/** What a profile or a save asks for. With a `simHash`, any package that plays the same will do (MOD-150). */
export type Wanted = Pin & { readonly simHash?: string };

export interface Supply {
  readonly pin: Wanted;
  /** The usable package that meets the pin. */
  readonly record?: PackageRecord;
  /** Failing that, where it can be fetched. Failing that too, the player must supply the file. */
  readonly url?: string;
  /** An installed package with its id and version, but other content. */
  readonly twin?: PackageRecord;
}

/** `amongKept` also counts packages that the store keeps though they are not installed, which is enough for a save. */
export function supplyOf(view: LibraryView, pin: Wanted, amongKept: boolean): Supply {
  const [known, versions = []] = [view.byHash.get(pin.packageHash), view.versions.get(pin.id)];
  const meets = (each: PackageRecord) =>
    !each.fault && (each.packageHash === pin.packageHash || each.simHash === pin.simHash);
  const record = [...(known && amongKept ? [known] : []), ...versions].find(meets);
  if (record) return { pin, record };
  const twin = versions.find((each) => each.manifest.version === pin.version && each !== known);
  return { pin, url: addressOfRecord(known) ?? pin.url, twin };
}
