import type { AtlasFrame, AtlasPage } from '#components/art/art-service.ts';
import type { PageFiles } from '#pipeline/assets/browser/bake.ts';
import {
  pictureName,
  type BundleFrame,
  type BundlePack,
  type BundlePage,
  type BundleSound,
} from '#pipeline/assets/bundle-format.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import { assetWorker } from './asset-worker.ts';

/** Where a bundle's files are: on the server, in the browser's cache or in memory. */
export interface BundleFiles {
  read(name: string): Promise<Blob>;
  /** The URL or the content of a picture that was baked before. */
  baked?(name: string, colours?: SeatColours): string | undefined | Promise<Blob | undefined>;
  keep?(name: string, picture: Blob): Promise<void>;
}

export interface LoadedFrame extends AtlasFrame {
  picture(colours?: SeatColours): Promise<string>;
}

export interface LoadedSound {
  readonly variants: readonly { readonly type: string; load(): Promise<Blob> }[];
}

export type LoadedPack = BundlePack<LoadedFrame, LoadedSound>;

/** Remembers each result, but not a failure, so that what the network denied once is asked for again. */
function memoized<T>(known: Map<string, Promise<T>>, name: string, make: () => Promise<T>): Promise<T> {
  let result = known.get(name);
  if (!result) {
    known.set(name, (result = make()));
    result.catch(() => known.delete(name));
  }
  return result;
}

/** A picture's URL lives for as long as anything can still ask its bundle for it. */
const revoker = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

let pageCount = 0;

/** Gives a bundle's frames and sounds the means to load themselves. Nothing is read until it is used. */
export class LoadedBundle {
  readonly #pages: readonly (AtlasPage & { files(): Promise<PageFiles> })[];
  readonly #files = new Map<string, Promise<Blob>>();
  readonly #pictures = new Map<string, Promise<string>>();

  constructor(
    pages: readonly BundlePage[],
    private readonly source: BundleFiles,
  ) {
    this.#pages = pages.map(({ file, mask, width, height }) => {
      const id = pageCount++;
      const files = async () => {
        const [colour, weights] = await Promise.all([this.#read(file), mask ? this.#read(mask) : undefined]);
        return { id, colour, mask: weights };
      };
      const decode = (blob: Blob) => createImageBitmap(blob, { premultiplyAlpha: 'premultiply' });
      const load = async () => {
        const { colour, mask } = await files();
        return { colour: await decode(colour), mask: mask && (await decode(mask)) };
      };
      return { width, height, files, load };
    });
  }

  frame(frame: BundleFrame): LoadedFrame {
    const picture = (colours?: SeatColours) => {
      const tint = frame.masked ? colours : undefined;
      const name = pictureName(frame, tint);
      return memoized(this.#pictures, name, () => this.#pictureUrl(name, frame, tint));
    };
    return { ...frame, page: this.#pages[frame.page]!, picture };
  }

  sound({ variants }: BundleSound): LoadedSound {
    return { variants: variants.map(({ file, type }) => ({ type, load: () => this.source.read(file) })) };
  }

  #read(name: string): Promise<Blob> {
    return memoized(this.#files, name, () => this.source.read(name));
  }

  async #pictureUrl(name: string, frame: BundleFrame, tint?: SeatColours): Promise<string> {
    let picture = await this.source.baked?.(name, tint);
    if (typeof picture === 'string') return picture;
    if (!picture) {
      const colours = tint && { foreground: tint.foreground, background: tint.background };
      picture = await assetWorker().bake(await this.#pages[frame.page]!.files(), frame, colours);
      void this.source.keep?.(name, picture);
    }
    const url = URL.createObjectURL(picture);
    revoker.register(this, url);
    return url;
  }
}
