import type { GameSetup } from '#engine/game/setup.ts';
import type { Snapshot } from '#engine/game/snapshot.ts';
import type { LogEntry } from '#engine/game/state.ts';
import type { Stream } from '#engine/random/stream.ts';
import type { AiName, FuelClass } from '#schemas/ai-players.ts';
import type { JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { hashOfJson } from '../json/hash.ts';
import { toRuns } from '../map/runs.ts';
import type { PackageRecord } from '../store/record.ts';

const text = messages('game.pins', {
  /** A saved game needs a package. {id} is the package's id. */
  missing: 'This game was played with {id} {version}, which is not installed.',
  /** A saved game needs another version of a package, or the same version with other content. */
  other: 'This game was played with {id} {version}, but the installed {installed} plays differently.',
});

export const saveExtension = '.elcsave';

/** A sim-affecting package that a game uses (MOD-160). */
export interface ContentPin {
  readonly id: string;
  readonly version: string;
  readonly simHash: string;
  readonly packageHash: string;
  /** It is a built-in at its pinned hash. */
  readonly certified: boolean;
}

export function pinOf({ manifest, simHash, packageHash, source }: PackageRecord): ContentPin {
  return { id: manifest.id, version: manifest.version, simHash, packageHash, certified: source.kind === 'builtIn' };
}

/** Certified, as against Modded (MOD-170). */
export const isCertified = ({ pins, hasLooseContent }: Pick<GamePlan, 'pins' | 'hasLooseContent'>): boolean =>
  !hasLooseContent && pins.length > 0 && pins.every(({ certified }) => certified);

/** Names each pin that no package at hand matches. A package that differs only in its presentation matches. */
export function checkPins(pins: readonly ContentPin[], atHand: readonly PackageRecord[]): Problem[] {
  return pins.flatMap(({ id, version, simHash }, index) => {
    const versions = atHand.filter(({ manifest, fault }) => manifest.id === id && !fault);
    if (versions.some((record) => record.simHash === simHash)) return [];
    const installed = versions[0]?.manifest.version;
    const message = installed ? say(text.other, { id, version, installed }) : say(text.missing, { id, version });
    return error('MOD-160', `/pins/${index}`, message);
  });
}

export interface AiPlayer {
  readonly kind: 'ai';
  readonly ai: AiName;
  /** Any of its options. A game records them all (MOD-630). */
  readonly options?: JsonObject;
  /** `standard` when absent. */
  readonly fuel?: FuelClass;
  /** The cap on its memory, where that is not the sandbox's usual one (MOD-610). */
  readonly memoryMiB?: number;
}

/** A passive seat submits nothing, so its Doctrines and Requisitions play it. */
export type Player = { readonly kind: 'human' | 'passive' } | AiPlayer;

/** All that a game is started from. */
export interface GamePlan {
  readonly setup: GameSetup;
  /** One for each seat. */
  readonly players: readonly Player[];
  readonly pins: readonly ContentPin[];
  /** Some of its content is in no package, such as an editor's unsaved work or a lone map file. */
  readonly hasLooseContent?: boolean;
  /** What the screens keep with the game, such as seat names and colours. No rule reads it. Its numbers are integers. */
  readonly extras?: JsonObject;
}

/** What an AI seat carries from turn to turn. It lies outside the hashed state. */
export interface AiState {
  readonly faults: number;
  readonly stream: Stream;
  readonly memory?: Uint8Array;
}

/** A game during Orders. It holds the documents that it is played with, so no later edit or update can change it. */
export interface SavedGame extends GamePlan {
  /** The rules that the log began under. Only those can replay it, but any can go on from the snapshot. */
  readonly rulesVersion: number;
  /** How its plugins were metered (MOD-610). */
  readonly sandbox: { readonly pass: string; readonly version: number; readonly proposals: readonly string[] };
  readonly snapshot: Snapshot;
  readonly log: readonly LogEntry[];
  /** By seat; null for one that no AI plays. */
  readonly aiStates: readonly (AiState | null)[];
}

/** A snapshot as JSON, with each Terrain Record as runs. */
export const stateDocument = (snapshot: Snapshot): Snapshot<number[]> => ({
  ...snapshot,
  seats: snapshot.seats.map((seat) => ({ ...seat, record: toRuns(seat.record) })),
});

/** The canonical state hash: SHA-256 of the canonical JSON of `stateDocument`. */
export const stateHash = (snapshot: Snapshot): Promise<string> => hashOfJson(stateDocument(snapshot));
