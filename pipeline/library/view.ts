import { engineApiVersion, relations } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { groupById, needsOf, withDependencies, withDependents } from '../resolve/graph.ts';
import { admits, isWellFormed, newestFirst } from '../resolve/versions.ts';
import type { PackageRecord } from '../store/record.ts';
import { activeProfile, type Profile, type ProfileEntry, type StoreState } from '../store/state.ts';
import { trialOf } from './halving.ts';

const text = messages('packageStatus', {
  /** Why an installed package cannot be used. */
  missing: 'Its file is no longer in the store.',
  /** Why an installed package cannot be used. */
  damaged: 'Its stored file is damaged, and no longer has the recorded hash.',
  /** Why an installed package cannot be used. */
  malformed: 'Its version, “{version}”, is malformed.',
  /** Why an installed package cannot be used. */
  engine: 'It needs engine API {range}, but this engine is {engine}.',
  /** Why an enabled package is not in use. */
  needs: 'It needs {id} {range}, which is not in use.',
  /** Why an enabled package is not in use. */
  clashes: 'It does not work with {id} {version}, which is enabled.',
});

/** What stops a package from being used, whatever else is enabled. */
export function faultOf({ manifest: { version, engineApi }, fault }: PackageRecord): Message | undefined {
  if (fault) return text[fault];
  if (!isWellFormed(version)) return say(text.malformed, { version });
  return admits(engineApi, engineApiVersion)
    ? undefined
    : say(text.engine, { range: engineApi, engine: engineApiVersion });
}

function relationFault(record: PackageRecord, others: ReadonlyMap<string, PackageRecord>): Message | undefined {
  for (const relation of relations) {
    for (const [id, range] of Object.entries(record.manifest[relation] ?? {})) {
      const version = others.get(id)?.manifest.version;
      const isInRange = version !== undefined && admits(range, version);
      if (relation === 'dependencies' && !isInRange) return say(text.needs, { id, range });
      if (version !== undefined && isInRange === (relation === 'conflicts')) return say(text.clashes, { id, version });
    }
  }
  return undefined;
}

/** Why each of a set's packages cannot be used with the rest, by id. What is left is always complete and compatible. */
function obstaclesIn(set: readonly PackageRecord[]): Map<string, Message> {
  const sound = new Map(set.filter((record) => !faultOf(record)).map((record) => [record.manifest.id, record]));
  const obstacles = new Map<string, Message>();
  for (const record of set) {
    const obstacle = faultOf(record) ?? relationFault(record, sound);
    if (obstacle) obstacles.set(record.manifest.id, obstacle);
  }
  const stopped = obstacles.size > 0 ? withDependents(obstacles.keys(), set) : new Set();
  for (const record of set.filter(({ manifest }) => stopped.has(manifest.id) && !obstacles.has(manifest.id))) {
    const [id, range] = needsOf(record).find(([needed]) => stopped.has(needed))!;
    obstacles.set(record.manifest.id, say(text.needs, { id, range }));
  }
  return obstacles;
}

/** What a store's state means. It opens no archive. */
export class LibraryView {
  readonly profile: Profile;
  readonly byHash: ReadonlyMap<string, PackageRecord>;
  /** Every installed version, without the built-ins. */
  readonly installed: readonly PackageRecord[];
  readonly developed: readonly PackageRecord[];
  /** The profile's packages that are installed, by priority, usable or not. */
  readonly enabled: readonly PackageRecord[];
  /** The profile's packages that are not installed. */
  readonly absent: readonly ProfileEntry[];
  /** Why an enabled or developed package is not in use, by id. */
  readonly obstacles: ReadonlyMap<string, Message>;
  /** What the game draws on: one version of each package, the highest priority first and the built-ins last. */
  readonly inUse: readonly PackageRecord[];
  private grouped?: Map<string, PackageRecord[]>;

  constructor(
    readonly state: StoreState,
    readonly builtIns: readonly PackageRecord[],
  ) {
    const { arrangement, halving } = state;
    const isInstalled = new Set(arrangement.installed);
    this.profile = activeProfile(arrangement);
    this.byHash = new Map([...state.records, ...builtIns].map((record) => [record.packageHash, record]));
    this.installed = this.recordsOf(arrangement.installed);
    this.developed = this.recordsOf(state.developed);
    this.enabled = this.recordsOf(
      this.profile.entries.map(({ packageHash }) => packageHash).filter((hash) => isInstalled.has(hash)),
    );
    this.absent = this.profile.entries.filter(({ packageHash }) => !isInstalled.has(packageHash));
    const wanted = [...groupById([...this.developed, ...this.enabled]).values()].map((group) => group[0]!);
    this.obstacles = obstaclesIn([...wanted, ...builtIns]);
    const usable = wanted.filter(({ manifest }) => !this.obstacles.has(manifest.id));
    const trial = halving && trialOf(halving, usable);
    // The base package is the last resort, so the other built-ins come before it.
    const stock = builtIns.toSorted(
      (a, b) => Number(a.manifest.id === 'elc.base') - Number(b.manifest.id === 'elc.base'),
    );
    this.inUse = [...(trial ? usable.filter(({ manifest }) => trial.has(manifest.id)) : usable), ...stock];
  }

  /** The built-in and installed versions of each id, the newest first. */
  get versions(): ReadonlyMap<string, readonly PackageRecord[]> {
    return (this.grouped ??= groupById(
      [...this.builtIns, ...this.installed].sort((a, b) => newestFirst(a.manifest.version, b.manifest.version)),
    ));
  }

  /** The ids that were enabled only as dependencies, and that no profile needs any more. */
  unneeded(): string[] {
    const [automatic, needed] = [new Set<string>(), new Set<string>()];
    for (const { entries } of this.state.arrangement.profiles) {
      const records = this.recordsOf(entries.map(({ packageHash }) => packageHash));
      const chosen = entries.filter((entry) => !entry.automatic).map(({ id }) => id);
      for (const id of withDependencies(chosen, records)) needed.add(id);
      for (const entry of entries) if (entry.automatic && this.versions.has(entry.id)) automatic.add(entry.id);
    }
    // A package that is only switched off still needs what it depends on.
    const resting = this.installed.filter(({ manifest: { id } }) => !automatic.has(id) && !needed.has(id));
    const kept = withDependencies(
      resting.flatMap(({ manifest }) => Object.keys(manifest.dependencies)),
      this.installed,
    );
    return [...automatic].filter((id) => !needed.has(id) && !kept.has(id)).sort();
  }

  private recordsOf(hashes: readonly string[]): PackageRecord[] {
    return hashes.flatMap((hash) => this.byHash.get(hash) ?? []);
  }
}
