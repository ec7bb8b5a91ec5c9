import type { IntegerField } from '#schemas/fields.ts';
import { generationField } from '#schemas/generation.ts';
import { valueAt } from '#schemas/json.ts';
import { seatCountField } from '#schemas/map.ts';
import type { Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { checkShape } from '../shape.ts';
import { checkFords, checkPlacement } from './check-placement.ts';
import { checkRegions } from './check-regions.ts';
import { reportFairness, type StartRules } from './fairness.ts';
import { Findings } from './findings.ts';
import type { FlatMap, MapHead } from './game-map.ts';
import { groundOf } from './ground.ts';
import { REFERENCE_SEED, startsFor } from './starts.ts';

type Intent = Pick<MapHead, 'seatCount' | 'provenance'> & Pick<FlatMap, 'starts'>;

const orDefault = (field: IntegerField, value: unknown) =>
  checkShape(field, value).length > 0 ? field.default : (value as number);

/** The rules that a map was made for: those that it was generated under, or else the defaults. Its head may be invalid. */
export function startRulesOf({ seatCount, provenance, starts }: Intent): StartRules {
  const generated = (name: 'minStartSeparation' | 'startCities') =>
    orDefault(generationField.members[name], valueAt(provenance, `/parameters/${name}`));
  return {
    seats: orDefault(seatCountField, seatCount),
    minStartSeparation: generated('minStartSeparation'),
    startCities: starts?.[0]?.length ?? generated('startCities'),
  };
}

/** What holds for a map and a scenario alike. Without its terrain set, only what does not depend on that. */
export function checkGeography(map: FlatMap, set: TerrainSet | undefined, findings: Findings): void {
  if (set) checkPlacement(map, groundOf(set, map.palette), findings);
  checkRegions(map, findings, 'draft');
  checkFords(map, findings, 'warning');
}

/** MOD-800, for a map whose structure is sound. Starts that the author fixed may be unfair; picked ones may not. */
export function checkMap(map: FlatMap & Intent, set: TerrainSet | undefined): Problem[] {
  const findings = new Findings(map);
  checkGeography(map, set, findings);
  if (set) {
    const fairness = startsFor(map, groundOf(set, map.palette), startRulesOf(map), REFERENCE_SEED);
    const isFixed = fairness.starts === map.starts;
    reportFairness(fairness, findings, isFixed ? 'warning' : 'draft', isFixed ? '/starts' : '/seatCount');
  }
  return findings.problems;
}
