import type { Bytes } from '#pipeline/check/source.ts';
import { sha256Hex } from '#pipeline/digest.ts';

/** One thing worth keeping, such as a project, as a set of named parts. */
export interface KeptUnit {
  /** Changes whenever the unit does. */
  readonly stamp: string;
  /** Within a unit, a name always stands for the same bytes, so the mirror sends only the parts that are new. */
  readonly parts: readonly string[];
  read(part: string): Promise<Bytes>;
}

/** A kind of data that lives in the browser and must outlive it. The mirror and the backup file carry each alike. */
export interface KeptStore {
  /** The broadcast channel on which its changes are announced. */
  readonly channel: string;
  /** Too large for the mirror, and possible to get again. */
  readonly backupOnly?: true;
  /** The stamp of each unit, by id. */
  list(): Promise<Map<string, string>>;
  /** Undefined if it has gone since it was listed. */
  open(id: string): Promise<KeptUnit | undefined>;
  /**
   * Takes in a unit from elsewhere, which may be damaged, and loses nothing that is here. Gives the id that the unit
   * has here, which is also what is then posted on `channel`.
   */
  restore(id: string, unit: KeptUnit): Promise<string>;
}

/** By name, in the order in which they are restored. */
export type KeptStores = Readonly<Record<string, KeptStore>>;

/** What the mirror and the backup file record of a unit. */
export interface UnitListing extends Omit<KeptUnit, 'read'> {
  readonly store: string;
  readonly id: string;
}

/** Store names, ids and part names become file names. */
export const isKeptName = (name: unknown): name is string =>
  typeof name === 'string' && /^[a-z0-9][a-z0-9._-]{0,159}$/.test(name);

export const partNamed = async (prefix: string, bytes: Bytes): Promise<string> => `${prefix}-${await sha256Hex(bytes)}`;

/** For a part whose name ends in its SHA-256. */
export async function readChecked(unit: KeptUnit, part: string): Promise<Bytes> {
  const bytes = await unit.read(part);
  if (!part.endsWith(await sha256Hex(bytes))) throw new Error(`${part} does not have its hash`);
  return bytes;
}

export async function restoreUnit(store: KeptStore, id: string, unit: KeptUnit): Promise<string> {
  const localId = await store.restore(id, unit);
  const channel = new BroadcastChannel(store.channel);
  channel.postMessage(localId);
  channel.close();
  return localId;
}
