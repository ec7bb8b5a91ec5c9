import { greatestIndex, interpolateInferno, quantize, rgb, sum } from 'd3';
import type { CityFigures, GroundFigures } from '#authoring/lab/figures.ts';
import type { TileOverlay } from '#components/map-view/types.ts';
import { forEachWithin, type Grid } from '#engine/map/grid.ts';

/** From few fights to many. */
export const heatColours = quantize((share) => rgb(interpolateInferno(0.4 + 0.58 * share)).formatHex(), 6);

const blank = ({ width, height }: Grid) => ({ x: 0, y: 0, width, height, values: new Uint8Array(width * height) });

/** Dims the ground where nobody fought. The scale is of square roots, since a few places see most of the fighting. */
export function fightsOverlay(grid: Grid, { fights, cities }: GroundFigures): TileOverlay {
  const area = blank(grid);
  const most = fights[0]?.fights ?? 1;
  const isCity = new Set(cities.map(({ tile }) => tile));
  for (const place of fights) {
    const heat = Math.ceil(heatColours.length * Math.sqrt(place.fights / most));
    // A city's picture hides its own tile, so its colour goes round it.
    const reach = Number(isCity.has(place.tile));
    forEachWithin(grid, place.tile, reach, (tile) => (area.values[tile] = Math.max(area.values[tile]!, heat)));
  }
  return { ...area, colours: ['#141c2c80', ...heatColours.map((colour) => `${colour}e6`)] };
}

/** The seat that holds a city most often, unless it is neutral more often still. */
export function usualHolder({ held }: CityFigures, games: number): number | undefined {
  const seat = greatestIndex(held)!;
  return held[seat]! >= games - sum(held) ? seat : undefined;
}

/** A seat has a city as a rule when it holds it in this share of the games. */
const asRule = 2 / 3;

/** Colours the ground round each city for its usual holder, in stripes where the city often goes another way. */
export function holdersOverlays(
  grid: Grid,
  { cities, games }: GroundFigures,
  colours: readonly string[],
): TileOverlay[] {
  const [sure, contested] = [blank(grid), blank(grid)];
  for (const city of cities) {
    const seat = usualHolder(city, games);
    if (seat === undefined) continue;
    const { values } = city.held[seat]! >= asRule * games ? sure : contested;
    forEachWithin(grid, city.tile, 2, (tile) => (values[tile] = seat + 1));
  }
  const look = { colours: [undefined, ...colours.map((colour) => `${colour}b0`)], outlined: true };
  return [
    { ...contested, ...look, hatched: true },
    { ...sure, ...look },
  ];
}
