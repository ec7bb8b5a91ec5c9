// Generated from ai.wit. Do not edit.
import type { WitInterface, WitType, WitWorld } from '../model.ts';
import { logInterface, type LogApi, randomInterface, type RandomApi, fuelInterface, type FuelApi } from './host.ts';

/** A cylinder wraps east to west, and a torus both ways (GR-190). */
export type Topology = 'flat' | 'cylinder' | 'torus';
export const topologyType: WitType = { kind: 'enum', names: ['flat', 'cylinder', 'torus'] };

export type Domain = 'land' | 'sea' | 'air';
export const domainType: WitType = { kind: 'enum', names: ['land', 'sea', 'air'] };

export type MovementClass = 'foot' | 'tracked' | 'wheeled' | 'naval' | 'air';
export const movementClassType: WitType = { kind: 'enum', names: ['foot', 'tracked', 'wheeled', 'naval', 'air'] };

export type UnitClass =
  | 'infantry'
  | 'armour'
  | 'artillery'
  | 'support'
  | 'fighter'
  | 'bomber'
  | 'missile'
  | 'warship'
  | 'submarine'
  | 'transport';
export const unitClassType: WitType = {
  kind: 'enum',
  names: [
    'infantry',
    'armour',
    'artillery',
    'support',
    'fighter',
    'bomber',
    'missile',
    'warship',
    'submarine',
    'transport',
  ],
};

export type CityClass = 'town' | 'city' | 'metropolis';
export const cityClassType: WitType = { kind: 'enum', names: ['town', 'city', 'metropolis'] };

export type Buildable = 'road' | 'airfield' | 'fort' | 'bridge';
export const buildableType: WitType = { kind: 'enum', names: ['road', 'airfield', 'fort', 'bridge'] };

export type Domains = Readonly<Partial<Record<'land' | 'sea' | 'air', boolean>>>;
export const domainsType: WitType = { kind: 'flags', names: ['land', 'sea', 'air'] };

export type Buildables = Readonly<Partial<Record<'road' | 'airfield' | 'fort' | 'bridge', boolean>>>;
export const buildablesType: WitType = { kind: 'flags', names: ['road', 'airfield', 'fort', 'bridge'] };

/** The bits of a chart's `installations` (GR-420). */
export type Installations = Readonly<Partial<Record<'road' | 'fort' | 'airfield', boolean>>>;
export const installationsType: WitType = { kind: 'flags', names: ['road', 'fort', 'airfield'] };

/** EC-460. */
export type CityTraits = Readonly<
  Partial<
    Record<
      'farmland' | 'quarry' | 'shipworks' | 'freePort' | 'motorWorks' | 'aerodrome' | 'academy' | 'citadel',
      boolean
    >
  >
>;
export const cityTraitsType: WitType = {
  kind: 'flags',
  names: ['farmland', 'quarry', 'shipworks', 'freePort', 'motorWorks', 'aerodrome', 'academy', 'citadel'],
};

/** US-470. */
export type UnitFlags = Readonly<
  Partial<
    Record<
      | 'capture'
      | 'garrison'
      | 'administer'
      | 'supply'
      | 'construct'
      | 'amphibious'
      | 'paradrop'
      | 'breakthrough'
      | 'bombard'
      | 'intercept'
      | 'cargoLost'
      | 'submerged'
      | 'sonar'
      | 'camouflaged'
      | 'radar'
      | 'reactiveOnly'
      | 'garrisonOnly'
      | 'expendable',
      boolean
    >
  >
>;
export const unitFlagsType: WitType = {
  kind: 'flags',
  names: [
    'capture',
    'garrison',
    'administer',
    'supply',
    'construct',
    'amphibious',
    'paradrop',
    'breakthrough',
    'bombard',
    'intercept',
    'cargoLost',
    'submerged',
    'sonar',
    'camouflaged',
    'radar',
    'reactiveOnly',
    'garrisonOnly',
    'expendable',
  ],
};

