import type { Command } from '#schemas/command-library.ts';
import type { Posture } from '#schemas/command-vocabulary.ts';
import type { ValueOf } from '#schemas/fields.ts';
import type { City } from '#schemas/map.ts';
import type { Conduct, Issuer, orderFields, Step } from '#schemas/orders.ts';
import type { CharterKind, SealedOrderKind, Track } from '#schemas/victory-vocabulary.ts';
import type { FlatMap } from '../map/game-map.ts';
import type { FullTerms } from '../presets/parameters.ts';
import type { Stream } from '../random/stream.ts';
import type { Kind } from './board/kinds.ts';
import type { World } from './board/world.ts';
import type { GameEvent } from './events.ts';
import type { GameSetup } from './setup.ts';

// A seat is named by its position, a city by its tile, a unit by its `id`, and a unit definition by its `type`.

/** The owner of a neutral city, and the tile of a goal that is not set. */
export const NONE = -1;

type OrderFields = typeof orderFields;

/** What a seat submits during Orders (TM-200). */
export type Order =
  | { [Name in keyof OrderFields]: { readonly kind: Name } & ValueOf<OrderFields[Name]> }[keyof OrderFields]
  | { readonly kind: 'command'; readonly command: Command };

/** The orders that one issuer gave for one seat in one turn, with nothing else logged between them. */
export interface LogEntry {
  readonly turn: number;
  readonly seat: number;
  readonly issuer: Issuer;
  readonly orders: Order[];
}

/** What is stored of a unit, and what its own seat is told. */
export interface UnitRecord {
  /** Its sequence number within its seat × 8 + its seat, so that it says nothing of what other seats build. */
  readonly id: number;
  readonly seat: number;
  readonly type: string;
  /** Empty unless a scenario names it. */
  readonly name: string;
  tile: number;
  /** The id of the unit that carries it, or 0. */
  carrier: number;
  hits: number;
  veterancy: number;
  /** Wins towards its next level of veterancy. */
  wins: number;
  disorder: number;
  entrenched: boolean;
  unsupplied: boolean;
  /** It moved or fired in the last turn, so camouflage does not hide it. */
  exposed: boolean;
  /** Turns since it was at a base. */
  away: number;

  steps: readonly Step[];
  doctrine: string | null;
  /** What it does when `steps` is empty. */
  posture: Posture;
  conduct: Conduct;
  /** The id of the leader of its Formation, or 0 when it leads or is in none. */
  leader: number;
  /** The Reflex that has taken over. */
  reflex: 'refuel' | 'withdraw' | null;
  disbanding: boolean;

  /** The tile that `pursue` is measured from. */
  post: number;
  /** The tile that `route` leads to, or `NONE`. */
  goal: number;
  /** The tiles that it means to enter, the next one last. */
  route: number[];
  /** Progress within the current step: the waypoint that it is making for, its turns of construction, or the ward that it picked. */
  progress: number;
  /** Having found nothing to do, its Posture does not search again before this turn. */
  restUntil: number;
  /** The direction of its last step. */
  heading: number;
}

export interface GameUnit extends UnitRecord {
  readonly kind: Kind;
  /** In ascending id. */
  cargo: GameUnit[];
  /** These hold for one Cascade. */
  moved: boolean;
  fired: boolean;
  fought: boolean;
  intercepted: boolean;
  /** It was put ashore, which takes its turn. */
  spent: boolean;
}

export interface Production {
  readonly type: string;
  readonly repeat: boolean;
  /** What the new unit is given in place of its class default. */
  readonly doctrine?: string;
  readonly template?: string;
}

export interface CityRecord {
  readonly tile: number;
  owner: number;
  industry: number;
  population: number;
  integration: number;
  /** Works put by, in thousandths. They stay when production changes. */
  stock: number;
  production: Production | null;
  /** The upgrade comes before `production`. */
  upgrading: boolean;
}

export interface GameCity extends CityRecord {
  readonly site: City;
  readonly coastal: boolean;
  /** The hits that its militia has lost in this Cascade. */
  militiaLost: number;
}

/** An enemy as it was last seen. It is in sight now if `turn` is the current turn. */
export interface Sighting extends Pick<
  UnitRecord,
  'id' | 'seat' | 'type' | 'tile' | 'hits' | 'veterancy' | 'disorder' | 'entrenched' | 'unsupplied'
