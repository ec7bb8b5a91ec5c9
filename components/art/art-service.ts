import { createContext } from '@lit/context';
import type { ArtRules } from '#engine/art/art-rules.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';

/**
 * The items whose scoped art applies, first one first: a scenario or map, its unit set, its terrain set. The open
 * project stands in for the package that has its id. A global pack that is named here counts as scoped.
 */
export type ArtScope = readonly { readonly package: string; readonly key: string }[];

/** A power-of-two texture. The same object stands for the same pixels, so textures can be cached by its identity. */
export interface AtlasPage {
  readonly width: number;
  readonly height: number;
  /** `colour` has premultiplied alpha. `mask` has the same layout, and is absent when no frame here has a mask. */
  load(): Promise<{ readonly colour: ImageBitmap; readonly mask?: ImageBitmap }>;
}

/** Where a picture lies on its page. Its edge pixels are repeated four times around it, so filtering cannot bleed. */
export interface AtlasFrame {
  readonly page: AtlasPage;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly masked: boolean;
}

/** The art of one scope at one moment. A change to any pack gives a new object. */
export interface Art {
  /** Which key a unit, a city or a sound has, what keys exist and who supplies them, and the name pools. */
  readonly rules: ArtRules;
  /** Undefined when no pack has a usable picture under the key, or while that pack is still being bundled. */
  frame(key: string): AtlasFrame | undefined;
  /** The URL of an image for the DOM, with the tint baked in. */
  picture(key: string, tint?: SeatColours): Promise<string | undefined>;
  /** Loads and plays a sound, and settles when it ends. One that is missing or broken is silence. */
  play(key: string, signal?: AbortSignal): Promise<void>;
}

export interface ArtService {
  /** Calls `listener` as soon as the scope's art is known and after each change. Returns the way to stop. */
  watch(scope: ArtScope, listener: (art: Art) => void): () => void;
}

export const artContext = createContext<ArtService>('art');
