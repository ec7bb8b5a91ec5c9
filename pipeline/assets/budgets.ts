/** The limits of MOD-500. They are the same on every platform; docs/assets.md explains them. */
export const budgets = {
  /** Every WebGL 2 device takes a texture of this side. */
  pageSide: 2048,
  /** A larger picture is scaled down. */
  pictureSide: 1024,
  /** A picture that claims more is refused before it is decoded. */
  claimedSide: 16_384,
  claimedPixels: 40_000_000,
  /** Bytes of SVG text, after its entities are expanded. */
  svgBytes: 16 * 1024 * 1024,
  /** Elements of an SVG, with each `use` counted as what it copies. */
  svgElements: 200_000,
  svgDepth: 256,
  /** Past this many atlas pixels, a package is warned of; past the second, its remaining pictures are refused. */
  advisedAtlasPixels: 16 * 2048 * 2048,
  atlasPixels: 64 * 2048 * 2048,
  /** Samples of one sound, over its channels: nearly six minutes of stereo at 48 kHz. The rest is cut. */
  soundSamples: 2 ** 25,
} as const;
