import { shuffle } from '@everylastcity/plugin-sdk/assembly/random';
import { Layer } from '../base/layer';
import { squared } from '../base/numbers';
import { World } from '../base/world';
import { Masses } from '../land/masses';
import { Places } from './places';
import { NEUTRAL, Sites } from './sites';

const FEWEST_REGIONS = 5;
const USUAL_CITIES: f64 = 7;
const FEWEST_CITIES = 3;
/** How many times further a capital over water seems, squared. So Regions keep to their islands where they can. */
const OVERSEAS = 4;

/** Compact groups of cities (GR-1030). Every capital is neutral, so no seat starts in control of a Region. */
export class Regions {
  /** The city that is each Region's capital. */
  capitals: i32[] = [];
  readonly ofCity: Layer<i32>;
  private radius: i32;

  constructor(
    private readonly world: World,
    private readonly sites: Sites,
    private readonly masses: Masses,
  ) {
    this.ofCity = Layer.of<i32>(sites.count);
    const area = f64(2 * world.landCount * world.symmetry.order + world.grid.size) / 3;
    this.radius = i32(sqrt((0.6 * USUAL_CITIES * area) / f64(sites.count))) + 1;
  }

  /** A symmetric map has one more Region, which holds only its middle Landmark. */
  private get fewest(): i32 {
    return FEWEST_REGIONS - i32(this.world.symmetry.order > 1);
  }

  private addCapital(city: i32): void {
    for (let copy = 0; copy < this.world.symmetry.order; copy++) this.capitals.push(city ^ copy);
  }

  /** Draws capitals that are `radius` apart, and shortens that until there are enough. */
  private drawCapitals(): void {
    const sites = this.sites;
    const symmetry = this.world.symmetry;
    const candidates = new Array<i32>();
    for (let city = 0; city < sites.count; city += symmetry.order)
      if (sites.owners[city] === NEUTRAL) candidates.push(city);
    shuffle(candidates);
    for (; ; this.radius = (this.radius * 5) / 6) {
      const places = new Places(this.world.grid, this.radius + 1, sites.count);
      this.capitals = [];
      for (let index = 0; index < candidates.length; index++) {
        const city = candidates[index];
        if (places.search(sites.tiles[city], this.radius) > 0) continue;
        this.addCapital(city);
        for (let copy = 0; copy < symmetry.order; copy++) places.add(city + copy, sites.tiles[city + copy]);
      }
      if (this.capitals.length >= this.fewest) return;
    }
  }

  private nearestRegion(capitals: Places, tile: i32): i32 {
    for (let radius = 2 * this.radius + 1; capitals.search(tile, radius) === 0;) radius *= 2;
    const mass = this.masses.at(tile);
    let best = 0;
    let bestSquare = i32.MAX_VALUE;
    for (let index = 0; index < capitals.found.length; index++) {
      const region = capitals.found[index];
      if (capitals.squares[index] >= bestSquare) continue;
      const square =
        capitals.squares[index] * (this.masses.at(this.sites.tiles[this.capitals[region]]) === mass ? 1 : OVERSEAS);
      if (square >= bestSquare) continue;
      best = region;
      bestSquare = square;
    }
    return best;
  }

  private assign(): void {
    const order = this.world.symmetry.order;
    const places = new Places(this.world.grid, 2 * this.radius + 1, this.capitals.length);
    for (let region = 0; region < this.capitals.length; region++)
      places.add(region, this.sites.tiles[this.capitals[region]]);
    for (let city = 0; city < this.sites.count; city += order) {
      const region = this.nearestRegion(places, this.sites.tiles[city]);
      for (let copy = 0; copy < order; copy++) this.ofCity[city + copy] = region ^ copy;
    }
  }

  /** Moves each capital to the middle of its Region, and gives up the Regions that are too small. */
  private recentre(): void {
    const grid = this.world.grid;
    const order = this.world.symmetry.order;
    const tiles = this.sites.tiles;
    const old = this.capitals;
    const sizes = Layer.of<i32>(old.length);
    const sumsX = Layer.of<i32>(old.length);
    const sumsY = Layer.of<i32>(old.length);
    for (let city = 0; city < tiles.length; city++) {
      const region = this.ofCity[city];
      sizes[region] = sizes[region] + 1;
      sumsX[region] = sumsX[region] + grid.deltaX(tiles[old[region]], tiles[city]);
      sumsY[region] = sumsY[region] + grid.deltaY(tiles[old[region]], tiles[city]);
    }
    const middles = old.slice();
    const offsets = new Array<i32>(old.length).fill(i32.MAX_VALUE);
    for (let city = 0; city < tiles.length; city++) {
      const region = this.ofCity[city];
      const dx = grid.deltaX(tiles[old[region]], tiles[city]) - sumsX[region] / sizes[region];
      const dy = grid.deltaY(tiles[old[region]], tiles[city]) - sumsY[region] / sizes[region];
      if (this.sites.owners[city] !== NEUTRAL || squared(dx) + squared(dy) >= offsets[region]) continue;
      offsets[region] = squared(dx) + squared(dy);
      middles[region] = city;
    }
    this.capitals = [];
    for (let region = 0, left = old.length; region < old.length; region += order) {
      if (sizes[region] < FEWEST_CITIES && left - order >= this.fewest) left -= order;
      else this.addCapital(middles[region]);
    }
  }

  divide(): void {
    this.drawCapitals();
    this.assign();
    for (let round = 0; round < 2; round++) {
      this.recentre();
      this.assign();
    }
  }
}

export function divideIntoRegions(world: World, sites: Sites, masses: Masses): Regions {
  const regions = new Regions(world, sites, masses);
  regions.divide();
  return regions;
}
