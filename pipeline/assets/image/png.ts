import { pngCodec } from './codecs.ts';
import type { Pixels } from './pixels.ts';

export async function encodePng({ data, width, height }: Pixels): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return (await pngCodec()).encode(bytes, width, height, 8) as Uint8Array<ArrayBuffer>;
}
