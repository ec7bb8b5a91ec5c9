import { sha256OfStream } from '#bytes';
import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { checkPaths } from '../check/paths.ts';
import type { BlobInfo } from '../check/source.ts';
import { toHex } from '../digest.ts';
import { isJsonPath } from '../json/parse.ts';
import { ContentsBuilder, type OpenPackage, type PackageContents } from '../package/contents.ts';
import { failure, ProblemError, problemsIn } from '../problem-error.ts';
import type { ByteSource } from './byte-source.ts';
import { intakeLimits, type IntakeLimits } from './limits.ts';
import { reduceEntries } from './reduce.ts';
import { readZipDirectory, type ZipEntry } from './zip-directory.ts';
import { isSmall, largestPiece, preloaded, readEntry, readOneEntry, streamEntry } from './zip-entry.ts';

const text = messages('intake', {
  /** A file was asked for that the package does not have. */
  noSuchFile: 'The package has no file “{path}”.',
});

export interface IntakeOptions {
  readonly limits?: IntakeLimits;
  /** Files whose digests were recorded at install (MOD-145). They are not read again. */
  readonly knownBlobs?: ReadonlyMap<string, BlobInfo>;
  /** Told the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** What intake makes of an archive. Plain data, so it can leave a worker. */
export interface ArchiveContents extends PackageContents {
  readonly entries: ReadonlyMap<string, ZipEntry>;
}

type File = readonly [path: string, entry: ZipEntry];

/** Runs of neighbouring small files, which one read serves. A large file is a batch of its own. */
function batchesOf(files: readonly File[]): File[][] {
  const batches: File[][] = [];
  let [start, size] = [-Infinity, 0];
  for (const file of files) {
    const [, entry] = file;
    size += entry.size;
    if (entry.limit - start > largestPiece || size > largestPiece) {
      batches.push([]);
      [start, size] = [entry.offset, entry.size];
    }
    batches.at(-1)!.push(file);
  }
  return batches;
}

async function readBatch(source: ByteSource, batch: readonly File[], builder: ContentsBuilder): Promise<Problem[]> {
  const [[, first], [, last]] = [batch[0]!, batch.at(-1)!];
  const near = isSmall(first) ? await preloaded(source, first.offset, last.limit) : source;
  const read = async ([path, entry]: File) => {
    if (isSmall(entry) || isJsonPath(path)) return builder.add(path, await readEntry(near, entry));
    builder.addBlob(path, {
      hash: toHex(await sha256OfStream(streamEntry(near, entry), entry.size)),
      size: entry.size,
    });
  };
  return (await Promise.all(batch.map((file) => read(file).then(() => [], problemsIn)))).flat();
}

/**
 * Reads, checks and hashes an archive within limits (MOD-085); call it in a worker. An archive that cannot be trusted
 * throws. Problems of names and JSON are returned, so that the check of the content can add its own.
 */
export async function readArchive(source: ByteSource, options: IntakeOptions = {}): Promise<ArchiveContents> {
  const { limits = intakeLimits, knownBlobs, onProgress, signal } = options;
  const files = reduceEntries(await readZipDirectory(source, limits));
  const builder = new ContentsBuilder(checkPaths(files.map(([path]) => path)));
  for (const [path, blob] of knownBlobs ?? []) builder.addBlob(path, blob);
  const batches = batchesOf(files.filter(([path]) => !knownBlobs?.has(path)));
  for (let done = 0; done < batches.length;) {
    signal?.throwIfAborted();
    // Two batches at once, so that one is read and inflated while the other is hashed; large files go alone.
    const pair = batches.slice(done, done + 2);
    const step = pair.every((batch) => isSmall(batch[0]![1])) ? pair : pair.slice(0, 1);
    const damage = (await Promise.all(step.map((batch) => readBatch(source, batch, builder)))).flat();
    if (damage.length > 0) throw new ProblemError(damage);
    done += step.length;
    onProgress?.(done / batches.length);
  }
  return { ...(await builder.finish()), entries: new Map(files) };
}

/** Joins what intake found to the archive's bytes. Reading a file then inflates that file alone. */
export function openArchive({ entries, ...contents }: ArchiveContents, source: ByteSource): OpenPackage {
  return {
    ...contents,
    async readBlob(path) {
      const entry = entries.get(path);
      if (!entry) throw failure('MOD-080', say(text.noSuchFile, { path }));
      return readOneEntry(source, entry);
    },
  };
}
