import { ImageSource, Texture } from 'pixi.js';
import type { AtlasPage } from './art-service.ts';

export interface PageTextures {
  readonly colour: Texture;
  readonly mask?: Texture;
}

const loading = new WeakMap<AtlasPage, Promise<PageTextures>>();

const textureOf = (resource: ImageBitmap) =>
  new Texture({ source: new ImageSource({ resource, alphaMode: 'premultiplied-alpha', autoGenerateMipmaps: true }) });

/** A page's textures, made once. The renderer frees their GPU memory when they have gone unused for a while. */
export function pageTextures(page: AtlasPage): Promise<PageTextures> {
  let textures = loading.get(page);
  if (!textures) {
    textures = page.load().then(({ colour, mask }) => ({ colour: textureOf(colour), mask: mask && textureOf(mask) }));
    loading.set(page, textures);
    textures.catch(() => loading.delete(page));
  }
  return textures;
}
