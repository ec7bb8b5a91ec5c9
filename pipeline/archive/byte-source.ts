import type { Bytes } from '../check/source.ts';

/** Bytes that can be read in parts, so that a large file is never in memory whole. */
export interface ByteSource {
  readonly size: number;
  /** When it was last changed, for a file that the user can change. */
  readonly modified?: number;
  /** Gives fewer bytes than asked only at the end. */
  read(offset: number, length: number): Promise<Bytes>;
}

export const blobSource = (blob: Blob): ByteSource => ({
  size: blob.size,
  read: async (offset, length) => new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer()),
});

export const bytesSource = (bytes: Bytes): ByteSource => ({
  size: bytes.length,
  read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)),
});

const chunkSize = 4 * 1024 * 1024;

export async function* chunksOf(source: ByteSource, start = 0, end = source.size): AsyncGenerator<Bytes> {
  for (let at = start; at < end; at += chunkSize) yield await source.read(at, Math.min(chunkSize, end - at));
}

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
