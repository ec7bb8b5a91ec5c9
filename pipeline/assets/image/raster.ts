import { imageMeta } from 'image-meta';
import { messages, say } from '#schemas/message.ts';
import { AssetFault, decoding } from '../asset-fault.ts';
import { budgets } from '../budgets.ts';
import { avifDecoder, pngCodec, webpDecoder } from './codecs.ts';
import type { Picture } from './picture.ts';
import { resized, type Pixels, type Size } from './pixels.ts';

const text = messages('raster', {
  /** Why a picture cannot be used. */
  unknown: 'It is not a PNG, SVG, WebP or AVIF picture.',
  /** Why a picture cannot be used. {format} is a file format, such as JPG. */
  otherFormat: 'It is a {format} picture. Save it as PNG, SVG, WebP or AVIF.',
  /** Why a picture cannot be used. {format} is a file format, such as PNG. */
  damaged: 'It is a damaged or incomplete {format} file. Export it again.',
  /** Why a picture cannot be used. */
  enormous:
    'It claims to be {width, number} × {height, number} pixels. The most is {side, number} on a side and {pixels, number} in all.',
});

type Decoder = (bytes: Uint8Array) => Pixels | null | Promise<Pixels | null>;

/** The WebP and AVIF decoders are typed for a buffer, and read a view of one just as well. */
const decoders: Readonly<Record<string, () => Promise<unknown>>> = {
  png: async () => (await pngCodec()).decode,
  webp: webpDecoder,
  avif: avifDecoder,
};

/** Reads the header alone, and refuses a picture that claims to be enormous (MOD-500). */
export function measureRaster(bytes: Uint8Array): Size & { readonly type: string } {
  let header;
  try {
    header = imageMeta(bytes);
  } catch {
    throw new AssetFault(text.unknown);
  }
  const { type = '', width = 0, height = 0 } = header;
  const { claimedSide: side, claimedPixels: pixels } = budgets;
  if (Math.max(width, height) > side || width * height > pixels) {
    throw new AssetFault(say(text.enormous, { width, height, side, pixels }));
  }
  return { type, width, height };
}

export function openRaster(bytes: Uint8Array): Picture {
  const { type, width, height } = measureRaster(bytes);
  const format = type.toUpperCase();
  const loadDecoder = decoders[type];
  if (!loadDecoder) throw new AssetFault(say(text.otherFormat, { format }));
  const damaged = say(text.damaged, { format });
  if (height === 0) throw new AssetFault(damaged);
  return {
    width,
    height,
    vector: false,
    warnings: [],
    async draw(size) {
      const decode = (await loadDecoder()) as Decoder;
      const pixels = await decoding(damaged, () => decode(bytes));
      if (!pixels) throw new AssetFault(damaged);
      return resized(pixels, size);
    },
  };
}
