import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';

/** A file of a package: bytes, text, or a value to write as JSON. */
export type Files = Record<string, unknown>;

export const bytesOf = (content: unknown) =>
  Buffer.from(
    content instanceof Uint8Array || typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  );

export const manifestFor = (id: string, version = '1.0.0', more = {}) => ({
  formatVersion: 1,
  id,
  version,
  name: id.split('.').at(-1),
  description: '',
  authors: ['Test'],
  license: 'CC0-1.0',
  engineApi: '^1.0.0',
  dependencies: {},
  content: {},
  ...more,
});

/** A valid package with one French string. */
export const smallPackage = (id = 'test.small', version = '1.0.0', more = {}, word = 'Petit'): Files => ({
  'manifest.json': manifestFor(id, version, { content: { localizations: { fr: 'locales/fr.json' } }, ...more }),
  'locales/fr.json': { 'elc.base:standard:name': word },
});

/** One entry as an archiver might write it. Any header field can be made to lie. */
export interface RawEntry {
  name: string | Buffer;
  content?: unknown;
  /** The bytes as they are stored, in place of deflating `content`. */
  stored?: Buffer;
  method?: number;
  flags?: number;
  mode?: number;
  size?: number;
  crc?: number;
  offset?: number;
  localName?: string;
  localSize?: number;
}

function numbers(...fields: [bytes: 2 | 4 | 8, value: number][]) {
  const write = ([size, value]) => Buffer.from(new BigUint64Array([BigInt(value)]).buffer, 0, size);
  return Buffer.concat(fields.map(write));
}

/** A ZIP writer that shares no code with the product's. */
export function rawZip(entries: RawEntry[], { descriptors = false, zip64 = false, comment = '' } = {}) {
  const [body, directory] = [[], []];
  const wide = (value: number) => (zip64 ? 0xffffffff : value);
  let at = 0;
  for (const entry of entries) {
    const bytes = bytesOf(entry.content ?? '');
    const { method = 8, size = bytes.length, crc = crc32(bytes), mode = 0o100644, offset = at } = entry;
    const stored = entry.stored ?? (method === 8 ? deflateRawSync(bytes, { level: 1 }) : bytes);
    const [name, localName] = [Buffer.from(entry.name), Buffer.from(entry.localName ?? entry.name)];
    const extra = (...values: number[]) =>
      zip64
        ? numbers([2, 1], [2, 8 * values.length], ...values.map((value) => [8, value] as [8, number]))
        : Buffer.alloc(0);
    const head = numbers([2, 20], [2, (entry.flags ?? 0) | (descriptors ? 8 : 0)], [2, method], [4, 0x210000]);
    const sums = (stated: number) => numbers([4, crc], [4, wide(stored.length)], [4, wide(stated)]);
    const [localExtra, centralExtra] = [extra(size, stored.length), extra(size, stored.length, offset)];
    const local = Buffer.concat([
      numbers([4, 0x04034b50]),
      head,
      descriptors ? Buffer.alloc(12) : sums(entry.localSize ?? size),
      numbers([2, localName.length], [2, localExtra.length]),
      localName,
      localExtra,
      stored,
      descriptors ? numbers([4, 0x08074b50], [4, crc], [4, stored.length], [4, size]) : Buffer.alloc(0),
    ]);
    const tail = numbers(
      [2, name.length],
      [2, centralExtra.length],
      [4, 0],
      [2, 0],
      [2, 0],
      [2, mode],
      [4, wide(offset)],
    );
    directory.push(Buffer.concat([numbers([4, 0x02014b50], [2, 0x314]), head, sums(size), tail, name, centralExtra]));
    body.push(local);
    at += local.length;
  }
  const [count, central] = [entries.length, Buffer.concat(directory)];
  const end64 = numbers(
    [4, 0x06064b50],
    [8, 44],
    [4, 0x2d002d],
    [8, 0],
    [8, count],
    [8, count],
    [8, central.length],
    [8, at],
  );
  const locator = numbers([4, 0x07064b50], [4, 0], [8, at + central.length], [4, 1]);
  const end = numbers(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, wide(central.length)],
    [4, wide(at)],
    [2, comment.length],
  );
  return Buffer.concat([...body, central, ...(zip64 ? [end64, locator] : []), end, Buffer.from(comment)]);
}

export const entriesOf = (files: Files): RawEntry[] =>
  Object.entries(files).map(([name, content]) => ({ name, content }));

export const zipOf = (files: Files) => rawZip(entriesOf(files));

/** A new folder with these files, which is deleted when the process ends. */
export function folderOf(files: Files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'elc-test-'));
  scratch.push(folder);
  writeFiles(folder, files);
  return folder;
}

const scratch: string[] = [];
process.on('exit', () => scratch.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(content));
  }
}

export const archiveOnDisk = (bytes: Buffer, name = 'package.elcmod') => join(folderOf({ [name]: bytes }), name);

/** Runs the built `elc`. With `--json`, `json` is what it printed. */
export function elc(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/node/elc.js', ...args], { encoding: 'utf8' });
  return { status, stdout, stderr, json: args.includes('--json') && status !== 2 ? JSON.parse(stdout) : undefined };
}
