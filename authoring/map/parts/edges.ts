import { across, edgeLayers, type Edge } from '#engine/map/edges.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { OFF_MAP } from '#engine/map/grid.ts';
import { edgeFault } from '#engine/map/placement.ts';
import { messages, term } from '#schemas/message.ts';
import { copyLayer } from '../copy-layer.ts';
import { readerOf, setValues } from '../layer-edits.ts';
import { forEachMarkedNear } from '../search.ts';
import { edgeAtSpot, spotOfEdge } from '../spots.ts';
import type { TileSet } from '../tile-set.ts';
import type { Work } from '../work.ts';
import type { MapPart } from './part.ts';

const text = messages('map.lostEdges', {
  /** One item of the list in "Removed …". Each edge of a tile along which a River ran is one stretch. */
  lost: '{count, plural, one {# stretch} other {# stretches}} of River',
});

export interface CodedEdge extends Edge {
  readonly code: number;
}

/** The Rivers, Fords and Bridges that have one of some tiles, or two of them, on their banks. */
export function edgesBy(map: ChunkedMap, tiles: TileSet, banks: 1 | 2): CodedEdge[] {
  const found: CodedEdge[] = [];
  for (const layer of edgeLayers) {
    forEachMarkedNear(map.layers[layer], tiles, (tile, code) => {
      const far = across(map, layer, tile);
      if (Number(tiles.has(tile)) + Number(far !== OFF_MAP && tiles.has(far)) >= banks)
        found.push({ layer, tile, code });
    });
  }
  return found;
}

/** Where an edge is given twice, the later code stands. */
export function putEdges(work: Work, edges: readonly CodedEdge[]): void {
  for (const name of edgeLayers) {
    const codes = new Map(edges.filter(({ layer }) => layer === name).map(({ tile, code }) => [tile, code]));
    work.setLayer(name, setValues(work.map.layers[name], codes));
  }
}

export const cleared = (edges: readonly Edge[]): CodedEdge[] => edges.map((edge) => ({ ...edge, code: 0 }));

/** Says why a River cannot lie on an edge, if it cannot. */
export function edgeJudge({ map, ground }: Work) {
  const terrainAt = readerOf(map.layers.terrain);
  return ({ layer, tile }: Edge) => {
    const far = across(map, layer, tile);
    return edgeFault(ground, terrainAt(tile), far === OFF_MAP ? undefined : terrainAt(far));
  };
}

export const edgesPart: MapPart = {
  ...term('mapPart.edges', 'Rivers', 'Rivers, with their Fords and Bridges.'),

  erase: (work, tiles) => putEdges(work, cleared(edgesBy(work.map, tiles, 1))),

  /** The clip brings the edges of its border too, and leaves the map's own where it has none there. */
  paste(work, placement) {
    const source = placement.clip.map;
    const moved = edgesBy(source, placement.sourceTiles, 1).flatMap((edge) => {
      const spot = placement.moveSpot(spotOfEdge(source, edge));
      const target = spot && edgeAtSpot(work.map, spot);
      return target ? [{ ...target, code: edge.code }] : [];
    });
    putEdges(work, [...cleared(edgesBy(work.map, placement.tiles, 2)), ...moved]);
  },

  resize(work, placement) {
    const source = placement.clip.map;
    for (const name of edgeLayers)
      work.setLayer(name, copyLayer(source.layers[name], work.map.layers[name], placement));
    const { cutOff } = placement;
    work.lose(text.lost, edgesBy(source, cutOff, 1).filter(({ tile }) => cutOff.has(tile)).length);
  },

  tidy(work, touched) {
    const stranded = edgesBy(work.map, touched, 1).filter(edgeJudge(work));
    putEdges(work, cleared(stranded));
    work.lose(text.lost, stranded.length);
  },
};
