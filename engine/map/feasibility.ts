import { generationField, type GenerationParameters } from '#schemas/generation.ts';
import { gridMembers, seatCountField } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { checkShape } from '../shape.ts';
import { fewestCities } from './check-generated.ts';
import { wrapsX, wrapsY, type Grid } from './grid.ts';

const text = messages('map.feasibility', {
  /** A map is asked for with a terrain mix that does not exist. Mixes are counted from 0. */
  noMix:
    'There is no terrain mix {index}: this terrain set has {count, plural, one {only mix 0} other {mixes 0 to {last}}}.',
  /** A map is asked for that is too small for its seats. */
  starts:
    'With starts {apart} tiles apart, a map of {width} × {height} has room for at most {room, plural, one {# start} other {# starts}}, not {seats}. Use a larger map, fewer seats or a smaller start separation.',
  /** A map is asked for that is too small for its cities. */
  cities:
    'These seats need {needed} cities, but the map has room for at most {room} that are {apart} tiles apart. Use a larger map, fewer seats or a smaller city spacing.',
  /** Button of a one-click repair. */
  separate: 'Set the separation to {apart}',
});

export interface MapWish extends Grid {
  readonly seatCount: number;
  readonly parameters: GenerationParameters;
}

/** An upper bound on the tiles that can all be `apart` from each other. */
function roomFor(grid: Grid, apart: number): number {
  // Each is the length of a side in steps of `apart`, times `apart`: a side that wraps may hold a fraction more.
  const span = (length: number, wraps: boolean) =>
    wraps ? (length >= 2 * apart ? length : apart) : apart * Math.ceil(length / apart);
  const [across, down] = [span(grid.width, wrapsX(grid)), span(grid.height, wrapsY(grid))];
  const packed = (a: number, b: number) => Math.floor((a * Math.floor(b / apart)) / apart);
  return Math.min(packed(across, down), packed(down, across));
}

/** Why no generator could meet a request. It refuses only what is provably impossible. */
export function checkFeasible(wish: MapWish, set: Pick<TerrainSet, 'mixes'>): Problem[] {
  const { width, height, seatCount: seats, parameters } = wish;
  const problems = [
    ...(['width', 'height', 'topology'] as const).flatMap((name) =>
      checkShape(gridMembers[name], wish[name], {}, `/${name}`),
    ),
    ...checkShape(seatCountField, seats, {}, '/seatCount'),
    ...checkShape(generationField, parameters, {}, '/parameters'),
  ];
  if (problems.length > 0) return problems;

  const { terrainMix: index, minStartSeparation, minCitySpacing, startCities } = parameters;
  const count = set.mixes.length;
  if (index >= count)
    problems.push(error('GR-1520', '/parameters/terrainMix', say(text.noMix, { index, count, last: count - 1 })));

  const room = roomFor(wish, minStartSeparation);
  if (room < seats) {
    const pointer = '/parameters/minStartSeparation';
    let apart = Math.min(minStartSeparation, generationField.members.minStartSeparation.default);
    while (roomFor(wish, apart) < 2 * seats && apart > generationField.members.minStartSeparation.min) apart--;
    const fix = { label: say(text.separate, { apart }), changes: [{ pointer, value: apart }] };
    problems.push(
      error('GR-1560', pointer, say(text.starts, { width, height, room, apart: minStartSeparation, seats }), { fix }),
    );
  }

  const cities = {
    needed: fewestCities(seats, startCities),
    room: roomFor(wish, minCitySpacing),
    apart: minCitySpacing,
  };
  if (cities.room < cities.needed)
    problems.push(error('GR-1560', '/parameters/minCitySpacing', say(text.cities, cities)));
  return problems;
}
