import { checkMap } from '#engine/map/check-map.ts';
import { checkReferences } from '#engine/map/check-structure.ts';
import { Findings } from '#engine/map/findings.ts';
import { flatten, isMapDraft, layersOf } from '#engine/map/game-map.ts';
import { checkScenarioReferences } from '#engine/scenario/check-references.ts';
import { checkShape } from '#engine/shape.ts';
import { conform } from '#schemas/field-values.ts';
import type { GroupField } from '#schemas/fields.ts';
import { valueAt } from '#schemas/json.ts';
import { mapField, mapMembers } from '#schemas/map.ts';
import type { Problem } from '#schemas/problem.ts';
import { isScenario } from '#schemas/scenario.ts';
import { terrainSetField, type TerrainSet } from '#schemas/terrain-set.ts';
import type { CheckContext, FileChecker, ItemReference } from '../check/checker.ts';
import { chunkPathOf, describeMap, readMap, type WholeMap } from './codec.ts';

/** The terrain set that a map's document or draft names. */
export function terrainSetOf(document: unknown): ItemReference {
  return { type: 'terrainSets', ...conform(mapMembers.terrainSet, valueAt(document, '/terrainSet')) };
}

export async function findTerrainSet(document: unknown, context: CheckContext): Promise<TerrainSet | undefined> {
  const set = await context.find(terrainSetOf(document));
  return set === undefined ? undefined : conform(terrainSetField, set);
}

/** `readMap`, for a file of a package or for a project's draft, whose tiles are sound by construction. */
export async function mapUnderCheck(
  document: unknown,
  context: CheckContext,
  field: GroupField = mapField,
): Promise<{ map?: WholeMap; problems: Problem[] }> {
  if (isMapDraft(document)) {
    const map = flatten(document);
    const findings = new Findings(map);
    checkReferences(map, findings);
    if (isScenario(map)) checkScenarioReferences(map, findings);
    const problems = [
      ...checkShape(field, { ...describeMap(map), layers: layersOf(() => [0, 1]) }),
      ...findings.problems,
    ];
    return findings.problems.length > 0 ? { problems } : { map, problems };
  }
  const path = chunkPathOf(document, context.path);
  if (path === undefined || context.blob(path))
    return readMap(document, path === undefined ? undefined : await context.bytes(path), field);
  // The package check reports the missing file.
  return { problems: readMap(document, undefined, field).problems.filter(({ pointer }) => pointer !== '/chunk') };
}

export const mapChecker: FileChecker = {
  reaches(document, path) {
    const chunk = chunkPathOf(document, path);
    return chunk === undefined ? [] : [{ path: chunk, pointer: '/chunk' }];
  },
  references: (document) => [{ ...terrainSetOf(document), pointer: '/terrainSet' }],
  async check(document, context) {
    const { map, problems } = await mapUnderCheck(document, context);
    if (!map) return problems;
    return [...problems, ...checkMap(map, await findTerrainSet(document, context))];
  },
};
