// The operations on what is enabled and installed. Each is a pure function from a view to a new arrangement.
import { explain, type Impasse } from '../resolve/explain.ts';
import { dependenciesFirst, dependsOn, groupById, unmetNeeds, withDependents, type Need } from '../resolve/graph.ts';
import { solve, type Wish } from '../resolve/solve.ts';
import type { PackageRecord } from '../store/record.ts';
import type { Arrangement, Profile, ProfileEntry } from '../store/state.ts';
import { faultOf, LibraryView } from './view.ts';

/** Why a package could not be enabled. */
export interface Refused extends Impasse {
  readonly id: string;
  /** Every dependency that no installed version meets. */
  readonly missing: readonly Need[];
}

export const isRefused = (result: Arrangement | Refused): result is Refused => 'facts' in result;

export const withArrangement = (view: LibraryView, arrangement: Arrangement) =>
  new LibraryView({ ...view.state, arrangement }, view.builtIns);

export function withProfile(arrangement: Arrangement, profile: Profile): Arrangement {
  return { ...arrangement, profiles: arrangement.profiles.map((each) => (each.id === profile.id ? profile : each)) };
}

function entryFor({ manifest: { id, version }, packageHash }: PackageRecord, automatic?: boolean): ProfileEntry {
  return { id, version, packageHash, ...(automatic && { automatic }) };
}

/** A package to enable: in one exact version, or else in the best that fits. */
export interface Request {
  readonly id: string;
  readonly packageHash?: string;
}

/** The built-ins, the requests, and all that works now. A package that is broken already stops nothing else. */
export function wishesFor<C extends Pick<PackageRecord, 'packageHash'>>(
  view: LibraryView,
  requests: readonly Request[],
  keepAutomatic: boolean,
): Wish<C>[] {
  const kept = view.profile.entries.filter(
    (entry) => !view.obstacles.has(entry.id) && !view.absent.includes(entry) && (keepAutomatic || !entry.automatic),
  );
  const named = new Set(requests.map(({ id }) => id));
  return [
    ...requests.map(({ id, packageHash }) => ({
      id,
      accepts: (each: C) => !packageHash || each.packageHash === packageHash,
    })),
    ...[...view.builtIns.map(({ manifest }) => manifest), ...kept]
      .filter(({ id }) => !named.has(id))
      .map(({ id }) => ({ id })),
  ];
}

export const usableRecords = (view: LibraryView) => [
  ...view.builtIns,
  ...view.installed.filter((each) => !faultOf(each)),
];

/**
 * Enables packages with all that they need, and keeps everything else enabled. Other packages change their version
 * only where they must. Newly enabled packages go on top, above their dependencies.
 */
export function enable(view: LibraryView, requests: readonly Request[]): Arrangement | Refused {
  const { profile } = view;
  const usable = usableRecords(view);
  const current = new Map(profile.entries.map((entry) => [entry.id, entry]));
  const isCurrent = ({ manifest, packageHash }: PackageRecord) => current.get(manifest.id)?.packageHash === packageHash;
  let solution = solve(usable, wishesFor(view, requests, true), isCurrent);
  const dropsAutomatic = 'facts' in solution;
  if (dropsAutomatic) solution = solve(usable, wishesFor(view, requests, false), isCurrent);
  if ('facts' in solution) {
    const { id, packageHash } = requests[0]!;
    const record = view.byHash.get(packageHash ?? '') ?? view.versions.get(id)?.[0];
    return { ...explain(solution.facts), id, missing: record ? unmetNeeds(record, groupById(usable)) : [] };
  }
  const { chosen } = solution;
  const named = new Set(requests.map(({ id }) => id));
  const added = [...chosen.values()].filter(
    (record) => !current.has(record.manifest.id) && !view.builtIns.includes(record),
  );
  const kept = profile.entries.flatMap((entry) => {
    const record = chosen.get(entry.id);
    if (record) return isCurrent(record) ? entry : entryFor(record, entry.automatic);
    return dropsAutomatic && entry.automatic && !view.obstacles.has(entry.id) ? [] : entry;
  });
  const fresh = dependenciesFirst(added.toReversed()).map((id) => entryFor(chosen.get(id)!, !named.has(id)));
  const entries = [...fresh.reverse(), ...kept];
  const waiting = profile.waiting.filter((hash) => !chosen.has(view.byHash.get(hash)?.manifest.id ?? ''));
  return withProfile(view.state.arrangement, { ...profile, entries, waiting });
}

/** Disables packages, and with them all that need them. */
export function disable(view: LibraryView, ids: readonly string[]): Arrangement {
  const gone = withDependents(ids, view.enabled);
  return withProfile(view.state.arrangement, {
    ...view.profile,
    entries: view.profile.entries.filter(({ id }) => !gone.has(id)),
  });
}

