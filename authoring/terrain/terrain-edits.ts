import { withValue } from '#engine/cells/columns.ts';
import { usualCosts } from '#engine/terrain/check.ts';
import { isWater } from '#engine/terrain/ground.ts';
import { scaledShares } from '#engine/terrain/mix-rules.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import { isObject, own, pointerTo, valueAt, type JsonObject } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainField, terrainSetField, type Terrain, type TerrainSet } from '#schemas/terrain-set.ts';
import { changeDocument, editDocument, inOrder, type Edit, type Project } from '../project/project.ts';
import { insertRecord, recordsIn, type NewRecord, type RecordList } from '../project/records.ts';

const text = messages('terrainEdits', {
  /** The name of the land in a new terrain set. */
  land: 'Plains',
  /** The name of the water in a new terrain set. */
  water: 'Ocean',
  /** The name of the one terrain mix in a new terrain set. */
  mix: 'Standard',
});

export const terrainListOf = (item: Item): RecordList => ({ item, member: 'terrains' });
export const mixListOf = (item: Item): RecordList => ({ item, member: 'mixes' });

export const terrainSetIn = (project: Project, item: Item): TerrainSet =>
  conform(terrainSetField, project.documents.get(item.path));

/** Open land, drawn with the stock art until it is given its own. */
const blankTerrain = (id: string, name: string): Terrain => ({
  ...defaultOf(terrainField),
  id,
  name,
  assetKeys: ['plains.base'],
});

/** The least that any unit set can be played on. */
export function firstTerrains(t: (message: Message) => string): JsonObject {
  const land = blankTerrain('plains', t(text.land));
  const water = { ...blankTerrain('ocean', t(text.water)), family: 'water', depth: 3, assetKeys: ['ocean.base'] };
  return {
    terrains: [land, water],
    movementCosts: { plains: usualCosts(land), ocean: usualCosts(water) },
    mixes: [{ id: 'standard', name: t(text.mix), shares: { plains: 100 } }],
  };
}

/** Inserts a terrain, with its row of costs. */
export const addTerrain =
  (item: Item, position: number, { id, name, like = -1 }: NewRecord): Edit =>
  (project) => {
    const set = terrainSetIn(project, item);
    const model = recordsIn(project, terrainListOf(item))[like];
    const terrain = isObject(model) ? { ...model, id, name } : blankTerrain(id, name);
    const costs = own(set.movementCosts, set.terrains[like]?.id ?? '') ?? usualCosts(conform(terrainField, terrain));
    const addCosts = changeDocument(item.path, [{ pointer: pointerTo('/movementCosts', id), value: costs }]);
    return inOrder(insertRecord(terrainListOf(item), position, terrain), addCosts)(project);
  };

/** A mix that gives every land terrain the same share. */
export function evenShares({ terrains }: TerrainSet) {
  const land = terrains.filter((terrain) => !isWater(terrain));
  return land.length > 0 ? scaledShares(Object.fromEntries(land.map(({ id }) => [id, 1]))) : {};
}

export const addMix =
  (item: Item, position: number, { id, name, like = -1 }: NewRecord): Edit =>
  (project) => {
    const set = terrainSetIn(project, item);
    return insertRecord(mixListOf(item), position, { id, name, shares: set.mixes[like]?.shares ?? evenShares(set) })(
      project,
    );
  };

/** Sets values of a terrain set by pointer. A share of 0 is left out, as is an installation that is allowed. */
export const setTerrainValues = (item: Item, values: readonly { pointer: string; value: unknown }[]): Edit =>
  editDocument(item.path, (draft) =>
    values.reduce((state, { pointer, value }) => {
      const isNoShare = value === 0 && pointer.startsWith('/mixes/');
      if (isNoShare && valueAt(state, pointer) === undefined) return state;
      return withValue(terrainSetField, state, pointer, isNoShare ? undefined : value);
    }, draft),
  );
