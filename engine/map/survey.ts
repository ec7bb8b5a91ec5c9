import type { City } from '#schemas/map.ts';
import { tallyRegions } from './check-regions.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { FlatMap } from './game-map.ts';
import { distance, DX, DY, forEachWithin, OFF_MAP, tileAt, xOf, yOf } from './grid.ts';
import type { Ground } from './ground.ts';
import { findMasses, massAt, type Masses } from './masses.ts';

/** What the fairness rules mean by near, in tiles and in steps. */
export const NEAR = 12;

/** What lies around a city. */
export interface Site {
  /** The tiles of the other cities near it, nearest first. */
  readonly near: readonly number[];
  /** The tiles of the other cities that can be reached on foot within `NEAR` steps. */
  readonly walkable: readonly number[];
  /** Land tiles near it. */
  readonly land: number;
}

/** A square that holds every walk from its centre, with a border. */
const SIDE = 2 * NEAR + 3;

/** The facts about a map that fairness is judged on, each worked out once and only when asked for. */
export class Survey {
  readonly cities: ReadonlyMap<number, City>;
  readonly landmarks: readonly number[];
  readonly regionSizes: readonly number[];
  readonly #isCity: Uint8Array;
  readonly #sites = new Map<number, Site>();
  #routes: { masses: Masses; networks: DisjointSets } | undefined;

  constructor(
    readonly map: FlatMap,
    readonly ground: Ground,
  ) {
    this.cities = new Map(map.cities.map((city) => [city.tile, city]));
    this.landmarks = map.cities.filter((city) => city.landmark).map((city) => city.tile);
    this.regionSizes = tallyRegions(map).map((tally) => tally.cities);
    this.#isCity = new Uint8Array(map.width * map.height);
    for (const { tile } of map.cities) this.#isCity[tile] = 1;
  }

  isCity(tile: number): boolean {
    return this.#isCity[tile] === 1;
  }

  site(centre: number): Site {
    let site = this.#sites.get(centre);
    if (site) return site;
    const near: number[] = [];
    let land = 0;
    forEachWithin(this.map, centre, NEAR, (tile) => {
      if (this.#isLand(tile)) land++;
      if (this.#isCity[tile] && tile !== centre) near.push(tile);
    });
    near.sort((a, b) => distance(this.map, centre, a) - distance(this.map, centre, b) || a - b);
    const walkable = new Set(this.walkFrom(centre).filter((tile) => this.#isCity[tile] && tile !== centre));
    site = { near, land, walkable: [...walkable] };
    this.#sites.set(centre, site);
    return site;
  }

  /** The land within `NEAR` steps on foot, nearest first. A tile repeats where a small map wraps onto itself. */
  walkFrom(centre: number): number[] {
    const left = xOf(this.map, centre) - NEAR - 1;
    const top = yOf(this.map, centre) - NEAR - 1;
    const steps = new Uint8Array(SIDE * SIDE);
    const cells = [(SIDE * SIDE) >> 1];
    const tiles = [centre];
    steps[cells[0]!] = 1;
    for (const cell of cells) {
      if (steps[cell]! > NEAR) break;
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + DY[direction]! * SIDE + DX[direction]!;
        if (steps[next] !== 0) continue;
        steps[next] = steps[cell]! + 1;
        const tile = tileAt(this.map, left + (next % SIDE), top + ((next / SIDE) | 0));
        if (tile === OFF_MAP || !this.#isLand(tile)) continue;
        cells.push(next);
        tiles.push(tile);
      }
    }
    return tiles;
  }

  /** The same number for any two cities that land, and water between coastal cities, join (GR-1620). */
  network(tile: number): number {
    this.#routes ??= this.#findRoutes();
    return this.#routes.networks.find(massAt(this.#routes.masses, tile));
  }

  #isLand(tile: number): boolean {
    return this.ground.depth[this.map.layers.terrain[tile]!] === 0;
  }

  #findRoutes() {
    const masses = findMasses(this.map, this.ground);
    const networks = new DisjointSets(masses.masses.length);
    for (const { tile } of this.map.cities) {
      forEachWithin(this.map, tile, 1, (next) => {
        if (!this.#isLand(next)) networks.join(massAt(masses, tile), massAt(masses, next));
      });
    }
    return { masses, networks };
  }
}
