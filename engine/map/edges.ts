import { edgeCodes } from '#schemas/map.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { FlatMap } from './game-map.ts';
import { step, wrapsX, wrapsY, xOf, yOf, type Grid } from './grid.ts';

export const edgeLayers = ['edgeEast', 'edgeSouth'] as const;
export type EdgeLayer = (typeof edgeLayers)[number];

/** The line between a tile and its neighbour to the east or to the south. */
export interface Edge {
  readonly layer: EdgeLayer;
  readonly tile: number;
}

/** The tile on the far side of an edge, or `OFF_MAP`. */
export const across = (grid: Grid, layer: EdgeLayer, tile: number): number =>
  layer === 'edgeEast' ? step(grid, tile, 1, 0) : step(grid, tile, 0, 1);

/** Visits each tile whose value is not 0, in a layer where few are. */
export function forEachMarked(values: Uint8Array, visit: (tile: number, value: number) => void): void {
  const view = new DataView(values.buffer, values.byteOffset, values.length);
  const lastWord = values.length - 4;
  for (let tile = 0; tile < values.length; tile++) {
    while (tile < lastWord && view.getInt32(tile, true) === 0) tile += 4;
    if (values[tile] !== 0) visit(tile, values[tile]!);
  }
}

/** A chain with this many edges needs a Ford (GR-1550). */
const LONG_CHAIN = 4;

/** The chains of River edges, joined at corners, that are long enough to need a Ford and have none. */
export function unfordedRivers(map: FlatMap): Edge[][] {
  const columns = map.width + Number(!wrapsX(map));
  const rows = map.height + Number(!wrapsY(map));
  const corner = (tile: number, dx: number, dy: number) =>
    ((yOf(map, tile) + dy) % rows) * columns + ((xOf(map, tile) + dx) % columns);
  const sets = new DisjointSets(columns * rows);
  const edges: Edge[] = [];
  const fords: number[] = [];
  for (const layer of edgeLayers) {
    forEachMarked(map.layers[layer], (tile, code) => {
      sets.join(layer === 'edgeEast' ? corner(tile, 1, 0) : corner(tile, 0, 1), corner(tile, 1, 1));
      if (code === edgeCodes.ford) fords.push(tile);
      else edges.push({ layer, tile });
    });
  }
  const chainOf = (tile: number) => sets.find(corner(tile, 1, 1));
  const forded = new Set(fords.map(chainOf));
  const chains = new Map<number, Edge[]>();
  for (const edge of edges) {
    const chain = chainOf(edge.tile);
    if (forded.has(chain)) continue;
    if (!chains.has(chain)) chains.set(chain, []);
    chains.get(chain)!.push(edge);
  }
  return [...chains.values()].filter((chain) => chain.length >= LONG_CHAIN);
}