/** One type of tile (GR-350). */
export interface Terrain {
  readonly defence: number;
  readonly view: number;
  readonly block: number;
  readonly sight: number;
  readonly concealment: number;
  /** 0 is land, more is water. */
  readonly depth: number;
  /** The points to enter it, for each `movement-class` in order. 0 means that the class cannot. */
  readonly costs: Uint8Array;
  readonly allows: Installations;
}
export const terrainType: WitType = {
  kind: 'record',
  fields: {
    defence: 's32',
    view: 's32',
    block: 's32',
    sight: 's32',
    concealment: 's32',
    depth: 's32',
    costs: { kind: 'list', item: 'u8' },
    allows: installationsType,
  },
};

/** A unit definition, under the names that its file uses. A capability that it lacks is 0. */
export interface UnitType {
  /** For the log. An AI that goes by stats and flags plays any set. */
  readonly id: string;
  readonly unitClass: UnitClass;
  readonly domain: Domain;
  readonly terrainClass: MovementClass;
  readonly draft: number;
  readonly move: number;
  readonly vision: number;
  readonly visionAir: number;
  readonly endurance: number;
  readonly cost: number;
  readonly upkeep: number;
  readonly manpower: number;
  readonly hits: number;
  readonly atkLand: number;
  readonly atkSea: number;
  readonly atkAir: number;
  readonly def: number;
  readonly flak: number;
  readonly strikeRun: number;
  readonly initiativeBase: number;
  readonly slots: number;
  readonly capacity: number;
  readonly carryDomains: Domains;
  readonly carryMaxSlots: number;
  readonly minIndustry: number;
  readonly unitFlags: UnitFlags;
  readonly buildables: Buildables;
  readonly commandRating: number;
  readonly interceptZone: number;
  readonly supplyRadius: number;
  readonly integrationRate: number;
  readonly bombardRange: number;
  readonly dropRange: number;
}
export const unitTypeType: WitType = {
  kind: 'record',
  fields: {
    id: 'string',
    unitClass: unitClassType,
    domain: domainType,
    terrainClass: movementClassType,
    draft: 's32',
    move: 's32',
    vision: 's32',
    visionAir: 's32',
    endurance: 's32',
    cost: 's32',
    upkeep: 's32',
    manpower: 's32',
    hits: 's32',
    atkLand: 's32',
    atkSea: 's32',
    atkAir: 's32',
    def: 's32',
    flak: 's32',
    strikeRun: 's32',
    initiativeBase: 's32',
    slots: 's32',
    capacity: 's32',
    carryDomains: domainsType,
    carryMaxSlots: 's32',
    minIndustry: 's32',
    unitFlags: unitFlagsType,
    buildables: buildablesType,
    commandRating: 's32',
    interceptZone: 's32',
    supplyRadius: 's32',
    integrationRate: 's32',
    bombardRange: 's32',
    dropRange: 's32',
  },
};

/** What stays the same for a whole game. */
export interface GameInfo {
  readonly seat: number;
  readonly seatCount: number;
  readonly width: number;
  readonly height: number;
  readonly topology: Topology;
  /** What a chart's `terrain` counts through. */
  readonly terrains: readonly Terrain[];
  /** In ascending id. */
  readonly unitTypes: readonly UnitType[];
  readonly industryCap: number;
  /** The `def` of every militia. */
  readonly neutralDefence: number;
  readonly supplyRange: number;
  /** The last turn. */
  readonly horizon: number;
  /** The ids of the seat's Doctrines and Templates. */
  readonly doctrines: readonly string[];
  readonly templates: readonly string[];
}
export const gameInfoType: WitType = {
  kind: 'record',
  fields: {
    seat: 's32',
    seatCount: 's32',
    width: 's32',
    height: 's32',
    topology: topologyType,
    terrains: { kind: 'list', item: terrainType },
    unitTypes: { kind: 'list', item: unitTypeType },
    industryCap: 's32',
    neutralDefence: 's32',
    supplyRange: 's32',
    horizon: 's32',
    doctrines: { kind: 'list', item: 'string' },
    templates: { kind: 'list', item: 'string' },
  },
};

