import fc from 'fast-check';

/** Runs a property with a fixed seed, so that a failure repeats. `SEED` and `RUNS` explore further. */
export function holds<T>(property: fc.IRawProperty<T>, runs = 100) {
  return fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? runs) });
}
