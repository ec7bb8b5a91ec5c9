import { isBesieged, isInUnrest } from '#engine/game/economy/output.ts';
import { stackAt } from '#engine/game/board/stacks.ts';
import { victoryBoard, type VictoryBoard } from '#engine/game/seat/victory-board.ts';
import { fogOf, seatView, spriteStatesOf, type SeatView } from '#engine/game/seat/view.ts';
import { NONE, type CityReport, type Game, type GameCity, type GameUnit } from '#engine/game/state.ts';
import type { Actor } from '#engine/game/events.ts';
import { cityStates, type CityState } from '#schemas/asset-pack.ts';
import type { SpriteState } from '#schemas/sprites.ts';

/** Whose eyes a game is seen through. With the fog lifted everything shows, and `seat` only says whose affairs do. */
export interface Vantage {
  readonly seat: number;
  readonly lifted: boolean;
}

/** A unit on the map. Cargo is not one. */
export interface Piece extends Actor {
  readonly states?: readonly SpriteState[];
  /** Set on an enemy that is out of sight now. */
  readonly lastSeen?: number;
}

export interface Town extends CityReport {
  readonly states: readonly CityState[];
  readonly isSeat: boolean;
}

/** A turn's Orders as one vantage shows them. It is plain data. */
export interface Picture {
  readonly vantage: Vantage;
  readonly own: SeatView;
  readonly pieces: readonly Piece[];
  readonly towns: ReadonlyMap<number, Town>;
  /** Absent when it is lifted. */
  readonly fog?: Uint8Array;
  readonly board: VictoryBoard;
}

function pieceOf(unit: GameUnit): Piece {
  const { id, seat, type, tile, hits, kind, cargo } = unit;
  return { id, seat, type, tile, hits, states: spriteStatesOf(unit, kind.unit, cargo.length > 0) };
}

function piecesOf(game: Game, { seat, lifted }: Vantage, { sightings }: SeatView): Piece[] {
  const units = lifted ? [...game.units.values()] : game.seats[seat]!.units;
  const seen = (lifted ? [] : sightings).map((sighting): Piece => {
    const { id, seat: owner, type, tile, hits, turn } = sighting;
    const states = spriteStatesOf(sighting, game.world.kinds.get(type)!.unit);
    return { id, seat: owner, type, tile, hits, states, ...(turn < game.turn && { lastSeen: turn }) };
  });
  return [...seen, ...units.filter(({ carrier }) => carrier === 0).map(pieceOf)];
}

function statesOf(game: Game, city: GameCity): CityState[] {
  if (city.owner === NONE) return [];
  const holding: Record<CityState, boolean> = {
    garrisoned: stackAt(game, city.tile).some(({ kind }) => kind.flags.garrison),
    besieged: isBesieged(game, city),
    unrest: isInUnrest(game, city),
  };
  return cityStates.names.filter((state) => holding[state]);
}

function townsOf(game: Game, { seat, lifted }: Vantage, { reports }: SeatView): Map<number, Town> {
  const capitals = new Set(game.seats.map(({ capital }) => capital));
  const towns = new Map<number, Town>();
  const add = ({ tile, owner, industry, population, integration }: CityReport, states: CityState[] = []) =>
    towns.set(tile, { tile, owner, industry, population, integration, states, isSeat: capitals.has(tile) });
  for (const report of reports) add(report);
  for (const city of lifted ? game.cities.values() : game.seats[seat]!.cities) add(city, statesOf(game, city));
  return towns;
}

export function pictureOf(game: Game, vantage: Vantage): Picture {
  const { seat, lifted } = vantage;
  const own = seatView(game, seat);
  const board = victoryBoard(game, seat);
  const { sealedOrders, warrant } = board;
  return {
    vantage,
    own,
    pieces: piecesOf(game, vantage, own),
    towns: townsOf(game, vantage, own),
    fog: lifted ? undefined : fogOf(game, seat),
    board: lifted ? { ...victoryBoard(game), sealedOrders, warrant } : board,
  };
}
