import { Gunzip, Unzlib } from 'fflate';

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
  // fflate takes a stream that is cut short for a whole one.
  const end = new DataView(packed.buffer, packed.byteOffset + packed.length - 4);
  if (wrapper === 'gzip' && end.getUint32(0, true) !== size) return 'damaged';
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
