import type { Track } from '#schemas/victory-vocabulary.ts';
import type { Charter, Game, GameResult, SealedOrder, Warrant } from '../state.ts';
import { activeLandmarks } from '../victory/schedule.ts';
import { enabledTracks, goalOf, vigilOf } from '../victory/seal.ts';

export interface TrackLine {
  readonly track: Track;
  /** What this turn's Seal asks for: a ‰ share, points, or 1000 for an event. The Horizon asks for none. */
  readonly goal: number;
  /** The Seals running for which that must hold. */
  readonly vigil: number;
  /** By seat, as of the last Seal. The Horizon's is Standing. A secret Charter of another seat shows as 0. */
  readonly progress: readonly number[];
  readonly kept: readonly number[];
}

/** The race for victory. Progress and Standing are public: a seat reads them for rivals that it has never met. */
export interface VictoryBoard {
  readonly turn: number;
  readonly horizon: number;
  readonly result: GameResult | null;
  readonly tracks: readonly TrackLine[];
  readonly seats: readonly { readonly alive: boolean; readonly standing: number; readonly charter: Charter | null }[];
  /** The tiles of the Landmarks that score for Ascendancy this turn. */
  readonly activeLandmarks: readonly number[];
  /** The viewer's own. */
  readonly sealedOrders: readonly SealedOrder[];
  readonly warrant: Warrant | null;
}

/** With no viewer it is a spectator's, and shows every Charter. */
export function victoryBoard(game: Game, viewer?: number): VictoryBoard {
  const { terms, seats, result } = game;
  const turn = result?.turn ?? game.turn;
  const own = seats[viewer ?? -1];
  const isSecret = (index: number) => terms.charterMode === 'secret' && !result && index !== (viewer ?? index);
  const tracks = enabledTracks(game).map((track) => {
    const read = (tally: 'progress' | 'vigils') =>
      seats.map((seat) => (track === 'charter' && isSecret(seat.index) ? 0 : (seat[tally][track] ?? 0)));
    const [goal, vigil] = [goalOf(game, track, turn), vigilOf(game, track)];
    return { track, goal, vigil, progress: read('progress'), kept: read('vigils') };
  });
  return {
    turn,
    horizon: terms.H,
    result,
    tracks,
    seats: seats.map(({ index, alive, standing, charter }) => ({
      alive,
      standing,
      charter: isSecret(index) ? null : charter,
    })),
    activeLandmarks: activeLandmarks(terms, game.rotation, turn),
    sealedOrders: own?.sealedOrders.map((order) => ({ ...order })) ?? [],
    warrant: own?.warrant ?? null,
  };
}
