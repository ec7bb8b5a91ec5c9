import type { City, Region } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import type { Findings, Weight } from './findings.ts';

const text = messages('map.checkRegions', {
  /** {name} is a city's name. */
  noRegion: '{name} is in no Region.',
  /** {name} is a Region's name. */
  empty: 'The Region {name} has no cities.',
  /** {name} is a Region's name. */
  noCapital: 'The Region {name} has no capital among its cities.',
  /** The number of Landmarks is even. */
  evenLandmarks: 'The map has {count, plural, =0 {no Landmarks} other {# Landmarks}}, but their number must be odd.',
});

interface Divided {
  readonly cities: readonly City[];
  readonly regions: readonly Region[];
}

export const countLandmarks = (cities: readonly City[]): number =>
  cities.reduce((count, city) => count + Number(city.landmark), 0);

/** For each Region: how many cities it has, the tile of one of them, and whether its capital is one of them. */
export function tallyRegions({ cities, regions }: Divided) {
  const tallies = regions.map(() => ({ cities: 0, tile: undefined as number | undefined, hasCapital: false }));
  for (const { region, tile } of cities) {
    if (region === null) continue;
    const tally = tallies[region]!;
    tally.cities++;
    tally.tile ??= tile;
    tally.hasCapital ||= regions[region]!.capital === tile;
  }
  return tallies;
}

/** GR-1030 and GR-1080. */
export function checkRegions(map: Divided, findings: Findings, weight: Weight): void {
  const rule = 'GR-1030';
  tallyRegions(map).forEach(({ cities, tile, hasCapital }, index) => {
    const message = say(cities === 0 ? text.empty : text.noCapital, { name: map.regions[index]!.name });
    if (!hasCapital) findings.add(weight, `/regions/${index}/capital`, { rule, message }, tile);
  });
  map.cities.forEach(({ region, name, tile }, index) => {
    if (region === null)
      findings.add(weight, `/cities/${index}/region`, { rule, message: say(text.noRegion, { name }) }, tile);
  });
  const count = countLandmarks(map.cities);
  if (count % 2 === 0)
    findings.add(weight, '/landmarkCount', { rule: 'GR-1080', message: say(text.evenLandmarks, { count }) });
}
