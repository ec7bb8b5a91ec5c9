// The browser's side of `#bytes`. `pipeline/node/bytes.ts` has the same exports, on Node's own modules.
import crc from 'crc-32';
import { Inflate } from 'fflate';
import type { Bytes } from './check/source.ts';

/** Deflate expands at most about a thousandfold, so a slice this small bounds the memory of one step. */
const sliceSize = 32 * 1024;

export const crc32 = (bytes: Uint8Array, before = 0): number => crc.buf(bytes, before) >>> 0;

export async function sha256(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Bytes));
}

/** The digest of a stream that has exactly `size` bytes. */
export async function sha256OfStream(chunks: AsyncIterable<Uint8Array>, size: number): Promise<Uint8Array> {
  const whole = new Uint8Array(size);
  let at = 0;
  for await (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return sha256(whole);
}

/** Inflates as its reader asks for more, so that a reader who stops also stops a bomb. */
export async function* inflateStream(chunks: AsyncIterable<Bytes> | Iterable<Bytes>): AsyncGenerator<Bytes> {
  const ready: Bytes[] = [];
  const inflater = new Inflate((chunk) => ready.push(chunk));
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += sliceSize) {
      inflater.push(chunk.subarray(at, at + sliceSize));
      yield* ready.splice(0);
    }
  }
  inflater.push(new Uint8Array(0), true);
  yield* ready;
}

/** Inflates at most `size` bytes, and rejects if there are more. */
export async function inflate(compressed: Bytes, size: number): Promise<Bytes> {
  const whole = new Uint8Array(size);
  let at = 0;
  for await (const chunk of inflateStream([compressed])) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole.subarray(0, at);
}
