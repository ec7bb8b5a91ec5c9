import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Noise } from '../base/noise';
import { clamp, squared } from '../base/numbers';
import { FEWEST_WALKABLE, NEAR, World } from '../base/world';
import { SeaLevel } from './sea-level';
import { Walk } from './walk';

const MOST_ROUNDS = 36;
/** The least that the worst start may have of the best one's land, in ‰. It eases each round, down to just above GR-1600. */
const FAIR_SHARE = 750;
const LEAST_SHARE = 630;
/** The land that a start should be able to walk over, where the map has that much to give. */
const ELBOW_ROOM = 70;

/** Raises and sinks the ground around the starts, by as little as makes their land alike and their cities fit. */
class Homelands {
  private readonly walk: Walk;
  private readonly wobble: Noise;
  private readonly packed: i32[] = [];

  constructor(
    private readonly world: World,
    private readonly sea: SeaLevel,
  ) {
    this.walk = new Walk(world);
    this.wobble = new Noise(world.grid, max(7.0, world.side / 40));
  }

  /** Lifts an uneven ring, `width` tiles to each side of `radius`. With no radius it is a mound. */
  private lift(centre: i32, radius: f64, width: f64, amount: f64): void {
    const grid = this.world.grid;
    const reach = i32((radius + width) * 1.25);
    const centreX = grid.xOf(centre);
    const centreY = grid.yOf(centre);
    for (let y = centreY - reach; y <= centreY + reach; y++) {
      for (let x = centreX - reach; x <= centreX + reach; x++) {
        const tile = grid.tileAt(x, y);
        if (tile === OFF_MAP) continue;
        const stretch = 1 + 0.8 * this.wobble.at(f64(x) / f64(grid.width), f64(y) / f64(grid.height));
        const off = (sqrt(f64(squared(x - centreX) + squared(y - centreY))) * stretch - radius) / width;
        if (abs(off) < 1) this.sea.lift(tile, i32(amount * squared(1 - off * off)));
      }
    }
  }

  private keepDry(tile: i32): bool {
    const lack = this.sea.level - this.world.height[tile];
    if (lack > 0) this.lift(tile, 0, 7, f64(lack) + this.world.grain * 0.4);
    return lack <= 0;
  }

  private landNear(start: i32): i32 {
    const grid = this.world.grid;
    const across = min(2 * NEAR + 1, grid.wrapsX ? grid.width : i32.MAX_VALUE);
    const down = min(2 * NEAR + 1, grid.wrapsY ? grid.height : i32.MAX_VALUE);
    let land = 0;
    for (let y = grid.yOf(start) - NEAR, bottom = y + down; y < bottom; y++) {
      for (let x = grid.xOf(start) - NEAR, right = x + across; x < right; x++) {
        const tile = grid.tileAt(x, y);
        if (tile !== OFF_MAP && this.world.height[tile] >= this.sea.level) land++;
      }
    }
    return land;
  }

  /** Whether a seat's share of the fewest cities, or as many as its share of land allows, fit where it can walk. */
  private hasRoom(start: i32): bool {
    const world = this.world;
    const walk = this.walk;
    const packed = this.packed;
    walk.from(start, this.sea.level);
    if (walk.count < min(ELBOW_ROOM, (world.landPerSeat * 3) / 5)) return false;
    const affordable = world.landPerSeat / squared(world.params.minCitySpacing);
    const wanted = clamp(affordable, 1 + FEWEST_WALKABLE, world.fewestCities / world.seats);
    packed.length = 0;
    for (let index = 0; index < walk.count && packed.length < wanted; index++) {
      let isFree = true;
      for (let other = 0; other < packed.length && isFree; other++) {
        isFree = world.grid.distance(packed[other], walk.tiles[index]) >= world.params.minCitySpacing;
      }
      if (isFree) packed.push(walk.tiles[index]);
    }
    return packed.length === wanted;
  }

  /** One round of corrections. True if none was needed. */
  private correct(round: i32): bool {
    const world = this.world;
    const strength = world.grain * (0.2 + 0.03 * f64(round));
    const share = max(LEAST_SHARE, FAIR_SHARE - 8 * round);
    const lands = new Array<i32>();
    let least = i32.MAX_VALUE;
    let most = 0;
    for (let seat = 0; seat < world.seats; seat++) {
      lands.push(this.landNear(world.starts[seat]));
      least = min(least, lands[seat]);
      most = max(most, lands[seat]);
    }
    let isFair = world.centre === OFF_MAP || this.keepDry(world.centre);
    for (let seat = 0; seat < world.seats; seat += world.symmetry.order) {
      const start = world.starts[seat];
      if (this.keepDry(start)) {
        if (!this.hasRoom(start)) this.lift(start, 0, f64(min(15, 2 * world.params.minCitySpacing + 4)), strength);
        else if (1000 * lands[seat] < share * most) this.lift(start, 5, 11, strength);
        else if (1000 * least < share * lands[seat]) this.lift(start, 12, 6, -strength);
        else continue;
      }
      isFair = false;
    }
    return isFair;
  }

  level(): void {
    const world = this.world;
    if (world.centre !== OFF_MAP) this.lift(world.centre, 0, 7, world.grain * 0.2);
    this.sea.settle();
    for (let round = 0; round < MOST_ROUNDS && !this.correct(round); round++) {
      this.sea.settle();
    }
    const musts = world.centre === OFF_MAP ? world.starts : world.starts.concat([world.centre]);
    for (let index = 0; index < musts.length; index++) {
      this.sea.lift(musts[index], max(0, this.sea.level - world.height[musts[index]]));
    }
  }
}

export function levelHomelands(world: World, sea: SeaLevel): void {
  new Homelands(world, sea).level();
}
