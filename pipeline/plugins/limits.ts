/**
 * What a plugin may use, and what it pays. Each of these can change where a plugin stops, so a change to any of them
 * needs a new `sandbox.version`. docs/plugin-abi.md publishes them.
 */

/** Recorded with a game, beside its fuel limits (MOD-600, MOD-610). */
export const sandbox = {
  pass: 'elc-fuel',
  version: 1,
  proposals: [
    'mutable-globals',
    'sign-extension',
    'saturating-conversion',
    'multi-value',
    'bulk-memory',
    'reference-types',
    'simd',
  ],
} as const;

/** An instruction costs 1, but for these and for `block`, `loop`, `else` and `end`, which are free. */
export const prices = {
  call: 4,
  localsPerUnit: 8,
  bytesPerUnit: 16,
  page: 4096,
  element: 8,
  hostCall: 500,
  hostBytesPerUnit: 4,
  /** A basic block that costs no more than this may be paid for early, by a block that always runs before it. */
  shortBlock: 16,
  /** The most that one block pays for others. */
  advance: 64,
} as const;

export const pageBytes = 65_536;

export const limits = {
  defaultMemoryMiB: 256,
  /** A call takes `frameSlots`, and one for each local and operand. */
  stackSlots: 32_768,
  frameSlots: 12,
  largestFrame: 8192,
  tables: 8,
  tableElements: 100_000,
  /** What one value may weigh as it leaves a plugin. A list's item that is not an integer weighs `itemBytes` more. */
  valueBytes: 128 * 2 ** 20,
  itemBytes: 64,
  keptLogLines: 200,
  logLineLength: 1000,
  /** One more in a call is a fault. */
  logLines: 10_000,
} as const;
