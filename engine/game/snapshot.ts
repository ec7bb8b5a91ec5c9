import type { Stream } from '../random/stream.ts';
import { enrol, recordOf } from './board/lives.ts';
import { put, stow } from './board/stacks.ts';
import { refreshVision } from './board/vision.ts';
import { Mark, withFeatures, worldOf } from './board/world.ts';
import { cityRecordOf } from './seat/view.ts';
import type { GameSetup } from './setup.ts';
import { emptyGame } from './start.ts';
import type { CityRecord, CityReport, Game, GameResult, GameSeat, SeatRecord, Sighting, UnitRecord } from './state.ts';

type Constructions = readonly (readonly [tile: number, features: number])[];

export interface SeatSnapshot<Tiles> extends SeatRecord {
  readonly record: Tiles;
  readonly constructions: Constructions;
  readonly sightings: readonly Sighting[];
  readonly reports: readonly CityReport[];
  readonly units: readonly UnitRecord[];
}

/** The whole state of a game during Orders, apart from its setup and its log. `Tiles` holds a byte for each tile. */
export interface Snapshot<Tiles = Uint8Array> {
  readonly turn: number;
  readonly result: GameResult | null;
  readonly streams: { readonly combat: Stream; readonly victory: Stream };
  readonly rotation: readonly number[];
  readonly constructions: Constructions;
  readonly cities: readonly CityRecord[];
  readonly seats: readonly SeatSnapshot<Tiles>[];
}

function seatRecordOf(seat: SeatRecord): SeatRecord {
  const { alive, resigning, capital, industryCap, grant, raised, command, standing } = seat;
  const { destroyedInPeriod, charter, warrant, warrantsServed } = seat;
  return {
    ...{ alive, resigning, capital, industryCap, grant, raised, command, standing },
    ...{ destroyedInPeriod, charter, warrant, warrantsServed },
    formations: seat.formations.map((formation) => ({ ...formation })),
    progress: { ...seat.progress },
    vigils: { ...seat.vigils },
    destroyed: [...seat.destroyed],
    sealedOrders: seat.sealedOrders.map((order) => ({ ...order })),
  };
}

/** A copy that the game does not go on to change. */
export function snapshotOf(game: Game): Snapshot {
  return {
    turn: game.turn,
    result: game.result,
    streams: { combat: [...game.streams.combat], victory: [...game.streams.victory] },
    rotation: game.rotation,
    constructions: [...game.constructions],
    cities: Array.from(game.cities.values(), cityRecordOf),
    seats: game.seats.map((seat) => ({
      ...seatRecordOf(seat),
      record: seat.record.slice(),
      constructions: [...seat.constructions],
      sightings: [...seat.sightings.values()],
      reports: [...seat.reports.values()],
      units: seat.units.map(recordOf),
    })),
  };
}

function rebuild(game: Game, holder: Game | GameSeat, constructions: Constructions): void {
  for (const [tile, features] of constructions) {
    holder.constructions.set(tile, features);
    holder.map = withFeatures(holder.map, game.setup.map, tile, features);
    game.world.marks[tile]! |= Mark.constructed;
  }
}

function restoreSeat(game: Game, seat: GameSeat, saved: SeatSnapshot<Uint8Array>): void {
  Object.assign(seat, seatRecordOf(saved));
  seat.record.set(saved.record);
  seat.recorded = seat.record.reduce((sum, known) => sum + known, 0);
  seat.cities = [...game.cities.values()].filter(({ owner }) => owner === seat.index);
  rebuild(game, seat, saved.constructions);
  for (const sighting of saved.sightings) seat.sightings.set(sighting.id, sighting);
  for (const report of saved.reports) seat.reports.set(report.tile, report);
  for (const unit of saved.units.map((record) => enrol(game, record))) {
    if (unit.carrier === 0) put(game, unit, unit.tile);
  }
  for (const unit of seat.units) if (unit.carrier !== 0) stow(game.units.get(unit.carrier)!, unit);
}

/** The game that a snapshot was taken of, with an empty log. The snapshot can be used again. */
export function restoreGame(setup: GameSetup, snapshot: Snapshot): Game {
  const world = worldOf(setup.map, setup.terrainSet, setup.unitSet);
  const capitals = snapshot.seats.map(({ capital }) => capital);
  const game = emptyGame(setup, world, capitals);
  game.turn = snapshot.turn;
  game.result = snapshot.result;
  game.rotation = snapshot.rotation;
  Object.assign(game.streams, { combat: [...snapshot.streams.combat], victory: [...snapshot.streams.victory] });
  rebuild(game, game, snapshot.constructions);
  for (const city of snapshot.cities) Object.assign(game.cities.get(city.tile)!, cityRecordOf(city));
  for (const seat of game.seats) restoreSeat(game, seat, snapshot.seats[seat.index]!);
  refreshVision(game);
  return game;
}
