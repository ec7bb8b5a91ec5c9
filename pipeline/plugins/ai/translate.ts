/** Between the engine's records and the `empire:ai` world's. */
import type { VictoryBoard } from '#engine/game/seat/victory-board.ts';
import type { SeatView } from '#engine/game/seat/view.ts';
import { NONE, type CityReport, type Order, type UnitRecord } from '#engine/game/state.ts';
import type { Conduct, Step } from '#schemas/orders.ts';
import type * as wit from '#schemas/wit/generated/ai.ts';
import type { CitySite } from './briefing.ts';

/** What an instance has been told so far, by which later records are completed. */
export interface Glossary {
  /** The position of each unit type. */
  readonly types: ReadonlyMap<string, number>;
  readonly sites: ReadonlyMap<number, Omit<CitySite, 'traits'> & { readonly traits: wit.CityTraits }>;
}

const stepToPlugin = ({ kind, tiles = [], unit = 0, radius = 0, what = 'road' }: Step): wit.Step => ({
  kind,
  tiles: new Int32Array(tiles),
  unit,
  radius,
  what,
});

function conductToPlugin({ engage, seize, pursue, withdraw, role = 'line', stance = 'steady' }: Conduct): wit.Conduct {
  return { engage, seize, pursue, withdraw, role, stance };
}

function unitToPlugin({ types }: Glossary, unit: UnitRecord): wit.Unit {
  const { id, tile, carrier, hits, veterancy, disorder, entrenched, unsupplied, away, posture } = unit;
  // prettier-ignore
  return {
    id, unitType: types.get(unit.type)!, tile, carrier, hits, veterancy, disorder, entrenched, unsupplied, away,
    reflex: unit.reflex ?? 'none', steps: unit.steps.map(stepToPlugin), posture, conduct: conductToPlugin(unit.conduct),
  };
}

export function boardToPlugin(glossary: Glossary, view: SeatView): wit.Board {
  const { types, sites } = glossary;
  const cityOf = ({ tile, owner, industry, population, integration }: CityReport): wit.City => {
    const { class: cityClass, traits, landmark, region, isRegionCapital } = sites.get(tile)!;
    const seatOf = view.capitals.indexOf(tile);
    // prettier-ignore
    return {
      tile, owner, cityClass, traits, industry, population, integration, landmark, region: region ?? NONE,
      isRegionCapital, seatOf,
    };
  };
  return {
    turn: view.turn,
    output: BigInt(view.budget.output),
    upkeep: BigInt(view.budget.upkeep),
    overdrawn: view.budget.overdrawn,
    grant: view.grant,
    units: view.units.map((unit) => unitToPlugin(glossary, unit)),
    ownCities: view.cities.map((city) => {
      const { output, stock, price, production, upgrading, unrest, besieged } = city;
      const building = production ? types.get(production.type)! : NONE;
      return { city: cityOf(city), output, stock, price, building, upgrading, unrest, besieged };
    }),
    otherCities: view.reports.map(cityOf),
    sightings: view.sightings.map(
      ({ id, seat, type, tile, hits, veterancy, disorder, entrenched, unsupplied, turn }) => {
        return { id, seat, unitType: types.get(type)!, tile, hits, veterancy, disorder, entrenched, unsupplied, turn };
      },
    ),
  };
}

export function victoryToPlugin(board: VictoryBoard, viewer: number): wit.VictoryBoard {
  const { seats, sealedOrders, warrant } = board;
  const goals = [
    ...seats.flatMap(({ charter }, seat) => (charter ? { ...charter, seat } : [])),
    ...sealedOrders.filter(({ progress, needed }) => progress < needed).map((order) => ({ ...order, seat: viewer })),
    ...(warrant ? [{ kind: 'warrant', seat: viewer, cities: [warrant.city], rival: NONE } as const] : []),
  ];
  return {
    tracks: board.tracks.map(({ track, goal, vigil, progress, kept }) => {
      return { track, goal, vigil, progress: new Int32Array(progress), kept: new Int32Array(kept) };
    }),
    standing: new Int32Array(seats.map(({ alive, standing }) => (alive ? standing : NONE))),
    activeLandmarks: new Int32Array(board.activeLandmarks),
    goals: goals.map(({ kind, seat, cities, rival }) => ({ kind, seat, cities: new Int32Array(cities), rival })),
  };
}

/** A list that is far too long is cut to one that is still too long, so that checking it costs little. */
const SURELY_TOO_LONG = 64;

function stepFromPlugin({ kind, tiles, unit, radius, what }: wit.Step): Step {
  const step: { -readonly [Member in keyof Step]: Step[Member] } = { kind };
  if (tiles.length > 0) step.tiles = Array.from(tiles.subarray(0, SURELY_TOO_LONG));
  if (unit !== 0) step.unit = unit;
  if (radius !== 0) step.radius = radius;
  if (kind === 'build') step.what = what;
  return step;
}

/** The record may still be illegal. `typeIds` are the ids of the unit types, by position. */
export function orderFromPlugin(order: wit.Order, typeIds: readonly string[]): Order {
  switch (order.tag) {
    case 'stack':
      return {
        kind: 'stack',
        unit: order.value.unit,
        steps: order.value.steps.slice(0, SURELY_TOO_LONG).map(stepFromPlugin),
      };
    case 'conduct':
      return { kind: 'conduct', unit: order.value.unit, conduct: order.value.conduct };
    case 'assign':
      return { kind: 'assign', unit: order.value.unit, doctrine: order.value.id };
    case 'enlist':
      return { kind: 'enlist', unit: order.value.unit, template: order.value.id };
    case 'disband':
      return { kind: 'disband', unit: order.value };
    case 'produce':
      return {
        kind: 'produce',
        city: order.value.city,
        type: typeIds[order.value.unitType] ?? null,
        repeat: order.value.repeat,
      };
    case 'upgrade':
      return { kind: 'upgrade', city: order.value };
    case 'resign':
      return { kind: 'resign' };
  }
}
