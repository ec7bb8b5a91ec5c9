// Generated from worldgen.wit. Do not edit.
import type { WitInterface, WitType, WitWorld } from '../model.ts';
import { logInterface, type LogApi, randomInterface, type RandomApi, fuelInterface, type FuelApi } from './host.ts';

/** A cylinder wraps east to west, and a torus both ways (GR-190). */
export type Topology = 'flat' | 'cylinder' | 'torus';
export const topologyType: WitType = { kind: 'enum', names: ['flat', 'cylinder', 'torus'] };

/** The bits of the installations layer (GR-420). */
export type Installations = Readonly<Partial<Record<'road' | 'fort' | 'airfield', boolean>>>;
export const installationsType: WitType = { kind: 'flags', names: ['road', 'fort', 'airfield'] };

/** The values of the two edge layers (GR-450). A Ford or a Bridge is a River with a crossing. */
export type Edge = 'none' | 'river' | 'ford' | 'bridge';
export const edgeType: WitType = { kind: 'enum', names: ['none', 'river', 'ford', 'bridge'] };

/** Movement points to enter a terrain. 0 means that the class cannot enter (GR-290). */
export interface EntryCosts {
  readonly foot: number;
  readonly tracked: number;
  readonly wheeled: number;
  readonly naval: number;
  readonly air: number;
}
export const entryCostsType: WitType = {
  kind: 'record',
  fields: { foot: 's32', tracked: 's32', wheeled: 's32', naval: 's32', air: 's32' },
};

/** One type of tile (GR-350). */
export interface Terrain {
  readonly id: string;
  readonly family: string;
  readonly defence: number;
  readonly view: number;
  readonly block: number;
  readonly sight: number;
  readonly concealment: number;
  /** 0 is land, more is water. */
  readonly depth: number;
  readonly costs: EntryCosts;
  /** What may stand on it, by every rule that the host checks. */
  readonly allows: Installations;
  /** Whether a city may stand on it (GR-850). */
  readonly holdsCity: boolean;
}
export const terrainType: WitType = {
  kind: 'record',
  fields: {
    id: 'string',
    family: 'string',
    defence: 's32',
    view: 's32',
    block: 's32',
    sight: 's32',
    concealment: 's32',
    depth: 's32',
    costs: entryCostsType,
    allows: installationsType,
    holdsCity: 'bool',
  },
};

/** A recipe for the land (MOD-307). */
export interface Mix {
  readonly id: string;
  /** The per cent of the land for each terrain, in the order of `terrains`. They sum to 100. */
  readonly shares: Uint8Array;
}
export const mixType: WitType = { kind: 'record', fields: { id: 'string', shares: { kind: 'list', item: 'u8' } } };

export interface TerrainSet {
  /** `<package id>:<item key>`. */
  readonly reference: string;
  readonly terrains: readonly Terrain[];
  readonly mixes: readonly Mix[];
}
export const terrainSetType: WitType = {
  kind: 'record',
  fields: {
    reference: 'string',
    terrains: { kind: 'list', item: terrainType },
    mixes: { kind: 'list', item: mixType },
  },
};

/** The generation parameters of the rules (GR-1480). */
export interface SetupParams {
  /** The ‰ of all tiles that are land, to be met within 30‰ (GR-1510). */
  readonly landRatio: number;
  /** An index into the terrain set's `mixes`. */
  readonly terrainMix: number;
  /** Cities for each 1,000 land tiles. */
  readonly cityDensity: number;
  readonly minCitySpacing: number;
  /** From 0 to 100. */
  readonly riverDensity: number;
  /** From 0 to 100. */
  readonly roadDensity: number;
  readonly neutralDefence: number;
  readonly minStartSeparation: number;
}
export const setupParamsType: WitType = {
  kind: 'record',
  fields: {
    landRatio: 's32',
    terrainMix: 's32',
    cityDensity: 's32',
    minCitySpacing: 's32',
    riverDensity: 's32',
    roadDensity: 's32',
    neutralDefence: 's32',
    minStartSeparation: 's32',
  },
};

