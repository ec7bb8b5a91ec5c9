import { Request, Terrain } from '@everylastcity/plugin-sdk/assembly/worldgen';

/** The kinds of place that terrains lie in, in the order in which they claim the land. */
export enum Niche {
  High,
  Cold,
  Wet,
  Dry,
  Wooded,
  Open,
}

/** The share of a terrain that the player names and the mix leaves out. */
const GUEST_SHARE = 8;

function mentions(terrain: Terrain, words: string): bool {
  const starts = words.split(' ');
  const name = `_${terrain.id}_${terrain.family.toLowerCase().replaceAll(' ', '_')}`;
  for (let index = 0; index < starts.length; index++) if (name.includes(`_${starts[index]}`)) return true;
  return false;
}

/** No attribute tells of climate, so a terrain's id and family are read first, and its attributes where they say nothing. */
function nicheOf(terrain: Terrain): Niche {
  if (terrain.view > 0) return Niche.High;
  if (mentions(terrain, 'cold ice snow tundra glacier frost frozen polar arctic taiga')) return Niche.Cold;
  if (mentions(terrain, 'wet marsh swamp bog fen mire mangrove')) return Niche.Wet;
  if (mentions(terrain, 'dry arid desert dune sand waste steppe savanna badland')) return Niche.Dry;
  if (terrain.block > 0) return Niche.Wooded;
  if (terrain.concealment > 0) return terrain.holdsCity ? Niche.Wooded : Niche.Wet;
  return terrain.sight > 0 ? Niche.Dry : Niche.Open;
}

/** The harshest terrain of a niche takes its most extreme tiles. */
function harshnessOf(terrain: Terrain): i32 {
  return terrain.view * 100_000 + terrain.costs.foot * 1001 + terrain.defence;
}

/** The land terrains that a map is made from: those of the mix, or of the player's subset. */
export class Palette {
  /** By terrain index. They need not sum to 100. */
  readonly shares: i32[] = [];
  readonly niches: Niche[] = [];
  total: i32 = 0;
  /** The mildest terrain that can hold a city. It is put under the starts, and under any city that needs it. */
  cityGround: i32 = -1;
  /** Why no map can be made, or else nothing. */
  refusal: string = '';
  private readonly terrains: Terrain[];

  constructor(request: Request, subset: string[]) {
    const terrains = request.terrainSet.terrains;
    const mix = request.terrainSet.mixes[request.setupParams.terrainMix].shares;
    this.terrains = terrains;
    let best = i32.MAX_VALUE;
    for (let index = 0; index < terrains.length; index++) {
      const terrain = terrains[index];
      const isAllowed = terrain.depth === 0 && (subset.length === 0 || subset.includes(terrain.id));
      const share = !isAllowed ? 0 : subset.length > 0 && mix[index] === 0 ? GUEST_SHARE : i32(mix[index]);
      this.shares.push(share);
      this.niches.push(nicheOf(terrain));
      this.total += share;
      const rank = harshnessOf(terrain) + (share === 0 ? 1_000_000 : 0);
      if (!isAllowed || !terrain.holdsCity || rank >= best) continue;
      best = rank;
      this.cityGround = index;
    }
    if (this.cityGround < 0)
      this.refusal = 'None of the chosen terrains can hold a city. Add land whose foot cost is 8 or less.';
  }

  /** The indexes of the terrains in use that lie in a niche, harshest first. */
  within(niche: Niche): i32[] {
    const keys = new Array<i32>();
    for (let index = 0; index < this.terrains.length; index++) {
      if (this.shares[index] > 0 && this.niches[index] === niche)
        keys.push(harshnessOf(this.terrains[index]) * 256 + index);
    }
    return keys
      .sort()
      .reverse()
      .map<i32>((key: i32) => key & 255);
  }
}
