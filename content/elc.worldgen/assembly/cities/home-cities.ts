import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { scramble } from '../base/numbers';
import { FEWEST_WALKABLE, LAND, NEAR, World } from '../base/world';
import { Walk } from '../land/walk';
import { NEUTRAL, Sites } from './sites';

const FEWEST_NEUTRALS = 3;

/** The most neutral cities that a start may have near it, when the poorest has this many (GR-1570). */
export function fairCeiling(poorest: i32): i32 {
  return (poorest * 1000) / 600;
}

/** Founds the cities around the starts, always for the seat that has the fewest. */
export class HomeCities {
  /** For each seat, the land that it can walk to, and the steps to each tile of it. */
  private readonly walkable: i32[][] = [];
  private readonly steps: i32[][] = [];

  /** Where land is short, `isTight` packs the cities as close as they may stand, on new islets if need be. */
  constructor(
    private readonly world: World,
    private readonly sites: Sites,
    private readonly isTight: bool,
  ) {
    const walk = new Walk(world);
    for (let seat = 0; seat < world.seats; seat++) {
      walk.from(world.starts[seat], world.sea);
      this.walkable.push(new Array<i32>(walk.count));
      this.steps.push(new Array<i32>(walk.count));
      for (let index = 0; index < walk.count; index++) {
        this.walkable[seat][index] = walk.tiles[index];
        this.steps[seat][index] = walk.stepsTo(index);
      }
    }
  }

  /** Every seat's nth city lies about equally far out, and away from its rivals. */
  private scoreOf(seat: i32, tile: i32, steps: i32, seed: u32): i32 {
    const sites = this.sites;
    const luck = i32(scramble(seed, tile) & 3);
    const rivals = popcnt(sites.near[tile]) - 1;
    if (this.isTight) return luck - 8 * steps - 4 * rivals + (this.world.has(tile, LAND) ? 1000 : 0);
    const wanted = min(NEAR - 1, sites.gap + sites.neutrals[seat]);
    return luck + sites.appealOf(tile) + 5 * sites.roomAt(tile) - 2 * abs(steps - wanted) - 4 * rivals;
  }

  private isFree(tile: i32, ceiling: i32): bool {
    return this.sites.roomAt(tile) >= this.world.params.minCitySpacing && this.sites.richestWith(tile) <= ceiling;
  }

  /** The best free tile that a seat can walk to, which gives no start more than `ceiling` neutral cities. */
  private siteOnFoot(seat: i32, ceiling: i32): i32 {
    const tiles = this.walkable[seat];
    const seed = randomBits();
    let best = OFF_MAP;
    let bestScore = i32.MIN_VALUE;
    for (let index = 0; index < tiles.length; index++) {
      if (!this.isFree(tiles[index], ceiling)) continue;
      const score = this.scoreOf(seat, tiles[index], this.steps[seat][index], seed);
      if (score <= bestScore) continue;
      best = tiles[index];
      bestScore = score;
    }
    return best;
  }

  /** As `siteOnFoot`, but over water too. */
  private siteNear(seat: i32, ceiling: i32): i32 {
    const world = this.world;
    const x = world.grid.xOf(world.starts[seat]);
    const y = world.grid.yOf(world.starts[seat]);
    const seed = randomBits();
    let best = OFF_MAP;
    let bestScore = i32.MIN_VALUE;
    for (let dy = -NEAR; dy <= NEAR; dy++) {
      for (let dx = -NEAR; dx <= NEAR; dx++) {
        const tile = world.grid.tileAt(x + dx, y + dy);
        if (tile === OFF_MAP || !(this.isTight || world.has(tile, LAND)) || !this.isFree(tile, ceiling)) continue;
        const score = this.scoreOf(seat, tile, max(abs(dx), abs(dy)), seed);
        if (score <= bestScore) continue;
        best = tile;
        bestScore = score;
      }
    }
    return best;
  }

  /** The two neutral cities that each seat can walk to (GR-1590), and its own further cities. */
  foundNearest(): bool {
    const world = this.world;
    const sites = this.sites;
    const order = world.symmetry.order;
    for (let round = 0; round < FEWEST_WALKABLE + world.request.startCities - 1; round++) {
      for (let seat = 0; seat < world.seats; seat += order) {
        let tile = this.siteOnFoot(seat, i32.MAX_VALUE);
        if (tile === OFF_MAP && round >= FEWEST_WALKABLE) tile = this.siteNear(seat, i32.MAX_VALUE);
        if (tile === OFF_MAP) return false;
        const city = sites.found(tile, round < FEWEST_WALKABLE ? NEUTRAL : seat);
        if (round === 0) for (let copy = 0; copy < order; copy++) sites.prizes[seat + copy] = city + copy;
      }
    }
    return true;
  }

  /** One more neutral city for the poorest seat. False if that would only widen the gap, or there is no room. */
  helpPoorest(): bool {
    const sites = this.sites;
    const poorest = sites.poorest;
    const seat = sites.neutrals.indexOf(poorest);
    const ceiling = max(sites.richest, fairCeiling(poorest));
    let tile = this.siteNear(seat, this.world.symmetry.order > 1 ? i32.MAX_VALUE : ceiling);
    if (tile === OFF_MAP && !this.isFair) tile = this.siteNear(seat, ceiling + 1);
    if (tile !== OFF_MAP) sites.found(tile, NEUTRAL);
    return tile !== OFF_MAP;
  }

  get isFair(): bool {
    return this.sites.poorest >= FEWEST_NEUTRALS && this.sites.richest <= fairCeiling(this.sites.poorest);
  }
}
