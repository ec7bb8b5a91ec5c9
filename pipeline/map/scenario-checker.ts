import { beforePublishing, checkScenario } from '#engine/scenario/check.ts';
import { conform } from '#schemas/field-values.ts';
import { valueAt } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';
import { parameterKeys } from '#schemas/rule-preset.ts';
import { isScenario, scenarioField, scenarioMembers } from '#schemas/scenario.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { FileChecker, ItemReference } from '../check/checker.ts';
import { findTerrainSet, mapChecker, mapUnderCheck, terrainSetOf } from './checker.ts';

/** The unit set that a scenario's document or draft names. */
const unitSetOf = (document: unknown): ItemReference => ({
  type: 'unitSets',
  ...conform(scenarioMembers.unitSet, valueAt(document, '/unitSet')),
});

const victoryPointers = new Set(
  parameterKeys.flatMap((key) => (key.startsWith('victory.') ? `/parameters/${key}` : [])),
);

export const scenarioChecker: FileChecker = {
  ...mapChecker,
  references: (document) => [
    { ...terrainSetOf(document), pointer: '/terrainSet' },
    { ...unitSetOf(document), pointer: '/unitSet' },
  ],
  async check(document, context) {
    const { map, problems } = await mapUnderCheck(document, context, scenarioField);
    // A victory parameter that is out of range only warns until the scenario is published (MOD-800).
    const isOutOfRange = ({ pointer }: Problem) =>
      victoryPointers.has(pointer) && Number.isInteger(valueAt(document, pointer));
    const ofForm = problems.map((problem) => (isOutOfRange(problem) ? beforePublishing(problem) : problem));
    if (!map || !isScenario(map)) return ofForm;
    const units = await context.find(unitSetOf(document));
    const unitSet = units === undefined ? undefined : conform(unitSetField, units);
    const reported = new Set(problems.map(({ pointer }) => pointer));
    const ofRules = checkScenario(map, await findTerrainSet(document, context), unitSet);
    return [...ofForm, ...ofRules.filter(({ pointer }) => !reported.has(pointer))];
  },
};
