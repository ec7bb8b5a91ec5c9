import type { Size } from '#engine/map/grid.ts';
import { depthsByDistance } from '#engine/map/water-depth.ts';
import { AssetFault, decoding } from '#pipeline/assets/asset-fault.ts';
import { openPicture } from '#pipeline/assets/image/open-picture.ts';
import { withLongestSide, wordsOf, type Pixels } from '#pipeline/assets/image/pixels.ts';
import { failure } from '#pipeline/problem-error.ts';
import { MAX_SIDE } from '#schemas/map.ts';
import { messages, verbatim } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { deepestTerrain } from '../palette.ts';
import { colourDistance, terrainByColour, type Imported } from './imported.ts';
import type { PictureOptions } from './picture-options.ts';

const text = messages('map.picture', {
  /** Why a picture cannot be imported. */
  damagedJpeg: 'It is a JPEG file that is damaged, or larger than 50 megapixels.',
  /** The see-through pixels of a picture. */
  transparent: 'Transparent',
  /** A band of a height map. */
  deep: 'Deep water',
  /** A band of a height map. */
  open: 'Open water',
  /** A band of a height map. */
  shallow: 'Shallow water',
  /** A band of a height map. */
  low: 'Lowland',
  /** A band of a height map. */
  upland: 'Upland',
  /** A band of a height map. */
  high: 'Highland',
  /** A band of a height map. */
  peak: 'Peaks',
});

const bands = ['deep', 'open', 'shallow', 'low', 'upland', 'high', 'peak'] as const;
/** The shares of the land that lie below upland, highland and peaks. */
const landShares = [0.55, 0.78, 0.93];
const MOST_EXACT_COLOURS = 48;
const MOST_MERGED_COLOURS = 16;
const VECTOR_SIDE = 256;

/** Art never comes as JPEG, but scans and screenshots do. */
async function decodeJpeg(bytes: Uint8Array): Promise<Pixels> {
  const { decode } = (await import('jpeg-js')).default;
  const { width, height, data } = await decoding(text.damagedJpeg, () =>
    decode(bytes, { useTArray: true, maxResolutionInMP: 50 }),
  );
  return { width, height, data: new Uint8ClampedArray(data.buffer) };
}

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  try {
    if (bytes[0] === 0xff && bytes[1] === 0xd8) return await decodeJpeg(bytes);
    const picture = await openPicture(bytes);
    return await picture.draw(picture.vector ? withLongestSide(picture, VECTOR_SIDE) : picture);
  } catch (thrown) {
    throw thrown instanceof AssetFault ? failure('MOD-700', thrown.reason) : thrown;
  }
}

