import { messages } from '#schemas/message.ts';
import { AssetFault } from '../asset-fault.ts';
import type { Picture } from './picture.ts';
import { openRaster } from './raster.ts';

const text = messages('picture', {
  /** Why a picture cannot be used. */
  empty: 'The file is empty.',
  /** Why a picture cannot be used. */
  utf16: 'It is text in UTF-16. Save it as UTF-8.',
  /** Why a picture cannot be used. */
  compressed: 'It is compressed, as an SVGZ file is. Save it as plain SVG.',
  /** Why a picture cannot be used. */
  lfsPointer: 'It is a Git LFS pointer, not the picture itself. Run “git lfs pull”.',
});

const decoder = new TextDecoder();

/** Tells the format by the content, whatever the file is called. Throws an `AssetFault` for what cannot be used. */
export async function openPicture(bytes: Uint8Array): Promise<Picture> {
  if (bytes.length === 0) throw new AssetFault(text.empty);
  const mark = (bytes[0]! << 8) | (bytes[1] ?? 0);
  if (mark === 0xfffe || mark === 0xfeff) throw new AssetFault(text.utf16);
  if (mark === 0x1f8b) throw new AssetFault(text.compressed);
  const start = decoder.decode(bytes.subarray(0, 256)).trimStart();
  if (start.startsWith('version https://git-lfs')) throw new AssetFault(text.lfsPointer);
  return start.startsWith('<') ? (await import('./svg.ts')).openSvg(bytes) : openRaster(bytes);
}
