import { messages, say } from '#schemas/message.ts';
import type { ByteSource } from '../archive/byte-source.ts';
import { openArchive, readArchive } from '../archive/intake.ts';
import type { BlobInfo, Bytes } from '../check/source.ts';
import type { PackageContents, SoundPackage } from '../package/contents.ts';
import { failure, ProblemError } from '../problem-error.ts';
import type { PackageRecord } from './record.ts';

const text = messages('shelf', {
  /** An installed package's file is gone. */
  missing: 'The file of {id} {version} is no longer in the store. Install it again.',
  /** An installed package's file was changed. */
  changed: 'The stored file of {id} {version} is damaged: it no longer has the hash {expected}. Install it again.',
});

/** A flat set of files: for each package, its archive and an index of the files in it, both named by its hash. */
export interface Shelf {
  open(name: string): Promise<ByteSource | undefined>;
}

export interface WritableShelf extends Shelf {
  list(): Promise<string[]>;
  /** The name gets all of the bytes or keeps what it had. */
  write(name: string, chunks: AsyncIterable<Bytes> | Iterable<Bytes>): Promise<void>;
  remove(name: string): Promise<void>;
}

export const archiveFile = (packageHash: string): string => `${packageHash}.elcmod`;
export const indexFile = (packageHash: string): string => `${packageHash}.json`;

interface FileIndex {
  readonly format: 1;
  readonly blobs: [string, BlobInfo][];
}

export function encodeIndex({ blobs }: Pick<PackageContents, 'blobs'>): Bytes {
  return new TextEncoder().encode(JSON.stringify({ format: 1, blobs: [...blobs] } satisfies FileIndex));
}

/** The index only saves time: without it, the archive is read in full. */
async function readIndex(shelf: Shelf, packageHash: string): Promise<Map<string, BlobInfo> | undefined> {
  try {
    const file = await shelf.open(indexFile(packageHash));
    const index = file && (JSON.parse(new TextDecoder().decode(await file.read(0, file.size))) as FileIndex);
    return index?.format === 1 ? new Map(index.blobs) : undefined;
  } catch {
    return undefined;
  }
}

/** A recorded package could not be opened. */
export class StoreFault extends ProblemError {
  constructor(
    readonly record: PackageRecord,
    readonly fault: NonNullable<PackageRecord['fault']>,
  ) {
    const { manifest, packageHash: expected } = record;
    const message = fault === 'missing' ? text.missing : text.changed;
    super(failure('MOD-115', say(message, { id: manifest.id, version: manifest.version, expected })).problems);
  }
}

export const isUntouched = (file: ByteSource, record: PackageRecord): boolean =>
  file.size === record.size && (record.modified === undefined || file.modified === record.modified);

/**
 * Opens a recorded package, and holds it to its hash. While the file is untouched, only its JSON is inflated, and the
 * digests of the rest come from the index; otherwise, or with `inFull`, every byte is hashed again (MOD-145).
 */
export async function openShelved(shelf: Shelf, record: PackageRecord, inFull = false): Promise<SoundPackage> {
  const file = await shelf.open(archiveFile(record.packageHash));
  if (!file) throw new StoreFault(record, 'missing');
  const knownBlobs = !inFull && isUntouched(file, record) ? await readIndex(shelf, record.packageHash) : undefined;
  const contents = await readArchive(file, { knownBlobs }).catch((thrown: unknown) => {
    if (!(thrown instanceof ProblemError)) throw thrown;
  });
  if (contents?.hashes?.packageHash === record.packageHash)
    return { ...openArchive(contents, file), hashes: contents.hashes };
  if (knownBlobs) return openShelved(shelf, record, true);
  throw new StoreFault(record, 'damaged');
}
