import { charters, sealedOrders, type CharterKind, type SealedOrderKind } from '#schemas/victory-vocabulary.ts';
import { distance } from '../../map/grid.ts';
import { pick, shuffled } from '../../random/stream.ts';
import { announce } from '../events.ts';
import { NONE, type Charter, type Game, type GameSeat, type SealedOrder, type Subject } from '../state.ts';
import { byTieChain, controllerOf, holds } from './holdings.ts';
import { WARRANT_PERIOD } from './schedule.ts';

// Charters, Sealed Orders and Warrants. Their subjects are drawn from the map, and are never content (MOD-1110).

export const KEEP_TURNS = 5;
export const BLEED_WORKS = 100;
const noSubject: Subject = { cities: [], region: NONE, rival: NONE };

const rivalsOf = (game: Game, seat: GameSeat) => game.seats.filter((other) => other !== seat && other.alive);

function drawCities(game: Game, seat: GameSeat, from: Iterable<number>, count: number): Subject | undefined {
  const open = [...from].filter((tile) => !holds(game, seat, tile));
  return open.length < count
    ? undefined
    : { ...noSubject, cities: shuffled(game.streams.victory, open).slice(0, count) };
}

/** One of the further half of the Regions in which the seat has no city. */
function drawRegion(game: Game, seat: GameSeat): Subject | undefined {
  const foreign = game.world.regions
    .map(({ capital, cities }, region) => ({ region, capital: capital ?? NONE, cities }))
    .filter(({ capital, cities }) => cities.includes(capital) && !cities.some((tile) => holds(game, seat, tile)))
    .sort(
      (a, b) => distance(game.world.grid, seat.capital, b.capital) - distance(game.world.grid, seat.capital, a.capital),
    );
  if (foreign.length === 0) return undefined;
  const { region, cities } = pick(game.streams.victory, foreign.slice(0, (foreign.length + 1) >> 1));
  return { ...noSubject, region, cities };
}

function drawRival(game: Game, seat: GameSeat): Subject {
  const { index, capital } = pick(game.streams.victory, rivalsOf(game, seat));
  return { ...noSubject, rival: index, cities: [capital] };
}

function drawSubject(game: Game, seat: GameSeat, kind: CharterKind | SealedOrderKind): Subject | undefined {
  switch (kind) {
    case 'usurper':
      return drawRival(game, seat);
    case 'bleed':
      return { ...drawRival(game, seat), cities: [] };
    case 'warden':
    case 'scout':
      return drawRegion(game, seat);
    case 'pilgrim':
    case 'keep':
      return drawCities(game, seat, game.rotation, kind === 'keep' ? 1 : 2);
    case 'magnate':
    case 'take':
      return drawCities(game, seat, game.cities.keys(), kind === 'take' ? 1 : 3);
  }
}

/** A kind for which the map has no subject is passed over. Every map has one for `usurper`. */
function drawCharter(game: Game, seat: GameSeat): Charter {
  const fixed = game.setup.seats[seat.index]!.charter;
  for (const kind of [...(fixed ? [fixed] : []), ...shuffled(game.streams.victory, charters.names)]) {
    const subject = drawSubject(game, seat, kind);
    if (subject) return { kind, ...subject };
  }
  return { kind: 'usurper', ...drawRival(game, seat) };
}

function drawSealedOrders(game: Game, seat: GameSeat): SealedOrder[] {
  const drawn = shuffled(game.streams.victory, sealedOrders.names).flatMap((kind) => {
    const subject = drawSubject(game, seat, kind);
    if (!subject) return [];
    const needed = { take: 1, keep: KEEP_TURNS, scout: subject.cities.length, bleed: BLEED_WORKS }[kind];
    return { kind, ...subject, progress: 0, needed };
  });
  return drawn.slice(0, game.terms.SO);
}

export function dealGoals(game: Game): void {
  for (const seat of game.seats) {
    if (game.terms.charterMode !== 'off') seat.charter = drawCharter(game, seat);
    if (game.terms.SO > 0) seat.sealedOrders = drawSealedOrders(game, seat);
  }
}

export function keepsCharter(game: Game, seat: GameSeat): boolean {
  const { charter } = seat;
  if (!charter) return false;
  if (charter.kind === 'warden') return controllerOf(game, charter.region) === seat.index;
  return charter.cities.every((tile) => holds(game, seat, tile));
}

function progressOf(game: Game, seat: GameSeat, { kind, cities, rival, progress }: SealedOrder): number {
  if (kind === 'scout') return cities.filter((tile) => seat.record[tile] === 1).length;
  if (kind === 'bleed') return Math.min(BLEED_WORKS, seat.destroyed[rival]!);
  return holds(game, seat, cities[0]!) ? progress + 1 : 0;
}

/** Settles the seat's Sealed Orders and its Warrant. One that is done stays done. */
export function settleGoals(game: Game, seat: GameSeat): void {
  const own = 1 << seat.index;
  for (const order of seat.sealedOrders.filter(({ progress, needed }) => progress < needed)) {
    order.progress = progressOf(game, seat, order);
    if (order.progress === order.needed)
      announce(game, own, { kind: 'sealedOrder', seat: seat.index, order: order.kind });
  }
  const { warrant } = seat;
  if (!warrant) return;
  const isServed = holds(game, seat, warrant.city);
  if (isServed) {
    seat.warrantsServed++;
    announce(game, own, { kind: 'warrantServed', seat: seat.index, city: warrant.city });
  }
  if (isServed || game.turn >= warrant.until) seat.warrant = null;
}

/** In `leader` mode every other seat is sent after the same city. */
export function issueWarrants(game: Game): void {
  const mode = game.terms.warrantMode;
  const living = game.seats.filter(({ alive }) => alive);
  if (mode === 'off' || game.turn % WARRANT_PERIOD !== 0 || living.length < 2) return;
  const cityOf = (seat: GameSeat) => pick(game.streams.victory, seat.cities).tile;
  const leader = mode === 'leader' ? living.toSorted(byTieChain)[0]! : undefined;
  const prize = leader && cityOf(leader);
  for (const seat of living.filter((other) => other !== leader)) {
    const city = prize ?? cityOf(pick(game.streams.victory, rivalsOf(game, seat)));
    seat.warrant = { city, until: game.turn + WARRANT_PERIOD };
    announce(game, 1 << seat.index, { kind: 'warrantIssued', seat: seat.index, city });
  }
}
