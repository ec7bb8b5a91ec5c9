import type { Unit } from '#schemas/unit.ts';
import { cityClasses, type CityClass, type CityTrait } from '#schemas/world-vocabulary.ts';

/** The Works that a city of each class makes in a turn, before Industry, traits and Integration (EC-320). */
export const cityWorks: Readonly<Record<CityClass, number>> = { town: 4, city: 6, metropolis: 9 };

/** In ‰, for Industry 1 to 4 (US-820). */
export const industryMultipliers = [1000, 1500, 2200, 3000] as const;

/** The Works that it costs to leave Industry 1, 2 and 3 (US-820). */
export const upgradeCosts = [60, 120, 200] as const;

/** The turns that a unit should take to build (US-780). */
export const buildBand = { min: 3, max: 11 } as const;

/** The most power that a unit of Industry 1 to 4 should have (US-790). */
export const powerCeilings = [60, 120, 220, 400] as const;

/** The position of a unit's tier in the tables above. A draft's tier may be out of range. */
const tierIndex = (unit: Pick<Unit, 'buildRequirements'>) =>
  Math.min(industryMultipliers.length, Math.max(1, unit.buildRequirements.minIndustry)) - 1;

/** In thousandths: what a `city` at the unit's tier and full Integration makes in a turn. */
const referenceOutput = (unit: Pick<Unit, 'buildRequirements'>) =>
  cityWorks.city * industryMultipliers[tierIndex(unit)]!;

/** Rounded up, in a `city` at the unit's own tier and full Integration (US-780). */
export function buildTurns(unit: Pick<Unit, 'cost' | 'buildRequirements'>): number {
  return Math.ceil((unit.cost * 1000) / referenceOutput(unit));
}

/** The costs that keep a unit of this tier inside the build band. */
export function costBand(unit: Pick<Unit, 'buildRequirements'>): { min: number; max: number } {
  const worksIn = (turns: number) => Math.floor((turns * referenceOutput(unit)) / 1000);
  return { min: worksIn(buildBand.min - 1) + 1, max: worksIn(buildBand.max) };
}

/** US-790. */
export function powerOf(unit: Unit): number {
  const staying = unit.flags?.bombard ? Math.max(unit.hits, unit.strikeRun) : unit.hits;
  return staying * (Math.max(unit.atkLand, unit.atkSea, unit.atkAir) + unit.def);
}

export const powerCeilingOf = (unit: Pick<Unit, 'buildRequirements'>): number => powerCeilings[tierIndex(unit)]!;

/** 0 for a town, and more for each larger class. */
export const cityClassRank = (cityClass: CityClass): number => cityClasses.names.indexOf(cityClass);

/** All that build requirements ask about a city. */
export interface BuildSite {
  readonly class: CityClass;
  readonly industry: number;
  readonly integration: number;
  readonly coastal: boolean;
  readonly traits: readonly CityTrait[];
}

/** US-350. */
export function meetsRequirements(
  { buildRequirements: needs }: Pick<Unit, 'buildRequirements'>,
  site: BuildSite,
): boolean {
  return (
    site.industry >= needs.minIndustry &&
    site.integration >= needs.minIntegration &&
    (site.coastal || !needs.coastal) &&
    cityClassRank(site.class) >= cityClassRank(needs.minCityClass) &&
    needs.requiresTraits.every((trait) => site.traits.includes(trait))
  );
}
