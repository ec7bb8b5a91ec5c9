import { checkSetup } from '#engine/game/check-setup.ts';
import { breachesOf } from '#engine/game/invariants.ts';
import type { GameSetup, SeatSetup } from '#engine/game/setup.ts';
import { restoreGame, type Snapshot } from '#engine/game/snapshot.ts';
import type { LogEntry } from '#engine/game/state.ts';
import { Findings } from '#engine/map/findings.ts';
import type { Size } from '#engine/map/grid.ts';
import { checkShape } from '#engine/shape.ts';
import { MAX_MEMORY_MIB } from '#schemas/ai-players.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, isObject, valueAt, type JsonObject } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, inFile, isError, type Problem } from '#schemas/problem.ts';
import { parameterKeys } from '#schemas/rule-preset.ts';
import { bytesSource, type ByteSource } from '../archive/byte-source.ts';
import { intakeLimits } from '../archive/limits.ts';
import { readZipDirectory } from '../archive/zip-directory.ts';
import { readOneEntry } from '../archive/zip-entry.ts';
import type { Bytes } from '../check/source.ts';
import { parseJsonBytes } from '../json/parse.ts';
import { readMap } from '../map/codec.ts';
import { fromRuns } from '../map/runs.ts';
import { failure, ProblemError } from '../problem-error.ts';
import * as shapes from './save-fields.ts';
import { hashOfJson } from '../json/hash.ts';
import type { AiState, Player, SavedGame } from './saved-game.ts';
import { saveFiles } from './write-save.ts';

const text = messages('game.save', {
  /** A file that was opened as a saved game is some other archive. */
  notSave: 'This is not a saved game: it has no {file}.',
  /** A saved game lacks one of its files. */
  missing: 'The save is damaged: {file} is missing.',
  /** A saved game is from a later version. */
  newer: 'This save is in format {format}, but this version reads only format {known}. Update the game to load it.',
  /** A part of a saved game has the wrong form. */
  misshapen: 'The save is damaged: this part is missing or has the wrong form.',
  /** A saved game's state is not the one that was written. */
  altered: 'The save is damaged: its state does not match its recorded hash.',
  /** A saved game holds something that no game could lead to, such as a ship on a mountain. */
  impossible: 'The save is damaged: this part of its state breaks the rules.',
});

const rule = 'AR-350';
const MOST_LISTED = 20;

function demand(file: string, problems: readonly Problem[]): void {
  const errors = problems.filter(isError).slice(0, MOST_LISTED);
  if (errors.length > 0) throw new ProblemError(inFile(file, errors).map(({ fix, ...problem }) => problem));
}

function refuse(file: string, pointer: string, message: Message): never {
  throw new ProblemError([error(rule, pointer, message, { file })]);
}

const fits = (file: string, field: Field, value: unknown, pointer = '') =>
  demand(file, checkShape(field, value, {}, pointer));

const objectAt = (file: string, value: unknown, pointer: string): JsonObject =>
  isObject(value) ? value : refuse(file, pointer, text.misshapen);

const listAt = (file: string, value: unknown, pointer: string) =>
  isList(value) ? value : refuse(file, pointer, text.misshapen);

function maskAt(file: string, runs: unknown, size: Size, pointer: string): Uint8Array {
  const bounds = { name: 'terrain', pointer, tiles: size.width * size.height, max: 1 } as const;
  return fromRuns(runs, bounds, new Findings(size)) ?? refuse(file, pointer, text.misshapen);
}

type Head = Pick<SavedGame, 'rulesVersion' | 'sandbox' | 'pins' | 'hasLooseContent' | 'extras'> & {
  readonly stateHash: string;
  readonly players: readonly (Player & Partial<AiState>)[];
};

function readHead(written: unknown): Head {
  const file = saveFiles.head;
  const { extras = {}, players, ...head } = objectAt(file, written, '');
  const { format } = head;
  if (typeof format === 'number' && format > shapes.SAVE_FORMAT) {
    refuse(file, '/format', say(text.newer, { format, known: shapes.SAVE_FORMAT }));
  }
  objectAt(file, extras, '/extras');
  const described = listAt(file, players, '/players').map((each, seat) => {
    const { options = {}, ...player } = objectAt(file, each, `/players/${seat}`);
    objectAt(file, options, `/players/${seat}/options`);
    if (player.kind === 'ai' && !(player.ai && player.stream)) refuse(file, `/players/${seat}`, text.misshapen);
    return player;
  });
  fits(file, shapes.headField, { ...head, players: described });
  return written as Head;
}

