import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { chance, randomBelow, randomBetween } from '@everylastcity/plugin-sdk/assembly/random';
import { City, CityClass, CityTraits, Region } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { COAST, RIVERSIDE, World } from '../base/world';
import { Niche, Palette } from '../land/palette';
import { Regions } from './regions';
import { NEUTRAL, Sites } from './sites';

/** By class (EC-320). */
const usualPopulation = [5, 15, 40];
const RIVAL_TRAITS = CityTraits.Farmland | CityTraits.Quarry;

function hasHighGround(world: World, tile: i32): bool {
  for (let side = 0; side < 9; side++) {
    const next = world.grid.step(tile, (side % 3) - 1, side / 3 - 1);
    if (next !== OFF_MAP && world.terrainAt(next).view > 0) return true;
  }
  return false;
}

/** A trait that suits the place: shipyards on the coast, quarries in the hills, farms by rivers (EC-460). */
function drawTrait(world: World, palette: Palette, tile: i32): CityTraits {
  const isFertile = world.has(tile, RIVERSIDE) || palette.niches[world.terrain[tile]] === Niche.Open;
  if (world.has(tile, COAST) && chance(450)) return chance(500) ? CityTraits.Shipworks : CityTraits.FreePort;
  if (chance(550) && hasHighGround(world, tile)) return chance(700) ? CityTraits.Quarry : CityTraits.Citadel;
  if (isFertile && chance(400)) return CityTraits.Farmland;
  return CityTraits.MotorWorks << randomBelow(4);
}

function plainCity(tile: i32, cityClass: CityClass, region: i32): City {
  const city = new City();
  city.tile = tile;
  city.cityClass = cityClass;
  city.industry = 1;
  city.population = usualPopulation[cityClass];
  city.region = region;
  return city;
}

function enrich(world: World, palette: Palette, city: City): void {
  const cityClass = city.cityClass;
  const draws = cityClass === CityClass.Town ? i32(chance(300)) : cityClass - 1 + randomBelow(2) + i32(chance(300));
  for (let count = 0; count < draws; count++) {
    const traits = city.traits | drawTrait(world, palette, city.tile);
    if ((traits & RIVAL_TRAITS) !== RIVAL_TRAITS) city.traits = traits;
  }
  city.population = (city.population * randomBetween(80, 130)) / 100;
  if (cityClass === CityClass.Metropolis) city.industry = 2;
}

/** Near a start, luck decides no class: each seat has towns there, and one city as its first prize. */
function classOf(sites: Sites, city: i32, isCapital: bool, isLandmark: bool): CityClass {
  if (sites.prizes.includes(city)) return CityClass.City;
  if (sites.near[sites.tiles[city]] !== 0) return isLandmark ? CityClass.City : CityClass.Town;
  if (isLandmark || (isCapital && chance(350))) return CityClass.Metropolis;
  return isCapital || chance(200) ? CityClass.City : CityClass.Town;
}

function addRegion(world: World, capital: i32): void {
  const region = new Region();
  region.capital = capital;
  world.map.regions.push(region);
}

function addCentre(world: World): void {
  const city = plainCity(world.centre, CityClass.Metropolis, world.map.regions.length);
  city.traits = CityTraits.Citadel;
  city.landmark = true;
  world.map.cities.push(city);
  addRegion(world, world.centre);
}

/** Writes the map's cities, Regions and starts, all but their names. */
export function describeCities(world: World, sites: Sites, regions: Regions, landmarks: i32[], palette: Palette): void {
  const order = world.symmetry.order;
  for (let index = 0; index < sites.count; index += order) {
    const isNeutral = sites.owners[index] === NEUTRAL;
    const isLandmark = landmarks.includes(index);
    const heldClass = index < world.seats ? CityClass.City : CityClass.Town;
    const cityClass = isNeutral
      ? classOf(sites, index, regions.capitals[regions.ofCity[index]] === index, isLandmark)
      : heldClass;
    const original = plainCity(sites.tiles[index], cityClass, regions.ofCity[index]);
    if (isNeutral) enrich(world, palette, original);
    for (let copy = 0; copy < order; copy++) {
      const city =
        copy === 0 ? original : plainCity(sites.tiles[index + copy], cityClass, regions.ofCity[index + copy]);
      city.traits = original.traits;
      city.industry = original.industry;
      city.population = original.population;
      city.landmark = isLandmark;
      world.map.cities.push(city);
    }
  }
  for (let region = 0; region < regions.capitals.length; region++)
    addRegion(world, sites.tiles[regions.capitals[region]]);
  if (world.centre !== OFF_MAP) addCentre(world);

  for (let seat = 0; seat < world.seats; seat++) {
    const held = new Int32Array(world.request.startCities);
    for (let city = 0, count = 0; count < held.length; city++)
      if (sites.owners[city] === seat) held[count++] = sites.tiles[city];
    world.map.starts.push(held);
  }
}
