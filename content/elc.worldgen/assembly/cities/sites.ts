import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';
import { COAST, NEAR, RIVERSIDE, World } from '../base/world';

export const NEUTRAL: i32 = -1;

/** Where the cities stand, and who holds them. The middle Landmark of a symmetric map has room kept, but is not listed. */
export class Sites {
  /** The starts come first, in seat order. */
  readonly tiles: i32[] = [];
  readonly owners: i32[] = [];
  /** For each seat, the first neutral city that was founded for it. */
  readonly prizes: i32[] = [];
  /** For each seat, the neutral cities near its start (GR-1570). */
  readonly neutrals: i32[] = [];
  /** One bit for each start that a tile is near. */
  readonly near: Layer<u8>;
  /** How far a tile lies inside the `gap` around some city. */
  private readonly crowding: Layer<i16>;

  /** `gap` is the distance that cities keep where they can. */
  constructor(
    private readonly world: World,
    readonly gap: i32,
  ) {
    this.near = Layer.of<u8>(world.grid.size);
    this.crowding = world.shortScratch;
    this.crowding.clear(world.grid.size);
    for (let seat = 0; seat < world.seats; seat++) {
      this.neutrals.push(0);
      this.prizes.push(-1);
      this.markNear(seat);
    }
    for (let seat = 0; seat < world.seats; seat += world.symmetry.order) this.found(world.starts[seat], seat);
    for (let copy = 0; copy < world.symmetry.order && world.centre !== OFF_MAP; copy++)
      this.crowd(world.symmetry.copyOf(world.centre, copy));
  }

  get count(): i32 {
    return this.tiles.length;
  }

  get poorest(): i32 {
    return this.neutrals.reduce((least: i32, count: i32) => min(least, count), i32.MAX_VALUE);
  }

  get richest(): i32 {
    return this.neutrals.reduce((most: i32, count: i32) => max(most, count), 0);
  }

  private markNear(seat: i32): void {
    const grid = this.world.grid;
    const start = this.world.starts[seat];
    for (let y = grid.yOf(start) - NEAR, bottom = y + 2 * NEAR; y <= bottom; y++) {
      for (let x = grid.xOf(start) - NEAR, right = x + 2 * NEAR; x <= right; x++) {
        const tile = grid.tileAt(x, y);
        if (tile !== OFF_MAP) this.near[tile] = this.near[tile] | (1 << seat);
      }
    }
  }

  private crowd(centre: i32): void {
    const grid = this.world.grid;
    const centreX = grid.xOf(centre);
    const centreY = grid.yOf(centre);
    for (let dy = 1 - this.gap; dy < this.gap; dy++) {
      for (let dx = 1 - this.gap; dx < this.gap; dx++) {
        const tile = grid.tileAt(centreX + dx, centreY + dy);
        if (tile !== OFF_MAP) this.crowding[tile] = max(this.crowding[tile], this.gap - max(abs(dx), abs(dy)));
      }
    }
  }

  /** The distance to the nearest city, or to the tile's own copies, up to `gap`. */
  roomAt(tile: i32): i32 {
    return min(this.gap - this.crowding[tile], this.world.symmetry.distanceToCopies(tile));
  }

  /** The most neutral cities that any start near a tile would have with one there. */
  richestWith(tile: i32): i32 {
    const world = this.world;
    let most = 0;
    for (let seats = this.near[tile]; seats !== 0; seats &= seats - 1) {
      const seat = ctz(seats);
      let count = this.neutrals[seat];
      for (let copy = 0; copy < world.symmetry.order; copy++) count += (this.near[tile] >> (seat ^ copy)) & 1;
      most = max(most, count);
    }
    return most;
  }

  /** People settle by water, on easy ground. From about -12 to 6. */
  appealOf(tile: i32): i32 {
    const world = this.world;
    const terrain = world.terrainAt(tile);
    const water = 3 * i32(world.has(tile, COAST)) + 3 * i32(world.has(tile, RIVERSIDE));
    return water + (terrain.holdsCity ? 1 - terrain.costs.foot / 4 : -12);
  }

  /** Founds a city and its copies, and gives the number of the first. */
  found(tile: i32, owner: i32): i32 {
    const symmetry = this.world.symmetry;
    for (let copy = 0; copy < symmetry.order; copy++) {
      const at = symmetry.copyOf(tile, copy);
      this.tiles.push(at);
      this.owners.push(owner === NEUTRAL ? NEUTRAL : owner ^ copy);
      this.crowd(at);
      if (owner !== NEUTRAL) continue;
      for (let seats = this.near[at]; seats !== 0; seats &= seats - 1) this.neutrals[ctz(seats)]++;
    }
    return this.count - symmetry.order;
  }
}
