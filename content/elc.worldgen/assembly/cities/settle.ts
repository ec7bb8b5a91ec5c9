import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { scramble } from '../base/numbers';
import { CITY, COAST, LAND, World } from '../base/world';
import { Masses } from '../land/masses';
import { Palette } from '../land/palette';
import { fairCeiling, HomeCities } from './home-cities';
import { Ports } from './ports';
import { NEUTRAL, Sites } from './sites';

/** The free tiles that compete for each city. */
const RIVAL_SITES = 3;
/** When this many draws find no free tile, the land counts as full at the current gap. */
const MOST_DRAWS = 150;
/** The first half of them keep the cities well apart, and the rest pack them tight. */
const TRIES = 6;

function citiesWanted(world: World): i32 {
  return max(world.fewestCities, (world.landCount * world.symmetry.order * world.params.cityDensity + 500) / 1000);
}

/** The neutral cities that the density would put near a start with the average land. */
function usualNeutrals(world: World, sites: Sites): i32 {
  let land = 0;
  for (let index = 0; index < world.landCount; index++) land += popcnt(sites.near[world.landTiles[index]]);
  const cities = (land * world.symmetry.order * world.params.cityDensity) / world.seats;
  return (cities + 500) / 1000 - world.request.startCities;
}

/** The most appealing of a few free tiles, drawn from all the land. */
function drawSite(world: World, sites: Sites, gap: i32, ceiling: i32): i32 {
  const seed = randomBits();
  let best = OFF_MAP;
  let bestAppeal = i32.MIN_VALUE;
  for (let found = 0, draws = 0; found < RIVAL_SITES && draws < MOST_DRAWS; draws++) {
    const luck = scramble(seed, draws);
    const tile = world.landTiles[i32((u64(luck) * u64(world.landCount)) >> 32)];
    if (sites.roomAt(tile) < gap || sites.richestWith(tile) > ceiling) continue;
    if (!world.terrainAt(tile).holdsCity && (luck & 7) !== 0) continue;
    found++;
    if (sites.appealOf(tile) <= bestAppeal) continue;
    best = tile;
    bestAppeal = sites.appealOf(tile);
  }
  return best;
}

/** Spreads cities over the land until there are `wanted`, closer together only as room runs out. */
function scatterCities(world: World, sites: Sites, wanted: i32, ceiling: i32): void {
  for (let gap = sites.gap; gap >= world.params.minCitySpacing && sites.count < wanted;) {
    const tile = drawSite(world, sites, gap, ceiling);
    if (tile === OFF_MAP) gap--;
    else sites.found(tile, NEUTRAL);
  }
}

/** The last resort: any free tile will do, and one in the water becomes an islet. */
function fillGaps(world: World, sites: Sites): void {
  const ceiling = fairCeiling(sites.poorest);
  for (let pass = 0; pass < 2; pass++) {
    for (let tile = 0; tile < world.grid.size && sites.count < world.fewestCities; tile++) {
      const isFree = sites.roomAt(tile) >= world.params.minCitySpacing && sites.richestWith(tile) <= ceiling;
      if (isFree && (pass > 0 || world.has(tile, LAND))) sites.found(tile, NEUTRAL);
    }
  }
}

function trySettling(world: World, ports: Ports, isTight: bool): Sites | null {
  const wanted = citiesWanted(world);
  // Cities dropped at random jam at 56% of a perfect grid, so this gap leaves the last ones some choice.
  const usualGap = i32(sqrt((0.5 * f64(world.landCount * world.symmetry.order)) / f64(wanted)));
  const sites = new Sites(world, max(world.params.minCitySpacing, isTight ? 0 : usualGap));
  const homes = new HomeCities(world, sites, isTight);
  if (!ports.found(sites) || !homes.foundNearest()) return null;

  const usual = usualNeutrals(world, sites);
  while (!homes.isFair) if (!homes.helpPoorest()) return null;
  while (!isTight && sites.poorest < usual && sites.count < wanted) if (!homes.helpPoorest()) break;
  scatterCities(world, sites, wanted, min(sites.poorest + 1, fairCeiling(sites.poorest)));
  const enough = isTight ? world.fewestCities : wanted;
  while (sites.count < enough) if (!homes.helpPoorest()) break;
  scatterCities(world, sites, world.fewestCities, fairCeiling(sites.poorest));
  if (isTight) fillGaps(world, sites);
  if (!homes.isFair || sites.count < world.fewestCities) return null;
  if (10 * sites.count < 9 * wanted) {
    world.map.diagnostics.push(
      `The city density asks for ${wanted} cities, but only ${sites.count} fit at this spacing.`,
    );
  }
  return sites;
}

function clearGround(world: World, tile: i32, palette: Palette, isPlain: bool): void {
  world.marks[tile] = (world.has(tile, LAND) ? world.marks[tile] : LAND | COAST) | CITY;
  if (isPlain || !world.terrainAt(tile).holdsCity) world.terrain[tile] = palette.cityGround;
}

/** Places every city, so that the starts meet GR-1570, GR-1590 and GR-1620. Null if the land has no room for that. */
export function settle(world: World, masses: Masses, palette: Palette): Sites | null {
  const ports = new Ports(world, masses);
  for (let tries = 0; tries < TRIES; tries++) {
    const sites = trySettling(world, ports, 2 * tries >= TRIES);
    if (sites === null) continue;
    for (let city = 0; city < sites.count; city++) clearGround(world, sites.tiles[city], palette, city < world.seats);
    for (let copy = 0; copy < world.symmetry.order && world.centre !== OFF_MAP; copy++) {
      clearGround(world, world.symmetry.copyOf(world.centre, copy), palette, true);
    }
    return sites;
  }
  return null;
}
