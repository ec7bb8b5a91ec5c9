import { randomBelow, shuffle } from '@everylastcity/plugin-sdk/assembly/random';
import { COAST, RIVERSIDE, World } from '../base/world';
import { Masses } from '../land/masses';
import { allTongues, Tongue } from './tongues';

/** After this many taken names in a row, a tongue's names grow longer. */
const PATIENCE = 6;
/** A land mass of no more tiles than this is an isle. */
const ISLE = 150;

function anyOf(parts: string[]): string {
  return parts[randomBelow(parts.length)];
}

function drawName(tongue: Tongue, isPort: bool): string {
  let name = anyOf(tongue.stems);
  for (let links = tongue.length / 2; links > 0; links--) name += anyOf(tongue.links);
  name += anyOf(isPort && randomBelow(3) === 0 ? tongue.portEndings : tongue.endings);
  const hasTitle = randomBelow(tongue.length % 2 === 1 ? 1 : 12) === 0;
  return hasTitle ? `${anyOf(tongue.titles)} ${name}` : name;
}

function freeName(tongue: Tongue, isPort: bool, taken: Set<string>): string {
  let name = '';
  for (let tries = 1, before = taken.size; taken.size === before; tries++) {
    if (tries % PATIENCE === 0) tongue.length++;
    name = drawName(tongue, isPort);
    taken.add(name);
  }
  return name;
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
  const taken = new Set<string>();
  for (let index = 0; index < world.map.cities.length; index++) {
    const city = world.map.cities[index];
    const region = world.map.regions[city.region];
    city.name = freeName(tongues[city.region], world.has(city.tile, COAST), taken);
    if (region.capital === city.tile) region.name = regionName(world, masses, city.tile, city.name);
  }
}
