import { sizeTiers, tierSizes, type SizeTier } from '#schemas/generation.ts';
import type { Size } from './grid.ts';

/** The longest side that the game is tested with (GR-250). */
export const TESTED_SIDE = 1024;

export const isBeyondTested = ({ width, height }: Size): boolean => Math.max(width, height) > TESTED_SIDE;

const areaOf = ({ width, height }: Size) => width * height;

/** The tier with this many tiles, or else the tiers on either side, where there are any (GR-240). */
export function placeAmongTiers(size: Size): { tier?: SizeTier; above?: SizeTier; below?: SizeTier } {
  const excess = (name: SizeTier) => areaOf(size) - areaOf(tierSizes[name]);
  const tier = sizeTiers.names.find((name) => excess(name) === 0);
  if (tier) return { tier };
  return {
    above: sizeTiers.names.findLast((name) => excess(name) > 0),
    below: sizeTiers.names.find((name) => excess(name) < 0),
  };
}
