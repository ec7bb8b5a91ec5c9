import { randomBelow, shuffle } from '@everylastcity/plugin-sdk/assembly/random';
import { Layer } from '../base/layer';
import { scramble } from '../base/numbers';
import { COAST, RIVERSIDE, World } from '../base/world';
import { Masses } from '../land/masses';
import { allTongues, Tongue } from './tongues';

/** After this many taken names in a row, a tongue's names grow longer. */
const PATIENCE = 8;
const HASHES_PER_NAME = 16;
/** A land mass of no more tiles than this is an isle. */
const ISLE = 150;

function anyOf(parts: string[]): string {
  return parts[randomBelow(parts.length)];
}

/** Draws names that differ. Nothing is ever freed, so a name stays in parts until it is known to be new. */
class Namer {
  private readonly parts: string[] = [];
  /** One mark for the hash of each name given. Two names with one hash only cost another draw. */
  private readonly taken: Layer<u8>;
  private readonly hashes: u32;

  constructor(cities: i32) {
    this.hashes = HASHES_PER_NAME * cities;
    this.taken = Layer.of<u8>(HASHES_PER_NAME * cities);
  }

  private drawParts(tongue: Tongue, isPort: bool): void {
    const parts = this.parts;
    parts.length = 0;
    if (tongue.length % 2 === 1 || randomBelow(12) === 0) {
      parts.push(anyOf(tongue.titles));
      parts.push(' ');
    }
    parts.push(anyOf(tongue.stems));
    for (let links = tongue.length / 2; links > 0; links--) parts.push(anyOf(tongue.links));
    parts.push(anyOf(isPort && randomBelow(3) === 0 ? tongue.portEndings : tongue.endings));
  }

  private claim(): bool {
    let hash: u32 = 0;
    for (let part = 0; part < this.parts.length; part++) {
      for (let at = 0; at < this.parts[part].length; at++) hash = scramble(hash, this.parts[part].charCodeAt(at));
    }
    const isNew = this.taken[hash % this.hashes] === 0;
    this.taken[hash % this.hashes] = 1;
    return isNew;
  }

  next(tongue: Tongue, isPort: bool): string {
    this.drawParts(tongue, isPort);
    for (let misses = 1; !this.claim(); misses++) {
      if (misses % PATIENCE === 0) tongue.length++;
      this.drawParts(tongue, isPort);
    }
    return this.parts.join('');
  }
}

function regionName(world: World, masses: Masses, tile: i32, capital: string): string {
  if (masses.sizeAt(tile) <= ISLE) return `${capital} Isles`;
  if (world.terrainAt(tile).view > 0) return `${capital} Uplands`;
  if (world.has(tile, RIVERSIDE)) return `Vale of ${capital}`;
  if (world.has(tile, COAST)) return `${capital} Coast`;
  return `${capital} ${anyOf(['March', 'Province', 'Country', 'Reach'])}`;
}

/** Each Region speaks the tongue of the nearest of a few scattered homelands. */
function tonguesOfRegions(world: World): Tongue[] {
  const regions = world.map.regions;
  const tongues = allTongues();
  shuffle(tongues);
  const homelands = new Array<i32>();
  while (homelands.length < min(tongues.length, 1 + regions.length / 3))
    homelands.push(regions[randomBelow(regions.length)].capital);
  const spoken = new Array<Tongue>();
  for (let region = 0; region < regions.length; region++) {
    const capital = regions[region].capital;
    let nearest = 0;
    for (let other = 1; other < homelands.length; other++) {
      if (world.grid.distance(capital, homelands[other]) < world.grid.distance(capital, homelands[nearest]))
        nearest = other;
    }
    spoken.push(tongues[nearest]);
  }
  return spoken;
}

/** Gives every city a name of its own, and every Region one after its capital. */
export function nameEverything(world: World, masses: Masses): void {
  const tongues = tonguesOfRegions(world);
  const namer = new Namer(world.map.cities.length);
  for (let index = 0; index < world.map.cities.length; index++) {
    const city = world.map.cities[index];
    const region = world.map.regions[city.region];
    city.name = namer.next(tongues[city.region], world.has(city.tile, COAST));
    if (region.capital === city.tile) region.name = regionName(world, masses, city.tile, city.name);
  }
}
