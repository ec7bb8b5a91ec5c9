import { compareIds } from '#schemas/identifiers.ts';
import { isObject, own, valueAt } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import type { PackageSource } from '../check/source.ts';
import type { PackageReader } from '../store/reader.ts';
import type { PackageRecord } from '../store/record.ts';

/** A key that several packages supply (MOD-100). */
export interface Contest {
  readonly kind: 'images' | 'sounds' | 'strings';
  readonly key: string;
  /** The language of a string. */
  readonly locale?: string;
  /** Their ids by priority: the first one wins. */
  readonly packages: readonly string[];
}

type Claim = Omit<Contest, 'packages'>;

const keysAt = (document: unknown, pointer: string) => {
  const value = valueAt(document, pointer);
  return isObject(value) ? Object.keys(value) : [];
};

/** Art beside a set or a map applies only with that item, and name lists add up, so neither takes part. */
function claimsOf({ manifest }: PackageRecord, { documents }: Pick<PackageSource, 'documents'>): Map<string, Claim> {
  const claims = itemsOf(manifest).flatMap(({ type, key: locale, path }): Claim[] => {
    const document = documents.get(path);
    if (type === 'localizations') return keysAt(document, '').map((key) => ({ kind: 'strings', key, locale }));
    const kinds = type === 'assetPacks' ? (['images', 'sounds'] as const) : [];
    return kinds.flatMap((kind) => keysAt(document, `/${kind}`).map((key) => ({ kind, key })));
  });
  return new Map(claims.map((claim) => [`${claim.kind} ${claim.locale ?? ''} ${claim.key}`, claim]));
}

/** By package hash, so that reordering opens nothing again. */
const knownClaims = new Map<string, ReadonlyMap<string, Claim>>();

const canClaim = ({ manifest: { content } }: PackageRecord) =>
  own(content, 'assetPacks') ?? own(content, 'localizations');

/** Every contested asset and string among packages in order of priority. One that cannot be opened claims nothing. */
export async function contestsAmong(
  inUse: readonly PackageRecord[],
  reader: Pick<PackageReader, 'open'>,
): Promise<Contest[]> {
  const contests = new Map<string, Claim & { packages: string[] }>();
  for (const record of inUse.filter(canClaim)) {
    const source = knownClaims.has(record.packageHash)
      ? undefined
      : await reader.open(record.packageHash).catch(() => undefined);
    if (source) knownClaims.set(record.packageHash, claimsOf(record, source));
    for (const [name, claim] of knownClaims.get(record.packageHash) ?? []) {
      if (!contests.get(name)?.packages.push(record.manifest.id))
        contests.set(name, { ...claim, packages: [record.manifest.id] });
    }
  }
  const contested = [...contests].filter(([, { packages }]) => packages.length > 1);
  return contested.sort(([a], [b]) => compareIds(a, b)).map(([, contest]) => contest);
}
