import type { ArtLayer } from '#engine/art/art-rules.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';

/** Rises whenever the pipeline's output changes, so that every stored bundle is built again (MOD-505). */
export const bundleVersion = 1;

export const bundleIndexName = 'bundle.json';

/** SVG is drawn at this many device pixels for each CSS pixel, unless the screen has more. */
export const defaultScale = 2;
export const largestScale = 4;

/** Names the bundle of a package: its folder beside a built-in's archive, or its cache in a browser. */
export const bundleName = (packageHash: string, scale = defaultScale): string =>
  `${packageHash}.bundle-${bundleVersion}-${scale}x`;

export interface BundlePage {
  readonly file: string;
  readonly mask?: string;
  readonly width: number;
  readonly height: number;
}

export interface BundleFrame {
  /** An index into the bundle's pages. */
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly masked: boolean;
}

export interface BundleSound {
  readonly milliseconds: number;
  /** Smallest first. The last is PCM WAV. A sound that could not be decoded has none, and is silence. */
  readonly variants: readonly { readonly file: string; readonly type: string }[];
}

export interface BundlePack<Image = BundleFrame, Sound = BundleSound> extends Omit<ArtLayer, 'tier' | 'package'> {
  readonly scoped: boolean;
  readonly images: Readonly<Record<string, Image>>;
  readonly sounds: Readonly<Record<string, Sound>>;
}

/** What `bundle.json` holds. docs/assets.md publishes it. */
export interface BundleIndex {
  readonly bundleVersion: number;
  /** Device pixels for each CSS pixel, at which SVG was drawn. */
  readonly scale: number;
  readonly pages: readonly BundlePage[];
  /** The colours for which every masked frame has a baked picture. */
  readonly tints: readonly SeatColours[];
  readonly packs: readonly BundlePack[];
}

/** Where a frame's picture for the DOM lies in its bundle, baked in some colours or plain. */
export function pictureName({ page, x, y }: Pick<BundleFrame, 'page' | 'x' | 'y'>, colours?: SeatColours): string {
  const folder = colours ? `${colours.foreground.slice(1)}-${colours.background.slice(1)}`.toLowerCase() : 'plain';
  return `pictures/${folder}/${page}-${x}-${y}.png`;
}
