// Draws from the host's seeded stream. They are fetched in batches, since each call to the host costs fuel.
import { random } from './host';

const batchSize = 256;
let batch = new Uint32Array(0);
let used = 0;

/** 32 uniform bits. */
export function randomBits(): u32 {
  if (used === batch.length) {
    batch = random.draw(batchSize);
    used = 0;
  }
  return batch[used++];
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(bound: i32): i32 {
  return i32((u64(randomBits()) * u64(bound)) >> 32);
}

/** A whole number from `min` to `max`, both included. */
export function randomBetween(min: i32, max: i32): i32 {
  return min + randomBelow(max - min + 1);
}

/** True `perMille` times in a thousand. */
export function chance(perMille: i32): bool {
  return randomBelow(1000) < perMille;
}

/** Shuffles an array or a typed array in place. */
export function shuffle<List>(items: List): void {
  for (let index = items.length - 1; index > 0; index--) {
    const other = randomBelow(index + 1);
    const item = items[index];
    items[index] = items[other];
    items[other] = item;
  }
}
