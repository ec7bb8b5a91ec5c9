import { cityAt } from '#engine/map/city-table.ts';
import { forEachWithin, OFF_MAP } from '#engine/map/grid.ts';
import { messages, say, term } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { isScenario, MAX_PLACED_UNITS, type ScenarioUnit, type Seat } from '#schemas/scenario.ts';
import type { Placement } from '../map/clip.ts';
import type { MapPart } from '../map/parts/part.ts';
import { TileSet } from '../map/tile-set.ts';
import type { Work } from '../map/work.ts';
import { holding, moveHoldings } from './holdings.ts';
import { faultsAt, PLACING_REACH } from './judge.ts';
import { knowing, knownTiles } from './knowledge.ts';
import { keeping, oppositeSeat, seatsOf, setSeats, setUnits, stacksOf, unitsOf } from './layer.ts';

const text = messages('scenario.parts', {
  /** One item of the list in "Removed …". */
  lostUnits: '{count, plural, one {# unit} other {# units}}',
  /** Why a unit cannot be added. */
  tooMany: 'A scenario holds at most {max, number} units.',
});

export const tooManyUnits = (count: number): Refusal | undefined =>
  count > MAX_PLACED_UNITS ? new Refusal('MOD-085', say(text.tooMany, { max: MAX_PLACED_UNITS })) : undefined;

/** Keeps some of the units, and counts the rest as lost. */
export function loseUnits(work: Work, kept: readonly ScenarioUnit[]): void {
  work.lose(text.lostUnits, unitsOf(work.map).length - kept.length);
  setUnits(work, kept);
}

/** A clip that is flipped or turned is the opposite seat's. */
function heirOf({ clip }: Placement, seat: number, seats: number): number {
  return oppositeSeat(seat, clip.fold ?? Number(clip.swap || clip.flipX || clip.flipY), seats);
}

const landsOn = (placement: Placement, tile: number) =>
  placement.sourceTiles.has(tile) ? placement.moveTile(tile) : OFF_MAP;

function movedKnowledge(placement: Placement, seat: Seat): TileSet {
  const moved = new TileSet(placement.grid);
  knownTiles(placement.clip.map, seat)
    .within(placement.sourceTiles)
    .forEach((tile) => {
      const target = placement.moveTile(tile);
      if (target !== OFF_MAP) moved.add(target);
    });
  return moved;
}

function eraseSeats(work: Work, tiles: TileSet): void {
  moveHoldings(work, (tile) => (tiles.has(tile) ? undefined : tile));
  const forget = (seat: Seat) => (seat.known ? knowing(seat, knownTiles(work.map, seat).without(tiles)) : seat);
  setSeats(work, seatsOf(work.map).map(forget));
}

export const seatsPart: MapPart = {
  ...term('mapPart.seats', 'Seats', 'Who holds each city, and who knows each tile.'),
  isForScenarios: true,

  erase: eraseSeats,

  paste(work, placement) {
    const count = seatsOf(work.map).length;
    eraseSeats(work, placement.tiles);
    const source = seatsOf(placement.clip.map).slice(0, count);
    source.forEach((giver, index) => {
      const seats = seatsOf(work.map);
      const position = heirOf(placement, index, count);
      const heir = seats[position]!;
      const arriving = giver.cities.map((tile) => landsOn(placement, tile)).filter((tile) => cityAt(work.map, tile));
      // The copy of a Seat is a Seat, unless its heir's own is one of the originals and still stands.
      const keepsOwn = heir.capital === source[position]?.capital && placement.sourceTiles.has(heir.capital ?? -1);
      const copy = landsOn(placement, giver.capital ?? -1);
      const held = holding(
        heir,
        [...heir.cities, ...arriving],
        !keepsOwn && arriving.includes(copy) ? copy : undefined,
      );
      const known = knownTiles(work.map, heir).union(movedKnowledge(placement, giver));
      setSeats(work, seats.with(position, knowing(held, known)));
    });
  },

  /** Holdings have moved with their cities. */
  resize(work, placement) {
    const follow = (seat: Seat) => knowing(seat, movedKnowledge(placement, seat));
    setSeats(work, seatsOf(work.map).map(follow));
  },
};

/** The clip's units that land on the map, on their new tiles. */
const arrivals = (placement: Placement): ScenarioUnit[] =>
  keeping(unitsOf(placement.clip.map), ({ tile }) => landsOn(placement, tile) !== OFF_MAP).map((unit) => ({
    ...unit,
    tile: placement.moveTile(unit.tile),
  }));

export const unitsPart: MapPart = {
  ...term('mapPart.units', 'Units', 'Placed units, with their cargo.'),
  isForScenarios: true,

  erase: (work, tiles) =>
    setUnits(
      work,
      keeping(unitsOf(work.map), ({ tile }) => !tiles.has(tile)),
    ),

  paste(work, placement) {
    if (!isScenario(work.map)) return undefined;
    const count = work.map.seats.length;
    const staying = keeping(work.map.units, ({ tile }) => !placement.tiles.has(tile));
    const names = new Set(staying.map(({ name }) => name));
    const copies = keeping(arrivals(placement), ({ seat }) => seat < count).map(({ name, carrier, ...unit }) => ({
      ...unit,
      seat: heirOf(placement, unit.seat, count),
      ...(carrier !== undefined && { carrier: staying.length + carrier }),
      ...(name !== undefined && !names.has(name) && { name }),
    }));
    const identity = ({ type, seat, tile }: ScenarioUnit) => [type, seat, tile].join();
    const replaced = new Set(copies.map(identity));
    const isLost = (unit: ScenarioUnit) => placement.tiles.has(unit.tile) && !replaced.has(identity(unit));
    work.lose(text.lostUnits, work.map.units.filter(isLost).length);
    return tooManyUnits(staying.length + copies.length) ?? setUnits(work, [...staying, ...copies]);
  },

  resize: (work, placement) => loseUnits(work, arrivals(placement)),

  tidy(work, touched) {
    const units = unitsOf(work.map);
    const ships = new Set(work.unitSet?.units.flatMap(({ id, domain }) => (domain === 'sea' ? id : [])));
    const faulty = new Set<number>();
    for (const [tile, stack] of stacksOf(units)) {
      let isAtStake = touched.has(tile);
      if (!isAtStake && stack.some((index) => ships.has(units[index]!.type)))
        forEachWithin(work.map, tile, PLACING_REACH, (near) => (isAtStake ||= touched.has(near)));
      if (isAtStake) for (const index of faultsAt(work, tile).keys()) faulty.add(index);
    }
    if (faulty.size === 0) return;
    loseUnits(
      work,
      keeping(units, (_, index) => !faulty.has(index)),
    );
  },
};
