import type { StartReport } from './fairness.ts';

/** The figures in which starts are compared (GR-1570, GR-1580, GR-1600). */
const compared = ['neutrals', 'land', 'rivalDistance'] as const;

/** In ‰: what the worst start has of the best one's, in whichever figure they differ most. 1000 is perfectly even. */
export function evennessOf(reports: readonly StartReport[]): number {
  const shares = compared.map((figure) => {
    const values = reports.map((report) => report[figure]);
    return Math.floor((1000 * Math.min(...values)) / Math.max(1, ...values));
  });
  return Math.min(...shares);
}
