import type { Edge } from '#engine/map/edges.ts';
import { valueOf } from '#engine/map/layer.ts';
import { installationFault } from '#engine/map/placement.ts';
import { edgeCodes, installationBits } from '#schemas/map.ts';
import { Refusal } from '#schemas/problem.ts';
import type { Crossing, Installation } from '#schemas/world-vocabulary.ts';
import { unitsPart } from '../scenario/parts.ts';
import { paintLayer, recoding } from './layer-edits.ts';
import { erase } from './parts.ts';
import { edgeJudge, putEdges } from './parts/edges.ts';
import { citiesOn, matching } from './search.ts';
import { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

/** What the painting tools put on tiles. */
export type Ink = { readonly terrain: string } | { readonly installation: Installation };

export const paintTerrain = (tiles: TileSet, id: string): Step => erase(tiles, ['terrain'], id);

/** Skips the tiles where it may not stand, and refuses if that is all of them. */
export const addInstallation =
  (tiles: TileSet, name: Installation): Step =>
  (work) => {
    const { map, ground } = work;
    const bit = installationBits[name];
    const settled = TileSet.of(
      map,
      citiesOn(map, tiles).map(({ tile }) => tile),
    );
    const allowed = matching(map.layers.terrain, tiles, (value) => (ground.allows[value]! & bit) !== 0).without(
      settled,
    );
    work.setLayer(
      'installations',
      paintLayer(
        map.layers.installations,
        allowed,
        recoding((mask) => mask | bit),
      ),
    );
    const first = allowed.isEmpty ? tiles.first() : undefined;
    return first === undefined
      ? undefined
      : installationFault(ground, valueOf(map.layers.terrain, first), bit, settled.has(first));
  };

const removeInstallation =
  (tiles: TileSet, name: Installation): Step =>
  (work) => {
    const without = recoding((mask) => mask & ~installationBits[name]);
    work.setLayer('installations', paintLayer(work.map.layers.installations, tiles, without));
    unitsPart.tidy!(work, tiles);
  };

/** `removes` takes an installation away, and has no meaning for terrain. */
export function paint(tiles: TileSet, ink: Ink, removes = false): Step {
  if ('terrain' in ink) return paintTerrain(tiles, ink.terrain);
  return (removes ? removeInstallation : addInstallation)(tiles, ink.installation);
}

/**
 * Skips the edges where a River may not lie, and refuses if that is all of them. A River drawn over a Ford or a Bridge
 * keeps it, and a Ford or a Bridge that is removed leaves its River.
 */
export const paintEdges =
  (edges: readonly Edge[], crossing: Crossing, removes: boolean): Step =>
  (work) => {
    const faults = edges.map(edgeJudge(work));
    if (!removes && faults.every((fault) => fault instanceof Refusal)) return faults[0];
    const code = edgeCodes[crossing];
    const next = (old: number) => {
      if (crossing === 'river') return removes ? 0 : old || code;
      return !removes ? code : old === code ? edgeCodes.river : old;
    };
    const allowed = edges.filter((_, index) => removes || !faults[index]);
    return putEdges(
      work,
      allowed.map((edge) => ({ ...edge, code: next(valueOf(work.map.layers[edge.layer], edge.tile)) })),
    );
  };