export interface Request {
  readonly width: number;
  readonly height: number;
  readonly topology: Topology;
  readonly playerCount: number;
  /** The cities that each seat begins with. */
  readonly startCities: number;
  /** The same at every attempt. Draw from the host's stream, which goes on, so that a retry differs. */
  readonly seed: bigint;
  /** Counted from 0. */
  readonly attempt: number;
  readonly terrainSet: TerrainSet;
  readonly setupParams: SetupParams;
  /** A JSON object with a valid value for every option in the plugin's schema. */
  readonly optionsJson: string;
}
export const requestType: WitType = {
  kind: 'record',
  fields: {
    width: 's32',
    height: 's32',
    topology: topologyType,
    playerCount: 's32',
    startCities: 's32',
    seed: 'u64',
    attempt: 's32',
    terrainSet: terrainSetType,
    setupParams: setupParamsType,
    optionsJson: 'string',
  },
};

export type CityClass = 'town' | 'city' | 'metropolis';
export const cityClassType: WitType = { kind: 'enum', names: ['town', 'city', 'metropolis'] };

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

export interface City {
  /** y × width + x. */
  readonly tile: number;
  readonly name: string;
  readonly cityClass: CityClass;
  readonly traits: CityTraits;
  readonly industry: number;
  readonly population: number;
  readonly landmark: boolean;
  /** An index into `regions`. */
  readonly region: number;
}
export const cityType: WitType = {
  kind: 'record',
  fields: {
    tile: 's32',
    name: 'string',
    cityClass: cityClassType,
    traits: cityTraitsType,
    industry: 's32',
    population: 's32',
    landmark: 'bool',
    region: 's32',
  },
};

export interface Region {
  readonly name: string;
  /** The tile of one of its cities. */
  readonly capital: number;
}
export const regionType: WitType = { kind: 'record', fields: { name: 'string', capital: 's32' } };

/** Each layer has one byte for each tile, row by row. */
export interface GeneratedMap {
  /** Indexes into the terrain set's `terrains`. */
  readonly terrain: Uint8Array;
  /** Sums of `installations`. */
  readonly installations: Uint8Array;
  /** The `edge` between each tile and its eastern neighbour. */
  readonly edgeEast: Uint8Array;
  /** The `edge` between each tile and its southern neighbour. */
  readonly edgeSouth: Uint8Array;
  readonly cities: readonly City[];
  readonly regions: readonly Region[];
  /** The tiles of each seat's cities, its start first. */
  readonly starts: readonly Int32Array[];
  /** Notes that are shown beside the map. */
  readonly diagnostics: readonly string[];
}
export const generatedMapType: WitType = {
  kind: 'record',
  fields: {
    terrain: { kind: 'list', item: 'u8' },
    installations: { kind: 'list', item: 'u8' },
    edgeEast: { kind: 'list', item: 'u8' },
    edgeSouth: { kind: 'list', item: 'u8' },
    cities: { kind: 'list', item: cityType },
    regions: { kind: 'list', item: regionType },
    starts: { kind: 'list', item: { kind: 'list', item: 's32' } },
    diagnostics: { kind: 'list', item: 'string' },
  },
};

export type Outcome =
  | { readonly tag: 'done'; readonly value: GeneratedMap }
  | { readonly tag: 'retry'; readonly value: string }
  | { readonly tag: 'refused'; readonly value: string };
export const outcomeType: WitType = {
  kind: 'variant',
  cases: { done: generatedMapType, retry: 'string', refused: 'string' },
};

export interface GeneratorApi {
  /** A JSON Schema of the plugin's options (MOD-630). */
  optionsSchema(): string;
  /** A JSON object with the default of every option. */
  defaultOptions(): string;
  /** Makes one attempt at a map. Each attempt runs in a fresh instance. */
  generate(request: Request): Outcome;
}
export const generatorInterface: WitInterface = {
  id: 'empire:worldgen/generator',
  version: '1.0.0',
  functions: {
    optionsSchema: { params: {}, result: 'string' },
    defaultOptions: { params: {}, result: 'string' },
    generate: { params: { request: requestType }, result: outcomeType },
  },
};

export const worldgenWorld: WitWorld<{
  imports: { log: LogApi; random: RandomApi; fuel: FuelApi };
  exports: { generator: GeneratorApi };
}> = {
  name: 'worldgen',
  version: '1.0.0',
  imports: { log: logInterface, random: randomInterface, fuel: fuelInterface },
  exports: { generator: generatorInterface },
};
