import type { Command } from '#schemas/command-library.ts';
import type { SpriteState } from '#schemas/sprites.ts';
import type { Unit } from '#schemas/unit.ts';
import { layersOf, type FlatMap } from '../../map/game-map.ts';
import { hasFlag } from '../../units/traits.ts';
import { recordOf } from '../board/lives.ts';
import { freeSenses } from '../board/vision.ts';
import { budgetOf, isBesieged, isInUnrest, type Budget } from '../economy/output.ts';
import { priceOfWork } from '../economy/production.ts';
import { siteOf, type Site } from '../economy/sites.ts';
import {
  NONE,
  type CityRecord,
  type CityReport,
  type Formation,
  type Game,
  type GameCity,
  type Sighting,
  type UnitRecord,
} from '../state.ts';

/** One of a seat's own cities. Works are in thousandths. */
export interface OwnCity extends CityRecord {
  readonly site: Site;
  /** What it will put by this turn if nothing changes, after upkeep and before any grant. */
  readonly output: number;
  /** What its upgrade or its unit costs; 0 when it is idle. */
  readonly price: number;
  readonly unrest: boolean;
  readonly besieged: boolean;
}

/** All that a seat knows of the board, apart from its chart. It is plain data, and the game does not change it. */
export interface SeatView {
  readonly seat: number;
  readonly turn: number;
  readonly isOpen: boolean;
  /** The tile of each seat's Seat, or `NONE` where this seat has not seen that city. */
  readonly capitals: readonly number[];
  readonly industryCap: number;
  /** What is left of its starting Works, in thousandths. */
  readonly grant: number;
  readonly budget: Omit<Budget, 'net'>;
  readonly command: Command;
  readonly formations: readonly Formation[];
  /** In ascending id, with cargo. */
  readonly units: readonly UnitRecord[];
  readonly cities: readonly OwnCity[];
  /** In ascending id. Those whose `turn` is this turn are in sight. */
  readonly sightings: readonly Sighting[];
  /** The other cities that it has seen, in tile order. */
  readonly reports: readonly CityReport[];
}

export function cityRecordOf(city: CityRecord): CityRecord {
  const { tile, owner, industry, population, integration, stock, production, upgrading } = city;
  return { tile, owner, industry, population, integration, stock, production, upgrading };
}

function ownCity(game: Game, city: GameCity, output: number): OwnCity {
  return Object.assign(cityRecordOf(city), {
    site: siteOf(game, city),
    output,
    price: priceOfWork(game, city),
    unrest: isInUnrest(game, city),
    besieged: isBesieged(game, city),
  });
}

export function seatView(game: Game, index: number): SeatView {
  const seat = game.seats[index]!;
  const { net, ...budget } = budgetOf(game, seat);
  return {
    seat: index,
    turn: game.turn,
    isOpen: seat.alive && !game.result,
    capitals: game.seats.map(({ capital }) => (seat.reports.has(capital) ? capital : NONE)),
    industryCap: seat.industryCap,
    grant: seat.grant,
    budget,
    command: seat.command,
    formations: seat.formations.map((formation) => ({ ...formation })),
    units: seat.units.map(recordOf),
    cities: seat.cities.map((city, at) => ownCity(game, city, net[at]!)),
    sightings: [...seat.sightings.values()].sort((a, b) => a.id - b.id),
    reports: [...seat.reports.values()].filter(({ owner }) => owner !== index).sort((a, b) => a.tile - b.tile),
  };
}

/** The map as a seat knows it: a tile that it has not seen is 0 in every layer, and has no city. */
export function chartOf(game: Game, index: number): FlatMap {
  const { record, map, reports } = game.seats[index]!;
  const { width, height, topology, palette, regions } = map;
  const layers = layersOf((name) => map.layers[name].map((value, tile) => value * record[tile]!));
  return {
    width,
    height,
    topology,
    palette,
    regions,
    layers,
    cities: map.cities.filter(({ tile }) => reports.has(tile)),
  };
}

/** The tiles that a seat has in sight, in tile order. Without fog there is no list, since all of them are. */
export function tilesInSight(game: Game, index: number): Int32Array {
  return freeSenses(game) ? new Int32Array(0) : Int32Array.from(game.seats[index]!.inSight).sort();
}

/** For each tile, 0 if a seat has never seen it, 1 if it remembers it, and 2 if it has it in sight. */
export function fogOf(game: Game, index: number): Uint8Array {
  const { record, inSight } = game.seats[index]!;
  const fog = record.slice();
  if (freeSenses(game)) return fog.fill(2);
  for (const tile of inSight) fog[tile] = 2;
  return fog;
}

/** What holds of a unit for choosing its picture (MOD-430). A sighting tells nothing of cargo. */
export function spriteStatesOf(
  unit: Pick<UnitRecord, 'hits' | 'entrenched' | 'veterancy' | 'disorder' | 'unsupplied'>,
  definition: Unit,
  isLoaded = false,
): SpriteState[] {
  const holding: Record<Exclude<SpriteState, 'normal'>, boolean> = {
    damaged: unit.hits < definition.hits,
    entrenched: unit.entrenched,
    embarked: 'carrier' in unit && unit.carrier !== 0,
    loaded: isLoaded,
    veteran: unit.veterancy > 0,
    disordered: unit.disorder > 0,
    unsupplied: unit.unsupplied,
    submerged: hasFlag(definition, 'submerged'),
  };
  return (Object.keys(holding) as (keyof typeof holding)[]).filter((state) => holding[state]);
}

/**
 * Idle cities, and units that stand with no order. A `hold` step answers a unit, and so does a Doctrine that moves it
 * or that is no class's default.
 */
export function needingOrders({ units, cities, command }: SeatView): { units: UnitRecord[]; cities: OwnCity[] } {
  const defaults = Object.values(command.defaults ?? {});
  const isPosted = ({ posture, doctrine, leader }: UnitRecord) =>
    posture !== 'hold' || leader !== 0 || (doctrine !== null && !defaults.includes(doctrine));
  const isWaiting = (unit: UnitRecord) =>
    unit.steps.length === 0 && unit.carrier === 0 && !unit.reflex && !unit.disbanding && !isPosted(unit);
  return { units: units.filter(isWaiting), cities: cities.filter(({ price }) => price === 0) };
}