/** Some tiles of the Terrain Record. Each list has one entry for each of `tiles`. */
export interface Chart {
  readonly tiles: Int32Array;
  readonly terrain: Uint8Array;
  /** Sums of `installations`. */
  readonly installations: Uint8Array;
  /** 0 nothing, 1 River, 2 Ford, 3 Bridge. */
  readonly edgeEast: Uint8Array;
  readonly edgeSouth: Uint8Array;
  /** 1 on a harbour approach, which admits any draft (GR-590). */
  readonly harbour: Uint8Array;
}
export const chartType: WitType = {
  kind: 'record',
  fields: {
    tiles: { kind: 'list', item: 's32' },
    terrain: { kind: 'list', item: 'u8' },
    installations: { kind: 'list', item: 'u8' },
    edgeEast: { kind: 'list', item: 'u8' },
    edgeSouth: { kind: 'list', item: 'u8' },
    harbour: { kind: 'list', item: 'u8' },
  },
};

/** The six Postures, then the five actions (CM-230). */
export type StepKind =
  'hold' | 'march' | 'screen' | 'survey' | 'hunt' | 'escort' | 'attack' | 'build' | 'load' | 'unload' | 'paradrop';
export const stepKindType: WitType = {
  kind: 'enum',
  names: ['hold', 'march', 'screen', 'survey', 'hunt', 'escort', 'attack', 'build', 'load', 'unload', 'paradrop'],
};

/** A Posture with no target picks its own. */
export interface Step {
  readonly kind: StepKind;
  /** Waypoints for `march`, the line for `screen`, and for the others the tile that they concern. A Bridge takes its site and then the far bank. */
  readonly tiles: Int32Array;
  /** The ward of `escort`, the enemy that `attack` follows, the other party of `load`, or the only cargo to `unload`. */
  readonly unit: number;
  /** The size of a `survey` around its tile; 0 is the default. */
  readonly radius: number;
  /** Read by `build` alone. */
  readonly what: Buildable;
}
export const stepType: WitType = {
  kind: 'record',
  fields: { kind: stepKindType, tiles: { kind: 'list', item: 's32' }, unit: 's32', radius: 's32', what: buildableType },
};

export type Stance = 'steady' | 'aggressive' | 'evasive';
export const stanceType: WitType = { kind: 'enum', names: ['steady', 'aggressive', 'evasive'] };

export type FormationRole = 'line' | 'vanguard' | 'support' | 'rear';
export const formationRoleType: WitType = { kind: 'enum', names: ['line', 'vanguard', 'support', 'rear'] };

/** The four Sanctions (CM-570), with a role and a Stance. */
export interface Conduct {
  /** Attacks unasked at this ‰ chance to win; 1000 is never. */
  readonly engage: number;
  readonly seize: boolean;
  readonly pursue: number;
  readonly withdraw: number;
  readonly role: FormationRole;
  readonly stance: Stance;
}
export const conductType: WitType = {
  kind: 'record',
  fields: { engage: 's32', seize: 'bool', pursue: 's32', withdraw: 's32', role: formationRoleType, stance: stanceType },
};

export type Reflex = 'none' | 'refuel' | 'withdraw';
export const reflexType: WitType = { kind: 'enum', names: ['none', 'refuel', 'withdraw'] };

/** One of the seat's own units. */
export interface Unit {
  readonly id: number;
  readonly unitType: number;
  readonly tile: number;
  readonly carrier: number;
  readonly hits: number;
  readonly veterancy: number;
  readonly disorder: number;
  readonly entrenched: boolean;
  readonly unsupplied: boolean;
  /** Turns since it was at a base. */
  readonly away: number;
  readonly reflex: Reflex;
  readonly steps: readonly Step[];
  /** What it does when `steps` is empty. */
  readonly posture: StepKind;
  readonly conduct: Conduct;
}
export const unitType: WitType = {
  kind: 'record',
  fields: {
    id: 's32',
    unitType: 's32',
    tile: 's32',
    carrier: 's32',
    hits: 's32',
    veterancy: 's32',
    disorder: 's32',
    entrenched: 'bool',
    unsupplied: 'bool',
    away: 's32',
    reflex: reflexType,
    steps: { kind: 'list', item: stepType },
    posture: stepKindType,
    conduct: conductType,
  },
};

/** An enemy as it was last seen. It is in sight if `turn` is this turn. */
export interface Sighting {
  readonly id: number;
  readonly seat: number;
  readonly unitType: number;
  readonly tile: number;
  readonly hits: number;
  readonly veterancy: number;
  readonly disorder: number;
  readonly entrenched: boolean;
  readonly unsupplied: boolean;
  readonly turn: number;
}
export const sightingType: WitType = {
  kind: 'record',
  fields: {
    id: 's32',
    seat: 's32',
    unitType: 's32',
    tile: 's32',
    hits: 's32',
    veterancy: 's32',
    disorder: 's32',
    entrenched: 'bool',
    unsupplied: 'bool',
    turn: 's32',
  },
};

