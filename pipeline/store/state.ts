import { conform } from '#schemas/field-values.ts';
import { isList, isObject } from '#schemas/json.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { failure } from '../problem-error.ts';
import type { PackageRecord } from './record.ts';

const text = messages('storeState', {
  /** The list of installed packages was written by a later version of the program. */
  newer:
    'The list of installed packages has format {format}, which is newer than this program reads. Update the program.',
  /** The list of installed packages is corrupt. */
  unreadable: 'The list of installed packages cannot be read. Nothing was changed.',
});

/** One exact package. It may name a package that is not here, as in a profile from another player. */
export interface Pin {
  readonly id: string;
  readonly version: string;
  readonly packageHash: string;
  /** Where its archive can be fetched. */
  readonly url?: string;
}

export interface ProfileEntry extends Pin {
  /** It was enabled only because another package needs it. */
  readonly automatic?: true;
}

export interface Profile {
  readonly id: string;
  /** Empty for the first profile, until the player names it. */
  readonly name: string;
  /** The enabled packages, the highest priority first (MOD-100). The built-ins follow them, and are always enabled. */
  readonly entries: readonly ProfileEntry[];
  /** The hashes of packages that could not be enabled when they were installed. Each install tries them again. */
  readonly waiting: readonly string[];
}

/** All that undo takes back. */
export interface Arrangement {
  /** Package hashes. */
  readonly installed: readonly string[];
  readonly profiles: readonly Profile[];
  readonly activeProfile: string;
}

/** A halving search for the packages that cause a problem; see `library/halving.ts`. */
export interface Halving {
  /** The ids still under suspicion, each after those that it needs. */
  readonly suspects: readonly string[];
  /** The ids known to take part in the problem. */
  readonly culprits: readonly string[];
  /** With the culprits, this many of the first suspects are known not to show the problem; -1 before the first trial. */
  readonly good: number;
  /** With the culprits, this many are known to show it. */
  readonly bad: number;
}

export interface StoreState {
  readonly format: 1;
  /** Also of packages that are kept only for undo or for a save. */
  readonly records: readonly PackageRecord[];
  readonly arrangement: Arrangement;
  /** The packages that something else, such as a save, needs the store to keep. */
  readonly holds: readonly { readonly owner: string; readonly hashes: readonly string[] }[];
  /** The hashes of the packages in developer mode. They come before the profile, and replace its packages of their ids. */
  readonly developed: readonly string[];
  readonly halving: Halving | null;
  /** What undo and redo would do. */
  readonly next: { readonly undo?: Message; readonly redo?: Message };
}

export interface UndoStep {
  readonly id: string;
  readonly label: Message;
  readonly arrangement: Arrangement;
}

/** The latest step last. Start-up never reads this. */
export interface UndoHistory {
  readonly undo: readonly UndoStep[];
  readonly redo: readonly UndoStep[];
}

export const emptyState: StoreState = {
  format: 1,
  records: [],
  arrangement: {
    installed: [],
    profiles: [{ id: 'default', name: '', entries: [], waiting: [] }],
    activeProfile: 'default',
  },
  holds: [],
  developed: [],
  halving: null,
  next: {},
};

/** Where a store keeps its state: the browser's database, or a file. What it reads is not yet checked. */
export interface StateKeeper {
  /** Undefined when nothing was ever written. */
  read(): Promise<unknown>;
  readHistory(): Promise<UndoHistory | undefined>;
  /** Both or neither. This is the moment at which an operation happens. */
  write(state: StoreState, history: UndoHistory): Promise<void>;
  /** Runs a job while no other tab or process runs one. */
  exclusively<Result>(job: () => Promise<Result>): Promise<Result>;
}

export const unreadableState = (file = '') => failure('MOD-115', text.unreadable, file);

const isListOf = (value: unknown, test: (item: unknown) => boolean) => isList(value) && value.every(test);
const isText = (value: unknown) => typeof value === 'string';
const hasTexts = (value: unknown, ...names: string[]) => isObject(value) && names.every((name) => isText(value[name]));

const isProfile = (value: unknown) =>
  isObject(value) &&
  hasTexts(value, 'id', 'name') &&
  isListOf(value.waiting, isText) &&
  isListOf(value.entries, (entry) => hasTexts(entry, 'id', 'version', 'packageHash'));

/** A hash becomes a file's name, so it is held to its form. */
const isRecord = (value: unknown) =>
  isObject(value) &&
  isObject(value.manifest) &&
  hasTexts(value.source, 'kind') &&
  /^[0-9a-f]{64}$/.test(String(value.packageHash));

/** Throws for state that it cannot understand, so that nothing ever overwrites that. */
export function readState(stored: unknown): StoreState {
  if (stored === undefined) return emptyState;
  if (!isObject(stored)) throw unreadableState();
  const { format, records, arrangement, holds, developed, next } = stored;
  if (typeof format === 'number' && format > emptyState.format) throw failure('MOD-115', say(text.newer, { format }));
  const isSound =
    isListOf(records, isRecord) &&
    isObject(arrangement) &&
    isListOf(arrangement.installed, isText) &&
    isListOf(arrangement.profiles, isProfile) &&
    (arrangement.profiles as Profile[]).some(({ id }) => id === arrangement.activeProfile) &&
    isListOf(holds, (hold) => isObject(hold) && isListOf(hold.hashes, isText)) &&
    isListOf(developed, isText) &&
    isObject(next);
  if (!isSound) throw unreadableState();
  return stored as unknown as StoreState;
}

/**
 * For state that a person or another computer may have written: a damaged manifest leaves its package listed, and the
 * others usable. A browser's own database is spared this, which keeps start-up quick.
 */
export function readForeignState(stored: unknown): StoreState {
  const state = readState(stored);
  return {
    ...state,
    records: state.records.map((record) => ({ ...record, manifest: conform(manifestField, record.manifest) })),
  };
}

export const activeProfile = ({ profiles, activeProfile: id }: Arrangement): Profile =>
  profiles.find((profile) => profile.id === id)!;
