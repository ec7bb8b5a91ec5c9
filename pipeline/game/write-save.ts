import { zipSync } from 'fflate';
import { commandOf } from '#engine/game/command/doctrines.ts';
import type { GameSetup } from '#engine/game/setup.ts';
import type { Bytes } from '../check/source.ts';
import { writeMap, type WholeMap } from '../map/codec.ts';
import { toRuns } from '../map/runs.ts';
import { geographyField, SAVE_FORMAT } from './save-fields.ts';
import { hashOfJson } from '../json/hash.ts';
import { isCertified, stateDocument, type SavedGame } from './saved-game.ts';

export const saveFiles = {
  head: 'save.json',
  setup: 'setup.json',
  state: 'state.json',
  log: 'log.json',
  memory: (seat: number) => `memory/${seat}.bin`,
} as const;

function setupDocument({ seed, parameters, unitSet, terrainSet, map, seats, units = [] }: GameSetup): object {
  const written = Object.entries(writeMap(map as WholeMap).document);
  return {
    ...{ seed, parameters, unitSet, terrainSet },
    map: Object.fromEntries(written.filter(([name]) => Object.hasOwn(geographyField.members, name))),
    seats: seats.map(({ command, industryCap, startingWorks, charter, cities, capital, known }) => ({
      ...{ industryCap, startingWorks, charter, cities, capital },
      ...{ command: command && commandOf(command), known: known && toRuns(known) },
    })),
    units: units.map(({ type, seat, tile, carrier, hits, veterancy, name }) => {
      return { type, seat, tile, carrier, hits, veterancy, name };
    }),
  };
}

/** A ZIP archive, the same for the same game. Each AI's memory is an entry of its own, and may be dropped. */
export async function writeSave(save: SavedGame): Promise<Bytes> {
  const { rulesVersion, sandbox, pins, hasLooseContent, extras, snapshot, aiStates } = save;
  const state = stateDocument(snapshot);
  const players = save.players.map((player, seat) => {
    const { memory, ...kept } = aiStates[seat] ?? {};
    return { ...player, ...kept };
  });
  const summary = { certified: isCertified(save), turn: snapshot.turn, stateHash: await hashOfJson(state) };
  const json = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
  const files: Record<string, Uint8Array> = {
    [saveFiles.head]: json({
      format: SAVE_FORMAT,
      rulesVersion,
      sandbox,
      ...summary,
      pins,
      hasLooseContent,
      players,
      extras,
    }),
    [saveFiles.setup]: json(setupDocument(save.setup)),
    [saveFiles.state]: json(state),
    [saveFiles.log]: json(save.log),
  };
  aiStates.forEach((each, seat) => {
    if (each?.memory) files[saveFiles.memory(seat)] = each.memory;
  });
  return zipSync(files, { level: 1, mtime: new Date(1980, 0, 1) });
}
