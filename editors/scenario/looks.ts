import { ownersOf, seatsOf, unitsOf } from '#authoring/scenario/layer.ts';
import type { MapUnit, MapViewProperties, TileOverlay } from '#components/map-view/types.ts';
import { spriteStatesOf } from '#engine/game/seat/view.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf, pointOf, type Size } from '#engine/map/grid.ts';
import { expandRuns } from '#engine/map/layer-runs.ts';
import type { ScenarioUnit, Seat } from '#schemas/scenario.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { UnitSet } from '#schemas/unit-set.ts';

export const coloursOf = ({ foreground, background }: SeatColours): SeatColours => ({ foreground, background });

/** Gives the same result for as long as it is given the same arguments. */
function remembering<Args extends readonly unknown[], Result>(work: (...args: Args) => Result) {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (!last?.args.every((each, index) => each === args[index])) last = { args, result: work(...args) };
    return last.result;
  };
}

const cityLookOf = remembering((seats: readonly Seat[]): MapViewProperties['cityLook'] => {
  if (seats.length === 0) return undefined;
  return ({ tile }) => {
    const seat = seats[ownersOf(seats).get(tile) ?? -1];
    return seat && { tint: coloursOf(seat), isSeat: seat.capital === tile, integration: 100 };
  };
});

/** A unit that the set lacks is drawn faintly. */
const unitLooksOf = remembering(
  (units: readonly ScenarioUnit[], seats: readonly Seat[], set: UnitSet | undefined, width: number): MapUnit[] => {
    const kinds = new Map(set?.units.map((unit) => [unit.id, unit]));
    const carriers = new Set(units.map(({ carrier }) => carrier));
    const fresh = { entrenched: false, disorder: 0, unsupplied: false };
    return units.flatMap(({ type: id, seat, tile, carrier, hits, veterancy = 0 }, index): MapUnit[] => {
      if (carrier !== undefined) return [];
      const kind = kinds.get(id);
      const placed = { id, ...pointOf({ width } as Size, tile), tint: coloursOf(seats[seat]!) };
      if (!kind) return [{ ...placed, class: 'infantry', alpha: 0.4 }];
      const condition = { ...fresh, hits: hits ?? kind.hits, veterancy };
      const states = spriteStatesOf(condition, kind, carriers.has(index));
      return [{ ...placed, class: kind.class, states, hits: condition.hits, maxHits: kind.hits }];
    });
  },
);

/** What a scenario adds to the drawing of its map. */
export const scenarioLooks = ({ map, unitSet }: { map: ChunkedMap; unitSet?: UnitSet }) => ({
  cityLook: cityLookOf(seatsOf(map)),
  units: unitLooksOf(unitsOf(map), seatsOf(map), unitSet, map.width),
});

const veil = ['#10141a80'];

const veiled = remembering(
  (under: readonly TileOverlay[], known: Seat['known'], width: number, height: number): TileOverlay[] => [
    ...under,
    { ...boundsOf({ width, height }), values: expandRuns(known ?? [], width * height), colours: veil, outlined: true },
  ],
);

/** Some overlays, under a veil on the tiles that a seat does not know. */
export function withKnowledge(under: readonly TileOverlay[], map: ChunkedMap, index = -1): readonly TileOverlay[] {
  const seat = seatsOf(map)[index];
  return seat ? veiled(under, seat.known, map.width, map.height) : under;
}