/** A city as it was last seen. */
export interface City {
  readonly tile: number;
  readonly owner: number;
  readonly cityClass: CityClass;
  readonly traits: CityTraits;
  readonly industry: number;
  readonly population: number;
  readonly integration: number;
  readonly landmark: boolean;
  readonly region: number;
  readonly isRegionCapital: boolean;
  /** The seat whose Seat it is. */
  readonly seatOf: number;
}
export const cityType: WitType = {
  kind: 'record',
  fields: {
    tile: 's32',
    owner: 's32',
    cityClass: cityClassType,
    traits: cityTraitsType,
    industry: 's32',
    population: 's32',
    integration: 's32',
    landmark: 'bool',
    region: 's32',
    isRegionCapital: 'bool',
    seatOf: 's32',
  },
};

export interface OwnCity {
  readonly city: City;
  /** What it will put by this turn, after upkeep. */
  readonly output: number;
  readonly stock: number;
  /** What its upgrade or its unit costs; 0 when it is idle. */
  readonly price: number;
  /** A unit type, or -1. */
  readonly building: number;
  readonly upgrading: boolean;
  readonly unrest: boolean;
  readonly besieged: boolean;
}
export const ownCityType: WitType = {
  kind: 'record',
  fields: {
    city: cityType,
    output: 's32',
    stock: 's32',
    price: 's32',
    building: 's32',
    upgrading: 'bool',
    unrest: 'bool',
    besieged: 'bool',
  },
};

/** All that the seat knows of the board, apart from its chart. */
export interface Board {
  readonly turn: number;
  readonly output: bigint;
  readonly upkeep: bigint;
  /** Upkeep is past its limit, so no unit that needs any is finished. */
  readonly overdrawn: boolean;
  /** What is left of the starting Works. */
  readonly grant: number;
  /** In ascending id, with cargo. */
  readonly units: readonly Unit[];
  readonly ownCities: readonly OwnCity[];
  readonly otherCities: readonly City[];
  readonly sightings: readonly Sighting[];
}
export const boardType: WitType = {
  kind: 'record',
  fields: {
    turn: 's32',
    output: 's64',
    upkeep: 's64',
    overdrawn: 'bool',
    grant: 's32',
    units: { kind: 'list', item: unitType },
    ownCities: { kind: 'list', item: ownCityType },
    otherCities: { kind: 'list', item: cityType },
    sightings: { kind: 'list', item: sightingType },
  },
};

export interface BuildOption {
  readonly unitType: number;
  readonly price: number;
}
export const buildOptionType: WitType = { kind: 'record', fields: { unitType: 's32', price: 's32' } };

/** VC-880. */
export type Track =
  | 'lastStanding'
  | 'dominion'
  | 'census'
  | 'hegemony'
  | 'keys'
  | 'ascendancy'
  | 'forge'
  | 'attrition'
  | 'admiralty'
  | 'concord'
  | 'atlas'
  | 'charter'
  | 'horizon'
  | 'throne';
export const trackType: WitType = {
  kind: 'enum',
  names: [
    'lastStanding',
    'dominion',
    'census',
    'hegemony',
    'keys',
    'ascendancy',
    'forge',
    'attrition',
    'admiralty',
    'concord',
    'atlas',
    'charter',
    'horizon',
    'throne',
  ],
};

export interface TrackLine {
  readonly track: Track;
  /** What this turn's Seal asks for. */
  readonly goal: number;
  /** The Seals running for which that must hold. */
  readonly vigil: number;
  /** By seat. */
  readonly progress: Int32Array;
  readonly kept: Int32Array;
}
export const trackLineType: WitType = {
  kind: 'record',
  fields: {
    track: trackType,
    goal: 's32',
    vigil: 's32',
    progress: { kind: 'list', item: 's32' },
    kept: { kind: 'list', item: 's32' },
  },
};

