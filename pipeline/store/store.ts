import { messages, say } from '#schemas/message.ts';
import { chunksOf, type ByteSource } from '../archive/byte-source.ts';
import type { Bytes } from '../check/source.ts';
import { LibraryView } from '../library/view.ts';
import { failure } from '../problem-error.ts';
import { PackageReader, type Holding } from './reader.ts';
import type { PackageRecord } from './record.ts';
import { archiveFile, indexFile, type Shelf, type WritableShelf } from './shelf.ts';
import { readState, type StateKeeper, type StoreState, type UndoHistory, type UndoStep } from './state.ts';

const text = messages('store', {
  /** Storage is full. */
  noRoom:
    'There is no room to store {id} {version} ({size, number} bytes). Nothing was changed. Free some space, or uninstall a package, and try again.',
  /** Storage is full. */
  noRoomForList: 'There is no room to store the list of packages. Nothing was changed. Free some space, and try again.',
});

/** An archive that has passed every check, on its way into the store. */
export interface Arrival {
  readonly record: PackageRecord;
  readonly archive: ByteSource;
  readonly index?: Bytes;
}

export interface Transaction {
  readonly state: StoreState;
  /** Makes it a step that undo takes back. */
  readonly step?: Omit<UndoStep, 'arrangement'>;
  readonly history?: UndoHistory;
  /** Their records must be in `state`. */
  readonly arrivals?: readonly Arrival[];
}

export const noHistory: UndoHistory = { undo: [], redo: [] };

const isOutOfRoom = (thrown: unknown) =>
  thrown instanceof Error &&
  (thrown.name === 'QuotaExceededError' || /^(ENOSPC|EDQUOT)$/.test((thrown as { code?: string }).code ?? ''));

/** The installed packages of a store, for reading. */
export function holdingOf(keeper: Pick<StateKeeper, 'read'>, shelf: Shelf): Holding {
  const state = async () => readState(await keeper.read());
  return {
    shelf,
    records: async () => (await state()).records,
    async offered() {
      const { records, arrangement, developed } = await state();
      const offered = new Set([...arrangement.installed, ...developed]);
      const entries = arrangement.profiles.find(({ id }) => id === arrangement.activeProfile)!.entries;
      const inUse = [...developed, ...entries.map(({ packageHash }) => packageHash)];
      return { records: records.filter(({ packageHash }) => offered.has(packageHash)), inUse };
    },
  };
}

function withoutUnneededRecords(state: StoreState, history: UndoHistory): StoreState {
  const needed = new Set([...state.developed, ...state.holds.flatMap(({ hashes }) => hashes)]);
  const steps = [state, ...history.undo, ...history.redo];
  for (const installed of new Set(steps.map(({ arrangement }) => arrangement.installed)))
    for (const hash of installed) needed.add(hash);
  const records = state.records.filter(({ packageHash }) => needed.has(packageHash));
  return records.length === state.records.length ? state : { ...state, records };
}

/**
 * Packages' bytes, and the state that says what they are. A change writes the new bytes, then the whole state in one
 * step, and only then deletes what nothing needs: stopped at any point, the store holds the old state or the new one.
 */
export class Store {
  readonly reader: PackageReader;

  constructor(
    private readonly keeper: StateKeeper,
    readonly shelf: WritableShelf,
    readonly builtIns: Holding,
    /** How many operations undo can take back. An uninstalled package's bytes stay for as long. */
    private readonly undoDepth: number,
  ) {
    this.reader = new PackageReader([builtIns, holdingOf(keeper, shelf)]);
  }

  async view(): Promise<LibraryView> {
    const [stored, builtIns] = await Promise.all([this.keeper.read(), this.builtIns.records()]);
    return new LibraryView(readState(stored), builtIns);
  }

  /** `plan` sees the latest state, and no other tab or process changes it meanwhile. Undefined changes nothing. */
  change(
    plan: (view: LibraryView, history: UndoHistory) => Transaction | undefined | Promise<Transaction | undefined>,
  ): Promise<void> {
    return this.keeper.exclusively(async () => {
      const [view, history = noHistory] = await Promise.all([this.view(), this.keeper.readHistory()]);
      const transaction = await plan(view, history);
      if (!transaction) return;
      let { records } = view.state;
      try {
        records = await this.commit(view.state, history, transaction);
      } finally {
        // What is left over does no harm, and goes with the next change.
        if (transaction.arrivals || records !== view.state.records) await this.sweep(records).catch(() => undefined);
      }
    });
  }

  private async commit(
    before: StoreState,
    past: UndoHistory,
    { state, step, history = past, arrivals = [] }: Transaction,
  ) {
    const stored = new Map<string, PackageRecord>();
    for (const arrival of arrivals) stored.set(arrival.record.packageHash, await this.shelve(arrival));
    if (step && state.arrangement !== before.arrangement) {
      const undo = [...history.undo, { ...step, arrangement: before.arrangement }];
      history = { undo: undo.slice(Math.max(0, undo.length - this.undoDepth)), redo: [] };
    }
    const records = stored.size > 0 ? state.records.map((each) => stored.get(each.packageHash) ?? each) : state.records;
    const next = { undo: history.undo.at(-1)?.label, redo: history.redo.at(-1)?.label };
    const after = withoutUnneededRecords({ ...state, records, next }, history);
    await this.keeper.write(after, history).catch((thrown: unknown) => {
      throw isOutOfRoom(thrown) ? failure('MOD-115', text.noRoomForList) : thrown;
    });
    return after.records;
  }

  private async shelve({ record, archive, index }: Arrival): Promise<PackageRecord> {
    const { packageHash, manifest } = record;
    try {
      if (index) await this.shelf.write(indexFile(packageHash), [index]);
      await this.shelf.write(archiveFile(packageHash), chunksOf(archive));
    } catch (thrown) {
      if (!isOutOfRoom(thrown)) throw thrown;
      throw failure('MOD-115', say(text.noRoom, { id: manifest.id, version: manifest.version, size: archive.size }));
    }
    this.reader.forget(packageHash);
    const { size, modified } = (await this.shelf.open(archiveFile(packageHash)))!;
    return { ...record, size, modified };
  }

  /** Deletes the store's own files that no record names, and whatever an interrupted write left. */
  private async sweep(records: readonly PackageRecord[]): Promise<void> {
    const kept = records.filter(({ fault }) => fault !== 'missing');
    const names = new Set(kept.flatMap(({ packageHash }) => [archiveFile(packageHash), indexFile(packageHash)]));
    for (const name of await this.shelf.list()) {
      if (names.has(name) || !/^[0-9a-f]{64}\./.test(name)) continue;
      this.reader.forget(name.slice(0, 64));
      await this.shelf.remove(name);
    }
  }
}
