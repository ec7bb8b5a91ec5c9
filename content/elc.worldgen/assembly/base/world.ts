import { Grid, OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Edge, GeneratedMap, Request, SetupParams, Terrain } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { blankMap } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { Layer } from './layer';
import { Settings } from './settings';
import { FLIP_X, FLIP_Y, Symmetry } from './symmetry';

/** What the fairness rules call near a start, in tiles and in steps (GR-1570 to GR-1600). */
export const NEAR: i32 = 12;

/** The neutral cities that each start must be able to walk to (GR-1590). */
export const FEWEST_WALKABLE: i32 = 2;

/** The bits of `World.marks`. */
export const LAND: i32 = 1;
export const COAST: i32 = 2;
export const RIVERSIDE: i32 = 4;
export const CITY: i32 = 8;

/** Heights run from 0 to just under this. */
export const HEIGHTS: i32 = 16384;

/** A map in the making, and what its stages hand on to each other. */
export class World {
  readonly grid: Grid;
  readonly params: SetupParams;
  readonly seats: i32;
  readonly map: GeneratedMap;
  readonly terrain: Layer<u8>;
  readonly height: Layer<i16>;
  /** How rugged a tile is, from about 0 to 1000. The highest become ranges. */
  readonly relief: Layer<i16>;
  readonly marks: Layer<u8>;
  readonly starts: i32[] = [];
  /** The tile of a symmetric map's middle Landmark. */
  readonly centre: i32;
  /** The usual rise and fall of the height within some ten tiles. */
  grain: f64 = 0;
  /** Once the coast is drawn, tiles of this height or more are land. */
  sea: i32 = 0;
  /** The land tiles that are originals, in order. */
  landTiles: Layer<i32> = Layer.of<i32>(0);
  landCount: i32 = 0;
  /** Lent to one stage after another, so that the largest map fits in memory. */
  readonly scratch: Layer<i32>;
  readonly shortScratch: Layer<i16>;

  constructor(
    readonly request: Request,
    readonly settings: Settings,
    readonly symmetry: Symmetry,
  ) {
    const grid = symmetry.grid;
    const map = blankMap(grid);
    this.grid = grid;
    this.params = request.setupParams;
    this.seats = request.playerCount;
    this.map = map;
    this.terrain = Layer.over(map.terrain);
    this.height = Layer.of<i16>(grid.size);
    this.relief = Layer.of<i16>(grid.size);
    this.marks = Layer.of<u8>(grid.size);
    this.scratch = Layer.of<i32>(grid.size);
    this.shortScratch = Layer.of<i16>(grid.size);
    this.centre = symmetry.order > 1 ? grid.tileAt(grid.width / 2, grid.height / 2) : OFF_MAP;
  }

  /** The side of a square map of the same area. */
  get side(): f64 {
    return sqrt(f64(this.grid.size));
  }

  get landPerSeat(): i32 {
    return i32((i64(this.grid.size) * this.params.landRatio) / (1000 * this.seats));
  }

  get fewestCities(): i32 {
    return this.seats * (this.request.startCities + 4);
  }

  @inline
  has(tile: i32, mark: i32): bool {
    return (this.marks[tile] & mark) !== 0;
  }

  mark(tile: i32, mark: i32): void {
    for (let copy = 0; copy < this.symmetry.order; copy++) {
      const at = this.symmetry.copyOf(tile, copy);
      this.marks[at] = this.marks[at] | mark;
    }
  }

  terrainAt(tile: i32): Terrain {
    return this.request.terrainSet.terrains[this.terrain[tile]];
  }

  /** Sets the edge between a tile and the next one to its east or south, and every copy of that edge. */
  setEdge(tile: i32, next: i32, isEast: bool, edge: Edge): void {
    const layer = isEast ? this.map.edgeEast : this.map.edgeSouth;
    for (let copy = 0; copy < this.symmetry.order; copy++) {
      const isReversed = (this.symmetry.flips[copy] & (isEast ? FLIP_X : FLIP_Y)) !== 0;
      layer[this.symmetry.copyOf(isReversed ? next : tile, copy)] = u8(edge);
    }
  }
}
