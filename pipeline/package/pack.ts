import { manifestPath, type Manifest } from '#schemas/manifest.ts';
import { checkLimits, intakeLimits } from '../archive/limits.ts';
import { writeZip } from '../archive/zip-writer.ts';
import { fieldsByPath } from '../check/layout.ts';
import { checkPaths } from '../check/paths.ts';
import type { Bytes, PackageSource } from '../check/source.ts';
import { formatJson } from '../json/format.ts';
import { ProblemError } from '../problem-error.ts';

/**
 * A package's files in their clean form: the manifest first and the rest by path, with JSON in its stable layout.
 * Documents must be in the form of their files. Throws what intake would refuse.
 */
export async function* cleanFiles(source: PackageSource): AsyncGenerator<[path: string, bytes: Bytes]> {
  const fields = fieldsByPath(source.documents);
  const utf8 = new TextEncoder();
  const written = new Map(
    Array.from(source.documents, ([path, value]) => [path, utf8.encode(formatJson(value, fields.get(path)))]),
  );
  const paths = [...new Set([manifestPath, ...[...written.keys(), ...source.blobs.keys()].sort()])];
  const sizes = paths.map((name) => ({ name, size: written.get(name)?.length ?? source.blobs.get(name)?.size ?? 0 }));
  const problems = [...checkPaths(paths), ...checkLimits(sizes, intakeLimits)];
  if (problems.length > 0) throw new ProblemError(problems);
  for (const path of paths) yield [path, written.get(path) ?? (await source.readBlob(path))];
}

/** The archive, piece by piece. The same content gives the same bytes, anywhere and at any time. */
export const packPackage = (source: PackageSource, options?: { compress?: boolean }): AsyncGenerator<Bytes> =>
  writeZip(cleanFiles(source), options);

export async function packToBlob(source: PackageSource, options?: { compress?: boolean }): Promise<Blob> {
  const pieces: Bytes[] = [];
  for await (const piece of packPackage(source, options)) pieces.push(piece);
  return new Blob(pieces, { type: 'application/zip' });
}

export const archiveName = ({ id, version }: Pick<Manifest, 'id' | 'version'>): string => `${id}-${version}.elcmod`;
