import { isMapDraft } from '#engine/map/game-map.ts';
import { scaledShares, sumOfShares } from '#engine/terrain/mix-rules.ts';
import type { Item } from '#schemas/manifest.ts';
import { Refusal } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { adoptTerrainSet, missingTerrains } from '../map/terrain-change.ts';
import { perform } from '../map/work.ts';
import { changeDocument, editDocument, inOrder, manifestOf, type Edit } from '../project/project.ts';
import { deleteRecord } from '../project/records.ts';
import { itemsNaming } from '../project/references.ts';
import { evenShares, terrainListOf, terrainSetIn } from './terrain-edits.ts';

/** Each mix that summed to 100 still does: the other terrains take up the share. */
const rescaleMixes =
  (item: Item, former: TerrainSet): Edit =>
  (project) => {
    const set = terrainSetIn(project, item);
    const changes = set.mixes.flatMap(({ shares }, index) => {
      const sum = sumOfShares(shares);
      if (sum === 100 || sumOfShares(former.mixes[index]!.shares) !== 100) return [];
      return { pointer: `/mixes/${index}/shares`, value: sum > 0 ? scaledShares(shares) : evenShares(set) };
    });
    return changeDocument(item.path, changes)(project);
  };

/** On the project's own maps, the tiles of a terrain that has gone become the terrain most like it. */
const repaintMaps =
  (item: Item, former: TerrainSet): Edit =>
  (project) => {
    const set = terrainSetIn(project, item);
    const repaint = (map: unknown) => {
      if (!isMapDraft(map)) return map;
      const missing = missingTerrains(map, set, former);
      const mapping = new Map(missing.map(({ id, suggested }) => [id, suggested]));
      const outcome = missing.length === 0 ? { map } : perform({ map, set }, adoptTerrainSet(map.terrainSet, mapping));
      return outcome instanceof Refusal ? outcome : outcome.map;
    };
    const maps = itemsNaming(project, (each) => each.package === manifestOf(project).id && each.key === item.key);
    return inOrder(...maps.map(({ path }) => editDocument(path, repaint)))(project);
  };

/** Removes a terrain, and leaves its set's mixes and maps sound. */
export const deleteTerrain =
  (item: Item, position: number): Edit =>
  (project) => {
    const former = terrainSetIn(project, item);
    return inOrder(
      deleteRecord(terrainListOf(item), position),
      rescaleMixes(item, former),
      repaintMaps(item, former),
    )(project);
  };
