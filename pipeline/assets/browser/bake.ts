import type { SeatColours } from '#schemas/seat-colours.ts';
import type { BundleFrame } from '../bundle-format.ts';
import { tinted } from '../image/tint.ts';

/** An atlas page's files. The same `id` always stands for the same files. */
export interface PageFiles {
  readonly id: number;
  readonly colour: Blob;
  readonly mask?: Blob;
}

const decoded = new Map<number, Promise<(ImageBitmap | undefined)[]>>();
const mostPagesKept = 6;

function bitmapsOf({ id, colour, mask }: PageFiles) {
  const bitmaps = decoded.get(id) ?? Promise.all([colour, mask].map(async (file) => file && createImageBitmap(file)));
  decoded.delete(id);
  if (decoded.size === mostPagesKept) decoded.delete(decoded.keys().next().value!);
  decoded.set(id, bitmaps);
  return bitmaps;
}

/** Cuts a frame out of its page as a PNG for the DOM, with a seat's colours baked in (MOD-420). It needs no codec. */
export async function bake(page: PageFiles, frame: Omit<BundleFrame, 'page'>, colours?: SeatColours): Promise<Blob> {
  const [colour, mask] = await bitmapsOf(page);
  const { x, y, width, height } = frame;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.globalCompositeOperation = 'copy';
  const cut = (bitmap: ImageBitmap) => {
    context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  };
  const picture = cut(colour!);
  if (colours && mask && frame.masked) {
    picture.data.set(tinted(picture, cut(mask), colours).data);
    context.putImageData(picture, 0, 0);
  }
  return canvas.convertToBlob();
}
