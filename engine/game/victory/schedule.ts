import type { FullTerms } from '../../presets/parameters.ts';

export const EBB_PERIOD = 10;
export const WARRANT_PERIOD = 20;

type ShareSettings = NonNullable<FullTerms['tracks']['dominion']>;

/** The Ebb (VC-400): the ‰ share that a Track asks for in some turn. */
export function thresholdAt({ threshold, floor, ebb }: Omit<ShareSettings, 'vigil'>, turn: number): number {
  return Math.max(floor, threshold - ebb * Math.floor(turn / EBB_PERIOD));
}

/** The Landmarks that score for Ascendancy in some turn. */
export function activeLandmarks({ tracks }: FullTerms, rotation: readonly number[], turn: number): number[] {
  if (!tracks.ascendancy) return [];
  const { A, RotP } = tracks.ascendancy;
  const first = Math.floor((turn - 1) / RotP) * A;
  return Array.from({ length: Math.min(A, rotation.length) }, (_, at) => rotation[(first + at) % rotation.length]!);
}
