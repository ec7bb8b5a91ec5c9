/** The most that `vision` and `sight` add up to, or `visionAir` reaches. */
const MAX_RANGE = 16;

/** The number of tiles within a distance of one tile, itself included. */
export const tilesWithin = (range: number): number => (2 * range + 1) * (2 * range + 1);

/** One step back along the straight line to the observer, rounded alike in every direction. */
const nearer = (offset: number, ring: number) =>
  Math.sign(offset) * Math.floor((2 * Math.abs(offset) * (ring - 1) + ring - 1) / (2 * ring));

function traceLines() {
  const offsets: { dx: number; dy: number; ring: number }[] = [];
  for (let dy = -MAX_RANGE; dy <= MAX_RANGE; dy++) {
    for (let dx = -MAX_RANGE; dx <= MAX_RANGE; dx++) {
      offsets.push({ dx, dy, ring: Math.max(Math.abs(dx), Math.abs(dy)) });
    }
  }
  offsets.sort((a, b) => a.ring - b.ring);
  const key = (dx: number, dy: number) => dy * 64 + dx;
  const positions = new Map(offsets.map(({ dx, dy }, at) => [key(dx, dy), at]));
  return {
    dx: Int8Array.from(offsets, ({ dx }) => dx),
    dy: Int8Array.from(offsets, ({ dy }) => dy),
    ring: Uint8Array.from(offsets, ({ ring }) => ring),
    through: Uint16Array.from(offsets, ({ dx, dy, ring }) =>
      ring === 0 ? 0 : positions.get(key(nearer(dx, ring), nearer(dy, ring)))!,
    ),
  };
}

/** The offsets around an observer, nearest first. `through` is the position of the one that each is seen across. */
export const sightLines = traceLines();
