import type { Size } from '#engine/map/grid.ts';

// The pixels to a tile in a picture of a map.

const MAX_SCALE = 32;
/** The longest side of a picture. Past this, encoders and viewers run out of memory. */
const LONGEST_PICTURE = 8192;

export const largestScale = ({ width, height }: Size): number =>
  Math.min(MAX_SCALE, Math.floor(LONGEST_PICTURE / Math.max(width, height)));

export const defaultScale = ({ width, height }: Size): number =>
  Math.min(16, Math.max(1, Math.floor(2048 / Math.max(width, height))));
