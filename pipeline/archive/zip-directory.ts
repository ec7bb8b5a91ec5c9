import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { escapeMistake } from '../check/paths.ts';
import { ProblemError } from '../problem-error.ts';
import { viewOf, type ByteSource } from './byte-source.ts';
import { checkLimits, tooManyEntries, type IntakeLimits } from './limits.ts';
import { damagedDirectory, getUint64, locateDirectory, signatures } from './zip-end.ts';

const text = messages('zipDirectory', {
  /** A file in an archive needs a password. */
  encrypted: 'This entry is encrypted. Pack it again without a password.',
  /** A file in an archive is compressed in a way that the game does not read. */
  method:
    'This entry uses the compression method {method, select, 9 {Deflate64} 12 {BZip2} 14 {LZMA} 93 {Zstandard} 95 {XZ} 98 {PPMd} other {{method}}}. Pack it again with Deflate, or with no compression.',
  /** A file in a package is a link to another. */
  symlink: 'This is a symbolic link, which a package may not hold. Put the file itself in its place.',
});

export const symlinkMistake = text.symlink;

export const methods = { store: 0, deflate: 8 };
export const [localHeaderLength, centralHeaderLength] = [30, 46];
export const encryptionFlags = 0x41;
const largestDirectory = 64 * 1024 * 1024;

/** One file as the central directory declares it. Plain data. */
export interface ZipEntry {
  /** As stored, before any reduction. */
  readonly name: string;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly compressedSize: number;
  /** Where its local header starts. */
  readonly offset: number;
  /** Where the next entry or the directory starts. Its data must end by then, so no two entries overlap. */
  readonly limit: number;
}

const cp437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** UTF-8 whatever the archive's flag says, since macOS never sets it; else CP437, as the ZIP format specifies. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : cp437[byte - 0x80])).join('');
  }
}

/** Replaces each of the values that is all ones by the next number in the Zip64 extra field. */
export function widened<Values extends number[]>(values: [...Values], extra: Uint8Array): Values {
  const view = viewOf(extra);
  for (let at = 0; at + 4 <= extra.length; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) !== 1) continue;
    const end = Math.min(extra.length, at + 4 + view.getUint16(at + 2, true));
    let next = at + 4;
    return values.map((value) =>
      value === 0xffffffff && (next += 8) <= end ? getUint64(view, next - 8) : value,
    ) as Values;
  }
  return values;
}

function entryMistake(name: string, flags: number, method: number, attributes: number): [string, Message] | undefined {
  const escape = escapeMistake(name);
  if (escape) return ['MOD-085', escape];
  if (attributes >>> 28 === 0xa) return ['MOD-085', text.symlink];
  if (flags & encryptionFlags) return ['MOD-020', text.encrypted];
  if (method !== methods.store && method !== methods.deflate) return ['MOD-020', say(text.method, { method })];
  return undefined;
}

/** Every entry, in the order of its data. Throws all that the directory alone shows to be wrong. */
export async function readZipDirectory(source: ByteSource, limits: IntakeLimits): Promise<ZipEntry[]> {
  const place = await locateDirectory(source);
  if (place.count > limits.entries) throw new ProblemError([tooManyEntries(place.count, limits)]);
  if (place.size > largestDirectory) throw damagedDirectory();
  const bytes = await source.read(place.offset, place.size);
  const view = viewOf(bytes);
  const entries: Omit<ZipEntry, 'limit'>[] = [];
  const problems: Problem[] = [];
  let at = 0;
  const u16 = (field: number) => view.getUint16(at + field, true);
  const u32 = (field: number) => view.getUint32(at + field, true);
  while (entries.length < place.count) {
    if (at + centralHeaderLength > bytes.length || u32(0) !== signatures.central) throw damagedDirectory();
    const extraStart = at + centralHeaderLength + u16(28);
    const name = decodeName(bytes.subarray(at + centralHeaderLength, extraStart));
    const extra = bytes.subarray(extraStart, extraStart + u16(30));
    const [size, compressedSize, offset] = widened([u32(24), u32(20), u32(42)], extra);
    const mistake = entryMistake(name, u16(8), u16(10), u32(38));
    if (mistake) problems.push(error(mistake[0], '', mistake[1], { file: name }));
    entries.push({ name, method: u16(10), crc: u32(16), size, compressedSize, offset });
    at = extraStart + u16(30) + u16(32);
  }
  if (at !== bytes.length) throw damagedDirectory();
  problems.push(...checkLimits(entries, limits));
  if (problems.length > 0) throw new ProblemError(problems);
  return entries
    .sort((a, b) => a.offset - b.offset)
    .map((entry, index) => {
      const limit = entries[index + 1]?.offset ?? place.offset;
      if (entry.offset + localHeaderLength + entry.compressedSize > limit) throw damagedDirectory();
      return { ...entry, limit };
    });
}
