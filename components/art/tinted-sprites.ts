import { Color, Container, Geometry, Mesh, Shader, type DestroyOptions } from 'pixi.js';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { AtlasFrame, AtlasPage } from './art-service.ts';
import { pageTextures, type PageTextures } from './page-textures.ts';
import { tintProgram } from './tint-shader.ts';

/** A picture to draw. `x` and `y` are its top left corner. */
export interface TintedSprite {
  readonly frame: AtlasFrame;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly tint?: SeatColours;
  readonly alpha?: number;
}

const corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const triangles = [0, 1, 2, 0, 2, 3];

const channels = new Map<string, ArrayLike<number>>();

function channelsOf(colour = '#000000'): ArrayLike<number> {
  if (!channels.has(colour)) channels.set(colour, new Color(colour).toUint8RgbArray());
  return channels.get(colour)!;
}

function geometryOf(sprites: readonly TintedSprite[]): Geometry {
  const [positions, uvs] = [new Float32Array(sprites.length * 8), new Float32Array(sprites.length * 8)];
  const [foregrounds, backgrounds] = [new Uint8Array(sprites.length * 16), new Uint8Array(sprites.length * 16)];
  const indexBuffer = new Uint32Array(sprites.length * 6);
  sprites.forEach(({ frame, x, y, width, height, tint, alpha = 1 }, index) => {
    const [foreground, background] = [channelsOf(tint?.foreground), channelsOf(tint?.background)];
    corners.forEach(([right, down], corner) => {
      const vertex = index * 4 + corner;
      positions[vertex * 2] = x + right * width;
      positions[vertex * 2 + 1] = y + down * height;
      uvs[vertex * 2] = (frame.x + right * frame.width) / frame.page.width;
      uvs[vertex * 2 + 1] = (frame.y + down * frame.height) / frame.page.height;
      foregrounds.set(foreground, vertex * 4);
      foregrounds[vertex * 4 + 3] = tint && frame.masked ? 255 : 0;
      backgrounds.set(background, vertex * 4);
      backgrounds[vertex * 4 + 3] = Math.round(alpha * 255);
    });
    triangles.forEach((corner, at) => (indexBuffer[index * 6 + at] = index * 4 + corner));
  });
  const attributes = {
    aPosition: { buffer: positions, format: 'float32x2' },
    aUV: { buffer: uvs, format: 'float32x2' },
    aForeground: { buffer: foregrounds, format: 'unorm8x4' },
    aBackground: { buffer: backgrounds, format: 'unorm8x4' },
  } as const;
  return new Geometry({ attributes, indexBuffer });
}

const shaders = new WeakMap<PageTextures, Shader>();

function shaderOf(textures: PageTextures): Shader {
  if (!shaders.has(textures)) {
    const resources = { uPicture: textures.colour.source, uMask: (textures.mask ?? textures.colour).source };
    shaders.set(textures, new Shader({ glProgram: tintProgram(), resources }));
  }
  return shaders.get(textures)!;
}

/** Any number of pictures, each in its own seat's colours, in one draw call for each atlas page (MOD-420). */
export class TintedSprites extends Container<Mesh<Geometry, Shader>> {
  #turn = 0;

  /**
   * Replaces what is shown, once the pages have loaded; render after that. Sprites of one page are drawn in the order
   * given. Those that must lie over another page's belong in a container of their own.
   */
  async show(sprites: readonly TintedSprite[]): Promise<void> {
    const turn = ++this.#turn;
    const byPage = new Map<AtlasPage, TintedSprite[]>();
    for (const sprite of sprites) {
      if (!byPage.get(sprite.frame.page)?.push(sprite)) byPage.set(sprite.frame.page, [sprite]);
    }
    const textures = await Promise.all([...byPage.keys()].map(pageTextures));
    if (turn !== this.#turn || this.destroyed) return;
    this.#clear();
    [...byPage.values()].forEach((onPage, index) => {
      this.addChild(new Mesh({ geometry: geometryOf(onPage), shader: shaderOf(textures[index]!) }));
    });
  }

  override destroy(options?: DestroyOptions): void {
    this.#clear();
    super.destroy(options);
  }

  #clear(): void {
    for (const mesh of this.removeChildren()) {
      const { geometry } = mesh;
      mesh.destroy();
      geometry.destroy(true);
    }
  }
}
