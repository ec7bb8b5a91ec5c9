import type { FindPackage } from '#pipeline/check/context.ts';
import { isReservedId } from '#pipeline/check/package.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { explain } from '#pipeline/resolve/explain.ts';
import { solve, type Candidate } from '#pipeline/resolve/solve.ts';
import { admits, newestFirst } from '#pipeline/resolve/versions.ts';
import { pointerTo } from '#schemas/json.ts';
import { manifestPath, type Manifest } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import type { Standing } from './words.ts';

const text = messages('catalogueCheck', {
  /** Someone else has published under this package id. {owner} is an account name. */
  taken: 'The id {id} belongs to {owner}, who published it first. Choose another id, or ask for a transfer.',
  /** A moderator has removed the package. */
  barred: 'A moderator has removed {id}, so it takes no new versions.',
  /** This version number has been used. */
  exists: 'Version {version} of {id} is already published, and never changes. Raise the version.',
  /** A package needs another that the workshop lacks. {range} is such as ^1.0.0. */
  unpublished: 'It needs {id} {range}, which is not on this workshop. Publish that first.',
  /** The account has no room for an upload. */
  quota: 'This needs {size, number} bytes, but the account has {left, number} left of its {quota, number}.',
});

const inManifest = (rule: string, pointer: string, message: Message) =>
  error(rule, pointer, message, { file: manifestPath });

/** What a workshop already has under an id. */
export interface Claim {
  readonly owner: string;
  readonly standing: Standing;
  readonly versions: readonly string[];
}

export const isDownloadable = (standing: Standing): boolean => standing === 'listed' || standing === 'delisted';

/** Whether an account may publish this version. Versions that differ only after a `+` are the same one. */
export function checkClaim({ id, version }: Manifest, claim: Claim | undefined, account: string): Problem[] {
  if (!claim) return [];
  if (claim.owner !== account) return [inManifest('MOD-910', '/id', say(text.taken, { id, owner: claim.owner }))];
  if (!isDownloadable(claim.standing)) return [inManifest('MOD-880', '/id', say(text.barred, { id }))];
  const isUsed = claim.versions.some((each) => newestFirst(each, version) === 0);
  return isUsed ? [inManifest('MOD-130', '/version', say(text.exists, { id, version }))] : [];
}

export function checkQuota(size: number, usedBytes: number, quota: number): Problem[] {
  const left = Math.max(0, quota - usedBytes);
  return size > left ? [error('MOD-885', '', say(text.quota, { size, left, quota }))] : [];
}

/** A subscriber must be able to get all that a package needs, from the built-ins and from what is `published`. */
export async function checkDependencies(
  manifest: Manifest,
  published: readonly Candidate[],
  findBuiltIn: FindPackage,
): Promise<Problem[]> {
  const own: Candidate = { manifest };
  const candidates = [own, ...published.filter((each) => each.manifest.id !== manifest.id)];
  const seen = new Set<string>();
  // This also visits the built-ins that it adds.
  for (const candidate of candidates) {
    for (const id of Object.keys(candidate.manifest.dependencies)) {
      const builtIn = isReservedId(id) && !seen.has(id) && (await findBuiltIn(id, '*'));
      seen.add(id);
      if (builtIn) candidates.push({ manifest: manifestOf(builtIn) });
    }
  }
  const missing = Object.entries(manifest.dependencies)
    .filter(
      ([id, range]) => !candidates.some((each) => each.manifest.id === id && admits(range, each.manifest.version)),
    )
    .map(([id, range]) => inManifest('MOD-860', pointerTo('/dependencies', id), say(text.unpublished, { id, range })));
  if (missing.length > 0) return missing;
  const solution = solve(candidates, [{ id: manifest.id }]);
  return 'facts' in solution ? [inManifest('MOD-860', '/dependencies', explain(solution.facts).message)] : [];
}
