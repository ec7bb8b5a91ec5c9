import type { Pixels } from '#pipeline/assets/image/pixels.ts';

/** Which of a seat's colours a part of a picture takes. */
export type Ink = 'foreground' | 'background' | 'none';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const inks: Readonly<Record<Ink, readonly [red: number, green: number]>> = {
  foreground: [255, 0],
  background: [0, 255],
  none: [0, 0],
};

function blend({ data }: Pixels, pixel: number, ink: Ink, share: number): void {
  const at = pixel * 4;
  data[at]! += (inks[ink][0] - data[at]!) * share;
  data[at + 1]! += (inks[ink][1] - data[at + 1]!) * share;
}

/** A mask under which nothing takes a seat's colours. The functions below change a mask in place. */
export function blankMask({ width, height }: Pixels): Pixels {
  return { width, height, data: new Uint8ClampedArray(width * height * 4).map((_, at) => (at % 4 === 3 ? 255 : 0)) };
}

export const isBlank = ({ data }: Pixels): boolean => data.every((value, at) => value === 0 || at % 4 === 3);

/** Paints a line with round ends and a soft edge one pixel wide. */
export function paintStroke(mask: Pixels, from: Point, to: Point, radius: number, ink: Ink): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const span = (a: number, b: number, length: number) =>
    [
      Math.max(0, Math.floor(Math.min(a, b) - radius)),
      Math.min(length - 1, Math.ceil(Math.max(a, b) + radius)),
    ] as const;
  const [[left, right], [top, bottom]] = [span(from.x, to.x, mask.width), span(from.y, to.y, mask.height)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const [px, py] = [x + 0.5 - from.x, y + 0.5 - from.y];
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
      const share = Math.min(1, radius + 0.5 - Math.hypot(px - along * dx, py - along * dy));
      if (share > 0) blend(mask, y * mask.width + x, ink, share);
    }
  }
}

interface ColourPick {
  readonly at: Point;
  /** From 0, for this colour alone, to 100. */
  readonly tolerance: number;
  /** Only what touches the picked pixel through like colours. */
  readonly connected: boolean;
}

/**
 * How like the picked colour each pixel is, from 0 to 1. Lightness counts for less than hue, so that the shaded side of
 * a red coat is picked with its lit side. Likeness fades out past the tolerance, which gives soft edges.
 */
function likeness({ data }: Pixels, picked: number, tolerance: number): (pixel: number) => number {
  const limit = tolerance * 1.5;
  return (pixel) => {
    if (data[pixel * 4 + 3] === 0) return 0;
    const red = data[pixel * 4]! - data[picked * 4]!;
    const green = data[pixel * 4 + 1]! - data[picked * 4 + 1]!;
    const blue = data[pixel * 4 + 2]! - data[picked * 4 + 2]!;
    const light = (red + green + blue) / 3;
    const distance = Math.hypot(red - light, green - light, blue - light, light * 0.75);
    return distance <= limit ? 1 : Math.max(0, 2 - distance / limit);
  };
}

/** Gives an ink to every pixel of the picture whose colour is like the one picked. Picking a clear pixel does nothing. */
export function paintColour(mask: Pixels, picture: Pixels, { at, tolerance, connected }: ColourPick, ink: Ink): void {
  const { width, height } = picture;
  const picked = Math.floor(at.y) * width + Math.floor(at.x);
  if (at.x < 0 || at.x >= width || !picture.data[picked * 4 + 3]) return;
  const shareOf = likeness(picture, picked, tolerance);
  const waiting = connected ? [picked] : Array.from({ length: width * height }, (_, pixel) => pixel);
  const seen = new Uint8Array(width * height);
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (seen[pixel] !== 0) continue;
    seen[pixel] = 1;
    const share = shareOf(pixel);
    if (share > 0) blend(mask, pixel, ink, share);
    if (!connected || share < 1) continue;
    waiting.push(pixel - width, pixel + width);
    if (pixel % width > 0) waiting.push(pixel - 1);
    if (pixel % width < width - 1) waiting.push(pixel + 1);
  }
}
