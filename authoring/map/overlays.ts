import { DisjointSets } from '#engine/map/disjoint-sets.ts';
import type { Fairness, StartRules } from '#engine/map/fairness.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import { DX, DY, OFF_MAP, step } from '#engine/map/grid.ts';
import type { Ground } from '#engine/map/ground.ts';
import { findMasses } from '#engine/map/masses.ts';
import { stepCosts } from '#engine/map/movement.ts';
import { startsFor } from '#engine/map/starts.ts';
import { Survey } from '#engine/map/survey.ts';
import { installationBits } from '#schemas/map.ts';
import type { MovementClass } from '#schemas/world-vocabulary.ts';

/** A tile that nothing can enter, or that belongs to a city with no Region. */
export const BARRED = 1;
/** Areas are numbered from here, and the numbers come round again after `AREA_NUMBERS`. 0 is left clear. */
const FIRST_AREA = 2;
export const AREA_NUMBERS = 240;

export const areaNumber = (index: number): number => FIRST_AREA + (index % AREA_NUMBERS);

/** A map divided into areas: one number for each tile. */
export interface Areas {
  readonly values: Uint8Array;
  readonly count: number;
}

/** Each land tile goes with the Region of the city that is the fewest steps from it. */
export function regionAreas(map: FlatMap, ground: Ground): Areas {
  const { terrain } = map.layers;
  const values = new Uint8Array(terrain.length);
  const queue = new Int32Array(terrain.length);
  let end = 0;
  for (const { tile, region } of map.cities)
    values[(queue[end++] = tile)] = region === null ? BARRED : areaNumber(region);
  for (let next = 0; next < end; next++) {
    const from = queue[next]!;
    for (let direction = 0; direction < 8; direction += 2) {
      const tile = step(map, from, DX[direction]!, DY[direction]!);
      if (tile === OFF_MAP || values[tile] !== 0 || ground.depth[terrain[tile]!] !== 0) continue;
      values[(queue[end++] = tile)] = values[from]!;
    }
  }
  return { values, count: map.regions.length };
}

export function landMassAreas(map: FlatMap, ground: Ground): Areas {
  const { firstTiles, massOf, masses } = findMasses(map, ground);
  const values = new Uint8Array(map.width * map.height);
  let count = 0;
  const numbers = masses.map(({ isLand }) => (isLand ? areaNumber(count++) : 0));
  massOf.forEach((mass, stretch) => values.fill(numbers[mass]!, firstTiles[stretch], firstTiles[stretch + 1]));
  return { values, count };
}

/** Two tiles share an area when a unit of the class can go from one to the other. */
export function movementAreas(map: FlatMap, ground: Ground, movementClass: MovementClass): Areas {
  const { terrain, installations } = map.layers;
  const settled = new Uint8Array(terrain.length);
  for (const { tile } of map.cities) settled[tile] = 1;
  const costOf = stepCosts(map, ground, movementClass, (tile) => settled[tile] === 1);
  const isLandClass = movementClass !== 'naval' && movementClass !== 'air';
  const entry = ground.cost[movementClass];
  const values = terrain.map((value, tile) =>
    entry[value] || (isLandClass && installations[tile]! & installationBits.road) ? 0 : BARRED,
  );
  const sets = new DisjointSets(terrain.length);
  for (let tile = 0; tile < terrain.length; tile++) {
    for (let direction = 2; direction < 6 && values[tile] === 0; direction++) {
      const next = step(map, tile, DX[direction]!, DY[direction]!);
      if (next === OFF_MAP || values[next] !== 0 || sets.find(tile) === sets.find(next)) continue;
      if (costOf(tile, direction) + costOf(next, direction ^ 4) < Infinity) sets.join(tile, next);
    }
  }
  let count = 0;
  for (let tile = 0; tile < terrain.length; tile++) {
    if (values[tile] === 0) values[tile] = sets.find(tile) === tile ? areaNumber(count++) : values[sets.find(tile)]!;
  }
  return { values, count };
}

export interface FairnessView extends Fairness {
  /** Whether these are the map's own starts, and not picked ones. */
  readonly isFixed: boolean;
  /** For each seat, the land that its start can walk to within the steps that the rules count. */
  readonly walks: readonly (readonly number[])[];
}

/** The starts that setup would use with a seed. */
export function fairnessView(map: FlatMap, ground: Ground, rules: StartRules, seed: string): FairnessView {
  const fairness = startsFor(map, ground, rules, seed);
  const survey = new Survey(map, ground);
  return {
    ...fairness,
    isFixed: fairness.starts === map.starts,
    walks: fairness.reports.map(({ tile }) => survey.walkFrom(tile)),
  };
}
