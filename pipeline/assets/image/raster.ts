import { imageMeta } from 'image-meta';
import { messages, say } from '#schemas/message.ts';
import { AssetFault, decoding } from '../asset-fault.ts';
import { budgets } from '../budgets.ts';
import { avifDecoder, pngCodec, webpDecoder, type RasterDecoder } from './codecs.ts';
import type { Picture } from './picture.ts';
import { resized, type Size } from './pixels.ts';

const text = messages('raster', {
  /** Why a picture cannot be used. */
  unknown: 'It is not a PNG, SVG, WebP or AVIF picture.',
  /** Why a picture cannot be used. {format} is a file format, such as JPG. */
  otherFormat: 'It is a {format} picture. Save it as PNG, SVG, WebP or AVIF.',
  /** Why a picture cannot be used. {format} is a file format, such as PNG. */
  damaged: 'It is a damaged or incomplete {format} file. Export it again.',
  /** Why a picture cannot be used. */
  animated: 'It is an animated WebP file. Save one frame of it.',
  /** Why a picture cannot be used. */
  enormous:
    'It claims to be {width, number} × {height, number} pixels. The most is {side, number} on a side and {pixels, number} in all.',
});

const decoders: Readonly<Record<string, () => Promise<RasterDecoder>>> = {
  png: pngCodec,
  webp: webpDecoder,
  avif: avifDecoder,
};

/** Reads the header alone, and refuses a picture that claims to be enormous (MOD-500). */
export function measureRaster(bytes: Uint8Array): Size & { readonly type: string; readonly animated?: boolean } {
  let header;
  try {
    header = imageMeta(bytes);
  } catch {
    throw new AssetFault(text.unknown);
  }
  const { type = '', width = 0, height = 0, animated } = header;
  const { claimedSide: side, claimedPixels: pixels } = budgets;
  if (Math.max(width, height) > side || width * height > pixels) {
    throw new AssetFault(say(text.enormous, { width, height, side, pixels }));
  }
  return { type, width, height, animated };
}

export function openRaster(bytes: Uint8Array): Picture {
  const { type, width, height, animated } = measureRaster(bytes);
  const format = type.toUpperCase();
  const loadDecoder = decoders[type];
  if (!loadDecoder) throw new AssetFault(say(text.otherFormat, { format }));
  if (animated && type === 'webp') throw new AssetFault(text.animated);
  const damaged = say(text.damaged, { format });
  if (height === 0) throw new AssetFault(damaged);
  return {
    width,
    height,
    vector: false,
    warnings: [],
    async draw(size) {
      const { decode, renew } = await loadDecoder();
      const pixels = await decoding(damaged, () => decode(bytes), renew);
      if (!pixels) throw new AssetFault(damaged);
      return resized(pixels, size);
    },
  };
}
