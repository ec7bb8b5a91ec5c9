import type { PackageSource } from '../../check/source.ts';
import type { CompileOptions, Jobs } from '../compile.ts';
import type { Pixels } from '../image/pixels.ts';
import type { ImageJob, ReadFile } from '../jobs.ts';
import { bake } from './bake.ts';

type OnProgress = NonNullable<CompileOptions['onProgress']>;

/** Collects what is written as Blobs, which the browser may keep on disk, and which cross threads without a copy. */
async function intoBlobs<T>(make: (write: CompileOptions['write']) => Promise<T>) {
  const files = new Map<string, Blob>();
  const result = await make((name, bytes) => void files.set(name, new Blob([bytes as BlobPart])));
  return { result, files };
}

/** What the asset worker does. Baking loads no codec, so the stock art needs none. */
export const assetWork = {
  bake,

  async bundle(
    contents: Pick<PackageSource, 'documents' | 'blobs'>,
    readBlob: PackageSource['readBlob'],
    scale: number,
    onProgress: OnProgress,
  ) {
    const { bundlePackage } = await import('../bundle.ts');
    return intoBlobs((write) => bundlePackage({ ...contents, readBlob }, { scale, write, onProgress }));
  },

  async compile(jobs: Jobs, read: ReadFile, scale: number, onProgress: OnProgress) {
    const { compile } = await import('../compile.ts');
    return intoBlobs((write) => compile(jobs, read, { scale, write, onProgress }));
  },

  /** A picture and its runtime mask as pixels, for painting. Undefined when the picture cannot be used. */
  async draw(job: ImageJob, read: ReadFile, scale: number) {
    return (await (await import('../image/sprite.ts')).openSprite(job, read, scale))?.draw();
  },

  encodePng: async (pixels: Pixels) => (await import('../image/png.ts')).encodePng(pixels),
};

export type AssetWork = typeof assetWork;
