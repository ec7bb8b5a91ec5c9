import type { FlatMap } from '#engine/map/game-map.ts';
import { mapLayers } from '#schemas/map.ts';
import { sha256Hex } from '../../digest.ts';
import { hashOfJson } from '../../json/hash.ts';
import type { Generation } from './generator-host.ts';

/** All of a generation that must be the same on every engine (MOD-600). */
export interface Recording {
  /** A digest of every byte of the map; null when there is none. */
  readonly map: string | null;
  readonly fuel: number;
  readonly attempts: number;
  /** A digest of the log, the notes and which problems there were. An engine's own words for a trap are left out. */
  readonly said: string;
}

async function mapDigest({ layers, ...rest }: FlatMap): Promise<string> {
  return hashOfJson({ ...rest, layers: await Promise.all(mapLayers.names.map((name) => sha256Hex(layers[name]))) });
}

export async function recordingOf({ map, fuel, attempts, log, notes, problems }: Generation): Promise<Recording> {
  const said = await hashOfJson([log, notes, problems.map(({ message }) => message.id)]);
  return { map: map ? await mapDigest(map) : null, fuel, attempts, said };
}
