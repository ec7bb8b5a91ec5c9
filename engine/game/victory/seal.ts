import { isShareTrack, tracks, type Track } from '#schemas/victory-vocabulary.ts';
import { lose } from '../board/lives.ts';
import { isAlive } from '../board/stacks.ts';
import { handOver } from '../cascade/battle.ts';
import { announce, EVERYONE } from '../events.ts';
import { NONE, type Game, type GameSeat } from '../state.ts';
import { issueWarrants, keepsCharter, settleGoals } from './goals.ts';
import { byTieChain, holds, sharesOf, standingOf } from './holdings.ts';
import { activeLandmarks, thresholdAt } from './schedule.ts';

export const enabledTracks = ({ terms }: Pick<Game, 'terms'>): Track[] =>
  tracks.names.filter((track) => terms.tracks[track]);

function eliminate(game: Game, seat: GameSeat): void {
  for (const unit of seat.units) if (isAlive(unit)) lose(game, unit, 'eliminated');
  for (const city of seat.cities) handOver(game, city, NONE);
  Object.assign(seat, { alive: false, units: [], formations: [], warrant: null, vigils: {} });
  announce(game, EVERYONE, { kind: 'eliminated', seat: seat.index });
}

function scorePoints(game: Game, living: readonly GameSeat[]): void {
  const { terms, turn } = game;
  for (const tile of activeLandmarks(terms, game.rotation, turn)) {
    const holder = game.seats[game.cities.get(tile)!.owner];
    if (holder) holder.progress.ascendancy!++;
  }
  if (!terms.tracks.attrition || turn % terms.tracks.attrition.WarPeriod !== 0) return;
  const [first, second] = living.toSorted((a, b) => b.destroyedInPeriod - a.destroyedInPeriod);
  if (first && first.destroyedInPeriod > (second?.destroyedInPeriod ?? 0)) first.progress.attrition!++;
  for (const seat of game.seats) seat.destroyedInPeriod = 0;
}

/** Works out every seat's Standing, and its progress on each Track that is on. Points are kept as they are. */
export function measure(game: Game): void {
  const living = game.seats.filter(({ alive }) => alive);
  for (const seat of game.seats) seat.standing = seat.alive ? standingOf(game, seat) : 0;
  for (const track of enabledTracks(game)) {
    const shares = isShareTrack(track) ? sharesOf(game, track) : undefined;
    for (const seat of game.seats) {
      if (shares) seat.progress[track] = shares[seat.index]!;
      else if (track === 'lastStanding') seat.progress[track] = seat.alive && living.length === 1 ? 1000 : 0;
      else if (track === 'charter') seat.progress[track] = keepsCharter(game, seat) ? 1000 : 0;
      else if (track === 'horizon') seat.progress[track] = seat.standing;
      else seat.progress[track] ??= 0;
    }
  }
}

/** The progress that a Track asks for in some turn. The Horizon asks for none: it goes to the highest Standing. */
export function goalOf({ terms }: Pick<Game, 'terms'>, track: Track, turn: number): number {
  if (isShareTrack(track)) return thresholdAt(terms.tracks[track]!, turn);
  if (track === 'ascendancy' || track === 'attrition') return terms.tracks[track]!.threshold;
  return track === 'horizon' ? 0 : 1000;
}

/** The Seals running for which a Track must be met. */
export const vigilOf = ({ terms }: Pick<Game, 'terms'>, track: Track): number =>
  isShareTrack(track) || track === 'charter' ? terms.tracks[track]!.vigil : 1;

function meets(game: Game, seat: GameSeat, track: Track, living: readonly GameSeat[]): boolean {
  if (track === 'horizon') return game.turn >= game.terms.H && living.toSorted(byTieChain)[0] === seat;
  if (track === 'throne' && !holds(game, seat, seat.capital)) return false;
  return seat.progress[track]! >= goalOf(game, track, game.turn);
}

/** Keeps the seat's Vigils, and gives the lowest-numbered Track that it has now won. */
function keepVigils(game: Game, seat: GameSeat, living: readonly GameSeat[]): Track | undefined {
  let won: Track | undefined;
  for (const track of enabledTracks(game)) {
    const before = seat.vigils[track] ?? 0;
    const kept = meets(game, seat, track, living) ? before + 1 : 0;
    seat.vigils[track] = kept;
    if (kept >= vigilOf(game, track)) won ??= track;
    else if (kept === 1 || (kept === 0 && before > 0)) {
      const seenBy = track === 'charter' && game.terms.charterMode === 'secret' ? 1 << seat.index : EVERYONE;
      announce(game, seenBy, { kind: kept === 1 ? 'vigilBegun' : 'vigilBroken', seat: seat.index, track });
    }
  }
  return won;
}

/** Removes the seats that have no city, settles Charters, Sealed Orders and Warrants, and scores the Tracks. */
export function runSeal(game: Game): void {
  for (const seat of game.seats) if (seat.alive && (seat.cities.length === 0 || seat.resigning)) eliminate(game, seat);
  const living = game.seats.filter(({ alive }) => alive);
  for (const seat of living) settleGoals(game, seat);
  scorePoints(game, living);
  measure(game);
  issueWarrants(game);
  const wins = new Map(living.map((seat) => [seat, keepVigils(game, seat, living)]));
  const [winner] = living.filter((seat) => wins.get(seat)).sort(byTieChain);
  if (!winner && living.length > 0) return;
  const track = (winner && wins.get(winner)) ?? 'lastStanding';
  game.result = { winner: winner?.index ?? NONE, track, turn: game.turn };
  announce(game, EVERYONE, { kind: 'won', seat: game.result.winner, track });
}
