import { readArchive } from '#pipeline/archive/intake.ts';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import type { FindPackage } from '#pipeline/check/context.ts';
import { checkPackage } from '#pipeline/check/package.ts';
import { checkArchiveCap } from '#pipeline/check/publish.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { admits, newestFirst } from '#pipeline/resolve/versions.ts';
import { conform } from '#schemas/field-values.ts';
import { itemsOf, manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { isError, warning, type Problem } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { checkClaim, checkDependencies, checkQuota, isDownloadable } from './catalogue-check.ts';
import { unlessStatus, type WorkshopClient } from './client.ts';
import type { ItemPage, PublishedRelease } from './views.ts';

const text = messages('precheck', {
  /** A new version lacks units that the last one had. {ids} is a list of unit ids. */
  dropped:
    'Version {previous} has {count, plural, one {a unit} other {units}} that this one drops: {ids}. That breaks what others have built on it, so make this version {major}.0.0.',
});

type Documents = Pick<PackageSource, 'documents'>;

/** The item that a package would update, if there is one. */
export const findItem = (client: WorkshopClient, id: string): Promise<ItemPage | undefined> =>
  client.call('item', { id }).catch(unlessStatus(404));

/** The version that a new one follows, to compare it with. */
export function previousRelease(item: ItemPage | undefined, version: string): PublishedRelease | undefined {
  if (!item || !isDownloadable(item.standing)) return undefined;
  return item.versions.find(({ manifest }) => newestFirst(manifest.version, version) > 0);
}

function unitIdsOf({ documents }: Documents): string[] {
  return itemsOf(manifestOf({ documents }))
    .filter(({ type }) => type === 'unitSets')
    .flatMap(({ key, path }) => conform(unitSetField, documents.get(path)).units.map(({ id }) => `${key}/${id}`));
}

/** US-080. It costs a download, so it is made only where the last version has units and a subscriber would update. */
async function checkDroppedUnits(client: WorkshopClient, source: Documents, item?: ItemPage): Promise<Problem[]> {
  const { id, version } = manifestOf(source);
  const release = previousRelease(item, version);
  const previous = release?.manifest.version;
  if (!previous || release.facts.units === 0 || !admits(`^${previous}`, version)) return [];
  const archive = await client.call('packageFile', { id, version: previous });
  const kept = new Set(unitIdsOf(source));
  const ids = unitIdsOf(await readArchive(blobSource(archive))).filter((each) => !kept.has(each));
  const args = { previous, count: ids.length, ids: ids.slice(0, 20), major: String(parseInt(previous) + 1) };
  return ids.length > 0 ? [warning('US-080', '/version', say(text.dropped, args), { file: manifestPath })] : [];
}

/**
 * All that a workshop would hold against a package, found before the upload is spent (MOD-885). Documents must be in
 * the form of their files. `findPackage` gives built-ins, and installed packages if there are any.
 */
export async function precheck(
  client: WorkshopClient,
  source: PackageSource,
  archiveSize: number,
  findPackage: FindPackage,
): Promise<Problem[]> {
  const [{ caps }, account] = await Promise.all([
    client.call('service', {}),
    client.call('account', {}).catch(unlessStatus(401)),
  ]);
  const local = [
    ...(await checkPackage(source, { findPackage, publishCaps: caps })),
    ...checkArchiveCap(archiveSize, caps),
  ];
  if (local.some((problem) => isError(problem) && ['', manifestPath].includes(problem.file))) return local;
  const manifest = manifestOf(source);
  const [item, releases] = await Promise.all([
    findItem(client, manifest.id),
    client.call('releases', { ids: Object.keys(manifest.dependencies) }),
  ]);
  const claim = item && {
    ...item,
    owner: item.owner.name,
    versions: item.versions.map((each) => each.manifest.version),
  };
  return [
    ...local,
    ...checkClaim(manifest, claim, account?.name ?? claim?.owner ?? ''),
    ...(account ? checkQuota(archiveSize, account.usedBytes, account.quotaBytes) : []),
    ...(await checkDependencies(manifest, releases, findPackage)),
    ...(await checkDroppedUnits(client, source, item)),
  ];
}
