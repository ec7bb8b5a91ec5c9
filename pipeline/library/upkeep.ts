// Keeping a store's records true to its bytes, and its bytes to what is needed.
import type { Problem } from '#schemas/problem.ts';
import type { ByteSource } from '../archive/byte-source.ts';
import { openArchive, readArchive } from '../archive/intake.ts';
import { manifestOf } from '../check/source.ts';
import { requireValid, validatePackage } from '../package/validate.ts';
import type { PackageRecord } from '../store/record.ts';
import { archiveFile, encodeIndex, isUntouched, openShelved, StoreFault } from '../store/shelf.ts';
import type { StoreState } from '../store/state.ts';
import { noHistory, type Arrival, type Store } from '../store/store.ts';
import { withRecord } from './install.ts';

/** The record as a full re-hash of its file finds it. It is the same object if nothing is new. */
async function rehashed(store: Store, record: PackageRecord): Promise<PackageRecord> {
  const { fault: oldFault, ...sound } = record;
  store.reader.forget(record.packageHash);
  try {
    await openShelved(store.shelf, record, true);
  } catch (thrown) {
    if (!(thrown instanceof StoreFault)) throw thrown;
    return thrown.fault === oldFault ? record : { ...sound, fault: thrown.fault };
  }
  const file = (await store.shelf.open(archiveFile(record.packageHash)))!;
  return !oldFault && isUntouched(file, record) ? record : { ...sound, size: file.size, modified: file.modified };
}

/** Whether anything was found to be new. */
async function recheck(
  store: Store,
  isSuspect: (record: PackageRecord) => boolean | Promise<boolean>,
): Promise<boolean> {
  let isNews = false;
  await store.change(async ({ state }) => {
    const records: PackageRecord[] = [];
    for (const record of state.records)
      records.push((await isSuspect(record)) ? await rehashed(store, record) : record);
    isNews = records.some((record, index) => record !== state.records[index]);
    return isNews ? { state: { ...state, records } } : undefined;
  });
  return isNews;
}

/**
 * Notes each package whose file is gone or back, and re-hashes each whose file has changed, where the user can change
 * files (MOD-145). It reads no untouched archive.
 */
export function audit(store: Store): Promise<boolean> {
  let names: Promise<Set<string>> | undefined;
  return recheck(store, async (record) => {
    const name = archiveFile(record.packageHash);
    const isThere = (await (names ??= store.shelf.list().then((list) => new Set(list)))).has(name);
    if (isThere === (record.fault === 'missing')) return true;
    const file = isThere && record.modified !== undefined ? await store.shelf.open(name) : undefined;
    return file !== undefined && (record.fault !== undefined || !isUntouched(file, record));
  });
}

/** Hashes one package's stored bytes again, and tells whether that changed its record. */
export const rehash = (store: Store, packageHash: string): Promise<boolean> =>
  recheck(store, (record) => record.packageHash === packageHash);

/** Re-hashes one package, chosen by chance, without holding up other work unless it finds damage (MOD-145). */
export async function spotCheck(store: Store): Promise<boolean> {
  const sound = (await store.view()).installed.filter(({ fault }) => !fault);
  const record = sound[Math.floor(Math.random() * sound.length)];
  return (
    record !== undefined &&
    openShelved(store.shelf, record, true).then(
      () => false,
      () => rehash(store, record.packageHash),
    )
  );
}

/** Hashes a package's stored bytes again, notes the result, and checks its content against what is installed now. */
export async function verify(store: Store, packageHash: string): Promise<readonly Problem[]> {
  await rehash(store, packageHash);
  const { builtIns, byHash } = await store.view();
  const record = byHash.get(packageHash);
  if (record?.fault) return new StoreFault(record, record.fault).problems;
  const certified = record !== undefined && builtIns.includes(record);
  const source = await (certified ? openShelved(store.builtIns.shelf, record, true) : store.reader.open(packageHash));
  return validatePackage(source, { findPackage: store.reader.find, certified });
}

/**
 * Keeps packages for `owner`, such as a save, even once they are uninstalled; no hashes ends that. A built-in is copied
 * into the store, so that it outlives an update of the program.
 */
export function hold(store: Store, owner: string, hashes: readonly string[]): Promise<void> {
  return store.change(async (view) => {
    const others = view.state.holds.filter((each) => each.owner !== owner);
    let state: StoreState = { ...view.state, holds: hashes.length > 0 ? [...others, { owner, hashes }] : others };
    const arrivals: Arrival[] = [];
    for (const record of view.builtIns.filter(({ packageHash }) => hashes.includes(packageHash))) {
      const isKept = state.records.some(({ packageHash, fault }) => packageHash === record.packageHash && !fault);
      const archive = isKept ? undefined : await store.builtIns.shelf.open(archiveFile(record.packageHash));
      if (!archive) continue;
      arrivals.push({ record, archive });
      state = withRecord(state, record);
    }
    return arrivals.length > 0 ? { state, arrivals } : { state };
  });
}

/** Gives a record whose file is missing or damaged its file again. An archive that no such record names is ignored. */
export async function mend(store: Store, archive: ByteSource): Promise<void> {
  const source = openArchive(await readArchive(archive), archive);
  const recordIn = ({ records }: StoreState) =>
    records.find(({ packageHash }) => packageHash === source.hashes?.packageHash);
  const { state } = await store.view();
  // An earlier release's built-in is kept for a save, and can be opened by its hash alone.
  const certified =
    recordIn(state)?.source.kind === 'builtIn' && !state.arrangement.installed.includes(source.hashes!.packageHash);
  const { hashes } = await requireValid(source, { certified });
  await store.change((view) => {
    const known = recordIn(view.state);
    if (!known?.fault) return undefined;
    const record = {
      ...hashes,
      manifest: manifestOf(source),
      source: known.source,
      installedAt: known.installedAt,
      size: archive.size,
    };
    return { state: withRecord(view.state, record), arrivals: [{ record, archive, index: encodeIndex(source) }] };
  });
}

/** Gives up undo, and with it the bytes of uninstalled packages that only undo kept. */
export const forgetHistory = (store: Store): Promise<void> =>
  store.change(({ state }) => ({ state, history: noHistory }));

/** Deletes every package's bytes. The records and profiles stay, so each package can be fetched or asked for again. */
export function clearStore(store: Store): Promise<void> {
  return store.change(({ state }) => {
    const records = state.records.map((record) => ({ ...record, fault: 'missing' as const }));
    return { state: { ...state, records, developed: [], halving: null }, history: noHistory };
  });
}
