export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rows of RGBA bytes with straight alpha, as in `ImageData`. They start on a multiple of four in their buffer. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

export const blankPixels = ({ width, height }: Size): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

/** One element for each pixel. */
export const wordsOf = ({ data }: Pixels) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** The same shape with the given longest side. */
export function withLongestSide({ width, height }: Size, side: number): Size {
  const scaled = (length: number) => Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

export function unpremultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]!;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] = (data[channel]! * 255) / alpha;
  }
}

/** For each place along one axis of the result: the first source pixel under a tent filter, and the weights. */
function tentWeights(from: number, to: number): { first: number; weights: number[] }[] {
  const step = from / to;
  const radius = Math.max(1, step);
  return Array.from({ length: to }, (_, index) => {
    const centre = (index + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - radius));
    const length = Math.min(from - 1, Math.floor(centre + radius)) - first + 1;
    const weights = Array.from({ length }, (_, offset) => 1 - Math.abs(first + offset - centre) / radius);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

function addRow(sum: Float32Array, data: Uint8ClampedArray, start: number, weight: number): void {
  for (let at = 0; at < sum.length; at += 4) {
    const share = data[start + at + 3]! * weight;
    sum[at]! += data[start + at]! * share;
    sum[at + 1]! += data[start + at + 1]! * share;
    sum[at + 2]! += data[start + at + 2]! * share;
    sum[at + 3]! += share;
  }
}

/** Weighs colours by their alpha, so that what is invisible cannot leave a fringe. */
export function resized(source: Pixels, size: Size): Pixels {
  if (sameSize(source, size)) return source;
  const result = blankPixels(size);
  const columns = tentWeights(source.width, size.width);
  const row = new Float32Array(source.width * 4);
  let out = 0;
  for (const rows of tentWeights(source.height, size.height)) {
    row.fill(0);
    rows.weights.forEach((weight, offset) => addRow(row, source.data, (rows.first + offset) * row.length, weight));
    for (const { first, weights } of columns) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let offset = 0, at = first * 4; offset < weights.length; offset++, at += 4) {
        const weight = weights[offset]!;
        red += row[at]! * weight;
        green += row[at + 1]! * weight;
        blue += row[at + 2]! * weight;
        alpha += row[at + 3]! * weight;
      }
      result.data[out++] = red / alpha;
      result.data[out++] = green / alpha;
      result.data[out++] = blue / alpha;
      result.data[out++] = alpha;
    }
  }
  return result;
}
