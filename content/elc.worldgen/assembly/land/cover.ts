import { waterAt } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { BATCH, Layer } from '../base/layer';
import { clamp } from '../base/numbers';
import { World } from '../base/world';
import { Climate } from './climate';
import { Niche, Palette } from './palette';

const SCORES = 4096;

/** What a niche looks for: the weight of each layer, in sixteenths. */
class Taste {
  constructor(
    readonly relief: i32,
    readonly warmth: i32,
    readonly moisture: i32,
    readonly patch: i32,
  ) {}
}

function tasteOf(niche: Niche): Taste {
  if (niche === Niche.High) return new Taste(16, 0, 0, 0);
  if (niche === Niche.Cold) return new Taste(0, -16, 0, 2);
  if (niche === Niche.Wet) return new Taste(-14, 0, 12, -4);
  if (niche === Niche.Dry) return new Taste(0, 7, -13, -2);
  if (niche === Niche.Wooded) return new Taste(2, -2, 10, 9);
  return new Taste(0, 4, -8, 6);
}

/** Each niche in turn takes the tiles that suit it best, exactly as many as the shares of its terrains come to. */
class Cover {
  /** The land that has no terrain yet. */
  private readonly bare: Layer<i32>;
  private bareCount: i32;
  private readonly scores: Layer<i16>;
  /** First the tiles with each score, and then the rank of the next such tile, counted from the best. */
  private readonly ranks: Layer<i32> = Layer.of<i32>(SCORES);
  /** The terrains of the current niche, and the rank at which each one's tiles end. */
  private terrains: i32[] = [];
  private readonly ends: Layer<i32> = Layer.of<i32>(256);
  private sharesGiven: i32 = 0;
  private kept: i32 = 0;

  constructor(
    private readonly world: World,
    private readonly climate: Climate,
    private readonly palette: Palette,
  ) {
    this.bare = world.scratch;
    this.bareCount = world.landCount;
    this.scores = world.shortScratch;
    memory.copy(changetype<usize>(this.bare), changetype<usize>(world.landTiles), world.landCount * 4);
  }

  private score(first: i32, taste: Taste): void {
    const climate = this.climate;
    for (let index = first, end = min(this.bareCount, first + BATCH); index < end; index++) {
      const tile = this.bare[index];
      const ground = this.world.relief[tile] * taste.relief + 8 * climate.patch[tile] * taste.patch;
      const weather = climate.warmth[tile] * taste.warmth + climate.moisture[tile] * taste.moisture;
      const score = clamp(SCORES / 2 + ((ground + weather) >> 4), 0, SCORES - 1);
      this.scores[index] = score;
      this.ranks[score] = this.ranks[score] + 1;
    }
  }

  private assign(first: i32, taken: i32): void {
    let kept = this.kept;
    for (let index = first, end = min(this.bareCount, first + BATCH); index < end; index++) {
      const rank = this.ranks[this.scores[index]];
      this.ranks[this.scores[index]] = rank + 1;
      if (rank >= taken) this.bare[kept++] = this.bare[index];
      else {
        let band = 0;
        while (rank >= this.ends[band]) band++;
        this.world.terrain[this.bare[index]] = unchecked(this.terrains[band]);
      }
    }
    this.kept = kept;
  }

  claim(niche: Niche): void {
    const landCount = this.world.landCount;
    this.terrains = this.palette.within(niche);
    if (this.terrains.length === 0) return;
    for (let band = 0; band < this.terrains.length; band++) {
      this.sharesGiven += this.palette.shares[this.terrains[band]];
      this.ends[band] = i32((i64(landCount) * this.sharesGiven) / this.palette.total) - (landCount - this.bareCount);
    }
    const taste = tasteOf(niche);
    this.ranks.clear(SCORES);
    for (let first = 0; first < this.bareCount; first += BATCH) this.score(first, taste);
    for (let score = SCORES - 1, better = 0; score >= 0; score--) {
      better += this.ranks[score];
      this.ranks[score] = better - this.ranks[score];
    }
    this.kept = 0;
    for (let first = 0; first < this.bareCount; first += BATCH) this.assign(first, this.ends[this.terrains.length - 1]);
    this.bareCount = this.kept;
  }
}

/** Gives the land its terrains, in the shares of the palette, and everything else the shallowest water. */
export function coverLand(world: World, climate: Climate, palette: Palette): void {
  world.map.terrain.fill(waterAt(world.request.terrainSet.terrains, 1));
  const cover = new Cover(world, climate, palette);
  for (let niche = Niche.High; niche <= Niche.Open; niche++) cover.claim(niche);
  world.symmetry.spread(world.terrain);
}
