import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import type { ByteSource } from '../archive/byte-source.ts';
import type { FindPackage } from '../check/context.ts';
import { manifestOf } from '../check/source.ts';
import type { OpenPackage } from '../package/contents.ts';
import { requireValid } from '../package/validate.ts';
import { failure, problemsIn } from '../problem-error.ts';
import { circleThrough, groupById } from '../resolve/graph.ts';
import { admits } from '../resolve/versions.ts';
import type { PackageOrigin, PackageRecord } from '../store/record.ts';
import { encodeIndex } from '../store/shelf.ts';
import type { StoreState } from '../store/state.ts';
import type { Arrival, Store } from '../store/store.ts';
import { welcome, type Refused } from './arrange.ts';
import { LibraryView } from './view.ts';

const text = messages('install', {
  /** A download is not what its source promised. */
  notAsAdvertised: 'The package has the hash {actual}, but {expected} was advertised. It was not installed.',
  /** A package has the id and version of an installed one, and other content. */
  mismatch:
    'Hash mismatch: {id} {version} is already installed with different content. The installed one has the hash {installed}, and this one {actual}. Changed content needs a new version.',
  /** Packages need each other in a circle. {route} is their ids, joined by arrows. */
  circle: 'Its dependencies form a circle: {route}.',
  /** The label of an undo step. */
  label: '{count, plural, one {Install {name}} other {Install # packages}}',
});

export const installLabel = (records: readonly PackageRecord[]) =>
  say(text.label, { count: records.length, name: records[0]?.manifest.name ?? '' });

/** Whether an install failed only because other content has its id and version, so that `replace` would succeed. */
export const isHashMismatch = (problems: readonly Problem[]): boolean => problems[0]?.message.id === text.mismatch.id;

/** An archive that someone wants installed. */
export interface Offer {
  readonly archive: ByteSource;
  /** Runs intake on the archive. */
  readonly read: () => Promise<OpenPackage>;
  readonly source: PackageOrigin;
  readonly expectedHash?: string;
}

export interface Verdict {
  /** Absent when it was not installed. */
  readonly record?: PackageRecord;
  /** Its warnings or, if it was not installed, all of its problems. */
  readonly problems: readonly Problem[];
  /** The same package was there already. */
  readonly wasInstalled?: boolean;
}

export interface Examined extends Verdict {
  readonly arrival?: Arrival;
}

/** Reads and checks archives, and writes nothing. Each may refer to the others. */
export async function examine(store: Store, offers: readonly Offer[]): Promise<Examined[]> {
  const pinned = new Set((await store.builtIns.records()).map(({ packageHash }) => packageHash));
  const opened: (OpenPackage | readonly Problem[])[] = [];
  for (const { read } of offers) opened.push(await read().catch(problemsIn));
  const sound = opened.filter((each): each is OpenPackage => 'hashes' in each && each.hashes !== undefined);
  const findPackage: FindPackage = async (id, range) =>
    sound.find((each) => manifestOf(each).id === id && admits(range, manifestOf(each).version)) ??
    store.reader.find(id, range);

  async function judge({ archive, source, expectedHash: expected }: Offer, contents: OpenPackage): Promise<Examined> {
    const actual = contents.hashes?.packageHash;
    if (actual && expected && actual !== expected)
      throw failure('MOD-145', say(text.notAsAdvertised, { actual, expected }));
    const { hashes, problems } = await requireValid(contents, { findPackage, certified: pinned.has(actual ?? '') });
    const record = { ...hashes, manifest: manifestOf(contents), source, installedAt: Date.now(), size: archive.size };
    return { record, problems, arrival: { record, archive, index: encodeIndex(contents) } };
  }

  const examined: Examined[] = [];
  for (const [index, contents] of opened.entries()) {
    const refusal = (thrown: unknown) => ({ problems: problemsIn(thrown) });
    examined.push('hashes' in contents ? await judge(offers[index]!, contents).catch(refusal) : { problems: contents });
  }
  return examined;
}

