import { vocabulary, type NameOf } from './vocabulary.ts';

export const fuelClasses = vocabulary('fuelClass', 'AI-400', {
  quick: ['Quick', 'A tenth of the standard budget.'],
  standard: ['Standard', 'Ample for the stock AI on any map.'],
  deep: ['Deep', 'Ten times the standard budget, for an AI that searches.'],
});
export type FuelClass = NameOf<typeof fuelClasses>;

const fuelFactors: Readonly<Record<FuelClass, number>> = { quick: 1, standard: 10, deep: 100 };

/** The fuel that an AI has for each turn, and once more for starting (AI-410). */
export const aiFuel = (fuelClass: FuelClass, tiles: number): number =>
  fuelFactors[fuelClass] * (10_000_000 + 250 * tiles);

/** After this many faults, the stock AI takes the seat (AI-240). */
export const FAULTS_ALLOWED = 3;

/** The most that an AI may save of its memory. */
export const MAX_MEMORY_MIB = 8;

export interface AiName {
  readonly package: string;
  readonly key: string;
}

export const stockAi: AiName = { package: 'elc.ai', key: 'standard' };
