import type { SeatColours } from '#schemas/seat-colours.ts';
import { blankPixels, type Pixels } from './pixels.ts';

/** What is odd about a mask, if anything (MOD-500). */
type MaskOddity = 'blank' | 'grey';

/**
 * Turns an authored mask, in place, into the runtime one: opaque, with red and green as the share of each pixel that
 * takes a seat's colour. Together they never exceed the picture's alpha, so they filter as premultiplied colours do,
 * and an edge that is soft in both files takes the colour fully.
 */
export function compileMask({ data: mask }: Pixels, { data: picture }: Pixels): MaskOddity | undefined {
  let [marked, grey] = [0, 0];
  for (let at = 0; at < mask.length; at += 4) {
    const opacity = mask[at + 3]! / 255;
    const [red, green, alpha] = [mask[at]! * opacity, mask[at + 1]! * opacity, picture[at + 3]!];
    const scale = red + green > alpha ? alpha / (red + green) : 1;
    if (alpha > 0 && red + green >= 16) {
      marked++;
      if (Math.min(red, green, mask[at + 2]! * opacity) >= 64) grey++;
    }
    mask[at] = red * scale;
    mask[at + 1] = green * scale;
    mask[at + 2] = 0;
    mask[at + 3] = 255;
  }
  return marked === 0 ? 'blank' : grey > marked / 2 ? 'grey' : undefined;
}

const channelsOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Mid-grey gives the colour itself; darker goes towards black, and lighter towards white. */
const shade = (colour: number, lightness: number) =>
  lightness < 0.5 ? colour * 2 * lightness : colour + (255 - colour) * (2 * lightness - 1);

/** The twin of the shader in `components/art/tint-shader.ts`. A test compares their pixels (MOD-420). */
export function tinted(picture: Pixels, { data: mask }: Pixels, colours: SeatColours): Pixels {
  const [foreground, background] = [channelsOf(colours.foreground), channelsOf(colours.background)];
  const result = blankPixels(picture);
  const { data } = result;
  data.set(picture.data);
  for (let at = 0; at < data.length; at += 4) {
    const weight = mask[at]! + mask[at + 1]!;
    if (weight === 0) continue;
    const whole = Math.max(data[at + 3]!, weight);
    const [fore, back] = [mask[at]! / whole, mask[at + 1]! / whole];
    const lightness = (0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!) / 255;
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] =
        data[at + channel]! * (1 - fore - back) +
        shade(foreground[channel]!, lightness) * fore +
        shade(background[channel]!, lightness) * back;
    }
  }
  return result;
}
