import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { manifestOf } from '../check/source.ts';
import type { OpenPackage } from '../package/contents.ts';
import { failure, ProblemError, problemsIn } from '../problem-error.ts';
import { explain, type Impasse } from '../resolve/explain.ts';
import { groupById } from '../resolve/graph.ts';
import { solve } from '../resolve/solve.ts';
import { newestFirst } from '../resolve/versions.ts';
import type { PackageOrigin, PackageRecord } from '../store/record.ts';
import { usableRecords, wishesFor } from './arrange.ts';
import { Download, editionOf, fetchReadable } from './download.ts';
import type { LibraryView } from './view.ts';

const text = messages('updates', {
  /** The address that a package came from now serves a different package. */
  otherPackage: 'Its address now serves another package, {id}.',
  /** The address that a package came from now serves other content under the same version. */
  sameVersion: 'Hash mismatch: its address now serves different content as version {version}, with the hash {hash}.',
});

/** A version that a package's source has on offer. */
export interface Release extends Pick<PackageRecord, 'manifest' | 'packageHash'> {
  readonly source: PackageOrigin & { readonly url: string };
  /** Its archive, if finding it meant fetching it. */
  readonly file?: Blob;
}

export interface Lookup {
  /** Reads and checks an archive, off the main thread. */
  readonly openFile: (file: Blob) => Promise<OpenPackage>;
  /** The releases of a package in a workshop, with those of all that they may need. */
  readonly inWorkshop?: (server: string, id: string) => Promise<Release[]>;
  readonly signal?: AbortSignal;
}

/** A plain address has one file. It is fetched again unless the server says that it is the same edition. */
async function releasesAtAddress(
  { manifest, packageHash, source }: PackageRecord,
  { openFile, signal }: Lookup,
): Promise<Release[]> {
  if (source.kind !== 'url') return [];
  const head = source.edition
    ? await fetchReadable(source.url, { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined)
    : undefined;
  if (head && editionOf(head) === source.edition) return [];
  const download = new Download(source.url);
  const file = await download.run({ signal });
  const found = await openFile(file);
  if (!found.hashes || found.problems.some(({ severity }) => severity === 'error'))
    throw new ProblemError(found.problems);
  const [{ id, version }, hash] = [manifestOf(found), found.hashes.packageHash];
  if (id !== manifest.id) throw failure('MOD-130', say(text.otherPackage, { id }));
  if (version === manifest.version && hash !== packageHash)
    throw failure('MOD-130', say(text.sameVersion, { version, hash }));
  return [{ manifest: manifestOf(found), packageHash: hash, source: { ...source, edition: download.edition }, file }];
}

/** How to ask each kind of source for a package's releases. A file has no one to ask. */
const releaseFinders: Partial<
  Record<PackageOrigin['kind'], (record: PackageRecord, lookup: Lookup) => Promise<Release[]>>
> = {
  url: releasesAtAddress,
  workshop: async ({ manifest, source }, { inWorkshop }) =>
    source.kind === 'workshop' && inWorkshop ? inWorkshop(source.server, manifest.id) : [],
};

/** The newest installed version of each package that has a source to ask. */
export const updatable = (view: LibraryView): PackageRecord[] =>
  [...view.versions.values()].map((versions) => versions[0]!).filter(({ source }) => source.kind in releaseFinders);

export interface UpdatePlan {
  /** The newest releases that go together with everything that is enabled. */
  readonly updates: readonly Release[];
  /** Newer releases that would break something. */
  readonly heldBack: readonly (Impasse & { readonly release: Release })[];
  readonly failures: readonly { readonly record: PackageRecord; readonly problems: readonly Problem[] }[];
}

export function planUpdates(view: LibraryView, found: readonly Release[]): Omit<UpdatePlan, 'failures'> {
  const isNewer = ({ manifest: { id, version } }: Release) =>
    newestFirst(version, view.versions.get(id)?.[0]?.manifest.version ?? '') < 0;
  const distinct = [...new Map(found.map((each) => [each.packageHash, each])).values()];
  const releases = distinct.filter(isNewer).sort((a, b) => newestFirst(a.manifest.version, b.manifest.version));
  const candidates: (Release | PackageRecord)[] = [...usableRecords(view), ...releases];
  const preferred = new Set<Release | PackageRecord>([...releases, ...view.enabled]);
  const solution = solve(candidates, wishesFor(view, [], true), (each) => preferred.has(each));
  const chosen = 'chosen' in solution ? solution.chosen : new Map<string, never>();
  const updates: Release[] = [];
  const heldBack: UpdatePlan['heldBack'][number][] = [];
  for (const [id, offered] of groupById(releases)) {
    const newest = offered[0]!;
    const taken = chosen.has(id)
      ? offered.find((each) => each === chosen.get(id))
      : view.versions.has(id)
        ? newest
        : undefined;
    if (taken) updates.push(taken);
    if (taken === newest || !chosen.has(id)) continue;
    const requests = [newest, ...releases.filter((each) => each === chosen.get(each.manifest.id) && each !== taken)];
    const forced = solve(
      candidates,
      wishesFor(
        view,
        requests.map(({ manifest, packageHash }) => ({ id: manifest.id, packageHash })),
        true,
      ),
    );
    if ('facts' in forced) heldBack.push({ ...explain(forced.facts), release: newest });
  }
  return { updates, heldBack };
}

/** Asks each package's own source, and no other. One that fails, or serves something malformed, stops no other. */
export async function findUpdates(
  view: LibraryView,
  records: readonly PackageRecord[],
  lookup: Lookup,
  onProgress?: (share: number) => void,
): Promise<UpdatePlan> {
  const [releases, failures] = [new Array<Release>(), new Array<UpdatePlan['failures'][number]>()];
  const queue = records.values();
  let done = 0;
  async function work(): Promise<void> {
    for (const record of queue) {
      try {
        releases.push(...((await releaseFinders[record.source.kind]?.(record, lookup)) ?? []));
      } catch (thrown) {
        failures.push({ record, problems: problemsIn(thrown) });
      }
      onProgress?.(++done / records.length);
    }
  }
  await Promise.all([work(), work(), work(), work()]);
  return { ...planUpdates(view, releases), failures };
}
