/**
 * The four 32-bit words of a xoshiro128** generator, as signed integers. It is plain JSON, so game state can hold it.
 * A draw changes it in place: copy it with `[...stream]` to keep a position.
 */
export type Stream = [number, number, number, number];

/** The streams that one seed gives (AR-400). Others, for tools, take any other ASCII name. */
export const streamNames = {
  mapGeneration: 'mapgen',
  starts: 'starts',
  combat: 'combat',
  victory: 'victory',
  ai: (seat: number) => `ai.${seat}`,
} as const;

const u64 = (value: bigint) => BigInt.asUintN(64, value);

/** Reads a seed as documents write it: a decimal u64. */
export function parseSeed(written: string): bigint | undefined {
  if (!/^\d{1,20}$/.test(written)) return undefined;
  const seed = BigInt(written);
  return seed === u64(seed) ? seed : undefined;
}

function fnv1a(name: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < name.length; at++) hash = u64((hash ^ BigInt(name.charCodeAt(at))) * 0x100000001b3n);
  return hash;
}

/** The `count`th output of SplitMix64, counted from 1. */
function splitMix(seed: bigint, count: bigint): bigint {
  let bits = u64(seed + count * 0x9e3779b97f4a7c15n);
  bits = u64((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = u64((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** The state is the first two outputs of SplitMix64 on the seed XOR the name's FNV-1a hash, low word first. */
export function openStream(seed: bigint | string, name: string): Stream {
  const key = BigInt(seed) ^ fnv1a(name);
  const [first, second] = [splitMix(key, 1n), splitMix(key, 2n)];
  const word = (bits: bigint) => Number(BigInt.asIntN(32, bits));
  return [word(first), word(first >> 32n), word(second), word(second >> 32n)];
}

export function nextU32(stream: Stream): number {
  const a = stream[0] | 0;
  const b = stream[1] | 0;
  const c = stream[2] ^ a;
  const d = stream[3] ^ b;
  stream[0] = a ^ d;
  stream[1] = b ^ c;
  stream[2] = c ^ (b << 9);
  stream[3] = (d << 11) | (d >>> 21);
  const scaled = Math.imul(b, 5);
  return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
}

/** Uniform in [0, bound), for a bound from 1 to 2³². Draws that would favour the low values are thrown away. */
export function below(stream: Stream, bound: number): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  let draw = nextU32(stream);
  while (draw >= limit) draw = nextU32(stream);
  return draw % bound;
}

export const chance = (stream: Stream, perMille: number): boolean => below(stream, 1000) < perMille;

/** One of some items, of which there must be at least one. */
export const pick = <T>(stream: Stream, items: readonly T[]): T => items[below(stream, items.length)]!;

export function shuffled<T>(stream: Stream, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(stream, last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
