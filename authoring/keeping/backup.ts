import type { ByteSource } from '#pipeline/archive/byte-source.ts';
import { intakeLimits } from '#pipeline/archive/limits.ts';
import { readZipDirectory } from '#pipeline/archive/zip-directory.ts';
import { readOneEntry } from '#pipeline/archive/zip-entry.ts';
import { writeZip } from '#pipeline/archive/zip-writer.ts';
import type { Bytes } from '#pipeline/check/source.ts';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { isList, isObject, own, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { isKeptName, restoreUnit, type KeptStores, type KeptUnit, type UnitListing } from './kept-store.ts';

const text = messages('backup', {
  /** The browser holds more than a backup file can. */
  tooLarge:
    'There is more here than one backup file can hold (4 GB, or 65,000 files). Uninstall large packages, and try again.',
  /** The chosen file is some other ZIP file. */
  notBackup: 'This is not a backup file: it has no readable backup.json.',
  /** A backup was made by a later version of the program. */
  newer: 'This backup has format {format}, which is newer than this program reads. Update the program.',
  /** A backup holds a kind of data that the program does not know. */
  unknownStore: 'This version of the program has no place for “{store}”, so that was left out.',
  /** One project or package of a backup is damaged. {cause} is a technical message in English. */
  damaged: 'This could not be read: {cause}',
});

const indexName = 'backup.json';
/** What a ZIP archive can hold without Zip64. */
const backupLimits = { ...intakeLimits, entries: 65_000, entrySize: 2 ** 30, totalSize: 4e9 };

const pathOf = ({ store, id }: UnitListing, part = '') => `${store}/${id}/${part}`;

function problemsOf(thrown: unknown, file: string): Problem[] {
  const found =
    thrown instanceof ProblemError
      ? thrown.problems
      : [error('MOD-115', '', say(text.damaged, { cause: String(thrown) }))];
  return found.map((problem) => ({ ...problem, file }));
}

/** One file with every unit of every store. What cannot be read is reported, and keeps nothing else out. */
export async function writeBackup(
  stores: KeptStores,
  onProgress?: (share: number) => void,
): Promise<{ file: Blob; problems: Problem[] }> {
  const [units, problems] = [new Array<UnitListing & KeptUnit>(), new Array<Problem>()];
  const report = (place: string) => (thrown: unknown) => void problems.push(...problemsOf(thrown, place));
  for (const [store, kept] of Object.entries(stores)) {
    for (const id of (await kept.list().catch(report(store)))?.keys() ?? []) {
      const unit = await kept.open(id).catch(report(`${store}/${id}`));
      if (unit) units.push({ store, id, ...unit });
    }
  }
  const count = units.reduce((sum, { parts }) => sum + parts.length, 1);
  async function* files(): AsyncGenerator<[string, Bytes]> {
    yield [indexName, new TextEncoder().encode(JSON.stringify({ backupFormat: 1, units }))];
    let [done, size] = [0, 0];
    for (const unit of units) {
      for (const part of unit.parts) {
        const bytes = await unit.read(part);
        size += bytes.length;
        if (count > backupLimits.entries || size > backupLimits.totalSize) throw failure('MOD-115', text.tooLarge);
        yield [pathOf(unit, part), bytes];
        onProgress?.(++done / count);
      }
    }
  }
  const pieces: (Blob | Bytes)[] = [];
  // A browser can keep a Blob on disk, which it cannot do for arrays.
  for await (const piece of writeZip(files())) pieces.push(piece.length > 1e6 ? new Blob([piece]) : piece);
  return { file: new Blob(pieces), problems };
}

const isListing = (unit: unknown): unit is UnitListing =>
  isObject(unit) && isKeptName(unit.store) && isKeptName(unit.id) && isList(unit.parts) && unit.parts.every(isKeptName);

export interface Restored {
  /** How many units of each store were taken in. */
  readonly counts: Readonly<Record<string, number>>;
  readonly problems: readonly Problem[];
}

/** Adds a backup to what is here, and overwrites nothing. A damaged unit is reported, and costs no other. */
export async function restoreBackup(
  stores: KeptStores,
  file: ByteSource,
  onProgress?: (share: number) => void,
): Promise<Restored> {
  const entries = new Map((await readZipDirectory(file, backupLimits)).map((entry) => [entry.name, entry]));
  const read = (path: string) => {
    if (!entries.has(path)) throw new Error(`${path} is missing`);
    return readOneEntry(file, entries.get(path)!);
  };
  const index = entries.has(indexName) ? parseJsonBytes(await read(indexName)).value : undefined;
  const [format, units] = [valueAt(index, '/backupFormat'), valueAt(index, '/units')];
  if (typeof format === 'number' && format > 1) throw failure('MOD-115', say(text.newer, { format }));
  if (!isList(units) || !units.every(isListing)) throw failure('MOD-115', text.notBackup);
  const [counts, problems] = [new Map<string, number>(), new Array<Problem>()];
  for (const [done, unit] of units.entries()) {
    const { store, id } = unit;
    try {
      if (!own(stores, store)) throw failure('MOD-115', say(text.unknownStore, { store }));
      await restoreUnit(stores[store]!, id, { ...unit, read: (part) => read(pathOf(unit, part)) });
      counts.set(store, (counts.get(store) ?? 0) + 1);
    } catch (thrown) {
      problems.push(...problemsOf(thrown, pathOf(unit)));
    }
    onProgress?.((done + 1) / units.length);
  }
  return { counts: Object.fromEntries(counts), problems };
}
