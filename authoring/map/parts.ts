import type { City } from '#schemas/map.ts';
import { seatsPart, unitsPart } from '../scenario/parts.ts';
import { Placement, type Clip } from './clip.ts';
import type { Point } from '#engine/map/grid.ts';
import { Refusal } from '#schemas/problem.ts';
import { citiesPart } from './parts/cities.ts';
import { edgesPart } from './parts/edges.ts';
import { installationsPart } from './parts/installations.ts';
import type { MapPart } from './parts/part.ts';
import { terrainPart } from './parts/terrain.ts';
import { TileSet } from './tile-set.ts';
import type { Step, Work } from './work.ts';

/** Everything that lies on tiles. What a part's rules depend on comes before it. */
export const mapParts = {
  terrain: terrainPart,
  cities: citiesPart,
  installations: installationsPart,
  edges: edgesPart,
  seats: seatsPart,
  units: unitsPart,
} satisfies Record<string, MapPart>;

export type PartName = keyof typeof mapParts;
export const partNames = Object.keys(mapParts) as readonly PartName[];

/** The placement stage of every edit: whatever a change to some tiles has left against the rules goes, and is counted. */
export const tidy =
  (touched: TileSet): Step =>
  (work) => {
    for (const name of partNames) mapParts[name].tidy?.(work, touched);
  };

function throughParts(
  work: Work,
  names: readonly PartName[],
  touched: TileSet,
  act: (part: MapPart) => Refusal | void,
) {
  const before = work.map;
  for (const name of partNames.filter((each) => names.includes(each))) {
    const refusal = act(mapParts[name]);
    if (refusal instanceof Refusal) return refusal;
  }
  return work.map === before ? undefined : tidy(touched)(work);
}

/** What is asked for goes uncounted, so the ground is erased last. */
export const erase =
  (tiles: TileSet, names: readonly PartName[], terrain: string): Step =>
  (work) => {
    for (const name of names) if (name !== 'terrain') mapParts[name].erase(work, tiles, terrain);
    const refusal = throughParts(work, names.includes('terrain') ? ['terrain'] : [], tiles, (part) =>
      part.erase(work, tiles, terrain),
    );
    // A unit may have needed the Road or the city, though the ground is as it was.
    return refusal ?? (names.some((name) => name !== 'terrain') ? unitsPart.tidy!(work, tiles) : undefined);
  };

/** Takes some cities off the map, with whatever could only stand by them. */
export const razeCities =
  (cities: readonly City[]): Step =>
  (work) =>
    erase(
      TileSet.of(
        work.map,
        cities.map(({ tile }) => tile),
      ),
      ['cities'],
      '',
    )(work);

export const paste =
  (clip: Clip, at: Point, names: readonly PartName[] = partNames): Step =>
  (work) => {
    const placement = new Placement(clip, work.map, at);
    return throughParts(work, names, placement.tiles, (part) => part.paste(work, placement));
  };
