import { sameJson } from '#schemas/json.ts';
import type { PackageRecord } from '../store/record.ts';
import { emptyState, type StoreState } from '../store/state.ts';
import { addProfile } from './profiles.ts';

/** The part of a state that makes sense in another browser: no undo, no watched folder, and nothing about bytes. */
export function portableState({ records, arrangement, holds }: StoreState): StoreState {
  const wanted = new Set([...arrangement.installed, ...holds.flatMap(({ hashes }) => hashes)]);
  const kept = records
    .filter(({ packageHash }) => wanted.has(packageHash))
    .map(({ fault, modified, ...record }) => record);
  return { ...emptyState, records: kept, arrangement, holds };
}

const nameOf = ({ manifest }: PackageRecord) => `${manifest.id} ${manifest.version}`;

/**
 * Adds another store's packages and profiles, and changes none of this one's. The new records count as missing until
 * their files arrive and are checked. No record from elsewhere can pass for a built-in that is installed.
 */
export function mergeState(mine: StoreState, theirs: StoreState): StoreState {
  const known = new Set(mine.records.map(({ packageHash }) => packageHash));
  const arriving = theirs.records.filter(({ packageHash }) => !known.has(packageHash));
  const records = [...mine.records, ...arriving.map((record) => ({ ...record, fault: 'missing' as const }))];
  const [installedHere, installedThere] = [new Set(mine.arrangement.installed), new Set(theirs.arrangement.installed)];
  const taken = new Set(mine.records.filter(({ packageHash }) => installedHere.has(packageHash)).map(nameOf));
  const added = theirs.records
    .filter((record) => installedThere.has(record.packageHash) && !taken.has(nameOf(record)))
    .filter(({ manifest, source }) => source.kind !== 'builtIn' && !manifest.id.startsWith('elc.'));
  const isUnused = mine.arrangement.profiles.length === 1 && mine.arrangement.profiles[0]!.entries.length === 0;
  let arrangement = isUnused ? theirs.arrangement : mine.arrangement;
  for (const { name, entries } of isUnused ? [] : theirs.arrangement.profiles) {
    if (!arrangement.profiles.some((profile) => sameJson(profile.entries, entries)))
      arrangement = { ...addProfile(arrangement, name, entries), activeProfile: arrangement.activeProfile };
  }
  const owners = new Set(mine.holds.map(({ owner }) => owner));
  return {
    ...mine,
    records,
    arrangement: { ...arrangement, installed: [...installedHere, ...added.map(({ packageHash }) => packageHash)] },
    holds: [...mine.holds, ...theirs.holds.filter(({ owner }) => !owners.has(owner))],
    halving: null,
  };
}
