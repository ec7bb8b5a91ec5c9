import { deflateSync } from 'fflate';
import { crc32 } from '#bytes';
import type { Bytes } from '../check/source.ts';
import { viewOf } from './byte-source.ts';
import { breaksRatio, intakeLimits } from './limits.ts';
import { centralHeaderLength, localHeaderLength, methods } from './zip-directory.ts';
import { endLength, signatures } from './zip-end.ts';

const [zipVersion, utf8NamesFlag, firstOfJanuary1980] = [20, 0x800, 0x21];
// Info-ZIP reads the names of an archive made on DOS in a legacy code page, whatever its flag says.
const [madeOnUnix, regularFileMode] = [0x300, 0o100644];
const isCompressedAlready = (path: string) => /\.(png|webp|avif|jpe?g|ogg|opus|flac|mp3|gz|elcmod|zip)$/i.test(path);

/** The 26 bytes that the local and the central header share. */
function commonFields(method: number, bytes: Bytes, stored: Bytes, name: Bytes): Bytes {
  const fields = new Uint8Array(26);
  const view = viewOf(fields);
  [zipVersion, utf8NamesFlag, method, 0, firstOfJanuary1980].forEach((value, at) =>
    view.setUint16(2 * at, value, true),
  );
  [crc32(bytes), stored.length, bytes.length].forEach((value, at) => view.setUint32(10 + 4 * at, value, true));
  view.setUint16(22, name.length, true);
  return fields;
}

function record(signature: number, length: number, tail: Bytes = new Uint8Array()): Bytes {
  const bytes = new Uint8Array(length + tail.length);
  viewOf(bytes).setUint32(0, signature, true);
  bytes.set(tail, length);
  return bytes;
}

/**
 * Writes a plain ZIP archive, piece by piece. It has fixed dates and attributes, no extra fields, and one pinned deflater on
 * every platform, so the same files always give the same bytes. The caller keeps within the intake limits.
 */
export async function* writeZip(
  files: AsyncIterable<readonly [path: string, bytes: Bytes]>,
  { compress = true } = {},
): AsyncGenerator<Bytes> {
  const directory: Bytes[] = [];
  let [offset, expanded, compressed] = [0, 0, 0];
  for await (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const deflated =
      !compress || isCompressedAlready(path)
        ? bytes
        : deflateSync(bytes, { level: 6, mem: bytes.length < 65536 ? 3 : 8 });
    expanded += bytes.length;
    // Long silence or an empty layer must not make our own archive look like a bomb.
    const isWorthIt =
      deflated.length < bytes.length && !breaksRatio(expanded, compressed + deflated.length, intakeLimits);
    const stored = isWorthIt ? deflated : bytes;
    const fields = commonFields(isWorthIt ? methods.deflate : methods.store, bytes, stored, name);
    const local = record(signatures.local, localHeaderLength, name);
    local.set(fields, 4);
    const central = record(signatures.central, centralHeaderLength, name);
    viewOf(central).setUint16(4, madeOnUnix + zipVersion, true);
    viewOf(central).setUint16(40, regularFileMode, true);
    central.set(fields, 6);
    viewOf(central).setUint32(42, offset, true);
    directory.push(central);
    yield local;
    yield stored;
    offset += local.length + stored.length;
    compressed += stored.length;
  }
  const end = record(signatures.end, endLength);
  const view = viewOf(end);
  view.setUint16(8, directory.length, true);
  view.setUint16(10, directory.length, true);
  view.setUint32(
    12,
    directory.reduce((sum, { length }) => sum + length, 0),
    true,
  );
  view.setUint32(16, offset, true);
  yield* directory;
  yield end;
}
