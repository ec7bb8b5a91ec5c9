import { Gunzip, Unzlib } from 'fflate';
import { crc32 } from '#bytes';

/** Deflate expands at most about a thousandfold, so one slice overshoots a limit by at most 16 MiB. */
const SLICE = 16 * 1024;

/** Unpacks a stream, and gives up as soon as it passes `limit` bytes. */
export function inflateUpTo(
  packed: Uint8Array,
  wrapper: 'gzip' | 'zlib',
  limit: number,
): Uint8Array | 'damaged' | 'tooLarge' {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new (wrapper === 'gzip' ? Gunzip : Unzlib)((part) => {
    size += part.length;
    parts.push(part);
  });
  try {
    for (let at = 0; at < packed.length && size <= limit; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch {
    return 'damaged';
  }
  if (size > limit) return 'tooLarge';
  if (size === 0) return 'damaged';
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  if (wrapper === 'zlib') return whole;
  // fflate checks no sum, and takes a stream that is cut short for a whole one.
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8);
  return trailer.getUint32(0, true) === crc32(whole) ? whole : 'damaged';
}
