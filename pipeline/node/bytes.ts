// Node's side of `#bytes`. `pipeline/bytes.ts` states the contracts.
import { createHash, hash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createInflateRaw, crc32 as nativeCrc32, inflateRaw, inflateRawSync } from 'node:zlib';
import type * as Browser from '../bytes.ts';
import type { Bytes } from '../check/source.ts';

/** Below this many compressed bytes, handing the work to another thread costs more than it saves. */
const smallestForThreadPool = 16 * 1024;
const inflateInThreadPool = promisify(inflateRaw);

// Given an empty array that has no memory behind it, zlib starts the sum afresh.
export const crc32: typeof Browser.crc32 = (bytes, before = 0) => (bytes.length ? nativeCrc32(bytes, before) : before);

export const sha256: typeof Browser.sha256 = (bytes) => Promise.resolve(hash('sha256', bytes, 'buffer'));

export const sha256OfStream: typeof Browser.sha256OfStream = async (chunks) => {
  const digest = createHash('sha256');
  for await (const chunk of chunks) digest.update(chunk);
  return digest.digest();
};

export const inflateStream: typeof Browser.inflateStream = async function* (chunks) {
  const inflater = createInflateRaw({ chunkSize: 1024 * 1024 });
  yield* pipeline(Readable.from(chunks, { highWaterMark: 1 }), inflater, () => undefined) as AsyncIterable<Bytes>;
};

export const inflate: typeof Browser.inflate = async (compressed, size) => {
  const options = { chunkSize: size + 64, maxOutputLength: size || 1 };
  const isSmall = compressed.length < smallestForThreadPool;
  const result = isSmall ? inflateRawSync(compressed, options) : await inflateInThreadPool(compressed, options);
  return new Uint8Array(result.buffer, result.byteOffset, result.length);
};
