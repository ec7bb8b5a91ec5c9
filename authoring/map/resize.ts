import { cityTable } from '#engine/map/city-table.ts';
import { layersOf } from '#engine/map/game-map.ts';
import { boundsOf, overlap, type Grid, type Rect } from '#engine/map/grid.ts';
import { filledLayer } from '#engine/map/layer.ts';
import { MAX_SIDE, MIN_SIDE, type Topology } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { Placement, upright } from './clip.ts';
import { rectangleIn } from './footprints.ts';
import { paletteValue } from './palette.ts';
import { mapParts, partNames, tidy } from './parts.ts';
import { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

const text = messages('map.resize', {
  /** Why a map cannot be given a size. */
  size: 'That would make the map {width} × {height}, but each side must be from {min} to {max} tiles.',
});

/** The rows and columns to add on each side. A negative number removes some. */
export type Margins = Readonly<Record<'north' | 'east' | 'south' | 'west', number>>;

export function sizeFault(width: number, height: number): Refusal | undefined {
  if ([width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE)) return undefined;
  return new Refusal('GR-120', say(text.size, { width, height, min: MIN_SIDE, max: MAX_SIDE }));
}

/** The outermost tiles of a rectangle: the only ones whose neighbours a new size or topology changes. */
const rimOf = (grid: Grid, rect: Rect) => TileSet.covering(grid, rectangleIn(rect, false));

/** Everything on the map moves together. New tiles get the terrain `fill`. */
export const resize =
  ({ north, east, south, west }: Margins, fill: string): Step =>
  (work) => {
    if (north === 0 && east === 0 && south === 0 && west === 0) return undefined;
    const size = { width: work.map.width + west + east, height: work.map.height + north + south };
    const value = sizeFault(size.width, size.height) ?? paletteValue(work, fill);
    if (value instanceof Refusal) return value;
    const { map } = work;
    const at = { x: west, y: north };
    const placement = new Placement({ map, area: boundsOf(map), ...upright }, { ...size, topology: 'flat' }, at);
    work.update({
      ...size,
      layers: layersOf((name) => filledLayer(size, name === 'terrain' ? value : 0)),
      cities: cityTable(size),
    });
    for (const name of partNames) mapParts[name].resize(work, placement);
    const kept = overlap({ ...boundsOf(map), ...at }, boundsOf(size));
    return tidy(rimOf(work.map, kept ?? boundsOf(size)))(work);
  };

/** Keeps only a rectangle of the map. */
export const crop =
  ({ x, y, width, height }: Rect, fill: string): Step =>
  (work) =>
    resize({ west: -x, north: -y, east: x + width - work.map.width, south: y + height - work.map.height }, fill)(work);

export const setTopology =
  (topology: Topology): Step =>
  (work) => {
    work.update({ topology });
    return tidy(rimOf(work.map, boundsOf(work.map)))(work);
  };