export function keep(arrangement: Arrangement, ids: readonly string[]): Arrangement {
  const chosen = (entry: ProfileEntry) => (ids.includes(entry.id) ? { ...entry, automatic: undefined } : entry);
  return {
    ...arrangement,
    profiles: arrangement.profiles.map((each) => ({ ...each, entries: each.entries.map(chosen) })),
  };
}

/** Moves an enabled package to a place in the priority list, counted from the top. */
export function move(view: LibraryView, id: string, place: number): Arrangement {
  const { entries } = view.profile;
  const from = entries.findIndex((entry) => entry.id === id);
  if (from < 0 || from === place) return view.state.arrangement;
  const moved = entries.toSpliced(from, 1).toSpliced(Math.max(0, place), 0, entries[from]!);
  return withProfile(view.state.arrangement, { ...view.profile, entries: moved });
}

/** Removes versions. Each profile that used one falls back on another version that fits, or else disables it. */
export function uninstall(view: LibraryView, hashes: readonly string[]): Arrangement {
  const gone = new Set(hashes);
  const { arrangement: before } = view.state;
  let arrangement = { ...before, installed: before.installed.filter((hash) => !gone.has(hash)) };
  for (const profile of before.profiles) {
    const waiting = profile.waiting.filter((hash) => !gone.has(hash));
    arrangement = {
      ...withProfile(arrangement, { ...profile, waiting }),
      installed: arrangement.installed,
      activeProfile: profile.id,
    };
    const lost = profile.entries.filter(({ packageHash }) => gone.has(packageHash)).map(({ id }) => id);
    if (lost.length === 0) continue;
    let now = withArrangement(view, arrangement);
    const replaceable = lost.filter((id) => now.versions.has(id));
    now = withArrangement(
      view,
      disable(
        now,
        lost.filter((id) => !now.versions.has(id)),
      ),
    );
    for (const id of replaceable) {
      const dependents = withDependents([id], now.enabled);
      const mended = enable(
        now,
        Array.from(dependents, (each) => ({ id: each })),
      );
      now = withArrangement(view, isRefused(mended) ? disable(now, [id]) : mended);
    }
    arrangement = { ...now.state.arrangement, installed: arrangement.installed };
  }
  return { ...arrangement, activeProfile: before.activeProfile };
}

/** Enables as many of the requests as will go together, and says why each of the others will not. */
function enableEach(view: LibraryView, requests: readonly Request[]): { view: LibraryView; refused: Refused[] } {
  const together = requests.length > 0 ? enable(view, requests) : view.state.arrangement;
  if (!isRefused(together)) return { view: withArrangement(view, together), refused: [] };
  if (requests.length === 1) return { view, refused: [together] };
  const first = enableEach(view, requests.slice(0, requests.length >> 1));
  const second = enableEach(first.view, requests.slice(requests.length >> 1));
  return { view: second.view, refused: [...first.refused, ...second.refused] };
}

/**
 * Puts packages that have just been added to use: a new one is enabled, and a new version of an enabled one takes its
 * place. One that does not fit stays installed and waits; `before` is the view without them.
 */
export function welcome(
  before: LibraryView,
  after: LibraryView,
  added: readonly PackageRecord[],
): { arrangement: Arrangement; refused: Refused[] } {
  const enabledIds = new Set(after.profile.entries.map(({ id }) => id));
  const request = ({ manifest: { id }, packageHash }: PackageRecord) => ({ id, packageHash });
  const waiting = after.profile.waiting.flatMap((hash) => after.byHash.get(hash) ?? []);
  const isWanted = (id: string) =>
    enabledIds.has(id) || !before.versions.has(id) || waiting.some(({ manifest }) => manifest.id === id);
  const newest = [...groupById(added).keys()]
    .filter(isWanted)
    .map((id) => after.versions.get(id)!.find((each) => added.includes(each))!);
  const stillWaiting = waiting.filter(({ manifest }) => !added.some((each) => each.manifest.id === manifest.id));
  const { view, refused } = enableEach(after, [...newest, ...stillWaiting].map(request));
  const isRefusedId = (id: string) => refused.some((each) => each.id === id);
  const served = [...newest, ...stillWaiting].filter(({ manifest }) => !isRefusedId(manifest.id));
  const entries = view.profile.entries.map((entry): ProfileEntry => {
    const cameAsDependency = !before.versions.has(entry.id) && served.some((record) => dependsOn(record, entry.id));
    return cameAsDependency ? { ...entry, automatic: true } : entry;
  });
  // An update that does not fit is not tried again unasked.
  const waits = [...newest, ...stillWaiting].filter(({ manifest: { id } }) => isRefusedId(id) && !enabledIds.has(id));
  const profile = { ...view.profile, entries, waiting: waits.map(({ packageHash }) => packageHash) };
  return {
    arrangement: withProfile(view.state.arrangement, profile),
    refused: refused.filter(({ id }) => newest.some(({ manifest }) => manifest.id === id)),
  };
}
