import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBelow, randomBetween, shuffle } from '@everylastcity/plugin-sdk/assembly/random';
import { Layer, Reals } from '../base/layer';
import { clamp, squared } from '../base/numbers';
import { NEAR, World } from '../base/world';

const MOVES_PER_SEAT = 160;
/** The cost of each tile by which a layout breaks a rule. It outweighs every matter of taste. */
const BREACH: f64 = 1000;

/** The distance between neighbours when `count` of them are spread along a side. */
function strideOf(length: i32, count: i32, wraps: bool): i32 {
  return count === 1 ? i32.MAX_VALUE : wraps ? length / count : (length - 1) / (count - 1);
}

function spreadAlong(length: i32, index: i32, count: i32, wraps: bool): i32 {
  return count === 1 ? length / 2 : wraps ? (index * length) / count : (index * (length - 1)) / (count - 1);
}

function nearAlong(length: i32, place: i32, wraps: bool): i32 {
  return wraps ? 2 * NEAR + 1 : min(place, NEAR) + min(length - 1 - place, NEAR) + 1;
}

/** Finds starts that are far and evenly apart (GR-1560, GR-1580), on good land where there is any. */
export class StartLayout {
  /** The greatest separation that the starts can be given. */
  widest: i32 = 0;
  private readonly xs: Layer<i32>;
  private readonly ys: Layer<i32>;
  private readonly siteCosts: Reals;
  private sea: i32 = 0;

  constructor(private readonly world: World) {
    this.xs = Layer.of<i32>(world.seats);
    this.ys = Layer.of<i32>(world.seats);
    this.siteCosts = Reals.of(world.seats);
    this.arrangeInRows();
    this.widest = i32.MAX_VALUE;
    for (let seat = 0; seat < world.seats; seat++) this.widest = min(this.widest, this.rivalDistance(seat));
  }

  private tileOf(seat: i32): i32 {
    return this.ys[seat] * this.world.grid.width + this.xs[seat];
  }

  private move(seat: i32, tile: i32): void {
    const world = this.world;
    for (let copy = 0; copy < world.symmetry.order; copy++) {
      const at = world.symmetry.copyOf(tile, copy);
      this.xs[seat + copy] = world.grid.xOf(at);
      this.ys[seat + copy] = world.grid.yOf(at);
    }
  }

  /** The layout that keeps the starts furthest apart. */
  private arrangeInRows(): void {
    const grid = this.world.grid;
    const seats = this.world.seats;
    if (this.world.symmetry.order > 1) {
      this.move(0, grid.tileAt(grid.wrapsX ? grid.width / 4 : 0, grid.wrapsY ? grid.height / 4 : 0));
      return;
    }
    let best = 0;
    for (let rows = 1; rows <= seats; rows++) {
      const columns = (seats + rows - 1) / rows;
      const stride = min(strideOf(grid.width, columns, grid.wrapsX), strideOf(grid.height, rows, grid.wrapsY));
      if (stride <= best) continue;
      best = stride;
      for (let seat = 0; seat < seats; seat++) {
        this.xs[seat] = spreadAlong(grid.width, seat % columns, columns, grid.wrapsX);
        this.ys[seat] = spreadAlong(grid.height, seat / columns, rows, grid.wrapsY);
      }
    }
  }

  private rivalDistance(seat: i32): i32 {
    const grid = this.world.grid;
    let least = i32.MAX_VALUE;
    for (let rival = 0; rival < this.world.seats; rival++) {
      const dx = abs(this.xs[seat] - this.xs[rival]);
      const dy = abs(this.ys[seat] - this.ys[rival]);
      const distance = max(grid.wrapsX ? min(dx, grid.width - dx) : dx, grid.wrapsY ? min(dy, grid.height - dy) : dy);
      if (rival !== seat) least = min(least, distance);
    }
    return least;
  }

