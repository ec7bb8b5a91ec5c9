import { sha256 } from '#bytes';
import { contentTypeFacts, folderOf } from '#schemas/content-types.ts';
import { valueAt } from '#schemas/json.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { manifestOf, type PackageSource } from '../check/source.ts';
import { fromHex, sha256Hex, toHex } from '../digest.ts';
import { canonicalJson } from '../json/canonical.ts';

/** A package's identity (MOD-140), in lower-case hex. docs/packages.md gives the algorithm. */
export interface PackageHashes {
  readonly packageHash: string;
  readonly simHash: string;
}

const utf8 = new TextEncoder();

export const documentDigest = (value: unknown): Promise<string> => sha256Hex(utf8.encode(canonicalJson(value)));

function digestOfParts(prefix: number, first: Uint8Array, second: Uint8Array): Promise<Uint8Array> {
  const bytes = new Uint8Array(1 + first.length + second.length);
  bytes[0] = prefix;
  bytes.set(first, 1);
  bytes.set(second, 1 + first.length);
  return sha256(bytes);
}

function compareBytes(a: Uint8Array, b: Uint8Array): number {
  for (let at = 0; at < a.length && at < b.length; at++) if (a[at] !== b[at]) return a[at]! - b[at]!;
  return a.length - b.length;
}

/** The Merkle root over some paths and their content digests. */
export async function treeHash(digests: Iterable<readonly [path: string, digest: string]>): Promise<string> {
  const leaves = Array.from(digests, ([path, digest]) => ({ name: utf8.encode(`${path}\0`), digest }));
  leaves.sort((a, b) => compareBytes(a.name, b.name));
  let level = await Promise.all(leaves.map(({ name, digest }) => digestOfParts(0, name, fromHex(digest))));
  // Pairing from the left, and carrying an odd node up, gives the same tree as RFC 6962's split.
  while (level.length > 1) {
    const pairs = Array.from({ length: level.length >> 1 }, (_unused, at) =>
      digestOfParts(1, level[2 * at]!, level[2 * at + 1]!),
    );
    level = [...(await Promise.all(pairs)), ...level.slice(2 * pairs.length)];
  }
  return toHex(level[0] ?? (await sha256(new Uint8Array())));
}

function simFiles({ type, key, path }: Item, documents: PackageSource['documents']): [name: string, path: string][] {
  if (!contentTypeFacts[type].sim) return [];
  const chunk = type === 'maps' || type === 'scenarios' ? valueAt(documents.get(path), '/chunk') : undefined;
  const root: [string, string] = [`${type}/${key}`, path];
  return typeof chunk === 'string' ? [root, [`${type}/${key}/chunk`, folderOf(path) + chunk]] : [root];
}

/** Both hashes, from each file's digest. Undefined when a file that the sim hash covers is absent. */
export async function hashesFrom(
  digests: ReadonlyMap<string, string>,
  documents: PackageSource['documents'],
): Promise<PackageHashes | undefined> {
  const sim = itemsOf(manifestOf({ documents })).flatMap((item) => simFiles(item, documents));
  if (!sim.every(([, path]) => digests.has(path))) return undefined;
  return {
    packageHash: await treeHash(digests),
    simHash: await treeHash(sim.map(([name, path]) => [name, digests.get(path)!])),
  };
}

/** The hashes that a package will have once it is packed. */
export async function hashPackage({
  documents,
  blobs,
}: Omit<PackageSource, 'readBlob'>): Promise<PackageHashes | undefined> {
  const digests = new Map(Array.from(blobs, ([path, { hash }]) => [path, hash]));
  for (const [path, value] of documents) digests.set(path, await documentDigest(value));
  return hashesFrom(digests, documents);
}
