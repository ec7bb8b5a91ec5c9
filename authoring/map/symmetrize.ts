import { wrapsX, wrapsY, type Grid, type Point, type Rect } from '#engine/map/grid.ts';
import { Refusal } from '#schemas/problem.ts';
import { Placement, upright, type Orientation } from './clip.ts';
import { mapParts, partNames, tidy } from './parts.ts';
import { cleared, edgesBy, putEdges } from './parts/edges.ts';
import { electCapitals } from './regions.ts';
import { spotOfEdge } from './spots.ts';
import { edgeTwins, type Symmetry } from './symmetry.ts';
import { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

/** Which halves are kept. By default, the west and the north. */
export interface Kept {
  readonly east?: boolean;
  readonly south?: boolean;
}

interface Copy extends Partial<Orientation> {
  readonly area: Rect;
  readonly at: Point;
  readonly fold?: number;
}

/** The middle line of an odd side belongs to neither half. */
function halvesOf(side: number, keepsFar = false) {
  const [length, far] = [side >> 1, side - (side >> 1)];
  return { length, from: keepsFar ? far : 0, to: keepsFar ? 0 : far };
}

function copiesFor(grid: Grid, symmetry: Symmetry, kept: Kept): Copy[] {
  const { width, height } = grid;
  const [x, y] = [halvesOf(width, kept.east), halvesOf(height, kept.south)];
  const across = { area: { x: x.from, y: 0, width: x.length, height }, at: { x: x.to, y: 0 }, flipX: !wrapsX(grid) };
  const down = { area: { x: 0, y: y.from, width, height: y.length }, at: { x: 0, y: y.to }, flipY: !wrapsY(grid) };
  const middleRow = { area: { ...across.area, y: y.length, height: 1 }, at: { x: x.to, y: y.length }, flipX: true };
  const turn = [{ ...down, flipX: true, flipY: true }, ...(height % 2 === 1 ? [middleRow] : [])];
  return { none: [], horizontal: [across], vertical: [down], quad: [across, { ...down, fold: 2 }], turn }[symmetry];
}

/** Of each edge and its twins, the one furthest into the kept halves speaks for all. That settles the axes too. */
const matchEdges =
  (symmetry: Symmetry, kept: Kept): Step =>
  (work) => {
    const { map } = work;
    const depth = ({ x, y }: Point) => (kept.south ? -y : y) * 4 * map.width + (kept.east ? -x : x);
    const edges = edgesBy(map, TileSet.all(map), 1);
    const matched = edges.flatMap((edge) => {
      const twins = edgeTwins(map, symmetry, edge);
      const leads = twins.every((twin) => depth(spotOfEdge(map, twin)) >= depth(spotOfEdge(map, edge)));
      return leads ? twins.map((twin) => ({ ...twin, code: edge.code })) : [];
    });
    putEdges(work, [...cleared(edges), ...matched]);
  };

/** Makes a map symmetric by copying the kept half, or quarter, over the rest (MOD-740). */
export const symmetrize =
  (symmetry: Symmetry, kept: Kept = {}): Step =>
  (work) => {
    const names = partNames.filter((name) => name !== 'edges');
    for (const { area, at, ...orientation } of copiesFor(work.map, symmetry, kept)) {
      const target = new TileSet(work.map).addRect({ ...area, ...at });
      const hadCapitals = work.map.regions.every(({ capital }) => capital !== null);
      for (const name of names) if (name !== 'terrain') mapParts[name].erase(work, target, '');
      if (hadCapitals) electCapitals(work);
      const placement = new Placement({ map: work.map, area, ...upright, fold: 1, ...orientation }, work.map, at);
      for (const name of names) {
        const refusal = mapParts[name].paste(work, placement);
        if (refusal instanceof Refusal) return refusal;
      }
    }
    matchEdges(symmetry, kept)(work);
    return tidy(TileSet.all(work.map))(work);
  };