/** The Charters, the Sealed Orders, and a Warrant. */
export type GoalKind = 'usurper' | 'warden' | 'pilgrim' | 'magnate' | 'take' | 'keep' | 'scout' | 'bleed' | 'warrant';
export const goalKindType: WitType = {
  kind: 'enum',
  names: ['usurper', 'warden', 'pilgrim', 'magnate', 'take', 'keep', 'scout', 'bleed', 'warrant'],
};

export interface Goal {
  readonly kind: GoalKind;
  readonly seat: number;
  readonly cities: Int32Array;
  readonly rival: number;
}
export const goalType: WitType = {
  kind: 'record',
  fields: { kind: goalKindType, seat: 's32', cities: { kind: 'list', item: 's32' }, rival: 's32' },
};

export interface VictoryBoard {
  /** The Tracks that are on. */
  readonly tracks: readonly TrackLine[];
  /** By seat; -1 for one that is out. */
  readonly standing: Int32Array;
  readonly activeLandmarks: Int32Array;
  /** Those of the seat's own that are still open, and any Charters that it may read. */
  readonly goals: readonly Goal[];
}
export const victoryBoardType: WitType = {
  kind: 'record',
  fields: {
    tracks: { kind: 'list', item: trackLineType },
    standing: { kind: 'list', item: 's32' },
    activeLandmarks: { kind: 'list', item: 's32' },
    goals: { kind: 'list', item: goalType },
  },
};

export interface Combatant {
  readonly unitType: number;
  readonly hits: number;
  readonly veterancy: number;
  readonly disorder: number;
  readonly unsupplied: boolean;
  readonly entrenched: boolean;
}
export const combatantType: WitType = {
  kind: 'record',
  fields: { unitType: 's32', hits: 's32', veterancy: 's32', disorder: 's32', unsupplied: 'bool', entrenched: 'bool' },
};

/** Chances are in ‰, and the expected hits lost in thousandths. */
export interface Odds {
  readonly win: number;
  readonly loss: number;
  readonly attackerLost: number;
  readonly defenderLost: number;
}
export const oddsType: WitType = {
  kind: 'record',
  fields: { win: 's32', loss: 's32', attackerLost: 's32', defenderLost: 's32' },
};

export interface StackOrder {
  readonly unit: number;
  readonly steps: readonly Step[];
}
export const stackOrderType: WitType = {
  kind: 'record',
  fields: { unit: 's32', steps: { kind: 'list', item: stepType } },
};

export interface ConductOrder {
  readonly unit: number;
  readonly conduct: Conduct;
}
export const conductOrderType: WitType = { kind: 'record', fields: { unit: 's32', conduct: conductType } };

/** `id` is that of a Doctrine or a Template. */
export interface PostingOrder {
  readonly unit: number;
  readonly id: string;
}
export const postingOrderType: WitType = { kind: 'record', fields: { unit: 's32', id: 'string' } };

/** A `unit-type` of -1 leaves the city to the seat's Requisitions. */
export interface ProduceOrder {
  readonly city: number;
  readonly unitType: number;
  readonly repeat: boolean;
}
export const produceOrderType: WitType = { kind: 'record', fields: { city: 's32', unitType: 's32', repeat: 'bool' } };

/** The records that a human's client submits (TM-200). */
export type Order =
  | { readonly tag: 'stack'; readonly value: StackOrder }
  | { readonly tag: 'conduct'; readonly value: ConductOrder }
  | { readonly tag: 'assign'; readonly value: PostingOrder }
  | { readonly tag: 'enlist'; readonly value: PostingOrder }
  | { readonly tag: 'disband'; readonly value: number }
  | { readonly tag: 'produce'; readonly value: ProduceOrder }
  | { readonly tag: 'upgrade'; readonly value: number }
  | { readonly tag: 'resign' };
export const orderType: WitType = {
  kind: 'variant',
  cases: {
    stack: stackOrderType,
    conduct: conductOrderType,
    assign: postingOrderType,
    enlist: postingOrderType,
    disband: 's32',
    produce: produceOrderType,
    upgrade: 's32',
    resign: null,
  },
};

