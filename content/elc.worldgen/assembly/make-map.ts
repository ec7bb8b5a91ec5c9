import { Outcome, Request } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { reserveMemory, setWaterDepths } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { Settings } from './base/settings';
import { Symmetry } from './base/symmetry';
import { World } from './base/world';
import { describeCities } from './cities/describe';
import { chooseLandmarks } from './cities/landmarks';
import { nameEverything } from './cities/names';
import { divideIntoRegions } from './cities/regions';
import { buildRoads } from './cities/roads';
import { settle } from './cities/settle';
import { Climate } from './land/climate';
import { drawCoast } from './land/coast';
import { coverLand } from './land/cover';
import { levelHomelands } from './land/homelands';
import { raiseLand } from './land/landform';
import { Masses } from './land/masses';
import { Palette } from './land/palette';
import { runRivers } from './land/rivers';
import { SeaLevel } from './land/sea-level';
import { StartLayout } from './land/start-layout';

/** Cities dropped one by one cover at most about this per cent of what a perfect grid of them would. */
const BEST_PACKING = 55;

/** The memory that a map takes, with a little to spare. */
const FIXED_BYTES = 1 << 20;
const BYTES_PER_TILE = 40;
const BYTES_PER_CITY = 640;

/** Why no attempt could succeed, or else nothing. */
function refusalOf(world: World, palette: Palette, layout: StartLayout): string {
  const params = world.params;
  if (palette.refusal !== '') return palette.refusal;
  if (layout.widest < params.minStartSeparation) {
    return `On this map, ${world.seats} starts can be at most ${layout.widest} tiles apart. Use a larger map, fewer seats or a smaller start separation.`;
  }
  const grid = world.grid;
  const spacing = params.minCitySpacing;
  const span = (grid.width + (grid.wrapsX ? 0 : spacing - 1)) * (grid.height + (grid.wrapsY ? 0 : spacing - 1));
  if (world.fewestCities * spacing * spacing * 100 > span * BEST_PACKING) {
    return `These seats need ${world.fewestCities} cities, which do not fit ${spacing} tiles apart. Use a larger map, fewer seats or a smaller city spacing.`;
  }
  if (2 * spacing * spacing > world.landPerSeat) {
    return `Each seat has about ${world.landPerSeat} tiles of land, too few for a start and two cities ${spacing} tiles apart. Use more land, a larger map, fewer seats or a smaller city spacing.`;
  }
  return '';
}

/** One attempt at a map. Starts come before the coast and the cities, so that both can be made to be fair to them. */
export function makeMap(request: Request, settings: Settings, symmetry: Symmetry): Outcome {
  const tiles = symmetry.grid.size;
  const cities = ((tiles / 1000) * request.setupParams.landRatio * request.setupParams.cityDensity) / 1000;
  reserveMemory(FIXED_BYTES + BYTES_PER_TILE * tiles + BYTES_PER_CITY * cities);
  const world = new World(request, settings, symmetry);
  const palette = new Palette(request, settings.terrains.value);
  const layout = new StartLayout(world);
  const refusal = refusalOf(world, palette, layout);
  if (refusal !== '') return Outcome.refused(refusal);

  raiseLand(world);
  const sea = new SeaLevel(world);
  layout.placeStarts(sea.level);
  levelHomelands(world, sea);
  drawCoast(world, sea);

  const climate = new Climate(world);
  runRivers(world, climate);
  coverLand(world, climate, palette);

  const masses = new Masses(world);
  const sites = settle(world, masses, palette);
  if (sites === null) return Outcome.retry('The land near a start has no room for its cities.');
  setWaterDepths(world.grid, world.map.terrain, request.terrainSet.terrains);
  const landmarks = chooseLandmarks(world, sites);
  if (landmarks === null) return Outcome.retry('Too many cities are nearest to one start to share out the Landmarks.');
  const regions = divideIntoRegions(world, sites, masses);
  describeCities(world, sites, regions, landmarks, palette);
  buildRoads(world, sites, regions, masses);
  nameEverything(world, masses);
  return Outcome.done(world.map);
}
