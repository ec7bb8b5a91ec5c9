import { openDB, type IDBPDatabase } from 'idb';
import { emptyState, type StateKeeper, type StoreState, type UndoHistory } from '../store/state.ts';

const [databaseName, parts, stampsKey, historyKey] = ['elc-packages', 'parts', 'stamps', 'history'];

/** For each part, a token that changes whenever the part does. */
type Stamps = Record<string, string>;

/**
 * The state in IndexedDB, apart from the bytes. Each of its members is stored on its own, and is read or written only
 * when it has changed, so enabling a package costs little however many records there are.
 */
export class BrowserStateKeeper implements StateKeeper {
  private database?: Promise<IDBPDatabase>;
  private readonly known = new Map<string, { stamp: string; value: unknown }>();

  async read(): Promise<unknown> {
    const state = await this.readParts(Object.keys(emptyState));
    return state.format === undefined ? undefined : state;
  }

  async readHistory(): Promise<UndoHistory | undefined> {
    return (await this.readParts([historyKey]))[historyKey] as UndoHistory | undefined;
  }

  async write(state: StoreState, history: UndoHistory): Promise<void> {
    const { store, done } = (await this.open()).transaction(parts, 'readwrite');
    done.catch(() => undefined);
    const stamps = ((await store.get(stampsKey)) ?? {}) as Stamps;
    const changed = Object.entries({ ...state, [historyKey]: history }).filter(([name, value]) => {
      const known = this.known.get(name);
      return known?.value !== value || known.stamp !== stamps[name];
    });
    const stamp = crypto.randomUUID();
    for (const [name] of changed) stamps[name] = stamp;
    await Promise.all([...changed.map(([name, value]) => store.put(value, name)), store.put(stamps, stampsKey), done]);
    for (const [name, value] of changed) this.known.set(name, { stamp, value });
  }

  async exclusively<Result>(job: () => Promise<Result>): Promise<Result> {
    return await navigator.locks.request(databaseName, job);
  }

  private open(): Promise<IDBPDatabase> {
    const forget = () => (this.database = undefined);
    return (this.database ??= openDB(databaseName, 1, {
      upgrade: (database) => database.createObjectStore(parts),
      // The browser closes the connection when it evicts the origin.
      terminated: forget,
      blocking: (_current, _blocked, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
    }));
  }

  private async readParts(names: readonly string[]): Promise<Record<string, unknown>> {
    const { store, done } = (await this.open()).transaction(parts);
    done.catch(() => undefined);
    const stamps = ((await store.get(stampsKey)) ?? {}) as Stamps;
    const readPart = async (name: string): Promise<[string, unknown]> => {
      const [stamp, known] = [stamps[name], this.known.get(name)];
      if (stamp === undefined) return [name, undefined];
      const value: unknown = known?.stamp === stamp ? known.value : await store.get(name);
      this.known.set(name, { stamp, value });
      return [name, value];
    };
    return Object.fromEntries(await Promise.all(names.map(readPart)));
  }
}