/** TM-250. After `too-many`, nothing more is taken in this turn. */
export type Verdict =
  | 'accepted'
  | 'closed'
  | 'malformed'
  | 'unknownUnit'
  | 'unknownCity'
  | 'unknownType'
  | 'unknownDoctrine'
  | 'unknownTemplate'
  | 'offMap'
  | 'immobile'
  | 'unarmed'
  | 'cannotConstruct'
  | 'cannotCarry'
  | 'cannotDrop'
  | 'requirements'
  | 'harbour'
  | 'industryCap'
  | 'tooMany';
export const verdictType: WitType = {
  kind: 'enum',
  names: [
    'accepted',
    'closed',
    'malformed',
    'unknownUnit',
    'unknownCity',
    'unknownType',
    'unknownDoctrine',
    'unknownTemplate',
    'offMap',
    'immobile',
    'unarmed',
    'cannotConstruct',
    'cannotCarry',
    'cannotDrop',
    'requirements',
    'harbour',
    'industryCap',
    'tooMany',
  ],
};

/** `winner` is a seat, or -1. */
export interface Ending {
  readonly winner: number;
  readonly track: Track;
  readonly turn: number;
}
export const endingType: WitType = { kind: 'record', fields: { winner: 's32', track: trackType, turn: 's32' } };

export interface ViewApi {
  readBoard(): Board;
  /** The tiles that are new or changed since the last turn. In an instance's first turn, all that the seat knows. */
  readChart(): Chart;
  /** The tiles that are in sight. Without fog it is empty, since all of them are. */
  readSight(): Int32Array;
  readVictory(): VictoryBoard;
  /** What one of the seat's cities can build now. */
  buildOptions(city: number): readonly BuildOption[];
  /** The game's own predictor. `defence` is the ‰ that the ground adds (GR-380). Where no fight is possible, all is 0. */
  predict(attacker: Combatant, defender: Combatant, defence: number): Odds;
}
export const viewInterface: WitInterface = {
  id: 'empire:ai/view',
  version: '1.0.0',
  functions: {
    readBoard: { params: {}, result: boardType },
    readChart: { params: {}, result: chartType },
    readSight: { params: {}, result: { kind: 'list', item: 's32' } },
    readVictory: { params: {}, result: victoryBoardType },
    buildOptions: { params: { city: 's32' }, result: { kind: 'list', item: buildOptionType } },
    predict: { params: { attacker: combatantType, defender: combatantType, defence: 's32' }, result: oddsType },
  },
};

export interface OrdersApi {
  /** An illegal order is refused with its reason, and the turn goes on. */
  submit(order: Order): Verdict;
}
export const ordersInterface: WitInterface = {
  id: 'empire:ai/orders',
  version: '1.0.0',
  functions: { submit: { params: { order: orderType }, result: verdictType } },
};

export interface PlayerApi {
  /** A JSON Schema of the plugin's options (MOD-630). */
  optionsSchema(): string;
  /** A JSON object with the default of every option. */
  defaultOptions(): string;
  /** Takes a JSON object with a valid value for every option. */
  create(optionsJson: string): void;
  startGame(info: GameInfo): void;
  prepareOrders(): void;
  gameOver(ending: Ending): void;
  /** All that the plugin needs to go on in a new instance. A game may be resumed without it. */
  serialize(): Uint8Array;
  restore(saved: Uint8Array): void;
}
export const playerInterface: WitInterface = {
  id: 'empire:ai/player',
  version: '1.0.0',
  functions: {
    optionsSchema: { params: {}, result: 'string' },
    defaultOptions: { params: {}, result: 'string' },
    create: { params: { optionsJson: 'string' } },
    startGame: { params: { info: gameInfoType } },
    prepareOrders: { params: {} },
    gameOver: { params: { ending: endingType } },
    serialize: { params: {}, result: { kind: 'list', item: 'u8' } },
    restore: { params: { saved: { kind: 'list', item: 'u8' } } },
  },
};

export const aiWorld: WitWorld<{
  imports: { log: LogApi; random: RandomApi; fuel: FuelApi; view: ViewApi; orders: OrdersApi };
  exports: { player: PlayerApi };
}> = {
  name: 'ai',
  version: '1.0.0',
  imports: {
    log: logInterface,
    random: randomInterface,
    fuel: fuelInterface,
    view: viewInterface,
    orders: ordersInterface,
  },
  exports: { player: playerInterface },
};