function readSetup(written: unknown): GameSetup {
  const file = saveFiles.setup;
  const document = objectAt(file, written, '');
  const { map, problems } = readMap(document.map, undefined, shapes.geographyField);
  const inMap = problems.map((problem) => ({ ...problem, pointer: `/map${problem.pointer}` }));
  demand(file, inMap);
  const seats = listAt(file, document.seats, '/seats').map((each, index): SeatSetup => {
    fits(file, shapes.seatSetupField, each, `/seats/${index}`);
    const { known, ...seat } = each as JsonObject;
    return known ? { ...seat, known: maskAt(file, known, map!, `/seats/${index}/known`) } : seat;
  });
  fits(file, shapes.placedUnitsField, document.units, '/units');
  const absent = parameterKeys.find((key) => valueAt(document, `/parameters/${key}`) === undefined);
  if (absent) refuse(file, `/parameters/${absent}`, text.misshapen);
  const setup = { ...document, map, seats } as unknown as GameSetup;
  demand(file, checkSetup(setup));
  return setup;
}

function readState(written: unknown, setup: GameSetup): Snapshot {
  const file = saveFiles.state;
  const { map, seats } = setup;
  fits(file, shapes.stateField(map.width * map.height, seats.length), written);
  const state = written as Snapshot<number[]>;
  const snapshot = {
    ...state,
    seats: state.seats.map((seat, index) => ({
      ...seat,
      record: maskAt(file, seat.record, map, `/seats/${index}/record`),
    })),
  };
  let breaches = [''];
  try {
    breaches = breachesOf(restoreGame(setup, snapshot));
  } catch (thrown) {
    // Its parts are well formed, but one names a city, a unit or a type that is not there.
    if (!(thrown instanceof TypeError)) throw thrown;
  }
  demand(
    file,
    breaches.map((place) => error(rule, place && `/${place}`, text.impossible)),
  );
  return snapshot;
}

function readLog(written: unknown): readonly LogEntry[] {
  const file = saveFiles.log;
  listAt(file, written, '').forEach((each, index) => {
    const { orders, ...entry } = objectAt(file, each, `/${index}`);
    listAt(file, orders, `/${index}/orders`);
    fits(file, shapes.logEntryField, entry, `/${index}`);
  });
  return written as LogEntry[];
}

async function openSave(source: ByteSource) {
  const entries = new Map((await readZipDirectory(source, intakeLimits)).map((entry) => [entry.name, entry]));
  const json = async (file: string) => {
    const entry = entries.get(file);
    if (!entry) throw failure(rule, say(file === saveFiles.head ? text.notSave : text.missing, { file }));
    const { value, problems } = parseJsonBytes(await readOneEntry(source, entry));
    demand(file, problems);
    return value;
  };
  return { entries, json };
}

/** The packages that a save was played with. It reads nothing else of the file. */
export async function readSavePins(source: ByteSource): Promise<SavedGame['pins']> {
  return readHead(await (await openSave(source)).json(saveFiles.head)).pins;
}

/** Throws `ProblemError`, which names the file and the place at fault. A save may come from anywhere. */
export async function readSave(bytes: Bytes): Promise<SavedGame> {
  const source = bytesSource(bytes);
  const { entries, json } = await openSave(source);
  const { rulesVersion, sandbox, pins, hasLooseContent, extras, stateHash, players } = readHead(
    await json(saveFiles.head),
  );
  const setup = readSetup(await json(saveFiles.setup));
  if (players.length !== setup.seats.length) refuse(saveFiles.head, '/players', text.misshapen);
  const state = await json(saveFiles.state);
  if ((await hashOfJson(state)) !== stateHash) refuse(saveFiles.state, '', text.altered);
  const aiStates = players.map(async ({ kind, faults = 0, stream }, seat): Promise<AiState | null> => {
    if (kind !== 'ai') return null;
    const entry = entries.get(saveFiles.memory(seat));
    if (entry && entry.size > MAX_MEMORY_MIB * 2 ** 20) refuse(entry.name, '', text.misshapen);
    return { faults, stream: stream!, ...(entry && { memory: await readOneEntry(source, entry) }) };
  });
  return {
    ...{ rulesVersion, sandbox, pins, hasLooseContent, extras, setup },
    aiStates: await Promise.all(aiStates),
    players: players.map(({ faults, stream, ...player }) => player),
    snapshot: readState(state, setup),
    log: readLog(await json(saveFiles.log)),
  };
}
