import { messages, say, type Message } from '#schemas/message.ts';
import { failure } from '../problem-error.ts';
import { viewOf, type ByteSource } from './byte-source.ts';

const text = messages('zipEnd', {
  /** A package file has no bytes. */
  empty: 'The file is empty. If it was downloaded, download it again.',
  /** A package file lacks its end. */
  truncated: 'The archive is truncated: its end is missing. If it was downloaded, download it again.',
  /** A package is an archive of another kind. {kind} is RAR, 7z or the like. */
  otherArchive: 'This is a {kind} file, but a package is a ZIP archive. Unpack it, and pack it again as ZIP.',
  /** A download gave an error page or a login page. */
  webPage:
    'This is a web page or other markup, not a package. Download the file itself, not the page that links to it.',
  /** A file is nothing that the program knows. */
  notZip: 'This is not a ZIP archive, so it is neither a package nor a saved game.',
  /** An archive is split into .z01, .z02 and so on. */
  split: 'The archive is split into several volumes. Pack it again as one file.',
  /** An archive's table of contents contradicts itself. */
  damaged: 'The archive is damaged: its directory does not match its contents.',
});

export const signatures = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
};
export const endLength = 22;
const [locatorLength, end64Length, longestComment] = [20, 56, 0xffff];

export const damagedDirectory = () => failure('MOD-085', text.damaged);

const otherFormats: readonly (readonly [RegExp, string])[] = [
  [/^Rar!/, 'RAR'],
  [/^7z\xbc\xaf/, '7z'],
  [/^.\x8b/s, 'gzip'],
  [/^\xfd7zXZ/, 'xz'],
  [/^BZh/, 'bzip2'],
  [/^.{257}ustar/s, 'tar'],
];

async function whyNotZip(source: ByteSource): Promise<Message> {
  const head = String.fromCharCode(...(await source.read(0, 262)));
  const kind = otherFormats.find(([magic]) => magic.test(head))?.[1];
  if (head === '') return text.empty;
  if (head.startsWith('PK')) return text.truncated;
  if (kind) return say(text.otherArchive, { kind });
  return /^(\xef\xbb\xbf)?\s*</.test(head) ? text.webPage : text.notZip;
}

function findEnd(tail: Uint8Array): number {
  const view = viewOf(tail);
  // Some archivers pad their output with zeros.
  const used = tail.findLastIndex((byte) => byte !== 0) + 1;
  for (let at = tail.length - endLength; at >= 0; at--) {
    if (view.getUint32(at, true) !== signatures.end) continue;
    const stop = at + endLength + view.getUint16(at + 20, true);
    if (stop >= used && stop <= tail.length) return at;
  }
  return -1;
}

export const getUint64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

export interface DirectoryPlace {
  readonly count: number;
  readonly offset: number;
  readonly size: number;
}

/** Reads the end record, and its Zip64 form if there is one. The directory must lie directly before them. */
export async function locateDirectory(source: ByteSource): Promise<DirectoryPlace> {
  const tailStart = Math.max(0, source.size - locatorLength - endLength - longestComment);
  const tail = await source.read(tailStart, source.size - tailStart);
  const [view, at] = [viewOf(tail), findEnd(tail)];
  if (at < 0) throw failure('MOD-020', await whyNotZip(source));
  let end = tailStart + at;
  let [disk, countHere, count] = [4, 8, 10].map((field) => view.getUint16(at + field, true)) as [
    number,
    number,
    number,
  ];
  let [size, offset] = [view.getUint32(at + 12, true), view.getUint32(at + 16, true)];
  if (at >= locatorLength && view.getUint32(at - locatorLength, true) === signatures.locator64) {
    end = getUint64(view, at - 12);
    if (end + end64Length > source.size) throw damagedDirectory();
    const wide = viewOf(await source.read(end, end64Length));
    if (wide.getUint32(0, true) !== signatures.end64) throw damagedDirectory();
    [disk, countHere, count] = [wide.getUint32(16, true), getUint64(wide, 24), getUint64(wide, 32)];
    [size, offset] = [getUint64(wide, 40), getUint64(wide, 48)];
  }
  if (disk !== 0) throw failure('MOD-020', text.split);
  if (countHere !== count || offset + size !== end) throw damagedDirectory();
  return { count, offset, size };
}
