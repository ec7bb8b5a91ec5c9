import { Layer } from '../base/layer';
import { clamp } from '../base/numbers';
import { World } from '../base/world';
import { NEUTRAL, Sites } from './sites';

const FEWEST = 5;
const MOST = 15;
const NOBODY = -1;

/** Spreads Landmarks over the ground between the seats, with an even share nearest to each (GR-1080, GR-1610). */
class Landmarks {
  readonly chosen: i32[] = [];
  /** For each city: the one start that is nearest to it, and by how much. */
  private readonly nearestSeat: Layer<i32>;
  private readonly lead: Layer<i32>;
  /** For each city, the distance to the nearest start or Landmark, or twice that to a side or pole of the map. */
  private readonly remoteness: Layer<i32>;
  private readonly shares: Layer<i32>;

  constructor(
    private readonly world: World,
    private readonly sites: Sites,
  ) {
    this.nearestSeat = Layer.of<i32>(sites.count);
    this.lead = Layer.of<i32>(sites.count);
    this.remoteness = Layer.of<i32>(sites.count);
    this.shares = Layer.of<i32>(world.seats);
    for (let city = 0; city < sites.count; city++) this.measure(city);
    if (world.symmetry.order > 1) this.keepAwayFrom(world.centre);
  }

  private measure(city: i32): void {
    let nearest = i32.MAX_VALUE;
    let second = i32.MAX_VALUE;
    for (let seat = 0; seat < this.world.seats; seat++) {
      const distance = this.world.grid.distance(this.sites.tiles[city], this.world.starts[seat]);
      second = min(second, max(nearest, distance));
      if (distance <= nearest) this.nearestSeat[city] = distance < nearest ? seat : NOBODY;
      nearest = min(nearest, distance);
    }
    this.lead[city] = second - nearest;
    this.remoteness[city] = min(nearest, 2 * this.distanceToSide(this.sites.tiles[city]) + 1);
  }

  private distanceToSide(tile: i32): i32 {
    const grid = this.world.grid;
    const across = grid.wrapsX ? grid.width : min(grid.xOf(tile), grid.width - 1 - grid.xOf(tile));
    return min(across, min(grid.yOf(tile), grid.height - 1 - grid.yOf(tile)));
  }

  private keepAwayFrom(tile: i32): void {
    for (let city = 0; city < this.sites.count; city++) {
      this.remoteness[city] = min(this.remoteness[city], this.world.grid.distance(tile, this.sites.tiles[city]));
    }
  }

  /** Adds one, with its copies, that leaves no seat the nearest to more than `most`. */
  add(most: i32): bool {
    const symmetry = this.world.symmetry;
    let best = -1;
    let bestScore = i32.MIN_VALUE;
    for (let city = 0; city < this.sites.count; city += symmetry.order) {
      const seat = this.nearestSeat[city];
      if (this.sites.owners[city] !== NEUTRAL || this.remoteness[city] === 0) continue;
      if (seat !== NOBODY && this.shares[seat] >= most) continue;
      const score = 2 * min(this.remoteness[city], symmetry.distanceToCopies(this.sites.tiles[city])) - this.lead[city];
      if (score <= bestScore) continue;
      best = city;
      bestScore = score;
    }
    for (let copy = 0; copy < symmetry.order && best >= 0; copy++) {
      const seat = this.nearestSeat[best + copy];
      if (seat !== NOBODY) this.shares[seat] = this.shares[seat] + 1;
      this.chosen.push(best + copy);
      this.keepAwayFrom(this.sites.tiles[best + copy]);
    }
    return best >= 0;
  }
}

/** The cities that are Landmarks, which with the middle one of a symmetric map are odd in number. Null if none would be fair. */
export function chooseLandmarks(world: World, sites: Sites): i32[] | null {
  const wanted = clamp(i32(sqrt(f64(sites.count)) * 0.7) | 1, FEWEST, MOST);
  const landmarks = new Landmarks(world, sites);
  const evenShare = (wanted + world.seats - 1) / world.seats;
  while (landmarks.chosen.length + i32(world.symmetry.order > 1) < wanted) {
    if (!landmarks.add(evenShare) && !landmarks.add((wanted + 1) / 2)) return null;
  }
  return landmarks.chosen;
}
