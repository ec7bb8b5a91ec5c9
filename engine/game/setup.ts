import type { Command } from '#schemas/command-library.ts';
import type { Parameters } from '#schemas/rule-preset.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import type { CharterKind } from '#schemas/victory-vocabulary.ts';
import type { FlatMap } from '../map/game-map.ts';

/** Rises whenever the same setup and orders could give a different game. */
export const RULES_VERSION = 1;

/** Whatever is absent comes from the parameters, or is drawn from the seed. */
export interface SeatSetup {
  /** Its Doctrines, Templates and Requisitions at the start. A command library fits. */
  readonly command?: Command;
  readonly industryCap?: number;
  readonly startingWorks?: number;
  readonly charter?: CharterKind;
  /** The tiles of its cities. Either every seat has these, or the map's starts are used or picked. */
  readonly cities?: readonly number[];
  /** The tile of its Seat, which is otherwise its first city. */
  readonly capital?: number;
  /** One byte for each tile: 1 where its Terrain Record starts with that tile. */
  readonly known?: Uint8Array;
}

/** A unit that a scenario places (MOD-770). */
export interface PlacedUnit {
  /** The id of a unit of the set. */
  readonly type: string;
  readonly seat: number;
  readonly tile: number;
  /** The position in the same list of the unit that carries it. */
  readonly carrier?: number | null;
  /** Absent means full strength. */
  readonly hits?: number;
  readonly veterancy?: number;
  readonly name?: string;
}

/** All that decides a game, besides its orders. It holds no presentation content (MOD-150). */
export interface GameSetup {
  /** A u64, in decimal. */
  readonly seed: string;
  readonly map: FlatMap;
  readonly unitSet: UnitSet;
  readonly terrainSet: TerrainSet;
  /** From `layerParameters`. */
  readonly parameters: Parameters;
  readonly seats: readonly SeatSetup[];
  readonly units?: readonly PlacedUnit[];
}
