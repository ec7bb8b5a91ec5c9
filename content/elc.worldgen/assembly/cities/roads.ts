import { randomBits, shuffle } from '@everylastcity/plugin-sdk/assembly/random';
import { Groups } from '../base/groups';
import { scramble } from '../base/numbers';
import { World } from '../base/world';
import { Masses } from '../land/masses';
import { Places } from './places';
import { Regions } from './regions';
import { LONGEST_ROAD, RoadBuilder } from './road-builder';
import { Sites } from './sites';

/** Roads for 100 cities at the highest density: enough to join them all, and some loops. */
const MOST_ROADS = 115;
/** Below this density a start has only the one Road that every start has. */
const BUSY = 50;

/** The possible Roads, by rank. Each holds its two cities, in 20 bits each. */
class Links {
  readonly byRank: i64[][] = [];
  private readonly places: Places;
  private readonly reach: i32;
  private readonly seed: u32 = randomBits();

  constructor(
    private readonly world: World,
    private readonly sites: Sites,
    private readonly regions: Regions,
    private readonly masses: Masses,
  ) {
    const reach = min(LONGEST_ROAD, (5 * sites.gap) / 2 + 1);
    this.reach = reach;
    this.places = new Places(world.grid, reach, sites.count);
    for (let rank = 0; rank <= 2 * reach; rank++) this.byRank.push([]);
    for (let city = world.params.roadDensity < BUSY ? world.seats : 0; city < sites.count; city++) {
      if (city % world.symmetry.order === 0) this.addFrom(city);
      this.places.add(city, sites.tiles[city]);
    }
  }

  /** Some Regions are ahead of others, so that few Roads make networks rather than scattered pairs. No seat's is. */
  private backwardnessOf(city: i32): i32 {
    if (this.sites.near[this.sites.tiles[city]] !== 0) return this.reach / 3;
    return i32(scramble(this.seed, this.regions.ofCity[city] / this.world.symmetry.order) % u32(this.reach));
  }

  private addFrom(city: i32): void {
    const tiles = this.sites.tiles;
    const places = this.places;
    for (let index = places.search(tiles[city], this.reach) - 1; index >= 0; index--) {
      const other = places.found[index];
      if (this.masses.at(tiles[other]) !== this.masses.at(tiles[city])) continue;
      const rank = i32(sqrt(f64(places.squares[index]))) + max(this.backwardnessOf(city), this.backwardnessOf(other));
      this.byRank[rank].push((i64(city) << 20) | other);
    }
  }
}

class Network {
  private readonly builder: RoadBuilder;
  private readonly joined: Groups;
  left: i32;

  constructor(
    private readonly world: World,
    private readonly sites: Sites,
  ) {
    this.builder = new RoadBuilder(world);
    this.joined = new Groups(sites.count);
    this.left = (sites.count * world.params.roadDensity * MOST_ROADS) / 10_000;
  }

  areJoined(a: i32, b: i32): bool {
    return this.joined.find(a) === this.joined.find(b);
  }

  build(a: i32, b: i32): void {
    if (!this.builder.join(this.sites.tiles[a], this.sites.tiles[b])) return;
    for (let copy = 0; copy < this.world.symmetry.order; copy++) this.joined.join(a ^ copy, b ^ copy);
    this.left -= this.world.symmetry.order;
  }
}

/** Joins each start to its first prize, then neighbouring cities by the shortest links, and last of all adds loops. */
export function buildRoads(world: World, sites: Sites, regions: Regions, masses: Masses): void {
  if (world.params.roadDensity === 0) return;
  const network = new Network(world, sites);
  for (let seat = 0; seat < world.seats; seat += world.symmetry.order) network.build(seat, sites.prizes[seat]);
  const byRank = new Links(world, sites, regions, masses).byRank;
  const loops = new Array<i64>();
  for (let rank = 0; rank < byRank.length && network.left > 0; rank++) {
    const links = byRank[rank];
    shuffle(links);
    for (let index = 0; index < links.length && network.left > 0; index++) {
      const a = i32(links[index] >> 20);
      const b = i32(links[index] & 0xfffff);
      if (!network.areJoined(a, b)) network.build(a, b);
      else if (loops.length < network.left) loops.push(links[index]);
    }
  }
  for (let index = 0; index < loops.length && network.left > 0; index++) {
    network.build(i32(loops[index] >> 20), i32(loops[index] & 0xfffff));
  }
}
