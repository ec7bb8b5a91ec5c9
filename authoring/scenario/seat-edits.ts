import { cityAt } from '#engine/map/city-table.ts';
import type { MapDraft, Starts } from '#engine/map/game-map.ts';
import { checkShape } from '#engine/shape.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { sameJson } from '#schemas/json.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { seatField, type ScenarioLayer, type Seat } from '#schemas/scenario.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { TileSet } from '../map/tile-set.ts';
import type { Step } from '../map/work.ts';
import { holding, moveHoldings } from './holdings.ts';
import { knowing, knownTiles } from './knowledge.ts';
import { keeping, ownersOf, seatsOf, setSeats, setUnits, unitsOf, type ScenarioDraft } from './layer.ts';
import { loseUnits, unitsPart } from './parts.ts';

const text = messages('scenario.seats', {
  /** Why a seat cannot be added or removed. */
  count: 'A scenario has from 2 to {max} seats.',
  /** Why the Seat tool did nothing. */
  noCity: 'There is no city here. Found one with the City tool.',
});

/** A seat with the first of the stock colours that is free, and their name. */
function newSeat(others: readonly Seat[], t: Format): Seat {
  const isFree = ({ background }: { background: string }) => !others.some((seat) => seat.background === background);
  const { name, ...colours } = seatPalettes.find(isFree)!;
  return { ...defaultOf(seatField), name: t(name), ...colours };
}

/** A scenario on a map, with as many seats as the map is made for. Each holds its cities of `dealt`. */
export function scenarioOn(
  { starts, ...map }: MapDraft,
  unitSet: ScenarioLayer['unitSet'],
  t: Format,
  dealt: Starts = starts ?? [],
): ScenarioDraft {
  const seats: Seat[] = [];
  while (seats.length < Math.min(MAX_SEATS, Math.max(2, dealt.length || map.seatCount)))
    seats.push(holding(newSeat(seats, t), dealt[seats.length] ?? []));
  return { ...map, seatCount: seats.length, unitSet, briefing: '', parameters: {}, seats, units: [] };
}

const wrongCount = () => new Refusal('MOD-780', say(text.count, { max: MAX_SEATS }));

export const addSeat =
  (t: Format): Step =>
  (work) => {
    const seats = seatsOf(work.map);
    return seats.length >= MAX_SEATS ? wrongCount() : setSeats(work, [...seats, newSeat(seats, t)]);
  };

/** Its cities become neutral, and its units go. */
export const removeSeat =
  (index: number): Step =>
  (work) => {
    const seats = seatsOf(work.map);
    if (seats.length <= 2) return wrongCount();
    const staying = keeping(unitsOf(work.map), ({ seat }) => seat !== index);
    loseUnits(
      work,
      staying.map((unit) => (unit.seat > index ? { ...unit, seat: unit.seat - 1 } : unit)),
    );
    return setSeats(work, seats.toSpliced(index, 1));
  };

/** Changes what a seat is, as against what it holds and knows. */
export const changeSeat =
  (index: number, wanted: Omit<Seat, 'cities' | 'capital' | 'known'>): Step =>
  (work) => {
    const seats = seatsOf(work.map);
    const { cities, capital, known } = seats[index]!;
    const seat = { ...wanted, cities, capital, ...(known && { known }) };
    const [misshapen] = checkShape(seatField, seat);
    if (misshapen) return new Refusal(misshapen.rule, misshapen.message);
    return sameJson(seat, seats[index]) ? undefined : setSeats(work, seats.with(index, seat));
  };

/** Hands a city to a seat, with the units in it. With no seat it becomes neutral, which no unit can stay in. */
export const giveCity =
  (tile: number, index: number | undefined): Step =>
  (work) => {
    if (!cityAt(work.map, tile)) return new Refusal('MOD-780', text.noCity);
    if (ownersOf(seatsOf(work.map)).get(tile) === index) return undefined;
    moveHoldings(work, (each) => (each === tile ? undefined : each));
    if (index !== undefined) {
      const seats = seatsOf(work.map);
      setSeats(work, seats.with(index, holding(seats[index]!, [...seats[index]!.cities, tile])));
      setUnits(
        work,
        unitsOf(work.map).map((unit) => (unit.tile === tile ? { ...unit, seat: index } : unit)),
      );
    }
    return unitsPart.tidy!(work, TileSet.of(work.map, [tile]));
  };

/** Makes a city the Seat of whoever holds it. */
export const makeSeatCity =
  (tile: number): Step =>
  (work) =>
    setSeats(
      work,
      seatsOf(work.map).map((seat) => (seat.cities.includes(tile) ? holding(seat, seat.cities, tile) : seat)),
    );

export const paintKnowledge =
  (tiles: TileSet, index: number, removes = false): Step =>
  (work) => {
    const seats = seatsOf(work.map);
    const known = knownTiles(work.map, seats[index]!);
    setSeats(work, seats.with(index, knowing(seats[index]!, removes ? known.without(tiles) : known.union(tiles))));
  };