> {
  readonly turn: number;
}

/** A city as it was last seen. */
export type CityReport = Readonly<Pick<CityRecord, 'tile' | 'owner' | 'industry' | 'population' | 'integration'>>;

export interface Formation {
  readonly template: string;
  /** By row of the Template, so that the first leads. */
  members: { readonly unit: number; readonly row: number }[];
}

/** The subject of a Charter or a Sealed Order. What does not apply is empty or `NONE`. */
export interface Subject {
  readonly cities: readonly number[];
  readonly region: number;
  readonly rival: number;
}

export interface Charter extends Subject {
  readonly kind: CharterKind;
}

export interface SealedOrder extends Subject {
  readonly kind: SealedOrderKind;
  /** Turns held, cities seen or Works destroyed, out of `needed`. */
  progress: number;
  readonly needed: number;
}

export interface Warrant {
  readonly city: number;
  /** The last turn in which it can be served. */
  readonly until: number;
}

export interface SeatRecord {
  alive: boolean;
  resigning: boolean;
  /** The tile of its Seat. */
  readonly capital: number;
  readonly industryCap: number;
  /** What is left of its starting Works, in thousandths. */
  grant: number;
  /** How many units it has ever had. */
  raised: number;
  command: Command;
  formations: Formation[];

  standing: number;
  /** At the last Seal: a ‰ share, points, or 1000 for an event that holds. */
  progress: Partial<Record<Track, number>>;
  /** The Seals running at which it has met each Track. */
  vigils: Partial<Record<Track, number>>;
  /** The Works that it has destroyed of each seat, in all. */
  destroyed: number[];
  destroyedInPeriod: number;
  charter: Charter | null;
  sealedOrders: SealedOrder[];
  warrant: Warrant | null;
  warrantsServed: number;
}

export interface GameSeat extends SeatRecord {
  readonly index: number;
  /** In ascending id. Until the Cascade ends it keeps those that have died, with no hits. */
  units: GameUnit[];
  /** In tile order. */
  cities: GameCity[];

  /** The Terrain Record: 1 for each tile that it has seen. */
  readonly record: Uint8Array;
  recorded: number;
  /** The tiles whose entry in the record is new or has changed since the last Orders phase. */
  charted: number[];
  /** The map with only those constructions that it has seen. */
  map: FlatMap;
  /** Those constructions: `featuresAt` of each such tile. */
  readonly constructions: Map<number, number>;
  readonly sightings: Map<number, Sighting>;
  readonly reports: Map<number, CityReport>;
  /** The `Sense` bits of each tile that it has had in sight since the last Reckoning, and a list of those tiles. */
  readonly watch: Uint8Array;
  watched: number[];
  /** Those of them whose ground it sees. */
  inSight: number[];
}

export interface GameResult {
  /** `NONE` when the last seats resigned together. */
  readonly winner: number;
  readonly track: Track;
  readonly turn: number;
}

/** A game in progress. `submit` and `resolveTurn` change it in place; a player is shown only `seatView` of it. */
export interface Game {
  readonly setup: GameSetup;
  readonly terms: FullTerms;
  readonly world: World;
  /** The turn whose Orders are open, from 1. */
  turn: number;
  result: GameResult | null;
  readonly streams: { readonly combat: Stream; readonly victory: Stream };
  readonly seats: readonly GameSeat[];
  /** By tile, in tile order. */
  readonly cities: ReadonlyMap<number, GameCity>;
  readonly units: Map<number, GameUnit>;
  /** The units on each tile, without cargo, in ascending id. */
  readonly stacks: Map<number, GameUnit[]>;
  /** For each tile, a bit for each seat that has a stack there. */
  readonly occupants: Uint8Array;
  /** The map as it now is. */
  map: FlatMap;
  /** `featuresAt` of each tile on which something has been built. */
  readonly constructions: Map<number, number>;
  /** The Landmarks, in the order in which Ascendancy makes them active. */
  rotation: readonly number[];
  readonly log: LogEntry[];
  /** What happened in the last turn that was resolved. */
  events: GameEvent[];
}