export function withRecord(state: StoreState, record: PackageRecord): StoreState {
  return {
    ...state,
    records: [...state.records.filter(({ packageHash }) => packageHash !== record.packageHash), record],
  };
}

/** Puts `record` wherever the package with the hash `old` was, in every profile. */
function replacing(state: StoreState, old: string, { packageHash }: PackageRecord): StoreState {
  const { installed, profiles } = state.arrangement;
  const renewed = profiles.map((profile) => ({
    ...profile,
    entries: profile.entries.map((entry) => (entry.packageHash === old ? { ...entry, packageHash } : entry)),
    waiting: profile.waiting.map((hash) => (hash === old ? packageHash : hash)),
  }));
  return {
    ...state,
    arrangement: { ...state.arrangement, installed: installed.filter((hash) => hash !== old), profiles: renewed },
  };
}

/** The state with one more installed package. `others` are those installed so far, by id, and gains the new one. */
function adding(
  state: StoreState,
  record: PackageRecord,
  others: Map<string, PackageRecord[]>,
  replace: boolean,
): StoreState {
  const {
    manifest: { id, version },
    packageHash: actual,
  } = record;
  const twin = others.get(id)?.find(({ manifest }) => manifest.version === version);
  if (twin && !replace)
    throw failure('MOD-130', say(text.mismatch, { id, version, installed: twin.packageHash, actual }));
  const circle = circleThrough(record, others);
  if (circle) throw failure('MOD-050', say(text.circle, { route: circle.join(' → ') }));
  others.set(id, [...(others.get(id) ?? []).filter((each) => each !== twin), record]);
  const next = withRecord(twin ? replacing(state, twin.packageHash, record) : state, record);
  return { ...next, arrangement: { ...next.arrangement, installed: [...next.arrangement.installed, actual] } };
}

export interface InstallPlan {
  readonly state: StoreState;
  readonly arrivals: readonly Arrival[];
  readonly added: readonly PackageRecord[];
  readonly verdicts: readonly Verdict[];
  /** Those that are installed but could not be enabled. */
  readonly refused: readonly Refused[];
}

/** What installing some examined archives makes of a store. Installing a package again mends its stored file. */
export function planInstall(
  view: LibraryView,
  examined: readonly Examined[],
  { replace = false, quietly = false },
): InstallPlan {
  let { state } = view;
  const others = groupById(view.installed);
  const [arrivals, added] = [new Array<Arrival>(), new Array<PackageRecord>()];
  const verdicts = examined.map(({ arrival, record, problems }): Verdict => {
    if (!arrival || !record) return { problems };
    const isSame = ({ packageHash }: PackageRecord) => packageHash === record.packageHash;
    const builtIn = view.builtIns.find(isSame);
    if (builtIn) return { record: builtIn, problems, wasInstalled: true };
    const known = others.get(record.manifest.id)?.find(isSame);
    if (known) {
      const source = 'url' in known.source ? known.source : record.source;
      // A sound file is left alone, since something may be reading it.
      const mended = { ...(known.fault ? record : known), source, installedAt: known.installedAt };
      state = withRecord(state, mended);
      if (known.fault) arrivals.push({ ...arrival, record: mended });
      return { record: mended, problems, wasInstalled: !known.fault };
    }
    try {
      state = adding(state, record, others, replace);
    } catch (thrown) {
      return { problems: problemsIn(thrown) };
    }
    arrivals.push(arrival);
    added.push(record);
    return { record, problems };
  });
  const after = new LibraryView(state, view.builtIns);
  const present = added.filter((record) => after.installed.includes(record));
  if (present.length === 0 || quietly) return { state, arrivals, added, verdicts, refused: [] };
  const { arrangement, refused } = welcome(view, after, present);
  return { state: { ...state, arrangement }, arrivals, added, verdicts, refused };
}
