import { crc32, inflate, inflateStream } from '#bytes';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Bytes } from '../check/source.ts';
import { failure, ProblemError } from '../problem-error.ts';
import { chunksOf, viewOf, type ByteSource } from './byte-source.ts';
import { decodeName, encryptionFlags, localHeaderLength, methods, widened, type ZipEntry } from './zip-directory.ts';
import { signatures } from './zip-end.ts';

const text = messages('zipEntry', {
  /** An archive says two different things about one file. */
  header: 'The archive is damaged: this entry’s header disagrees with the directory.',
  /** A file in an archive is larger or smaller than the archive says, or cannot be unpacked. */
  size: 'The archive is damaged: this entry does not expand to its declared size of {size, number} bytes.',
  /** A file in an archive was changed or corrupted. */
  checksum: 'The archive is damaged: this entry fails its CRC checksum. If it was downloaded, download it again.',
});

const hasDescriptorFlag = 0x8;

/** An entry up to this size is read in one piece, and a larger one as a stream. */
export const largestPiece = 4 * 1024 * 1024;

export const isSmall = (entry: ZipEntry): boolean => Math.max(entry.size, entry.limit - entry.offset) <= largestPiece;

const damaged = (entry: ZipEntry, message: Message) =>
  failure('MOD-085', say(message, { size: entry.size }), entry.name);

/** Checks the local header against the directory, and gives the place where the data starts. */
async function dataStart(source: ByteSource, entry: ZipEntry): Promise<number> {
  const view = viewOf(await source.read(entry.offset, localHeaderLength));
  const [flags, nameLength] = [view.getUint16(6, true), view.getUint16(26, true)];
  const restLength = nameLength + view.getUint16(28, true);
  const start = entry.offset + localHeaderLength + restLength;
  if (view.getUint32(0, true) !== signatures.local || start + entry.compressedSize > entry.limit)
    throw damaged(entry, text.header);
  const rest = await source.read(entry.offset + localHeaderLength, restLength);
  const [size, compressedSize] = widened(
    [view.getUint32(22, true), view.getUint32(18, true)],
    rest.subarray(nameLength),
  );
  const sizesAgree =
    view.getUint32(14, true) === entry.crc && size === entry.size && compressedSize === entry.compressedSize;
  const agrees =
    decodeName(rest.subarray(0, nameLength)) === entry.name &&
    view.getUint16(8, true) === entry.method &&
    !(flags & encryptionFlags) &&
    (sizesAgree || flags & hasDescriptorFlag);
  if (!agrees) throw damaged(entry, text.header);
  return start;
}

const isDeflated = (entry: ZipEntry) => entry.method === methods.deflate && entry.compressedSize > 0;

/** An entry's bytes in pieces. It throws as soon as they outgrow the declared size, and at the end if they are wrong. */
export async function* streamEntry(source: ByteSource, entry: ZipEntry): AsyncGenerator<Bytes> {
  const start = await dataStart(source, entry);
  const stored = chunksOf(source, start, start + entry.compressedSize);
  let [size, crc] = [0, 0];
  try {
    for await (const chunk of isDeflated(entry) ? inflateStream(stored) : stored) {
      size += chunk.length;
      if (size > entry.size) break;
      crc = crc32(chunk, crc);
      yield chunk;
    }
  } catch (thrown) {
    throw thrown instanceof ProblemError ? thrown : damaged(entry, text.size);
  }
  if (size !== entry.size) throw damaged(entry, text.size);
  if (crc !== entry.crc) throw damaged(entry, text.checksum);
}

/** A stretch of a source, read once, that still answers to the source's offsets. */
export async function preloaded(source: ByteSource, start: number, end: number): Promise<ByteSource> {
  const bytes = await source.read(start, end - start);
  return { size: end, read: (at, length) => Promise.resolve(bytes.subarray(at - start, at - start + length)) };
}

/** One entry's bytes, checked. They may share their buffer with other entries. */
export async function readEntry(source: ByteSource, entry: ZipEntry): Promise<Bytes> {
  if (!isSmall(entry)) {
    const whole = new Uint8Array(entry.size);
    let at = 0;
    for await (const chunk of streamEntry(source, entry)) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    return whole;
  }
  const stored = await source.read(await dataStart(source, entry), entry.compressedSize);
  const bytes = isDeflated(entry) ? await inflate(stored, entry.size).catch(() => undefined) : stored;
  if (bytes?.length !== entry.size) throw damaged(entry, text.size);
  if (crc32(bytes) !== entry.crc) throw damaged(entry, text.checksum);
  return bytes;
}

/** As `readEntry`, with one read of the source, and in a buffer of its own that can be transferred. */
export async function readOneEntry(source: ByteSource, entry: ZipEntry): Promise<Bytes> {
  if (!isSmall(entry)) return readEntry(source, entry);
  return new Uint8Array(await readEntry(await preloaded(source, entry.offset, entry.limit), entry));
}
