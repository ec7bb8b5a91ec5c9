import { sameJson } from '#schemas/json.ts';
import type { Seat } from '#schemas/scenario.ts';
import type { Work } from '../map/work.ts';
import { seatsOf, setSeats } from './layer.ts';

/** A seat that has cities always has a Seat among them: the one wished for, or else the first. */
export function holding(seat: Seat, cities: readonly number[], wished = seat.capital): Seat {
  const capital = wished !== null && cities.includes(wished) ? wished : (cities[0] ?? null);
  return capital === seat.capital && sameJson(cities, seat.cities) ? seat : { ...seat, cities, capital };
}

/** Keeps each seat's cities with it as they move. `move` gives nothing for a city that it no longer holds. */
export function moveHoldings(work: Work, move: (tile: number) => number | undefined): void {
  const follow = (seat: Seat) =>
    holding(
      seat,
      seat.cities.flatMap((tile) => move(tile) ?? []),
      seat.capital === null ? null : (move(seat.capital) ?? null),
    );
  setSeats(work, seatsOf(work.map).map(follow));
}