/** The colour of the pixel in the middle of each tile, as 0xRRGGBB, or -1 where it is see-through. Nothing is blended. */
function sample({ data, width, height }: Pixels, size: Size): Int32Array {
  const colours = new Int32Array(size.width * size.height);
  for (let y = 0, tile = 0; y < size.height; y++) {
    const row = Math.floor(((y + 0.5) * height) / size.height) * width;
    for (let x = 0; x < size.width; x++) {
      const at = 4 * (row + Math.floor(((x + 0.5) * width) / size.width));
      colours[tile++] = data[at + 3]! < 128 ? -1 : (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
    }
  }
  return colours;
}

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The side of the squares that an enlarged picture is made of. */
function blockSide(pixels: Pixels): number {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  let side = divisor(width, height);
  for (let at = 0; at < words.length && side > 1; at++) {
    if (at % width > 0 && words[at] !== words[at - 1]) side = divisor(at % width, side);
    if (at >= width && words[at] !== words[at - width]) side = divisor((at / width) | 0, side);
  }
  return Math.min(width, height) >= 16 * side ? side : 1;
}

/** A tile for each pixel, or for each square of an enlarged picture. A grey picture is taken for heights. */
export function defaultPictureOptions(pixels: Pixels): PictureOptions {
  const side = blockSide(pixels);
  const native = { width: pixels.width / side, height: pixels.height / side };
  const size = withLongestSide(native, Math.min(MAX_SIDE, Math.max(native.width, native.height)));
  const isGrey = (colour: number) =>
    colour < 0 ||
    (Math.abs((colour >> 16) - (colour & 255)) < 6 && Math.abs(((colour >> 8) & 255) - (colour & 255)) < 6);
  return { ...size, mode: sample(pixels, size).every(isGrey) ? 'height' : 'colour', seaLevel: 50 };
}

const hexOf = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

function tally(colours: Int32Array, most: number): Map<number, number> | undefined {
  const counts = new Map<number, number>();
  for (const colour of colours) if (counts.set(colour, (counts.get(colour) ?? 0) + 1).size > most) return undefined;
  return counts;
}

/** A picture with few colours keeps them all. In any other, each colour joins the nearest of the commonest distinct ones. */
function byColour(exact: Int32Array, set: TerrainSet): Pick<Imported, 'swatches' | 'indexes'> {
  const few = tally(exact, MOST_EXACT_COLOURS);
  const colours = few ? exact : exact.map((colour) => (colour < 0 ? colour : (colour & 0xf8f8f8) | 0x040404));
  const counts = [...(few ?? tally(colours, Infinity)!)].sort(([a, many], [b, more]) => more - many || a - b);
  const apart = (a: number, b: number) =>
    a === b ? 0 : a < 0 || b < 0 ? Infinity : colourDistance(hexOf(a), hexOf(b));
  const leaders: number[] = [];
  for (const [colour] of counts) {
    const isDistinct = leaders.length < MOST_MERGED_COLOURS && leaders.every((leader) => apart(leader, colour) > 14);
    if (few ?? (colour < 0 || isDistinct)) leaders.push(colour);
  }
  const tiles = leaders.map(() => 0);
  const indexOf = new Map<number, number>();
  for (const [colour, count] of counts) {
    const distances = leaders.map((leader) => apart(leader, colour));
    indexOf.set(colour, distances.indexOf(Math.min(...distances)));
    tiles[indexOf.get(colour)!]! += count;
  }
  const swatches = leaders.map((leader, index) => {
    if (leader < 0)
      return { key: 'transparent', label: text.transparent, tiles: tiles[index]!, suggested: deepestTerrain(set) };
    const colour = hexOf(leader);
    return {
      key: colour,
      label: verbatim(colour),
      colour,
      tiles: tiles[index]!,
      suggested: terrainByColour(set, colour),
    };
  });
  return { swatches, indexes: new Uint16Array(colours.length).map((_, tile) => indexOf.get(colours[tile]!)!) };
}

function terrainsByBand(set: TerrainSet): string[] {
  const { terrains } = set;
  const [, shallow, between, , deepest] = depthsByDistance(set);
  const water = [deepest, between, shallow].map((wanted) => terrains.find(({ depth }) => depth === wanted)!);
  const land = terrains.filter(({ depth }) => depth === 0);
  const low = land.find(({ view }) => view === 0) ?? terrains[0]!;
  const upland = land.find(({ view, block }) => view === 0 && block > 0) ?? low;
  const heights = land.filter(({ view }) => view > 0).sort((a, b) => a.view - b.view);
  return [...water, low, upland, heights[0] ?? upland, heights.at(-1) ?? upland].map(({ id }) => id);
}

function byHeight(colours: Int32Array, seaLevel: number, set: TerrainSet): Pick<Imported, 'swatches' | 'indexes'> {
  const lightness = (colour: number) =>
    colour < 0 ? 0 : (54 * (colour >> 16) + 183 * ((colour >> 8) & 255) + 19 * (colour & 255)) >> 8;
  const counts = new Array<number>(256).fill(0);
  for (const colour of colours) counts[lightness(colour)]!++;
  const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  const shore = darkest + ((lightest - darkest) * seaLevel) / 100;
  const land = counts.reduce((sum, count, level) => sum + (level >= shore ? count : 0), 0);
  let lower = 0;
  const bandOf = counts.map((count, level) => {
    if (level < shore) return [0.6, 0.88].filter((share) => level - darkest >= share * (shore - darkest)).length;
    lower += count;
    return 3 + landShares.filter((share) => lower - count >= share * land).length;
  });
  const suggested = terrainsByBand(set);
  const swatches = bands.map((key, band) => ({
    key,
    label: text[key],
    colour: hexOf(0x010101 * Math.max(0, bandOf.indexOf(band))),
    tiles: counts.reduce((sum, count, level) => sum + (bandOf[level] === band ? count : 0), 0),
    suggested: suggested[band]!,
  }));
  return { swatches, indexes: new Uint16Array(colours.length).map((_, tile) => bandOf[lightness(colours[tile]!)]!) };
}

export function importPicture(
  pixels: Pixels,
  { width, height, mode, seaLevel }: PictureOptions,
  set: TerrainSet,
): Imported {
  const colours = sample(pixels, { width, height });
  return {
    width,
    height,
    topology: 'flat',
    notes: [],
    ...(mode === 'colour' ? byColour(colours, set) : byHeight(colours, seaLevel, set)),
  };
}
