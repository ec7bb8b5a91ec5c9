import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Edge } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { BATCH, Layer } from '../base/layer';
import { clamp } from '../base/numbers';
import { RIVERSIDE, World } from '../base/world';
import { Climate } from './climate';
import { Drainage, Flow } from './drainage';

/** River edges for 1,000 land tiles, at each point of river density. */
const EDGES_PER_POINT = 3;
/** Water is counted in these parts of one tile's usual rain. */
const RAIN = 8;
const MOST_COUNTED = 4095;
const SHORTEST_RIVER = 4;
const SHORTEST_TRIBUTARY = 3;
/** Counted from the mouth, the third edge is a Ford, and then every so many. So every river has one (GR-1550). */
const FIRST_FORD = 3;
const FORD_EVERY = 8;

/** Draws a River wherever the most water gathers. */
class Rivers {
  private readonly drainage: Drainage;
  private readonly water: Layer<i32>;
  private readonly cornersWith: Layer<i32> = Layer.of<i32>(MOST_COUNTED + 1);
  /** The edges in the longest stretch of river that ends at a corner. */
  private readonly lengthAbove: Layer<i16>;
  /** For a corner on a drawn river, its place in the cycle of Fords, from 1. */
  private readonly pace: Layer<u8>;

  constructor(
    private readonly world: World,
    private readonly climate: Climate,
  ) {
    this.drainage = new Drainage(world);
    this.water = world.scratch;
    this.lengthAbove = world.shortScratch;
    this.pace = Layer.of<u8>(world.grid.size);
    this.water.clear(world.grid.size);
    this.lengthAbove.clear(world.grid.size);
  }

  /** More rain falls on high ground and in wet climates. */
  private gather(end: i32): void {
    const water = this.water;
    for (let index = end - 1, first = max(0, end - BATCH); index >= first; index--) {
      const corner = this.drainage.order[index];
      const rain = clamp(RAIN + this.world.relief[corner] / 64 + this.climate.moisture[corner] / 96, 1, 3 * RAIN);
      const total = water[corner] + rain;
      const below = this.drainage.downstreamOf(corner);
      water[corner] = total;
      water[below] = water[below] + total;
      const counted = min(total, MOST_COUNTED);
      this.cornersWith[counted] = this.cornersWith[counted] + 1;
    }
  }

  /** On an even slope, streams run side by side like the teeth of a comb. Only the greatest of them is kept. */
  private runsBesideGreater(corner: i32): bool {
    const drainage = this.drainage;
    const flow = drainage.flow[corner];
    const isUpright = flow === Flow.North || flow === Flow.South;
    for (let side = -1; side <= 1; side += 2) {
      const other = this.world.grid.step(corner, isUpright ? side : 0, isUpright ? 0 : side);
      if (other !== OFF_MAP && drainage.flow[other] === flow && this.water[other] > this.water[corner]) return true;
    }
    return false;
  }

  /** The corners with the most water, each before the one that it drains to. */
  private wettest(): i32[] {
    let wanted = i32((i64(this.world.landCount) * this.world.params.riverDensity * EDGES_PER_POINT) / 1000);
    let least = MOST_COUNTED + 1;
    while (wanted > 0 && least > 3 * RAIN) wanted -= this.cornersWith[--least];
    const corners = new Array<i32>();
    for (let index = this.drainage.count - 1; index >= 0; index--) {
      const corner = this.drainage.order[index];
      if (this.water[corner] >= least && !this.runsBesideGreater(corner)) corners.push(corner);
    }
    return corners;
  }

  private makeBank(tile: i32): void {
    if (this.world.has(tile, RIVERSIDE)) return;
    this.world.mark(tile, RIVERSIDE);
    this.world.relief[tile] = this.world.relief[tile] - 120;
    this.climate.moisture[tile] = this.climate.moisture[tile] + 200;
  }

  private drawEdge(corner: i32, below: i32, edge: Edge): void {
    const flow = this.drainage.flow[corner];
    const isUpright = flow === Flow.North || flow === Flow.South;
    const after = flow === Flow.South || flow === Flow.East ? corner : below;
    const before = this.world.grid.step(after, -i32(isUpright), -i32(!isUpright));
    this.world.setEdge(before, after, isUpright, edge);
    this.makeBank(before);
    this.makeBank(after);
  }

  /** Leaves out a stub, and whatever lies above an edge that was left out. */
  private draw(corner: i32): void {
    const below = this.drainage.downstreamOf(corner);
    const length = this.lengthAbove[corner] + 1;
    const isAtMouth = this.drainage.flow[below] === Flow.Mouth;
    const goesOn = length >= SHORTEST_TRIBUTARY || length === this.lengthAbove[below];
    if (isAtMouth ? length < SHORTEST_RIVER : this.pace[below] === 0 || !goesOn) return;
    const pace = (this.pace[below] % FORD_EVERY) + 1;
    this.pace[corner] = pace;
    this.drawEdge(corner, below, pace === FIRST_FORD ? Edge.Ford : Edge.River);
  }

  run(): void {
    for (let end = this.drainage.count; end > 0; end -= BATCH) this.gather(end);
    const corners = this.wettest();
    for (let index = 0; index < corners.length; index++) {
      const below = this.drainage.downstreamOf(corners[index]);
      this.lengthAbove[below] = clamp(this.lengthAbove[corners[index]] + 1, this.lengthAbove[below], 200);
    }
    for (let index = corners.length - 1; index >= 0; index--) this.draw(corners[index]);
  }
}

export function runRivers(world: World, climate: Climate): void {
  if (world.params.riverDensity > 0) new Rivers(world, climate).run();
}
