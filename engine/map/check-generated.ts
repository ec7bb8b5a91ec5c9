import type { GenerationParameters } from '#schemas/generation.ts';
import { mapMembers } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { checkShape } from '../shape.ts';
import { checkFords, checkPlacement } from './check-placement.ts';
import { checkRegions } from './check-regions.ts';
import { checkLayers, checkReferences } from './check-structure.ts';
import { assessStarts, reportFairness, type StartReport } from './fairness.ts';
import { Findings } from './findings.ts';
import type { FlatMap } from './game-map.ts';
import { forEachWithin } from './grid.ts';
import { groundOf, type Ground } from './ground.ts';
import { Survey } from './survey.ts';
import { depthsByDistance, shoreDistances } from './water-depth.ts';

const text = messages('map.checkGenerated', {
  /** A generated map has too much or too little land. */
  landRatio: 'The map is {share}‰ land, which is not within {tolerance}‰ of the {wanted}‰ asked for.',
  /** Water is of the wrong depth for its distance from the shore. */
  depth: 'This water has depth {depth}, but at its distance from land it must have depth {wanted}.',
  /** A generated map has too few of something. */
  tooFew:
    'The map has {count} {what, select, cities {cities} regions {Regions} other {Landmarks}}, and needs at least {wanted}.',
  /** Two generated cities are too close. {name} is a city's name. */
  spacing: '{name} is less than {wanted} tiles from another city.',
  /** A generated start has been given an advantage. */
  startCity: 'The start of seat {seat} must be of the class City, with no traits, at Industry 1.',
});

/** In ‰ of the tiles (GR-1510). */
export const LAND_TOLERANCE = 30;
/** The fewest Regions, and the fewest Landmarks, of a generated map. */
export const MIN_REGIONS = 5;

export const fewestCities = (seats: number, startCities: number): number => seats * (startCities + 4);

function checkWater(map: FlatMap, set: TerrainSet, ground: Ground, wanted: number, findings: Findings): void {
  const { terrain } = map.layers;
  const distances = shoreDistances(map, terrain, ground);
  const depths = Uint8Array.from(depthsByDistance(set));
  let land = 0;
  for (let tile = 0; tile < terrain.length; tile++) {
    const depth = ground.depth[terrain[tile]!]!;
    if (depth === 0) land++;
    else if (depth !== depths[distances[tile]!]) {
      const message = say(text.depth, { depth, wanted: depths[distances[tile]!]! });
      findings.add('error', '/layers/terrain', { rule: 'GR-1540', message }, tile);
    }
  }
  if (Math.abs(1000 * land - wanted * terrain.length) > LAND_TOLERANCE * terrain.length) {
    const args = { share: Math.floor((1000 * land) / terrain.length), wanted, tolerance: LAND_TOLERANCE };
    findings.add('error', '/layers/terrain', { rule: 'GR-1510', message: say(text.landRatio, args) });
  }
}

function checkSettlement(survey: Survey, parameters: GenerationParameters, seats: number, findings: Findings): void {
  const { map } = survey;
  const counts = [
    ['cities', 'GR-1560', map.cities.length, fewestCities(seats, parameters.startCities)],
    ['regions', 'GR-1030', map.regions.length, MIN_REGIONS],
    ['landmarks', 'GR-1080', survey.landmarks.length, MIN_REGIONS],
  ] as const;
  for (const [what, rule, count, wanted] of counts) {
    if (count < wanted) findings.add('error', '', { rule, message: say(text.tooFew, { what, count, wanted }) });
  }
  const wanted = parameters.minCitySpacing;
  map.cities.forEach(({ tile, name }, index) => {
    let isCrowded = false;
    forEachWithin(map, tile, wanted - 1, (other) => (isCrowded ||= other < tile && survey.isCity(other)));
    if (!isCrowded) return;
    findings.add(
      'error',
      `/cities/${index}/tile`,
      { rule: 'GR-1480', message: say(text.spacing, { name, wanted }) },
      tile,
    );
  });
  map.starts?.forEach(([tile], seat) => {
    const city = survey.cities.get(tile!)!;
    if (city.class === 'city' && city.traits.length === 0 && city.industry === 1) return;
    const message = say(text.startCity, { seat: seat + 1 });
    findings.add('error', `/starts/${seat}/0`, { rule: 'GR-1560', message }, tile);
  });
}

/** Every reason to reject a generator's result (MOD-640). Nothing in it is trusted but its size and topology. */
export function checkGenerated(
  map: FlatMap,
  set: TerrainSet,
  parameters: GenerationParameters,
  seats: number,
): { problems: Problem[]; starts?: readonly StartReport[] } {
  const misshapen = (['palette', 'cities', 'regions', 'starts'] as const).flatMap((name) =>
    checkShape(mapMembers[name], map[name] ?? [], {}, `/${name}`),
  );
  if (misshapen.length > 0) return { problems: misshapen.slice(0, 100) };
  const findings = new Findings(map);
  checkLayers(map, findings);
  checkReferences(map, findings);
  if (findings.problems.length > 0) return { problems: findings.problems };

  const ground = groundOf(set, map.palette);
  const survey = new Survey(map, ground);
  checkPlacement(map, ground, findings);
  checkFords(map, findings, 'error');
  checkWater(map, set, ground, parameters.landRatio, findings);
  checkRegions(map, findings, 'error');
  checkSettlement(survey, parameters, seats, findings);
  const fairness = assessStarts(survey, map.starts!, { ...parameters, seats });
  reportFairness(fairness, findings, 'error', '/starts');
  return { problems: findings.problems, starts: fairness.reports };
}
