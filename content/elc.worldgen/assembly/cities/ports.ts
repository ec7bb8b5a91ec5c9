import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';
import { COAST, LAND, NEAR, World } from '../base/world';
import { Masses } from '../land/masses';
import { NEUTRAL, Sites } from './sites';

/** Founds the coastal cities through which every start can reach every other (GR-1620). */
export class Ports {
  /** Each place where land meets water: its tile, its land mass and its body of water. */
  private readonly shoreTiles: i32[] = [];
  private readonly shoreLands: i32[] = [];
  private readonly shoreWaters: i32[] = [];
  /** The land masses and bodies of water that a port must join, in pairs. */
  private readonly lands: i32[] = [];
  private readonly waters: i32[] = [];

  constructor(
    private readonly world: World,
    private readonly masses: Masses,
  ) {
    this.plan();
  }

  private plan(): void {
    const world = this.world;
    const masses = this.masses;
    const home = masses.at(world.starts[0]);
    let isOneLand = true;
    for (let seat = 1; seat < world.seats; seat++) if (masses.at(world.starts[seat]) !== home) isOneLand = false;
    if (isOneLand) return;
    for (let y = 0; y < world.grid.height; y++) this.surveyRow(y);
    const towardsHome = this.routesTo(home);
    for (let seat = 1; seat < world.seats; seat++) {
      for (let land = masses.at(world.starts[seat]); land !== home;) {
        const water = towardsHome[land] - 1;
        this.require(land, water);
        land = towardsHome[water] - 1;
        this.require(land, water);
      }
    }
  }

  private surveyRow(y: i32): void {
    const world = this.world;
    for (let x = 0, tile = y * world.grid.width; x < world.grid.width; x++, tile++) {
      if (!world.has(tile, COAST)) continue;
      for (let side = 0, last = -1; side < 4; side++) {
        const next = world.grid.tileAt(x + i32(side === 0) - i32(side === 1), y + i32(side === 2) - i32(side === 3));
        if (next === OFF_MAP || world.has(next, LAND) || this.masses.at(next) === last) continue;
        last = this.masses.at(next);
        this.shoreTiles.push(tile);
        this.shoreLands.push(this.masses.at(tile));
        this.shoreWaters.push(last);
      }
    }
  }

  /** For each mass, the next one on the shortest way to `home`, plus one. */
  private routesTo(home: i32): Layer<i32> {
    const next = Layer.of<i32>(this.masses.limit);
    const depths = Layer.of<i32>(this.masses.limit);
    depths[home] = 1;
    for (let depth = 1, isGrowing = true; isGrowing; depth++) {
      isGrowing = false;
      const inner = depth % 2 === 1 ? this.shoreLands : this.shoreWaters;
      const outer = depth % 2 === 1 ? this.shoreWaters : this.shoreLands;
      for (let shore = 0; shore < inner.length; shore++) {
        if (depths[inner[shore]] !== depth || depths[outer[shore]] !== 0) continue;
        depths[outer[shore]] = depth + 1;
        next[outer[shore]] = inner[shore] + 1;
        isGrowing = true;
      }
    }
    return next;
  }

  private require(land: i32, water: i32): void {
    for (let pair = 0; pair < this.lands.length; pair++)
      if (this.lands[pair] === land && this.waters[pair] === water) return;
    this.lands.push(land);
    this.waters.push(water);
  }

  /** Makes sure of a port for one pair, as close to `start` as can be. One already there does if it is about as close. */
  private provide(sites: Sites, pair: i32, start: i32): bool {
    const world = this.world;
    let best = OFF_MAP;
    let bestCost = i32.MAX_VALUE;
    for (let shore = 0; shore < this.shoreTiles.length; shore++) {
      if (unchecked(this.shoreLands[shore] !== this.lands[pair] || this.shoreWaters[shore] !== this.waters[pair]))
        continue;
      const tile = this.shoreTiles[shore];
      const distance = world.grid.distance(start, tile);
      if (distance - NEAR >= bestCost) continue;
      const room = sites.roomAt(tile);
      const isCity = room === 0 && sites.tiles.includes(tile);
      if (!isCity && room < world.params.minCitySpacing) continue;
      const cost = isCity ? distance - NEAR : distance + 2 * (sites.gap - room) - sites.appealOf(tile) / 2;
      if (cost >= bestCost) continue;
      best = tile;
      bestCost = cost;
    }
    if (best !== OFF_MAP && sites.roomAt(best) > 0) sites.found(best, NEUTRAL);
    return best !== OFF_MAP;
  }

  /** Every seat that must sail gets a port of its own. False if some shore has no room for one. */
  found(sites: Sites): bool {
    const starts = this.world.starts;
    for (let pair = 0; pair < this.lands.length; pair++) {
      let isServed = false;
      for (let seat = 0; seat < starts.length; seat++) {
        if (this.masses.at(starts[seat]) === this.lands[pair] && this.provide(sites, pair, starts[seat]))
          isServed = true;
      }
      if (!isServed && !this.provide(sites, pair, starts[0])) return false;
    }
    return true;
  }
}