  /** The share of land among a square of samples, `stride` tiles apart. */
  private landAround(seat: i32, stride: i32): f64 {
    let land = 0;
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        const tile = this.world.grid.tileAt(this.xs[seat] + dx * stride, this.ys[seat] + dy * stride);
        if (tile !== OFF_MAP && this.world.height[tile] >= this.sea) land++;
      }
    }
    return f64(land) / 25;
  }

  /** Every start is drawn to the same kind of place: solid ground, sea within reach, land beyond, and no pole near. */
  private siteCost(seat: i32): f64 {
    const world = this.world;
    const wanted = clamp(f64(world.params.landRatio) / 1000 + 0.15, 0.35, 0.8);
    const latitude = abs((2 * f64(this.ys[seat])) / f64(world.grid.height) - 1);
    const cost = 5 * squared(this.landAround(seat, 5) - wanted) + squared(1 - this.landAround(seat, 1)) * 1.5;
    const hinterland = this.landAround(seat, i32(world.side / sqrt(f64(world.seats)) / 7) + 1);
    const cramping = 4 * squared(max(0.0, wanted - 0.15 - hinterland));
    return cost + cramping + 3 * squared(max(0.0, latitude - 0.6)) + (this.suitsCentre() ? 0.0 : BREACH);
  }

  /** The middle Landmark has room, and is near every start or near none. */
  private suitsCentre(): bool {
    const world = this.world;
    if (world.centre === OFF_MAP) return true;
    let near = 0;
    for (let seat = 0; seat < world.seats; seat++) {
      const distance = world.grid.distance(this.tileOf(seat), world.centre);
      if (distance < world.params.minCitySpacing) return false;
      near += i32(distance <= NEAR);
    }
    return near === 0 || near === world.seats;
  }

  /** The share of the square near a start that a side of the map does not cut off. No lifting can make up for the rest. */
  private shareOnMap(seat: i32): f64 {
    const grid = this.world.grid;
    const across = nearAlong(grid.width, this.xs[seat], grid.wrapsX);
    return f64(across * nearAlong(grid.height, this.ys[seat], grid.wrapsY)) / f64(squared(2 * NEAR + 1));
  }

  private cost(): f64 {
    const world = this.world;
    const separation = max(world.params.minStartSeparation, world.params.minCitySpacing);
    const ideal = min(f64(this.widest), (0.85 * world.side) / sqrt(f64(world.seats)));
    let cost = 0.0;
    let shortest = i32.MAX_VALUE;
    let longest = 0;
    let leastInView = 1.0;
    let mostInView = 0.0;
    for (let seat = 0; seat < world.seats; seat += world.symmetry.order) {
      const distance = this.rivalDistance(seat);
      shortest = min(shortest, distance);
      longest = max(longest, distance);
      leastInView = min(leastInView, this.shareOnMap(seat));
      mostInView = max(mostInView, this.shareOnMap(seat));
      cost += this.siteCosts[seat] + 6 * squared(max(0.0, 1 - f64(distance) / ideal));
      cost += BREACH * f64(max(0, separation - distance));
    }
    cost += 15 * max(0.0, 0.75 - leastInView / mostInView);
    return (
      cost +
      4 * squared(max(0.0, f64(longest) / f64(shortest + 1) - 1.25)) +
      BREACH * f64(max(0, longest - 2 * shortest))
    );
  }

  /** Moves one start at a time, by ever smaller steps, and keeps each move that helps. Gives the final cost. */
  private improve(): f64 {
    const world = this.world;
    const order = world.symmetry.order;
    for (let seat = 0; seat < world.seats; seat += order) this.siteCosts[seat] = this.siteCost(seat);
    let cost = this.cost();
    for (let left = MOVES_PER_SEAT; left > 0; left--) {
      const reach = 2 + i32(world.side * 0.7 * squared(f64(left) / MOVES_PER_SEAT));
      for (let seat = 0; seat < world.seats; seat += order) {
        const from = this.tileOf(seat);
        const to = world.grid.step(from, randomBetween(-reach, reach), randomBetween(-reach, reach));
        if (to === OFF_MAP) continue;
        const siteCost = this.siteCosts[seat];
        this.move(seat, to);
        this.siteCosts[seat] = this.siteCost(seat);
        const tried = this.cost();
        if (tried < cost) cost = tried;
        else {
          this.move(seat, from);
          this.siteCosts[seat] = siteCost;
        }
      }
    }
    return cost;
  }

  placeStarts(sea: i32): void {
    const world = this.world;
    this.sea = sea;
    for (let seat = 0; seat < world.seats; seat += world.symmetry.order) this.move(seat, randomBelow(world.grid.size));
    if (this.improve() >= BREACH) {
      this.arrangeInRows();
      this.improve();
    }
    for (let seat = 0; seat < world.seats; seat++) world.starts.push(this.tileOf(seat));
    if (world.symmetry.order === 1) shuffle(world.starts);
  }
}
