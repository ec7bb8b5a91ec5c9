// IndexedDB as it is, through none of the product's code: each database with its version, its stores and their rows.
import 'fake-indexeddb/auto';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';

export const emptyDatabases = () => void (globalThis.indexedDB = new IDBFactory());

export async function dumpDatabases(): Promise<Buffer> {
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const [database, stores] = [await openDB(name), []];
    for (const store of database.objectStoreNames) {
      const { keyPath } = database.transaction(store).store;
      stores.push({ store, keyPath, keys: await database.getAllKeys(store), values: await database.getAll(store) });
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return gzipSync(serialize(databases));
}

export async function loadDatabases(dump: Buffer): Promise<void> {
  emptyDatabases();
  for (const { name, version, stores } of deserialize(gunzipSync(dump))) {
    const database = await openDB(name, version, {
      upgrade(made) {
        for (const { store, keyPath, keys, values } of stores) {
          const rows = made.createObjectStore(store, { keyPath });
          values.forEach((value, row) => rows.put(value, keyPath ? undefined : keys[row]));
        }
      },
    });
    database.close();
  }
}
